//! The height and slope of one `Ground`, anywhere over it.

use super::Ground;
use crate::{
    Card, CardField, Facing,
    nodes::{
        graph::{for_each_triangle, walk},
        quad::Quad,
    },
    prelude::*,
};
use fyrox::{fxhash::FxHasher64, scene::mesh::Mesh};
use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    sync::Arc,
};

/// Cells along a side of the grid in which triangles are filed.
const GRID: usize = 64;
/// The least upward part of a normal that can be stood on. Cliffs have less.
const STEEPEST: f32 = 0.35;

pub(super) type Triangle = [Vec3; 3];

#[derive(Debug, Default)]
pub(crate) struct Heights {
    /// Changes when the ground does.
    pub revision: u64,
    triangles: Vec<Triangle>,
    /// For each cell, the triangles that may be over it.
    cells: Vec<Vec<u32>>,
    min: Vec2,
    max: Vec2,
    /// The lowest and the highest corner's heights.
    span: [f32; 2],
}

#[derive(Clone, Debug, Default)]
pub(super) struct HeightsCache(RefCell<Option<Arc<Heights>>>);

impl Ground {
    /// Made again only when something under this node has moved or changed.
    pub(crate) fn heights(&self, graph: &Graph) -> Arc<Heights> {
        let mut parts = List::default();
        let mut hasher = FxHasher64::default();
        for &child in self.children() {
            walk(graph, child, &mut |node| {
                let counts = node.cast::<Ground>().is_none() && node.global_visibility();
                if counts && is_floor(node) {
                    parts.push(node.handle());
                    hash_shape(node, &mut hasher);
                }
                counts
            });
        }
        let revision = hasher.finish();

        let mut cache = self.heights.0.borrow_mut();
        cache.take_if(|heights| heights.revision != revision);
        let make = || {
            Arc::new(Heights::new(
                revision,
                parts
                    .iter()
                    .flat_map(|&part| triangles(&graph[part]))
                    .collect(),
            ))
        };
        cache.get_or_insert_with(make).clone()
    }
}

fn is_floor(node: &Node) -> bool {
    node.cast::<Mesh>().is_some()
        || node
            .cast::<Card>()
            .is_some_and(|card| *card.facing == Facing::Flat)
        || node
            .cast::<CardField>()
            .is_some_and(|field| *field.facing == Facing::Flat)
}

fn hash_shape(node: &Node, hasher: &mut impl Hasher) {
    bytemuck::cast_slice::<f32, u32>(node.global_transform().as_slice()).hash(hasher);
    let size = |quad: &Quad| (quad.max - quad.min).to_array().map(f32::to_bits);
    if let Some(mesh) = node.cast::<Mesh>() {
        for surface in mesh.surfaces() {
            let changes = surface
                .data_ref()
                .state()
                .data_ref()
                .map(|data| data.vertex_buffer.modifications_count());
            (surface.data_ref().key(), changes).hash(hasher);
        }
    } else if let Some(card) = node.cast::<Card>() {
        card.quad().map(|(_, quad)| size(&quad)).hash(hasher);
    } else if let Some(field) = node.cast::<CardField>() {
        let cells = field.quads(0.0).map(|(_, cells)| cells.first().map(size));
        (field.cards.identity(), cells).hash(hasher);
    }
}

/// A part's triangles, in the world.
fn triangles(node: &Node) -> Vec<Triangle> {
    let lying = |(pivot, quad): (Vec3, Quad)| {
        let [a, b, c, d] = quad
            .corners()
            .map(|(corner, _)| pivot + Vec3::new(corner.x, 0.0, -corner.y));
        [[a, b, c], [a, c, d]]
    };
    let mut local = Vec::new();
    if let Some(card) = node.cast::<Card>() {
        local.extend(
            card.quad()
                .into_iter()
                .flat_map(|(_, quad)| lying((Vec3::ZERO, quad))),
        );
    } else if let Some((field, (_, cells))) = node
        .cast::<CardField>()
        .and_then(|field| Some((field, field.quads(0.0)?)))
    {
        local.extend(field.placed_quads(&cells).flat_map(lying));
    }
    if let Some(mesh) = node.cast() {
        for_each_triangle(mesh, |triangle| local.push(triangle));
    }
    let transform = Mat4::from(node.global_transform());
    local
        .into_iter()
        .map(|triangle| triangle.map(|corner| transform.transform_point3(corner)))
        .collect()
}

/// The upward normal, whichever way the triangle is wound.
pub(super) fn normal([a, b, c]: Triangle) -> Vec3 {
    let normal = (b - a).cross(c - a).normalize_or_zero();
    normal * normal.y.signum()
}

/// How far along a segment it crosses a triangle, from 0 to 1. Neighbours leave no crack between them.
pub(crate) fn meet_triangle([a, b, c]: Triangle, origin: Vec3, reach: Vec3) -> Option<f32> {
    let (ab, ac, from) = (b - a, c - a, origin - a);
    let (p, q) = (reach.cross(ac), from.cross(ab));
    let [u, v, along] = [from.dot(p), reach.dot(q), ac.dot(q)].map(|it| it / ab.dot(p));
    (u.min(v).min(1.0 - u - v) >= -1e-4 && (0.0..=1.0).contains(&along)).then_some(along)
}

