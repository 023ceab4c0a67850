//! Cuts triangles to a clipping polygon.
//!
//! The polygon may be concave and may deform, so it is split into triangles in every pose. Each
//! triangle of a mesh is then cut to each of those that it overlaps, by Sutherland and Hodgman's
//! method.

use earcut::Earcut;
use glam::{Vec2, Vec4, Vec4Swizzles};

/// A position in `xy`, and texture coordinates in `zw`.
pub(super) type ClipVertex = Vec4;

#[derive(Default)]
pub(super) struct Clipper {
    /// The clipping polygon, in the skeleton's space. Call [`Self::triangulate`] after filling it.
    pub polygon: Vec<Vec2>,
    pieces: Vec<Piece>,
    earcut: Earcut<f32>,
    indices: Vec<u32>,
    /// What is left of a triangle, before and after one edge has cut it.
    kept: [Vec<ClipVertex>; 2],
}

/// One triangle of the polygon.
struct Piece {
    /// Anticlockwise.
    corners: [Vec2; 3],
    min: Vec2,
    max: Vec2,
}

impl Clipper {
    pub fn triangulate(&mut self) {
        self.pieces.clear();
        if !self.polygon.iter().all(|corner| corner.is_finite()) {
            return;
        }
        let corners = self.polygon.iter().map(Vec2::to_array);
        self.earcut.earcut(corners, &[], &mut self.indices);
        for indices in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = indices.map(|index| self.polygon[index as usize]);
            let area = (b - a).perp_dot(c - a);
            if area != 0.0 {
                self.pieces.push(Piece {
                    corners: if area > 0.0 { [a, b, c] } else { [a, c, b] },
                    min: a.min(b).min(c),
                    max: a.max(b).max(c),
                });
            }
        }
    }

    /// Calls `emit` with each convex part of `triangle` that lies inside the polygon.
    pub fn clip(&mut self, triangle: [ClipVertex; 3], mut emit: impl FnMut(&[ClipVertex])) {
        let [a, b, c] = triangle.map(Vec4Swizzles::xy);
        let (min, max) = (a.min(b).min(c), a.max(b).max(c));
        let overlaps = |piece: &&Piece| piece.min.cmplt(max).all() && min.cmplt(piece.max).all();
        let [kept, next] = &mut self.kept;
        for piece in self.pieces.iter().filter(overlaps) {
            kept.clear();
            kept.extend(triangle);
            let [a, b, c] = piece.corners;
            for (from, to) in [(a, b), (b, c), (c, a)] {
                keep_left_of(from, to, kept, next);
                std::mem::swap(kept, next);
            }
            if kept.len() >= 3 {
                emit(kept);
            }
        }
    }
}

/// Fills `kept` with the part of a convex polygon that lies left of the line through two points.
fn keep_left_of(from: Vec2, to: Vec2, polygon: &[ClipVertex], kept: &mut Vec<ClipVertex>) {
    kept.clear();
    let Some(mut before) = polygon.last().copied() else {
        return;
    };
    let side = |vertex: ClipVertex| (to - from).perp_dot(vertex.xy() - from);
    for &vertex in polygon {
        let (was, is) = (side(before), side(vertex));
        if was * is < 0.0 {
            kept.push(before.lerp(vertex, was / (was - is)));
        }
        if is >= 0.0 {
            kept.push(vertex);
        }
        before = vertex;
    }
}
