//! Ground tiles. Each terrain lies over the grass, with a tile for every set of corners that it
//! covers, so that Tiled's terrain brush can paint with it.

use super::{
    TILE,
    canvas::{Canvas, blend, chance, noise, pick},
    palette::{Ink, Ramp::*},
};
use glam::{IVec2, Vec2, ivec2, vec2};

/// In the order that they are laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Terrain {
    Meadow,
    Shade,
    Soil,
    Road,
    Cobbles,
    Water,
    Deeps,
    /// The wet pixels of `Water`, in one colour: where it mirrors.
    Mirror,
}

pub const VARIANTS: i32 = 4;

impl Terrain {
    pub const ALL: [Self; 8] = [
        Self::Meadow,
        Self::Shade,
        Self::Soil,
        Self::Road,
        Self::Cobbles,
        Self::Water,
        Self::Deeps,
        Self::Mirror,
    ];

    pub fn frames(self) -> i32 {
        if matches!(self, Self::Water | Self::Deeps) {
            4
        } else {
            1
        }
    }

    /// The bits of `corners` are top left, top right, bottom left and bottom right, lowest first.
    pub fn tile(self, corners: i32, variant: i32, frame: i32) -> Canvas {
        if self == Self::Mirror {
            let water = Self::Water.tile(corners, variant, 0);
            let is_wet = |x, y| water.get(x, y).is_some_and(|ink| ink.ramp == Water);
            return Canvas::from_fn(TILE, TILE, |x, y| is_wet(x, y).then_some(Water.at(2)));
        }
        let seed = self as i32 * 100 + corners * VARIANTS + variant;
        // Above 0.5 inside the terrain. Its noise repeats with the tile, so that neighbours meet.
        let cover = |x: i32, y: i32| {
            let at = (vec2(x as f32, y as f32) + 0.5) / TILE as f32;
            let wobble = noise(at * 3.0, 3, self as i32) - 0.5;
            let inner = (at * (1.0 - at)).max(Vec2::ZERO).element_product() * 16.0;
            let own = (noise(at * 2.0, 9, seed) - 0.5) * inner;
            let weights = [0, 1, 2, 3].map(|bit| (corners >> bit & 1) as f32);
            blend(weights, at) + wobble * 0.2 + own * 0.3
        };
        // Blades of grass break an edge into upright strokes.
        let ragged = |x: i32, y: i32| {
            cover(x, y) + (chance(x, (y + x % 2).rem_euclid(TILE) / 2, 7) - 0.5) * 0.26
        };
        let mut tile = Canvas::from_fn(TILE, TILE, |x, y| match self {
            Self::Meadow => (ragged(x, y) > 0.5).then_some(Grass.at(4)),
            Self::Shade => (ragged(x, y) > 0.5).then_some(Grass.at(2)),
            Self::Soil => verge(ragged(x, y), furrow(x, y, seed)),
            Self::Road => verge(ragged(x, y), dirt(x, y, cover(x, y), seed)),
            Self::Cobbles => cobble(ivec2(x, y), seed, cover),
            Self::Water | Self::Mirror => water(x, y, frame, seed, cover),
            Self::Deeps => {
                // Alternate rows slide to and fro, as a reflection's do.
                let slide = [0, 1, 2, 1][((frame + y) % 4) as usize] - 1;
                let deep = cover(x + slide, y) + (y % 2) as f32 * 0.14 > 0.6;
                deep.then(|| ripple(Water.at(2), x, y, frame, seed))
            }
        });
        match self {
            Self::Meadow | Self::Shade => blades(&mut tile, seed),
            Self::Road if corners == 15 && variant < 2 => {
                let (x, y) = (pick(0, 0, seed, 12), pick(0, 1, seed, 12));
                tile.stamp(x, y, "54.\n332", 0, &[Earth.at(4)]);
            }
            _ => {}
        }
        tile
    }
}

pub fn grass(variant: i32) -> Canvas {
    let mut tile = Canvas::from_fn(TILE, TILE, |_, _| Some(Grass.at(3)));
    blades(&mut tile, variant);
    tile
}

fn blades(tile: &mut Canvas, seed: i32) {
    const SHAPES: [&[(i32, i32, i32)]; 4] = [
        &[(0, 0, 1), (0, 1, 1), (2, 0, 1), (1, 2, -1), (2, 1, 1)],
        &[(0, 1, -1), (1, 2, -1), (2, 1, -1), (2, 0, -1)],
        &[(1, 0, 1), (1, 1, 1), (1, 2, -1)],
        &[(0, 1, 1), (1, 1, 1)],
    ];
    for cell in (0..9).filter(|&cell| chance(cell, 0, seed) < 0.7) {
        let x = cell % 3 * 5 + pick(cell, 1, seed, 4);
        let y = cell / 3 * 5 + pick(cell, 2, seed, 4);
        for &(right, down, steps) in SHAPES[pick(cell, 3, seed, 4) as usize] {
            tile.lighten(x + right, y + down, 1, 1, steps);
        }
    }
}

/// Bare earth, sunk a little below the grass around it.
fn verge(cover: f32, earth: Ink) -> Option<Ink> {
    match cover {
        0.58.. => Some(earth),
        0.5.. => Some(earth - 1),
        0.43.. => Some(Grass.at(2)),
        _ => None,
    }
}

fn dirt(x: i32, y: i32, cover: f32, seed: i32) -> Ink {
    let streak = chance((x + y * 5) / 3, y, seed);
    let worn = cover > 0.75 && streak > 0.88;
    Earth.at(4 + i32::from(worn) - i32::from(streak < 0.07))
}

