//! The void under the islands: a dusk sky seen from above, and banks of cloud.

use super::paint::{Canvas, disc, mix, palette::*, pixel, ramp};
use fastnoise_lite::{FastNoiseLite, FractalType};
use fyrox::core::math::Rect;
use glam::vec2;
use image::RgbaImage;
use rand::{Rng, SeedableRng, rngs::StdRng};

pub const VOID_PIXELS: u32 = 512;
pub const CLOUDS: u32 = 3;
const CLOUD_SIZE: (u32, u32) = (640, 256);

pub fn void() -> RgbaImage {
    let mut noise = FastNoiseLite::with_seed(12);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(3));
    RgbaImage::from_fn(VOID_PIXELS, VOID_PIXELS, |x, y| {
        let glow = noise.get_noise_2d(x as f32 * 0.7, y as f32 * 1.2) * 0.6 + 0.5;
        pixel(ramp(&[0x262a5c, 0x352a62, 0x55306c, 0x8c4372], glow), 1.0)
    })
}

pub fn cloud_region(cloud: u32) -> Rect<u32> {
    Rect::new(0, cloud * CLOUD_SIZE.1, CLOUD_SIZE.0, CLOUD_SIZE.1)
}

pub fn clouds() -> RgbaImage {
    let (width, height) = CLOUD_SIZE;
    let shades = [0xffcba4, 0xf09a8c, 0xc06c88, 0x8d5080];
    let mut rng = StdRng::seed_from_u64(4);
    let mut atlas = RgbaImage::new(width, height * CLOUDS);
    for cloud in 0..CLOUDS {
        let mut bank = RgbaImage::from_pixel(width, height, pixel(shades[2], 0.0));
        for (row, (count, span, size)) in [(4, 150.0, 72.0), (7, 240.0, 52.0), (9, 270.0, 34.0)]
            .into_iter()
            .enumerate()
        {
            let mut canvas = Canvas::new(width, height);
            canvas.origin = vec2(width as f32 / 2.0, 112.0 + row as f32 * 44.0);
            let puffs: Vec<_> = (0..count)
                .map(|puff| {
                    let along = puff as f32 / (count - 1) as f32 * 2.0 - 1.0;
                    let radius = size * (1.15 - 0.5 * along * along) * rng.gen_range(0.85..1.2);
                    (
                        vec2(along * span + rng.gen_range(-10.0..10.0), size - radius),
                        radius,
                    )
                })
                .collect();
            // Each shade is the same puffs moved away from the sun, which leaves a lit rim.
            for (layer, &shade) in shades.iter().enumerate() {
                let colour = mix(shade, PLUM, row as f32 * 0.13);
                for &(centre, radius) in &puffs {
                    let away = vec2(0.4, 1.0) * radius * [0.0, 0.14, 0.45, 1.0][layer];
                    match layer {
                        0 => canvas.fill(&disc(centre, radius), colour),
                        _ => canvas.glaze(&disc(centre + away, radius), colour),
                    }
                }
            }
            image::imageops::overlay(&mut bank, &canvas.image(shades[2]), 0, 0);
        }
        image::imageops::replace(&mut atlas, &bank, 0, i64::from(cloud * height));
    }
    atlas
}
