//! The pools: their water, the beds that shelve away under it, and the lanterns that hang over them.

use super::{
    art::swatches::Swatch,
    clay::{Clay, Materials},
    land::{contour, edges, shape},
    map::{self, Map},
    nodes::{Branch, lift, named, rgba},
};
use crate::level;
use fyrox_diorama::{Ground, GroundKind};
use glam::{IVec2, Vec2, vec2, vec3};

pub const WATER_LEVEL: f32 = -0.14;
/// How far a figure sinks, and reeds are rooted, in metres.
pub const WADING_DEPTH: f32 = 0.34;
/// How deep the middle of a wide pool is, in metres.
const DEEPEST: f32 = 1.1;
/// The camp's pool is east of this, and the fen's are west. Each is a mesh, to be culled by itself.
const BETWEEN: f32 = -12.0;

/// Over the water's far side, where the camera sees each one mirrored.
const LANTERNS: [(f32, f32, f32); 6] = [
    (-8.5, 2.0, -2.4),
    (-6.5, 1.6, -1.7),
    (-25.6, 2.3, -8.6),
    (-23.7, 1.9, -7.6),
    (-21.3, 2.1, -6.4),
    (-26.6, 1.8, -15.0),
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
            .mesh(base("sand"), bed(&pool).fire(materials));
        group
            .add(water(in_fen))
            .mesh(base("surface"), surface.fire(materials));
    }
    lanterns(&mut land.group(named("sky-lanterns")), materials);
}

fn water(in_fen: bool) -> Ground {
    let mut water = Ground::new(named("water"));
    *water.kind = GroundKind::Water;
    *water.wading_depth = WADING_DEPTH;
    let [shallow, deep, foam] = match in_fen {
        true => [0x3fc898, 0x135c66, 0xe4fbc8],
        false => [0x36c8c0, 0x17588c, 0xf0fff4],
    };
    (*water.water_colour, *water.foam_colour) = (rgba(shallow, 165), rgba(foam, 235));
    let mirror = &mut *water.reflections;
    (mirror.strength, mirror.ripples, mirror.ripple_size) = (0.5, 0.4, 0.9);
    (mirror.deep_colour, mirror.deep) = (rgba(deep, 245), 0.95);
    (mirror.sky_colour, mirror.foam_width) = (rgba(0xb8c8f8, 44), 0.11);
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

/// Sand that falls away from the shore, inside a low bank of earth.
fn bed(pool: &Outlines) -> Clay {
    let shore = Vec::from_iter(pool.iter().flat_map(|(_, outline)| edges(outline)));
    let corner = |at: Vec2| {
        let to_shore = shore.iter().map(|&(from, to)| {
            let share = (at - from).dot(to - from) / from.distance_squared(to);
            at.distance(from.lerp(to, share.clamp(0.0, 1.0)))
        });
        let out = (to_shore.fold(f32::MAX, f32::min) / 2.0).min(1.0);
        let depth = 0.02 + DEEPEST * out * (0.55 + out * (1.9 - 1.45 * out));
        (lift(at, WATER_LEVEL - depth), 0.12 + 0.5 * depth)
    };
    let mut clay = Clay::new(1);
    for (_, outline) in pool {
        let middle = outline.iter().map(|point| point.0).sum::<Vec2>() / outline.len() as f32;
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let between = from.0.midpoint(to.0);
            clay.face(Swatch::Plank, &[middle, from.0, between].map(corner));
            clay.face(Swatch::Plank, &[middle, between, to.0].map(corner));
        }
    }
    for &(from, to) in &shore {
        let foot = |at| (lift(at, WATER_LEVEL - 0.1), 0.8);
        let top = |at| (lift(at, -0.01), 0.3);
        clay.face(Swatch::Bark, &[foot(to), foot(from), top(from), top(to)]);
    }
    clay
}

fn lanterns(group: &mut Branch, materials: &Materials) {
    let mut clay = Clay::new(4);
    let cap = |y: f32| [(0.13, y, 0.8), (0.13, y + 0.06, 0.5)];
    clay.turn(Swatch::Coral, 8, 0.0, &cap(-0.06));
    clay.turn(Swatch::Coral, 8, 0.0, &cap(0.56));
    clay.glowing = true;
    let paper = [
        (0.14, 0.0, 0.15),
        (0.26, 0.14, 0.1),
        (0.28, 0.38, 0.35),
        (0.15, 0.56, 0.6),
    ];
    clay.turn(Swatch::Gold, 8, 0.0, &paper);
    let model = clay.fire(materials);
    for (x, y, z) in LANTERNS {
        let base = level::at("lantern", vec3(x, y, z)).with_cast_shadows(false);
        group.mesh(base, model.clone());
    }
}
