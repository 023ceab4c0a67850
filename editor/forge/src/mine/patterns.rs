//! The tiling pictures of rock, worn metal and wood. The shaders describe their channels.

use glam::{IVec2, Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};
use std::f32::consts::TAU;

const SIDE: u32 = 512;

/// Four chances from 0 to 1, for a cell of a grid that repeats after `cells`.
fn dice(cell: IVec2, cells: IVec2, seed: u32) -> [f32; 4] {
    let cell = cell.rem_euclid(cells).as_uvec2();
    let mixed = (cell.x | cell.y << 10 | seed << 20).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35);
    (mixed ^ mixed >> 16)
        .to_le_bytes()
        .map(|byte| f32::from(byte) / 255.0)
}

/// Octaves of value noise, from 0 to 1. The coarsest has `cells` across the picture.
fn noise(point: Vec2, cells: IVec2, octaves: u32, seed: u32) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for octave in 0..octaves {
        let (cells, weight) = (cells * (1 << octave), 0.6_f32.powi(octave as i32));
        let place = point * cells.as_vec2();
        let share = (place - place.floor()).map(|share| share * share * (3.0 - 2.0 * share));
        let at = |x, y| {
            dice(
                place.floor().as_ivec2() + ivec2(x, y),
                cells,
                seed + octave * 31,
            )[0]
        };
        let row = |y| at(0, y) + (at(1, y) - at(0, y)) * share.x;
        let (low, high) = (row(0), row(1));
        sum += (low + (high - low) * share.y) * weight;
        total += weight;
    }
    sum / total
}

/// A point's cell of a Voronoi pattern. Lengths are in cells.
struct Chip {
    dice: [f32; 4],
    /// From the cell's site to the point.
    offset: Vec2,
    /// To the nearest border.
    edge: f32,
    /// To the nearest border that is cracked. Only some are, or the rock would look paved.
    crack: f32,
}

fn chip(point: Vec2, cells: i32, seed: u32) -> Chip {
    let place = point * cells as f32;
    let mut near: [_; 9] = std::array::from_fn(|index| {
        let cell = place.floor().as_ivec2() + ivec2(index as i32 % 3, index as i32 / 3) - 1;
        let dice = dice(cell, IVec2::splat(cells), seed);
        (
            place - cell.as_vec2() - vec2(dice[0], dice[1]) * 0.8 - 0.1,
            dice,
        )
    });
    let nearest = (0..9).min_by(|&a, &b| {
        near[a]
            .0
            .length_squared()
            .total_cmp(&near[b].0.length_squared())
    });
    near.swap(0, nearest.unwrap_or(0));
    let (offset, dice) = near[0];
    let mut chip = Chip {
        dice,
        offset,
        edge: 1.0,
        crack: 1.0,
    };
    for &(other, other_dice) in &near[1..] {
        let border = (offset + other).dot((other - offset).normalize()) / 2.0;
        chip.edge = chip.edge.min(border);
        if (dice[2] + other_dice[2]).fract() < 0.5 {
            chip.crack = chip.crack.min(border);
        }
    }
    chip
}

/// A picture of `N` numbers a texel.
struct Layer<const N: usize>(Vec<[f32; N]>);

