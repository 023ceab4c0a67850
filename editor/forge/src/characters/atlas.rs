//! Packs a character's pictures into one page, with Spine's `.atlas` text.

use super::ink::{INK, Picture};
use image::{Rgba, RgbaImage};
use std::cmp::Reverse;

/// Pixels between pictures, so that the smaller mipmaps do not mix them.
const GAP: u32 = 6;

/// Lays the pictures on shelves, tallest first.
pub fn pack(page: &str, pictures: &[(&str, &Picture)], density: f32) -> (RgbaImage, String) {
    let size = |picture: &Picture| (picture.pixmap.width(), picture.pixmap.height());
    let mut pictures = pictures.to_vec();
    pictures.sort_by_key(|(_, picture)| Reverse(size(picture).1));
    let area: u32 = pictures
        .iter()
        .map(|(_, picture)| size(picture).0 * size(picture).1)
        .sum();
    let widest = pictures
        .iter()
        .map(|(_, picture)| size(picture).0 + 2 * GAP)
        .max()
        .unwrap_or(0);
    let width = area.isqrt().max(widest).next_power_of_two();

    let (mut x, mut y, mut bottom) = (GAP, GAP, 0);
    let mut corners = Vec::new();
    for (_, picture) in &pictures {
        let (across, down) = size(picture);
        if x + across + GAP > width {
            (x, y) = (GAP, bottom);
        }
        corners.push((x, y));
        x += across + GAP;
        bottom = bottom.max(y + down + GAP);
    }

    // Filtering blends an edge with the clear pixels beside it, so those are the colour of ink.
    let [_, red, green, blue] = INK.to_be_bytes();
    let mut image = RgbaImage::from_pixel(
        width,
        bottom.next_multiple_of(64),
        Rgba([red, green, blue, 0]),
    );
    let mut text = format!(
        "{page}\n\tsize: {width}, {}\n\tfilter: MipMapLinearLinear, Linear\n\tscale: {density}\n",
        image.height()
    );
    for ((name, picture), (x, y)) in pictures.into_iter().zip(corners) {
        let (across, down) = size(picture);
        text += &format!("{name}\n\tbounds: {x}, {y}, {across}, {down}\n");
        for (index, pixel) in (0..)
            .zip(picture.pixmap.pixels())
            .filter(|(_, pixel)| pixel.alpha() > 0)
        {
            let pixel = pixel.demultiply();
            let colour = Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
            image.put_pixel(x + index % across, y + index / across, colour);
        }
    }
    (image, text)
}