fn furrow(x: i32, y: i32, seed: i32) -> Ink {
    let clod = pick(x / 2, y / 8, seed, 2);
    Earth.at([2, 3, 2, 2, 2, 1, 1, 2][((y + clod) % 8) as usize])
}

/// Stones are the cells of a Voronoi pattern that repeats with the tile.
fn cobble(pixel: IVec2, seed: i32, cover: impl Fn(i32, i32) -> f32) -> Option<Ink> {
    let centre = |cell: IVec2| {
        let (x, y) = (cell.x.rem_euclid(2), cell.y.rem_euclid(3));
        let jitter = vec2(chance(x, y, 11), chance(x, y, 12)) * 2.2;
        let stagger = [0.0, 4.0, 1.5][y as usize];
        cell.as_vec2() * vec2(8.0, 16.0 / 3.0) + vec2(stagger + 1.0, 1.5) + jitter
    };
    let stone_at = |pixel: IVec2| {
        let distance = |cell: &IVec2| {
            let offset = (centre(*cell) - pixel.as_vec2()) * vec2(0.8, 1.1);
            offset.length_squared()
        };
        (0..20)
            .map(|index| ivec2(index % 4 - 1, index / 4 - 1))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or_default()
    };
    let stone = stone_at(pixel);
    let middle = centre(stone).as_ivec2();
    if cover(middle.x, middle.y) < 0.55 {
        return None;
    }
    let differs = |x, y| stone_at(pixel + ivec2(x, y)) != stone;
    // A stone that crosses the tile's edge must have the same tone in every variant.
    let whole = (4..12).contains(&middle.x) && (2..14).contains(&middle.y);
    let tones = [
        Stone.at(4),
        Plaster.at(2),
        Stone.at(4),
        Plaster.at(2),
        Plaster.at(3),
    ];
    let tone = match whole {
        true => tones[pick(stone.x, stone.y, seed, 5) as usize],
        false => tones[usize::from(stone.y == 1)],
    };
    Some(if differs(0, 1) || differs(1, 0) {
        let mossy = chance(pixel.x / 4, pixel.y / 4, seed) < 0.12;
        if mossy { Grass.at(3) } else { Plaster.at(1) }
    } else if differs(0, -1) && !differs(2, 0) {
        tone + 1
    } else {
        tone
    })
}

fn water(x: i32, y: i32, frame: i32, seed: i32, cover: impl Fn(i32, i32) -> f32) -> Option<Ink> {
    let depth = cover(x, y);
    if depth < 0.36 {
        return (depth > 0.28 && chance(x, y / 2, 3) < 0.7).then_some(Grass.at(2));
    }
    // The far bank shows its face.
    if depth < 0.43 || cover(x, y - 3) < 0.36 {
        let top = cover(x, y - 1) < 0.36;
        return Some(Earth.at(1 + i32::from(top) + i32::from(chance(x / 2, y, 5) < 0.25)));
    }
    let shore = depth.min(cover(x, y - 4) + 0.07);
    let lap = [0.0, 0.03, 0.06, 0.03][((frame + (x + y) / 8) % 4) as usize];
    if shore < 0.46 + lap {
        return Some(Water.at(5));
    }
    let calm = Water.at(3 + i32::from(shore < 0.68 + (y % 2) as f32 * 0.08));
    Some(ripple(calm, x, y, frame, seed))
}

/// Ripples open, flash and close, each in its own time.
fn ripple(calm: Ink, x: i32, y: i32, frame: i32, seed: i32) -> Ink {
    let cell = (x / 8, y / 4);
    let age = (frame + pick(cell.0, cell.1, seed, 4)) % 4;
    let from_middle = (x % 8 - 2 - pick(cell.0, cell.1, seed + 1, 4)).abs();
    let rippled =
        chance(cell.0, cell.1, seed + 2) < 0.6 && from_middle < [1, 2, 3, 0][age as usize];
    match y % 4 - pick(cell.0, cell.1, seed + 3, 3) {
        0 if rippled => calm + 1 + 2 * i32::from(age == 1 && (cell.0 + cell.1 + seed) % 3 == 0),
        1 if rippled && age == 2 => calm - 1,
        _ => calm,
    }
}

/// Small things that lie on the ground.
#[derive(Clone, Copy)]
pub enum Litter {
    Petals,
    Leaves,
    Clover,
    Lilies,
}

impl Litter {
    pub const ALL: [Self; 4] = [Self::Petals, Self::Leaves, Self::Clover, Self::Lilies];

    pub fn draw(self, seed: i32) -> Canvas {
        const LILY: &str = "
            ..4444.. ..4g44.. .444. .444.
            .443433. .4fgf33. 4433. 44.33
            4433.... 44efe333 43333 43333
            .333332. .333.32. .222. .222.
            ..2222.. ..22.2.. ..... .....";
        let mut tile = Canvas::new(TILE, TILE);
        let (count, art, ink) = match self {
            Self::Petals => (3 + seed, "43 3. 4.\n.. .2 ..", Blossom.at(4)),
            Self::Leaves => (2 + seed, "43. .4 34\n.32 32 ..", Autumn.at(4)),
            Self::Clover => (3, "4. 4. .4\nb. b. .b", Plaster.at(4)),
            Self::Lilies => {
                let inks = [Grass.at(4), Blossom.at(3)];
                tile.stamp(1 + seed, 1 + seed % 2 * 2, LILY, seed as usize % 2, &inks);
                tile.stamp(10 - seed * 2, 10, LILY, 2 + seed as usize / 2, &inks);
                return tile;
            }
        };
        for index in 0..count {
            let (x, y) = (pick(index, 0, seed, 14), pick(index, 1, seed, 14));
            tile.stamp(x, y, art, index as usize % 3, &[ink, Grass.at(4)]);
        }
        tile
    }
}