impl<const N: usize> Layer<N> {
    fn new(texel: impl Fn(Vec2) -> [f32; N]) -> Self {
        let point = |index: u32| vec2((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32;
        Self((0..SIDE * SIDE).map(|index| texel(point(index))).collect())
    }

    fn at(&self, x: u32, y: u32) -> [f32; N] {
        self.0[(x % SIDE + y % SIDE * SIDE) as usize]
    }

    /// The way that a channel falls, as heights in widths of the picture, from 0 to 1.
    fn tilt(&self, x: u32, y: u32, channel: usize) -> Vec2 {
        let at =
            |right: u32, down: u32| self.at(x + SIDE - 1 + right, y + SIDE - 1 + down)[channel];
        let fall = vec2(at(0, 1) - at(2, 1), at(1, 0) - at(1, 2)) * SIDE as f32 / 2.0;
        fall.extend(1.0).normalize().truncate() * 0.5 + 0.5
    }
}

/// Six bits a channel show no steps in these patterns, and halve their files. Keep alpha well above
/// 0: the engine weights the other channels by it when it makes mipmaps.
fn picture(texel: impl Fn(u32, u32) -> [f32; 4]) -> RgbaImage {
    let byte = |share: f32| ((share * 64.0).round() * 4.0) as u8;
    RgbaImage::from_fn(SIDE, SIDE, |x, y| Rgba(texel(x, y).map(byte)))
}

/// Blocks with chiselled faces, flaked into smaller ones.
pub fn chips() -> RgbaImage {
    let layer = Layer::new(|point| {
        let warp = vec2(
            noise(point, ivec2(9, 9), 4, 1),
            noise(point, ivec2(9, 9), 4, 2),
        ) - 0.5;
        let (block, flake) = (
            chip(point + warp * 0.035, 6, 3),
            chip(point + warp * 0.02, 17, 4),
        );
        let face = |chip: &Chip| {
            let lean = Vec2::from_angle(chip.dice[3] * TAU).dot(chip.offset);
            (chip.dice[2] + lean * 0.9) * (chip.edge / 0.07).min(1.0)
        };
        let groove = (block.crack / 0.09).min(1.0).powf(0.7);
        let grit = noise(point, ivec2(32, 32), 3, 5);
        let height = face(&block) * 0.012 + face(&flake) * 0.0034 + groove * 0.009 + grit * 0.0022;
        let mottle = noise(point, ivec2(5, 5), 3, 6);
        let relief = 0.34 + 0.16 * face(&block) + 0.1 * face(&flake) + 0.3 * mottle + 0.16 * grit;
        let seam = (0.3 + 0.7 * flake.dice[3]) * (flake.edge / 0.3).min(1.0);
        [height, relief * (block.crack / 0.035).min(1.0), seam]
    });
    picture(|x, y| {
        let ([_, relief, seam], tilt) = (layer.at(x, y), layer.tilt(x, y, 0));
        [relief, tilt.x, tilt.y, 0.5 + seam / 2.0]
    })
}

/// From 0 in a split to 1 in pale sapwood. The grain runs along X.
fn grain(point: Vec2) -> f32 {
    let rings = (noise(point, ivec2(2, 7), 2, 7) * 46.0).sin() * 0.5 + 0.5;
    let fibre = noise(point, ivec2(4, 64), 3, 8);
    let split = ((noise(point, ivec2(3, 56), 1, 9) - 0.06) * 9.0).clamp(0.0, 1.0);
    (0.2 + 0.22 * rings + 0.65 * fibre) * split
}

/// 1 in the middle of a scratch.
fn scratches(point: Vec2) -> f32 {
    let scratch = |(cells, seed): (i32, u32)| {
        let place = point * cells as f32;
        let dice = dice(place.as_ivec2(), IVec2::splat(cells), seed);
        let offset = place.fract() - 0.35 - vec2(dice[0], dice[1]) * 0.3;
        let offset = Vec2::from_angle(dice[2] * TAU).rotate(offset);
        let width = 1.0 - offset.y.abs() * SIDE as f32 / cells as f32 / 1.3;
        width.max(0.0) * (1.0 - (offset.x / 0.34).powi(2)).max(0.0) * dice[3]
    };
    [(4, 10), (7, 11), (11, 12), (16, 13)]
        .map(scratch)
        .into_iter()
        .fold(0.0, f32::max)
}

pub fn wear() -> RgbaImage {
    picture(|x, y| {
        let point = vec2(x as f32, y as f32) / SIDE as f32;
        let contrast = |share: f32| (share - 0.5) * 1.5 + 0.47;
        let chips = contrast(noise(point, ivec2(10, 10), 5, 14)).min(0.8);
        [
            chips,
            contrast(noise(point, ivec2(5, 5), 5, 15)),
            grain(point),
            1.0 - scratches(point) / 2.0,
        ]
    })
}

pub fn normals() -> RgbaImage {
    let layer = Layer::new(|point| {
        let dents =
            noise(point, ivec2(8, 8), 2, 16) * 0.014 + noise(point, ivec2(80, 80), 1, 17) * 0.001;
        [dents - scratches(point) * 0.0016, grain(point) * 0.0035]
    });
    picture(|x, y| {
        let (metal, wood) = (layer.tilt(x, y, 0), layer.tilt(x, y, 1));
        [metal.x, metal.y, wood.x, wood.y]
    })
}
