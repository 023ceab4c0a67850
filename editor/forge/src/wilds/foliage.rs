//! Scatters plants wherever nothing else stands.

use super::{
    art::{
        self,
        flora::{PIXELS_PER_METRE, Plant},
    },
    map::{self, Map},
    nodes::{Branch, lift, named},
    pools::{WADING_DEPTH, WATER_LEVEL},
};
use fyrox_diorama::{CardField, Cell, Facing, FieldCard};
use glam::{Vec2, vec2};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

/// Where a plant grows however bare the ground would be: (x, z, radius).
const THICKETS: [(f32, f32, f32, Plant); 8] = [
    (-4.0, 2.0, 1.0, Plant::Grass),
    (-1.7, -4.9, 0.5, Plant::Daisies),
    (-4.4, -1.9, 0.6, Plant::Poppies),
    (1.6, 1.0, 0.6, Plant::Poppies),
    (-9.8, 1.6, 1.1, Plant::Wheat),
    (-16.5, -2.8, 2.4, Plant::Wheat),
    (-8.0, -25.0, 2.2, Plant::Wheat),
    (4.8, -0.9, 0.9, Plant::Wheat),
];

/// What plants must allow for. Discs are a centre and a radius.
#[derive(Default)]
pub struct Clearings {
    pub bare: Vec<(Vec2, f32)>,
    /// Plants gather around these.
    pub props: Vec<(Vec2, f32)>,
    /// These shed leaves.
    pub trees: Vec<Vec2>,
}

pub fn sow(root: &mut Branch, map: &Map, clearings: &Clearings) {
    let rng = &mut StdRng::seed_from_u64(11);
    let (mut standing, mut lying) = (
        field("plants", Facing::Upright),
        field("litter", Facing::Flat),
    );
    (standing.look.sway, standing.look.translucency) = (1.0, 0.6);
    lying.look.sort_order = 2;
    for tile in map::tiles().filter(|tile| map.inland(tile.as_vec2()) > -1.0) {
        for quarter in [
            vec2(0.0, 0.0),
            vec2(0.5, 0.0),
            vec2(0.0, 0.5),
            vec2(0.5, 0.5),
        ] {
            let at =
                tile.as_vec2() + quarter + vec2(rng.gen_range(0.0..0.5), rng.gen_range(0.0..0.5));
            if distance_to(&clearings.bare, at) < 0.0 {
                continue;
            }
            let room = distance_to(&clearings.props, at);
            let shaded = clearings.trees.iter().any(|tree| tree.distance(at) < 2.6);
            let Some(plant) = choose(map, at, room, shaded, rng) else {
                continue;
            };
            let (field, y) = match plant {
                Plant::LilyPad => (&mut lying, WATER_LEVEL + 0.02),
                Plant::FallenLeaves | Plant::Pebbles => (&mut lying, 0.01),
                Plant::Reeds => (&mut standing, WATER_LEVEL - WADING_DEPTH),
                _ => (&mut standing, 0.0),
            };
            let mut card = FieldCard::new(lift(at, y).into(), plant as u16);
            card.scale = rng.gen_range(0.72..1.05) * if plant == Plant::Reeds { 1.3 } else { 1.0 };
            card.flip_x = rng.r#gen();
            field.cards.push(card);
        }
    }
    let mut foliage = root.group(named("foliage"));
    foliage.add(lying);
    foliage.add(standing);
}

fn distance_to(discs: &[(Vec2, f32)], at: Vec2) -> f32 {
    let distances = discs
        .iter()
        .map(|&(centre, radius)| at.distance(centre) - radius);
    distances.fold(f32::MAX, f32::min)
}

/// `room` is the distance to the nearest prop.
fn choose(map: &Map, at: Vec2, room: f32, shaded: bool, rng: &mut StdRng) -> Option<Plant> {
    use Plant::*;
    let (inland, pool, lush) = (map.inland(at), map.in_pool(at), map.lush(at));
    let thicket = THICKETS
        .iter()
        .find(|&&(x, z, radius, _)| at.distance(vec2(x, z)) < radius);
    let (chance, plants): (f64, &[Plant]) = match thicket {
        _ if inland < 0.65 || room < 0.0 => return None,
        _ if pool > 0.8 => (0.09, &[LilyPad]),
        _ if pool > 0.4 && map.noise(at, 1.7) > 0.1 => (0.55, &[Reeds]),
        _ if pool > -0.55 => return None,
        Some((.., plant)) => (0.9, std::slice::from_ref(plant)),
        _ if map.trodden(at) > -0.3 => (0.025, &[Pebbles]),
        _ if map.wintry(at) > 0.0 && (lush > 0.62 || room < 0.3) => {
            (0.2, &[FrostGrass, FrostGrass, FrostGrass, FrostBush])
        }
        _ if map.wintry(at) > 0.0 => (0.025, &[FrostGrass, Pebbles]),
        _ if shaded && rng.gen_bool(0.25) => (1.0, &[FallenLeaves]),
        _ if room < 0.45 => (0.35, &[Fern, Grass, Tuft, Tuft, Toadstools, Bush]),
        _ if lush > 0.42 && at.x < -13.0 => (0.5, &[Fern, Grass, Grass, Grass]),
        _ if lush > 0.42 => (0.55, &[Grass, Grass, Grass, Grass, Tuft, Poppies]),
        _ if lush < -0.5 && map.noise(at, 1.9) > 0.2 => (0.35, &[Daisies, Daisies, Poppies]),
        _ if inland < 1.2 => (0.22, &[Tuft, Tuft, Grass, Bush]),
        _ => (0.12, &[Tuft]),
    };
    plants.choose(rng).copied().filter(|_| rng.gen_bool(chance))
}

pub fn field(name: &str, facing: Facing) -> CardField {
    let mut field = CardField::new(named(name).with_cast_shadows(false));
    *field.picture = art::picture("flora", PIXELS_PER_METRE);
    *field.facing = facing;
    *field.cells = Plant::ALL.map(|plant| Cell::new(plant.region())).into();
    field
}
