//! The vertices of attachments, with or without weights.

use super::{Cause, atlas::Region, json};
use crate::assets::skeleton::attachment::{PathAttachment, Shape, Weight};
use glam::{Affine2, Vec2};

/// The corners of a part of a picture: within the picture, and on its bone. The part runs from
/// `start` at its top left to `end`, where the whole picture runs from 0 to 1.
pub fn rectangle(
    attachment: &json::ExportedAttachment,
    region: &Region,
    (start, end): (Vec2, Vec2),
) -> (Vec<Vec2>, Shape) {
    let corners = vec![
        Vec2::new(start.x, end.y),
        end,
        Vec2::new(end.x, start.y),
        start,
    ];
    let whole = region.untrimmed_size();
    let size = Vec2::new(
        attachment.width.unwrap_or(whole.x) * attachment.scale_x.unwrap_or(1.0),
        -attachment.height.unwrap_or(whole.y) * attachment.scale_y.unwrap_or(1.0),
    );
    let centre = Vec2::new(attachment.x, attachment.y);
    let on_bone =
        Affine2::from_scale_angle_translation(size, attachment.rotation.to_radians(), centre);
    let shape = Shape {
        triangles: vec![[0, 1, 2], [2, 3, 0]],
        points: corners
            .iter()
            .map(|&corner| on_bone.transform_point2(corner - 0.5))
            .collect(),
        weights: Vec::new(),
    };
    (corners, shape)
}

pub fn mesh(mesh: &json::ExportedAttachment, bones: usize) -> Result<Shape, Cause> {
    let count = mesh.uvs.len() / 2;
    let (triangles, spare) = mesh.triangles.as_chunks();
    if !spare.is_empty()
        || mesh
            .triangles
            .iter()
            .any(|vertex| vertex.0 as usize >= count)
    {
        return Err(format!("its triangles do not fit its {count} vertices"));
    }
    Ok(Shape {
        triangles: triangles
            .iter()
            .map(|corners: &[_; 3]| corners.map(|vertex| vertex.0))
            .collect(),
        ..vertices(&mesh.vertices, count, bones)?
    })
}

/// The outline of a bounding box or a clipping attachment.
pub fn polygon(polygon: &json::ExportedAttachment, bones: usize) -> Result<Shape, Cause> {
    vertices(&polygon.vertices, polygon.vertex_count.0, bones)
}

pub fn path(path: &json::ExportedAttachment, bones: usize) -> Result<PathAttachment, Cause> {
    let count = path.vertex_count.0;
    if !count.is_multiple_of(3) {
        return Err(format!(
            "a path has three vertices for each knot, but this has {count}"
        ));
    }
    let shape = vertices(&path.vertices, count, bones)?;
    let curves = (count / 3).saturating_sub(usize::from(!path.closed));
    let fixed_lengths = match path.constant_speed {
        Some(false) => {
            let lengths = path
                .lengths
                .get(..curves)
                .filter(|lengths| lengths.is_sorted());
            let misfit = || format!("its lengths do not fit its {curves} curves");
            Some(lengths.ok_or_else(misfit)?.to_vec())
        }
        _ => None,
    };
    Ok(PathAttachment {
        shape,
        curves,
        closed: path.closed,
        fixed_lengths,
    })
}

/// Reads `count` vertices from `numbers`, for a skeleton with this many `bones`.
fn vertices(numbers: &[f32], count: usize, bones: usize) -> Result<Shape, Cause> {
    let mut shape = Shape::default();
    if numbers.len() == count.saturating_mul(2) {
        shape.points = numbers.chunks_exact(2).map(Vec2::from_slice).collect();
        return Ok(shape);
    }

    // With weights, a vertex is a count, and then a bone, x, y and weight that many times.
    let misfit = || format!("its positions and weights do not fit its {count} vertices");
    let mut rest = numbers;
    for _ in 0..count {
        let (&weights, after) = rest
            .split_first()
            .filter(|(weights, _)| **weights >= 1.0)
            .ok_or_else(misfit)?;
        let (weights, after) = after
            .split_at_checked((weights as usize).saturating_mul(4))
            .ok_or_else(misfit)?;
        let weights = weights.as_chunks().0;
        for (index, &[bone, x, y, share]) in weights.iter().enumerate() {
            if !(0.0..bones as f32).contains(&bone) {
                return Err(format!(
                    "a weight names bone number {bone}, but there are {bones} bones"
                ));
            }
            shape.points.push(Vec2::new(x, y));
            shape.weights.push(Weight {
                bone: bone as usize,
                share,
                ends_vertex: index + 1 == weights.len(),
            });
        }
        rest = after;
    }
    if rest.is_empty() {
        Ok(shape)
    } else {
        Err(misfit())
    }
}
