//! The ground: tiles, pools, bridges and the arena, with the cliffs under them all.

use super::{
    art::{
        self,
        swatches::Swatch,
        tiles::{self as atlas, Turf},
    },
    clay::{Clay, Materials, ring},
    map::{self, ARENA, ARENA_RADIUS, Map},
    nodes::{Branch, lift, named},
    pools,
    presets::{self, Biome},
};
use diorama_game::wilds::{
    parts::FloorTiles,
    tiles::{CELLS_PER_KIND, CORNERS, WHOLE},
};
use fyrox_diorama::{CardField, Cell, Facing, FieldCard, Ground};
use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::{collections::BTreeMap, f32::consts::TAU};

const ARENA_SIDES: usize = 24;

pub fn lay(root: &mut Branch, map: &Map, materials: &Materials) {
    let mut land = root.group(named("land"));
    for (biome, turfs) in [
        (Biome::Meadow, [Turf::Moss, Turf::Clover, Turf::Path]),
        (Biome::Tundra, [Turf::Snow, Turf::Ice, Turf::Flags]),
    ] {
        let mut ground = Ground::new(named(biome.name()));
        *ground.clouds = Some(presets::clouds(biome));
        let mut cards = tiles(map, &turfs[..2 + usize::from(biome == Biome::Meadow)]);
        let paving = tiles(map, &[Turf::Flags]).into_iter();
        let is_wintry =
            |card: &FieldCard| map.wintry(vec2(card.position.x, card.position.z)) > -1.5;
        cards.extend(paving.filter(|card| is_wintry(card) == (biome == Biome::Tundra)));
        land.add(ground).add(field(cards, biome));
    }
    pools::fill(&mut land, map, materials);
    let mut summit = Ground::new(named(Biome::Arena.name()));
    *summit.clouds = Some(presets::clouds(Biome::Arena));
    let mut summit = land.add(summit);
    summit.mesh(named("floor"), arena().fire(materials));
    summit.mesh(named("causeway"), causeway().fire(materials));
    land.add(Ground::new(named("bridge")))
        .mesh(named("planks"), bridge().fire(materials));
    land.mesh(named("bridge-rails"), rails().fire(materials));
    cliffs(&mut land.group(named("cliffs")), map, materials);
}

/// Which corners of a tile pass a test, as the bits of an atlas cell.
pub fn shape(tile: IVec2, covers: impl Fn(IVec2) -> bool) -> u32 {
    (0..4)
        .map(|bit| u32::from(covers(tile + CORNERS[bit].as_ivec2())) << bit)
        .sum()
}

fn tiles(map: &Map, turfs: &[Turf]) -> Vec<FieldCard> {
    let ashore: Vec<_> = map::tiles()
        .filter(|tile| map.inland(tile.as_vec2()) > -2.0)
        .collect();
    tiles_of(&ashore, turfs, |turf, corner| map.covers(turf, corner))
}

/// A card for each turf that shows on each of `tiles`. Later turfs lie on earlier ones.
pub fn tiles_of(
    tiles: &[IVec2],
    turfs: &[Turf],
    covers: impl Fn(Turf, IVec2) -> bool,
) -> Vec<FieldCard> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut cards = Vec::new();
    for &turf in turfs {
        for &tile in tiles {
            let shape_of = |turf| shape(tile, |corner| covers(turf, corner));
            // What is wholly hidden would still cost as much to draw.
            let mut above = turfs.iter().skip_while(|&&other| other != turf).skip(1);
            let cell = match shape_of(turf) {
                0 => continue,
                _ if above.any(|&other| shape_of(other) == WHOLE) => continue,
                WHOLE => rng.gen_range(WHOLE..CELLS_PER_KIND),
                edge => edge,
            };
            let cell = turf as u32 * CELLS_PER_KIND + cell;
            let mut card = FieldCard::new(lift(tile.as_vec2() + 0.5, 0.0).into(), cell as u16);
            card.order = turf as u16;
            cards.push(card);
        }
    }
    cards
}

pub fn field(cards: Vec<FieldCard>, biome: Biome) -> CardField {
    let mut field = CardField::new(
        named("tiles")
            .with_script(FloorTiles {})
            .with_cast_shadows(false),
    );
    *field.picture = art::picture("tiles", atlas::PIXELS as f32);
    field.picture.normal_map = Some(art::texture("tile-normals"));
    field.look.sort_order = biome as i32;
    *field.facing = Facing::Flat;
    let cells = 0..Turf::ALL.len() as u32 * CELLS_PER_KIND;
    *field.cells = cells.map(|cell| Cell::new(atlas::region(cell))).collect();
    *field.cards = cards.into_iter().collect();
    field
}

