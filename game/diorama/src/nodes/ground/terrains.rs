//! Where a line meets one of the engine's terrains.
//!
//! The engine's own `raycast` tries every cell of every chunk, and misses where a vertical ray
//! runs along a grid line. This tries only the cells under the line.

use super::heights::{Triangle, meet_triangle, normal};
use crate::prelude::*;
use fyrox::scene::terrain::Terrain;
use glam::IVec2;

/// The height and normal of `terrain` at or under `point`.
pub(super) fn terrain_under(terrain: &Terrain, point: Vec3) -> Option<(f32, Vec3)> {
    /// Further than any terrain lies below a point, in metres.
    const DEEPEST: f32 = 1e4;
    let (along, normal) = meet_terrain(terrain, point, Vec3::NEG_Y * DEEPEST)?;
    Some((point.y - along * DEEPEST, normal))
}

/// How far along the segment from `origin` to `origin + reach` it first meets `terrain`, from 0 to
/// 1, and the normal there.
pub(crate) fn meet_terrain(terrain: &Terrain, origin: Vec3, reach: Vec3) -> Option<(f32, Vec3)> {
    // In the grid's space a cell is a unit square.
    let cell = terrain.height_grid_scale();
    let to_world =
        Mat4::from(terrain.global_transform()) * Mat4::from_scale(Vec3::new(cell.x, 1.0, cell.y));
    let to_grid = to_world.inverse();
    let (from, by) = (
        to_grid.transform_point3(origin),
        to_grid.transform_vector3(reach),
    );
    if !(from.is_finite() && by.is_finite()) {
        return None;
    }
    let (across, along) = (terrain.width_chunks(), terrain.length_chunks());
    let cells = Vec2::from(terrain.chunk_size().component_div(&cell));
    let corner = |x, z| (IVec2::new(x, z).as_vec2() * cells).round().as_ivec2();
    let (first, end) = (
        corner(across.start, along.start),
        corner(across.end, along.end),
    );
    // The cells from one coordinate to another, with a little to spare for rounding.
    let spanned = |[a, b]: [f32; 2], first: i32, end: i32| {
        first.max((a.min(b) - 1e-3).floor() as i32)..end.min((a.max(b) + 1e-3).ceil() as i32)
    };
    let in_row = |z: i32| {
        let within = match by.z.abs() < 1e-6 {
            true => [0.0, 1.0],
            false => [z, z + 1].map(|z| ((z as f32 - from.z) / by.z).clamp(0.0, 1.0)),
        };
        let ends = within.map(|share| from.x + by.x * share);
        spanned(ends, first.x, end.x).map(move |x| IVec2::new(x, z))
    };
    let under = spanned([from.z, from.z + by.z], first.y, end.y).flat_map(in_row);
    let triangles = under.filter_map(|cell| triangles(terrain, cell)).flatten();
    let met = triangles.filter_map(|it| Some((meet_triangle(it, from, by)?, it)));
    let (share, triangle) = met.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let in_world = triangle.map(|corner| to_world.transform_point3(corner));
    Some((share, normal(in_world)))
}

/// Those of one cell, in the grid's space.
fn triangles(terrain: &Terrain, cell: IVec2) -> Option<[Triangle; 2]> {
    let [a, b, c, d] = [IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X].map(|step| {
        let at = cell + step;
        let height = terrain.get_height(at.to_array().into())?;
        Some(Vec3::new(at.x as f32, height, at.y as f32))
    });
    Some([[a?, b?, c?], [c?, d?, a?]])
}
