//! The one texture of every mesh: a brushed strip for each material, warm and light at its top,
//! cool and dark at its foot. A face picks its shade by where it reads the strip.

use super::paint::{Canvas, leaf, palette::*, pixel, ramp};
use glam::{Vec2, vec2};
use image::RgbaImage;
use rand::{Rng, SeedableRng, rngs::StdRng};

const WIDTH: u32 = 64;
const HEIGHT: u32 = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Swatch {
    Sandstone,
    Slate,
    Cliff,
    ColdCliff,
    Bark,
    Plank,
    Amber,
    Coral,
    Moss,
    Pine,
    Snow,
    Ice,
    Venom,
    Gold,
    Hex,
    Canvas,
}

/// In the order of [`Swatch`].
const RAMPS: [[u32; 4]; 16] = [
    [0xfbe6b4, 0xdcb688, 0xab8378, 0x62496a],
    [0xb5a0d0, 0x7f6cab, 0x564a88, 0x30295a],
    [0xd9976a, 0x99586a, 0x5c3663, PLUM],
    [0x9db5e6, 0x5c6cb0, 0x41417f, PLUM],
    [0xb87a55, 0x86503f, 0x5c3540, 0x38233f],
    [0xf0c283, 0xc98a52, 0x96593f, 0x5a3540],
    [0xffd972, AMBER, 0xd96a3b, 0x8f3a4a],
    [0xffa777, CORAL, 0xae3a55, 0x652a55],
    [0xb7cd62, MOSS, 0x41805a, 0x28565c],
    [0x6dbb98, TEAL, 0x275a6c, INDIGO],
    [0xfafcff, 0xdbe7f8, 0xb0c3ec, 0x8590d0],
    [0xe6fbff, ICE, 0x4a9fe0, 0x4058b8],
    [0xeeff9a, VENOM, 0x58b04a, 0x2a7060],
    [0xfff6c0, SPARK, AMBER, 0xb8623a],
    [0xffc0e0, HEX, 0xb83a98, 0x5c2878],
    [0xfff8e4, CREAM, SAND, 0xb08a80],
];

impl Swatch {
    /// `across` is in metres from a face's middle; `shade` runs from 0, lightest, to 1.
    pub fn uv(self, across: f32, shade: f32) -> Vec2 {
        let column = self as usize as f32 + 0.5 + (across * 0.45).clamp(-0.36, 0.36);
        vec2(column / RAMPS.len() as f32, shade.clamp(0.01, 0.99))
    }
}

pub fn paint() -> RgbaImage {
    let mut rng = StdRng::seed_from_u64(5);
    let mut atlas = RgbaImage::new(WIDTH * RAMPS.len() as u32, HEIGHT);
    for (column, stops) in RAMPS.iter().enumerate() {
        let shade = |y: f32| ramp(stops, y / HEIGHT as f32);
        let mut strip = RgbaImage::from_fn(WIDTH, HEIGHT, |_, y| pixel(shade(y as f32), 1.0));
        let mut strokes = Canvas::new(WIDTH, HEIGHT);
        strokes.opacity = 0.6;
        for _ in 0..150 {
            let at = vec2(
                rng.gen_range(0.0..WIDTH as f32),
                rng.gen_range(0.0..HEIGHT as f32),
            );
            let reach = vec2(rng.gen_range(4.0..11.0), rng.gen_range(-2.5..2.5));
            let stroke = leaf(at - reach, at + reach, rng.gen_range(4.0..9.0), 0.0);
            strokes.fill(&stroke, shade(at.y + rng.gen_range(-24.0..24.0)));
        }
        image::imageops::overlay(&mut strip, &strokes.image(INK), 0, 0);
        image::imageops::replace(&mut atlas, &strip, column as i64 * i64::from(WIDTH), 0);
    }
    atlas
}