/// The part of a tile around its covered corners, anticlockwise from above. A point is flagged if
/// it lies on the outline.
pub fn contour(tile: IVec2, shape: u32) -> Vec<(Vec2, bool)> {
    const ROUND: [usize; 5] = [0, 2, 3, 1, 0];
    let mut points = Vec::new();
    for pair in ROUND.windows(2) {
        let [from, to] =
            [pair[0], pair[1]].map(|bit| (tile.as_vec2() + CORNERS[bit], shape >> bit & 1 == 1));
        if from.1 {
            points.push((from.0, false));
        }
        if from.1 != to.1 {
            points.push((from.0.midpoint(to.0), true));
        }
    }
    points
}

/// The stretches of outline in a contour. The covered side is on their left, seen from above.
pub fn edges(contour: &[(Vec2, bool)]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let next = contour.iter().cycle().skip(1);
    (contour.iter().zip(next))
        .filter(|(from, to)| from.1 && to.1)
        .map(|(from, to)| (from.0, to.0))
}

/// A hanging column of rock, which tapers towards `inwards`.
pub fn crag(clay: &mut Clay, swatch: Swatch, top: Vec3, radius: f32, length: f32, inwards: Vec2) {
    let outline = clay.outline(5, 0.2);
    let tone = clay.jitter(0.06);
    let level = |width: f32, drop: f32, lean: f32| {
        let centre = top + lift(inwards * lean * radius, -drop);
        (
            ring(&outline, radius * width, centre),
            tone + 0.1 - centre.y * 0.2,
        )
    };
    let rings = [
        level(0.12, length, 0.6),
        level(0.82, length * 0.7, 0.1),
        level(1.0, 0.14, 0.0),
        level(0.86, 0.0, 0.0),
    ];
    clay.loft(swatch, &rings);
}

fn cliffs(cliffs: &mut Branch, map: &Map, materials: &Materials) {
    let mut shore: Vec<(Vec2, Vec2, f32)> = Vec::new();
    for tile in map::tiles() {
        let contour = contour(
            tile,
            shape(tile, |corner| map.inland(corner.as_vec2()) > 0.0),
        );
        let inwards = |from: Vec2, to: Vec2| -(to - from).perp().normalize();
        shore.extend(
            edges(&contour).map(|(from, to)| (from.midpoint(to), inwards(from, to), -0.08)),
        );
    }
    shore.extend((0..56).map(|step| {
        let out = Vec2::from_angle(step as f32 / 56.0 * TAU);
        (ARENA + out * ARENA_RADIUS, -out, -0.4)
    }));

    // In pieces, so that those out of view are culled.
    let mut pieces = BTreeMap::new();
    let mut standing: [Vec<Vec2>; 2] = Default::default();
    for (at, inwards, top) in shore {
        let piece = (at / 14.0).floor().as_ivec2().to_array();
        let clay = pieces
            .entry(piece)
            .or_insert_with(|| Clay::new(at.x.to_bits().into()));
        let cold = map.wintry(at) > 0.0 || top < -0.2;
        let swatch = if cold {
            Swatch::ColdCliff
        } else {
            Swatch::Cliff
        };
        // The camera never sees under a far shore, so the second row stops short of it.
        let rows = [(0.75, 0.8, 0.44, 2.7, 0.0), (1.7, 1.35, 1.35, 5.6, 0.9)];
        for (row, (spacing, radius, inset, length, drop)) in rows.into_iter().enumerate() {
            if standing[row]
                .iter()
                .any(|other| other.distance(at) < spacing)
                || row == 1 && inwards.y > 0.6
            {
                continue;
            }
            standing[row].push(at);
            let (radius, length) = (
                radius * (1.0 + clay.jitter(0.15)),
                length * (1.0 + clay.jitter(0.4)),
            );
            let y = top - drop - clay.jitter(0.6).max(0.0);
            crag(
                clay,
                swatch,
                lift(at + inwards * inset, y),
                radius,
                length,
                inwards,
            );
        }
    }
    for clay in pieces.into_values() {
        cliffs.mesh(
            named("cliff").with_cast_shadows(false),
            clay.fire(materials),
        );
    }
}

