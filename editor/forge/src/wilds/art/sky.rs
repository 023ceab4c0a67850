//! The void under the islands: a dusk sky seen from above, and banks of cloud.

use super::paint::{Canvas, disc, mix, palette::*, pixel, polyline, ramp};
use fastnoise_lite::{FastNoiseLite, FractalType};
use fyrox::core::math::Rect;
use glam::vec2;
use image::RgbaImage;
use rand::{Rng, SeedableRng, rngs::StdRng};

pub const VOID_PIXELS: u32 = 512;
pub const CLOUDS: u32 = 3;
const CLOUD_SIZE: (u32, u32) = (640, 256);
const SHADES: [u32; 4] = [0xffcba4, 0xf09a8c, 0xc06c88, 0x8d5080];

pub fn void() -> RgbaImage {
    let mut noise = FastNoiseLite::with_seed(12);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(3));
    RgbaImage::from_fn(VOID_PIXELS, VOID_PIXELS, |x, y| {
        let glow = noise.get_noise_2d(x as f32 * 0.7, y as f32 * 1.2) * 0.6 + 0.5;
        pixel(ramp(&[0x1f2656, 0x2b2a60, 0x452e6a, 0x7c4074], glow), 1.0)
    })
}

pub fn cloud_region(cloud: u32) -> Rect<u32> {
    Rect::new(0, cloud * CLOUD_SIZE.1, CLOUD_SIZE.0, CLOUD_SIZE.1)
}

pub fn clouds() -> RgbaImage {
    let (width, height) = CLOUD_SIZE;
    let mut rng = StdRng::seed_from_u64(4);
    let mut atlas = RgbaImage::new(width, height * CLOUDS);
    for cloud in 0..CLOUDS {
        let mut bank = RgbaImage::from_pixel(width, height, pixel(SHADES[2], 0.0));
        // From the tall row at the back to the low one in front: (foot, half length, tallest puff).
        let rows = [
            (160.0, 190.0, 78.0),
            (205.0, 250.0, 56.0),
            (240.0, 170.0, 36.0),
        ];
        for (row, (foot, span, size)) in rows.into_iter().enumerate() {
            let mut canvas = Canvas::new(width, height);
            canvas.origin = vec2(width as f32 / 2.0 + rng.gen_range(-30.0..30.0), foot);
            billows(&mut canvas, &mut rng, span, size, row as f32 * 0.14);
            image::imageops::overlay(&mut bank, &canvas.image(SHADES[2]), 0, 0);
        }
        image::imageops::replace(&mut atlas, &bank, 0, i64::from(cloud * height));
    }
    atlas
}

/// A row of puffs on a flat foot, dwindling to a streak at each end.
fn billows(canvas: &mut Canvas, rng: &mut StdRng, span: f32, size: f32, dusk: f32) {
    let (mut puffs, mut x) = (Vec::new(), -span * 0.8);
    while x < span * 0.8 {
        let radius = size * (1.0 - (x / span).abs()) * rng.gen_range(0.7..1.0) + 6.0;
        puffs.push((vec2(x, -radius * 0.72), radius));
        x += radius * 0.95;
    }
    let streak = polyline(&[vec2(-span, 2.0), vec2(span, 2.0)]);
    canvas.line(&streak, mix(SHADES[1], PLUM, dusk), 12.0);
    // Each shade is the same puffs moved away from the sun, which leaves a lit rim.
    for (shade, shift) in SHADES.into_iter().zip([0.0, 0.13, 0.5, 1.15]) {
        for &(centre, radius) in &puffs {
            let puff = disc(centre + vec2(0.4, 1.0) * radius * shift, radius);
            if shift == 0.0 {
                canvas.fill(&puff, mix(shade, PLUM, dusk));
            } else {
                canvas.glaze(&puff, mix(shade, PLUM, dusk));
            }
        }
    }
    canvas.line(
        &polyline(&[vec2(-span * 0.85, 6.0), vec2(span * 0.9, 6.0)]),
        mix(SHADES[3], PLUM, dusk),
        16.0,
    );
}
