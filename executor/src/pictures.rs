//! Measures of pictures.

use image::{Rgba, RgbaImage};

/// Channels that differ by no more than this are the same.
const TOLERANCE: u8 = 2;

fn differ(a: &Rgba<u8>, b: &Rgba<u8>) -> bool {
    a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERANCE)
}

fn share(count: usize, picture: &RgbaImage) -> f32 {
    count as f32 / picture.pixels().len() as f32
}

/// The share of the pixels that differ, from 0 to 1.
pub fn changed(a: &RgbaImage, b: &RgbaImage) -> f32 {
    share(
        a.pixels()
            .zip(b.pixels())
            .filter(|(a, b)| differ(a, b))
            .count(),
        a,
    )
}

/// The share of the pixels that differ from the first.
pub fn varied(picture: &RgbaImage) -> f32 {
    let first = picture.get_pixel(0, 0);
    share(
        picture
            .pixels()
            .filter(|pixel| differ(pixel, first))
            .count(),
        picture,
    )
}

/// The first picture dimmed, with magenta where the second differs.
pub fn difference(a: &RgbaImage, b: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(a.width(), a.height(), |x, y| {
        match (a.get_pixel(x, y), b.get_pixel(x, y)) {
            (a, b) if differ(a, b) => Rgba([255, 0, 255, 255]),
            (Rgba([r, g, b, _]), _) => Rgba([r / 3, g / 3, b / 3, 255]),
        }
    })
}