/// One slab of the arena's floor, between two radii and two shares of a turn.
fn slab(clay: &mut Clay, swatch: Swatch, radii: [f32; 2], turns: [f32; 2], shade: f32) {
    let level = |inset: f32, y: f32| -> Vec<Vec3> {
        let point = |radius: f32, share: f32| {
            let (from, to) = (
                turns[0] * TAU + inset / radius,
                turns[1] * TAU - inset / radius,
            );
            let angle = from + (to - from) * share;
            lift(ARENA + vec2(angle.sin(), angle.cos()) * radius, y)
        };
        let (inner, outer) = (radii[0] + inset, radii[1] - inset);
        vec![
            point(outer, 0.0),
            point(outer, 1.0),
            point(inner, 1.0),
            point(inner, 0.0),
        ]
    };
    clay.loft(
        swatch,
        &[(level(0.0, -0.05), shade + 0.4), (level(0.07, 0.0), shade)],
    );
}

fn arena() -> Clay {
    let mut clay = Clay::new(7);
    let rim = ARENA_RADIUS;
    clay.at(ARENA.x, 0.0, ARENA.y).turn(
        Swatch::Slate,
        ARENA_SIDES,
        0.0,
        &[
            (rim, -0.7, 0.9),
            (rim + 0.1, -0.06, 0.5),
            (rim - 0.1, -0.06, 0.8),
        ],
    );
    clay.turn(
        Swatch::Slate,
        8,
        0.0,
        &[(1.6, -0.05, 0.9), (1.45, 0.0, 0.3)],
    );
    clay.at(0.0, 0.0, 0.0);
    let courses = [
        (1.5, 3.1),
        (3.1, 4.7),
        (4.7, 5.05),
        (5.05, 6.8),
        (6.8, 8.5),
        (8.5, rim),
    ];
    for (course, (inner, outer)) in courses.into_iter().enumerate() {
        for step in 0..ARENA_SIDES {
            let turns = [step, step + 1].map(|step| step as f32 / ARENA_SIDES as f32);
            clay.glowing = course == 2;
            let (swatch, shade) = match course {
                2 => (Swatch::Ice, 0.6),
                5 => (Swatch::Sandstone, 0.42),
                0 | 1 => (Swatch::Sandstone, [0.4, 0.52][step % 2]),
                _ => (Swatch::Slate, [0.22, 0.3][(step + course) % 2]),
            };
            let shade = shade + clay.jitter(0.05);
            slab(&mut clay, swatch, [inner, outer], turns, shade);
        }
    }
    clay
}

/// From the gate to the arena.
fn causeway() -> Clay {
    let mut clay = Clay::new(8);
    for step in 0..6 {
        let z = -29.9 - step as f32;
        let split = clay.jitter(0.6);
        for (x, width) in [
            ((split - 1.7) / 2.0, 1.7 + split),
            ((split + 1.7) / 2.0, 1.7 - split),
        ] {
            let shade = 0.5 + clay.jitter(0.1);
            clay.at(x, -0.58, z)
                .block(Swatch::Sandstone, [width + 0.04, 0.6, 1.04], shade);
        }
        crag(
            clay.at(0.0, 0.0, 0.0),
            Swatch::ColdCliff,
            vec3(split * 1.5, -0.55, z),
            1.2,
            2.5 + split,
            Vec2::ZERO,
        );
    }
    clay
}

/// Where the bridge to the tundra begins and ends along X, and where it lies along Z.
const BRIDGE: (f32, f32, f32) = (5.4, 10.2, -3.2);

fn bridge() -> Clay {
    let (mut clay, (from, to, z)) = (Clay::new(9), BRIDGE);
    for plank in 0..=10 {
        let x = from + (to - from) * plank as f32 / 10.0;
        let (shade, slip, yaw) = (0.35 + clay.jitter(0.14), clay.jitter(0.1), clay.jitter(1.5));
        clay.at(x, -0.11, z + slip).angled(yaw, 0.0, 0.0).block(
            Swatch::Plank,
            [0.47, 0.16, 2.3],
            shade,
        );
    }
    clay
}

fn rails() -> Clay {
    let (mut clay, (from, to, z)) = (Clay::new(10), BRIDGE);
    for side in [z - 1.25, z + 1.25] {
        for x in [from + 0.2, to - 0.2] {
            clay.at(x, -0.4, side).turn(
                Swatch::Bark,
                6,
                0.08,
                &[(0.16, 0.0, 0.7), (0.17, 1.4, 0.25), (0.11, 1.5, 0.0)],
            );
        }
        let rope = clay.outline(4, 0.0);
        let knots: Vec<_> = (0..=6)
            .map(|knot| {
                let share = knot as f32 / 6.0;
                let sag = share * (1.0 - share) * 1.8;
                (
                    ring(&rope, 0.1, vec3(sag, share * (to - from - 0.4), 0.0)),
                    0.6,
                )
            })
            .collect();
        clay.at(from + 0.2, 0.9, side)
            .angled(0.0, 0.0, -90.0)
            .loft(Swatch::Canvas, &knots);
    }
    clay
}