impl Heights {
    fn new(revision: u64, mut triangles: Vec<Triangle>) -> Self {
        triangles.retain(|&triangle| normal(triangle).y >= STEEPEST);
        let corners = || triangles.iter().flatten().map(|corner| corner.xz());
        let ys = || triangles.iter().flatten().map(|corner| corner.y);
        let mut heights = Self {
            revision,
            span: [
                ys().fold(f32::INFINITY, f32::min),
                ys().fold(f32::NEG_INFINITY, f32::max),
            ],
            min: corners().fold(Vec2::INFINITY, Vec2::min),
            max: corners().fold(Vec2::NEG_INFINITY, Vec2::max),
            cells: vec![Vec::new(); GRID * GRID],
            triangles: Vec::new(),
        };
        for (index, [a, b, c]) in triangles.iter().enumerate() {
            let (from, to) = (
                heights.cell(a.min(*b).min(*c).xz()),
                heights.cell(a.max(*b).max(*c).xz()),
            );
            for (x, z) in (from[1]..=to[1]).flat_map(|z| (from[0]..=to[0]).map(move |x| (x, z))) {
                heights.cells[z * GRID + x].push(index as u32);
            }
        }
        Self {
            triangles,
            ..heights
        }
    }

    fn cell(&self, place: Vec2) -> [usize; 2] {
        let share = (place - self.min) / (self.max - self.min);
        share
            .to_array()
            .map(|share| ((share * GRID as f32) as usize).min(GRID - 1))
    }

    /// How far along the segment from `origin` to `origin + reach` it first meets a surface, from
    /// 0 to 1, and the normal there.
    pub fn meet(&self, origin: Vec3, reach: Vec3) -> Option<(f32, Vec3)> {
        // Only the cells under the part of the segment that is within the ground's box are tried.
        let low = Vec3::new(self.min.x, self.span[0], self.min.y) - 0.01;
        let high = Vec3::new(self.max.x, self.span[1], self.max.y) + 0.01;
        let (a, b) = ((low - origin) / reach, (high - origin) / reach);
        let (enter, leave) = (
            a.min(b).max_element().max(0.0),
            a.max(b).min_element().min(1.0),
        );
        if self.triangles.is_empty() || enter > leave {
            return None;
        }
        let [a, b] = [enter, leave].map(|along| (origin + reach * along).xz());
        let (from, to) = (self.cell(a.min(b)), self.cell(a.max(b)));
        let rows = (from[1]..=to[1]).map(|z| &self.cells[z * GRID..][from[0]..=to[0]]);
        let met = rows.flatten().flatten().filter_map(|&index| {
            let triangle = self.triangles[index as usize];
            Some((meet_triangle(triangle, origin, reach)?, triangle))
        });
        met.min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(along, triangle)| (along, normal(triangle)))
    }

    /// The height and normal of the highest surface that is under `point`.
    pub fn under(&self, point: Vec3) -> Option<(f32, Vec3)> {
        let place = point.xz();
        if !(place.cmpge(self.min).all() && place.cmple(self.max).all()) {
            return None;
        }
        let [x, z] = self.cell(place);
        let met = self.cells[z * GRID + x].iter().filter_map(|&index| {
            let triangle @ [a, b, c] = self.triangles[index as usize];
            let (ab, ac, at) = ((b - a).xz(), (c - a).xz(), place - a.xz());
            let (u, v) = (
                at.perp_dot(ac) / ab.perp_dot(ac),
                ab.perp_dot(at) / ab.perp_dot(ac),
            );
            let height = a.y + u * (b.y - a.y) + v * (c.y - a.y);
            (u.min(v).min(1.0 - u - v) >= -1e-4 && height <= point.y).then_some((height, triangle))
        });
        met.max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(height, triangle)| (height, normal(triangle)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slab(height: impl Fn(f32) -> f32) -> [Triangle; 2] {
        let [a, b, c, d] = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)]
            .map(|(x, z)| Vec3::new(x, height(x), z));
        [[a, b, c], [a, c, d]]
    }

    #[test]
    fn a_ramp_gives_its_height_and_slope() {
        let ramp = Heights::new(0, slab(|x| x / 2.0).to_vec());
        let (height, normal) = ramp.under(Vec3::new(3.0, 9.0, 1.0)).unwrap();
        assert!((height - 1.5).abs() < 1e-5);
        assert!(normal.distance(Vec3::new(-1.0, 2.0, 0.0).normalize()) < 1e-5);
        assert!(ramp.under(Vec3::new(4.1, 9.0, 1.0)).is_none());
    }

    #[test]
    fn a_bridge_counts_only_from_above() {
        let floors = Heights::new(0, [slab(|_| 0.0), slab(|_| 3.0)].concat());
        let height_from = |y| {
            floors
                .under(Vec3::new(1.0, y, 1.0))
                .map(|(height, _)| height)
        };
        assert_eq!(
            [-1.0, 1.0, 4.0].map(height_from),
            [None, Some(0.0), Some(3.0)]
        );
    }
}
