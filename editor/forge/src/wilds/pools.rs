//! The pools: their water, the beds that shelve away under it, and the lanterns that float on them.

use super::{
    art::swatches::Swatch,
    clay::{Clay, Materials},
    land::{contour, edges, shape},
    map::{self, Map},
    nodes::{Branch, lift, named, rgba},
};
use crate::level;
use fyrox_diorama::{Ground, GroundKind};
use glam::{IVec2, Quat, Vec2, vec2, vec3};

pub const WATER_LEVEL: f32 = -0.14;
/// How far a figure sinks, and reeds are rooted, in metres.
pub const WADING_DEPTH: f32 = 0.34;
/// How deep the middle of a wide pool is, in metres.
const DEEPEST: f32 = 1.1;
/// The camp's pool is east of this, and the fen's are west. Each is a mesh, to be culled by itself.
const BETWEEN: f32 = -12.0;

/// Each has open water before it, for its image.
pub const LANTERNS: [(f32, f32); 6] = [
    (-8.0, -1.3),
    (-6.1, -0.5),
    (-26.5, -7.0),
    (-25.3, -5.3),
    (-21.6, -5.4),
    (-26.6, -14.0),
];

/// Each wet tile's outline, anticlockwise. A point is flagged if it lies on the shore.
type Outlines = Vec<(IVec2, Vec<(Vec2, bool)>)>;

pub fn fill(land: &mut Branch, map: &Map, materials: &Materials) {
    let all = outlines(map);
    for (name, in_fen) in [("camp-pool", false), ("fen-pools", true)] {
        let mut pool = all.clone();
        pool.retain(|(tile, _)| ((tile.x as f32) < BETWEEN) == in_fen);
        let mut surface = Clay::new(2);
        for (_, outline) in &pool {
            let corners = outline.iter().map(|&(at, _)| (lift(at, WATER_LEVEL), 0.85));
            surface.face(Swatch::Pine, &Vec::from_iter(corners));
        }
        let mut group = land.group(named(name));
        let base = |name| named(name).with_cast_shadows(false);
        group
            .add(Ground::new(named("bed")))
            .mesh(base("silt"), bed(&pool).fire(materials));
        group
            .add(water(in_fen))
            .mesh(base("surface"), surface.fire(materials));
    }
    lanterns(&mut land.group(named("floating-lanterns")), materials);
}

fn water(in_fen: bool) -> Ground {
    let mut water = Ground::new(named("water"));
    *water.kind = GroundKind::Water;
    *water.wading_depth = WADING_DEPTH;
    let [shallow, deep, foam] = match in_fen {
        true => [0x2fc8a8, 0x0f5468, 0xc4f4f0],
        false => [0x28c8d0, 0x145494, 0xccf0ff],
    };
    (*water.water_colour, *water.foam_colour) = (rgba(shallow, 165), rgba(foam, 250));
    let mirror = &mut *water.reflections;
    (mirror.strength, mirror.ripples, mirror.ripple_size) = (0.55, 0.24, 0.7);
    (mirror.deep_colour, mirror.deep) = (rgba(deep, 245), 0.95);
    (mirror.sky_colour, mirror.foam_width) = (rgba(0xc8e0ff, 40), 0.19);
    water
}

fn outlines(map: &Map) -> Outlines {
    // The turf's edge is ragged, so the pool reaches a little way under it.
    let grow = |at: Vec2| {
        let slope = |axis: Vec2| map.in_pool(at - axis) - map.in_pool(at + axis);
        at + vec2(slope(Vec2::X), slope(Vec2::Y)).normalize_or_zero() * 0.1
    };
    let outline = |tile| {
        let wet = shape(tile, |corner| map.in_pool(corner.as_vec2()) >= 0.0);
        let points = contour(tile, wet).into_iter();
        let points = points.map(|(at, ashore)| (if ashore { grow(at) } else { at }, ashore));
        (wet != 0).then(|| (tile, points.collect()))
    };
    map::tiles().filter_map(outline).collect()
}

/// Weedy silt that falls away from the shore, inside a low bank of earth.
fn bed(pool: &Outlines) -> Clay {
    let shore = Vec::from_iter(pool.iter().flat_map(|(_, outline)| edges(outline)));
    let corner = |at: Vec2| {
        let to_shore = shore.iter().map(|&(from, to)| {
            let share = (at - from).dot(to - from) / from.distance_squared(to);
            at.distance(from.lerp(to, share.clamp(0.0, 1.0)))
        });
        let out = (to_shore.fold(f32::MAX, f32::min) / 2.0).min(1.0);
        let depth = 0.02 + DEEPEST * out * (0.55 + out * (1.9 - 1.45 * out));
        (lift(at, WATER_LEVEL - depth), 0.03 + 0.45 * depth)
    };
    let mut clay = Clay::new(1);
    for (_, outline) in pool {
        let middle = outline.iter().map(|point| point.0).sum::<Vec2>() / outline.len() as f32;
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let between = from.0.midpoint(to.0);
            clay.face(Swatch::Pine, &[middle, from.0, between].map(corner));
            clay.face(Swatch::Pine, &[middle, between, to.0].map(corner));
        }
    }
    for &(from, to) in &shore {
        let foot = |at| (lift(at, WATER_LEVEL - 0.1), 0.8);
        let top = |at| (lift(at, -0.01), 0.3);
        clay.face(Swatch::Bark, &[foot(to), foot(from), top(from), top(to)]);
    }
    clay
}

/// Paper lanterns on rafts.
fn lanterns(group: &mut Branch, materials: &Materials) {
    let mut clay = Clay::new(4);
    clay.turn(
        Swatch::Bark,
        4,
        0.0,
        &[(0.3, -0.03, 0.6), (0.33, 0.06, 0.2)],
    );
    let roof = [(0.1, 0.6, 0.9), (0.3, 0.62, 0.6), (0.04, 0.8, 0.2)];
    clay.turn(Swatch::Coral, 4, 0.0, &roof);
    clay.glowing = true;
    let paper = [(0.19, 0.06, 0.1), (0.22, 0.3, 0.3), (0.22, 0.62, 0.65)];
    clay.turn(Swatch::Gold, 4, 0.0, &paper);
    let model = clay.fire(materials);
    for (x, z) in LANTERNS {
        let base = level::posed("lantern", vec3(x, WATER_LEVEL, z), Quat::from_rotation_y(x));
        group.mesh(base.with_cast_shadows(false), model.clone());
    }
}
