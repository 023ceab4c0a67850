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

pub fn percent(share: f32) -> String {
    format!("{:.2}%", share * 100.0)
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
    highlight(a, |x, y| differ(a.get_pixel(x, y), b.get_pixel(x, y)))
}

/// The picture dimmed, with magenta at the pixels chosen.
pub fn highlight(picture: &RgbaImage, chosen: impl Fn(u32, u32) -> bool) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        match picture.get_pixel(x, y) {
            _ if chosen(x, y) => Rgba([255, 0, 255, 255]),
            Rgba([r, g, b, _]) => Rgba([r / 3, g / 3, b / 3, 255]),
        }
    })
}
