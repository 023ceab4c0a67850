//! The shape of the islands, as fields over the scene's (x, z).
//!
//! ```text
//!                 arena
//!                   | gate
//!     fen ------- court ------- tundra
//!        \          |          / bridge
//!         `------- camp ------'
//! ```

use super::art::tiles::Turf;
use fastnoise_lite::FastNoiseLite;
use glam::{IVec2, Vec2, ivec2, vec2};

type Disc = (f32, f32, f32);

pub const ARENA: Vec2 = vec2(0.0, -44.5);
pub const ARENA_RADIUS: f32 = 9.6;
/// The corners of the tile grid.
pub const LOW: IVec2 = ivec2(-34, -34);
pub const HIGH: IVec2 = ivec2(33, 7);

#[rustfmt::skip]
const LAND: &[Disc] = &[
    // The camp, and the necks that leave it.
    (-1.8, -2.8, 5.8), (-7.2, -1.6, 4.9), (2.6, -3.0, 3.9), (-5.0, -5.6, 3.6), (2.6, -5.6, 3.0),
    (-12.5, -4.6, 2.9), (0.0, -10.0, 2.6), (0.0, -13.5, 2.8),
    // The fen.
    (-22.0, -9.0, 8.6), (-17.0, -4.0, 3.8), (-26.5, -14.0, 5.0), (-17.5, -15.0, 3.8),
    (-13.5, -18.0, 2.6), (-10.0, -20.0, 3.0),
    // The court.
    (0.0, -22.4, 8.0), (-5.0, -23.0, 6.0), (6.0, -23.0, 6.0), (11.0, -20.0, 3.0), (14.5, -18.0, 3.2),
    // The tundra.
    (13.0, -4.2, 4.0), (20.0, -9.0, 8.2), (25.0, -14.0, 5.0), (17.5, -15.0, 4.0), (21.0, -2.0, 4.0),
    (12.6, -8.4, 3.4),
];

#[rustfmt::skip]
const POOLS: &[Disc] = &[
    (-7.8, -0.6, 2.1), (-6.4, -0.2, 1.5),
    (-25.0, -6.5, 2.9), (-21.5, -4.8, 2.3), (-17.4, -10.4, 1.8), (-26.5, -13.5, 2.0),
];

#[rustfmt::skip]
const PATHS: &[&[(f32, f32)]] = &[
    &[(-14.0, -5.0), (-9.5, -4.4), (-5.0, -3.2), (-0.5, -1.2), (3.0, -2.8), (6.0, -3.2)],
    &[(-0.3, -0.6), (0.5, -4.0), (0.0, -7.0), (0.3, -15.0)],
    &[(-14.0, -5.0), (-19.0, -7.8), (-21.0, -10.0), (-20.0, -14.0), (-14.0, -17.5), (-7.0, -21.5)],
];

const PAVING: &[Disc] = &[
    (0.0, -22.4, 5.6),
    (0.0, -28.0, 2.4),
    (0.0, -16.5, 1.6),
    (0.0, -7.0, 1.9),
    (-22.0, -11.5, 2.2),
    (20.5, -10.0, 2.8),
];
const ICE: &[Disc] = &[(17.4, -5.4, 1.9), (19.6, -3.6, 1.7), (24.5, -12.5, 1.9)];

pub struct Map {
    noise: FastNoiseLite,
}

impl Map {
    pub fn new() -> Self {
        Self {
            noise: FastNoiseLite::with_seed(21),
        }
    }

    /// From -1 to 1, with features `size` metres wide. Each size gives another pattern.
    pub fn noise(&self, at: Vec2, size: f32) -> f32 {
        let at = at * 60.0 / size + size * 1000.0;
        self.noise.get_noise_2d(at.x, at.y)
    }

    /// Metres from the void; negative over it.
    pub fn inland(&self, at: Vec2) -> f32 {
        within(LAND, at) + self.noise(at, 3.0) * 0.4
    }

    /// Metres into the sludge; negative out of it.
    pub fn in_pool(&self, at: Vec2) -> f32 {
        within(POOLS, at)
    }

    /// Metres into the cold biome; negative in the warm.
    pub fn wintry(&self, at: Vec2) -> f32 {
        let border = if at.y < -13.0 { 5.0 } else { 8.0 };
        at.x - border + self.noise(at, 2.5) * 1.2
    }

    /// Metres on to a path or paving.
    pub fn trodden(&self, at: Vec2) -> f32 {
        on_path(at).max(within(PAVING, at))
    }

    pub fn covers(&self, turf: Turf, corner: IVec2) -> bool {
        let at = corner.as_vec2();
        let dry = |at: Vec2| self.inland(at) > 0.0 && self.in_pool(at) < 0.0;
        // What lies on the turf stops short of its inked edge.
        let inset = || {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .iter()
                .all(|&side| dry(at + side))
        };
        let wintry = self.wintry(at);
        dry(at)
            && match turf {
                Turf::Moss => wintry < 0.0 || at.y < -13.0 && wintry < 2.0,
                Turf::Snow => wintry >= 0.0,
                Turf::Clover => wintry < -1.0 && self.lush(at) > 0.05 && inset(),
                Turf::Path => on_path(at) > 0.0 && inset(),
                Turf::Ice => within(ICE, at) + self.noise(at, 1.6) * 0.8 > 0.0 && inset(),
                Turf::Flags => {
                    within(PAVING, at) + self.noise(at, 1.3) * 1.1 > 0.0
                        && self.noise(at, 1.1) < 0.85
                        && inset()
                }
            }
    }

    /// How thickly plants grow: they do above 0.
    pub fn lush(&self, at: Vec2) -> f32 {
        let fen = if at.x < -13.0 { 0.2 } else { 0.0 };
        self.noise(at, 3.4) + fen - (self.trodden(at) + 1.2).max(0.0)
    }

    /// The nearest place that is `margin` metres from the void.
    pub fn ashore(&self, mut at: Vec2, margin: f32) -> Vec2 {
        for _ in 0..40 {
            if self.inland(at) < margin {
                at += self.inwards(at) * 0.1;
            }
        }
        at
    }

    /// The unit direction away from the void.
    pub fn inwards(&self, at: Vec2) -> Vec2 {
        let slope = |axis: Vec2| within(LAND, at + axis) - within(LAND, at - axis);
        vec2(slope(Vec2::X), slope(Vec2::Y)).normalize_or(Vec2::Y)
    }
}

fn within(discs: &[Disc], at: Vec2) -> f32 {
    let depths = discs
        .iter()
        .map(|&(x, z, radius)| radius - at.distance(vec2(x, z)));
    depths.fold(f32::MIN, f32::max)
}

fn on_path(at: Vec2) -> f32 {
    let legs = PATHS.iter().flat_map(|path| path.windows(2));
    let distances = legs.map(|leg| {
        let (from, along) = (Vec2::from(leg[0]), Vec2::from(leg[1]) - Vec2::from(leg[0]));
        let share = ((at - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        at.distance(from + along * share)
    });
    0.9 - distances.fold(f32::MAX, f32::min)
}

/// Every tile, by its far left corner.
pub fn tiles() -> impl Iterator<Item = IVec2> {
    (LOW.y..HIGH.y).flat_map(|z| (LOW.x..HIGH.x).map(move |x| ivec2(x, z)))
}
