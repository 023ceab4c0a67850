//! Pictures, and sets of their pixels.

use fyrox::core::color::Color;
use glam::{IVec2, Vec2, Vec3};
use image::{Rgb, RgbImage};
use std::{collections::BTreeSet, path::Path};

pub const BLACK: Color = Color::opaque(0, 0, 0);
pub const WHITE: Color = Color::opaque(255, 255, 255);
pub const GREY: Color = Color::opaque(128, 128, 128);
pub const RED: Color = Color::opaque(255, 0, 0);
pub const GREEN: Color = Color::opaque(0, 255, 0);
pub const BLUE: Color = Color::opaque(0, 0, 255);
pub const YELLOW: Color = Color::opaque(255, 255, 0);
pub const CYAN: Color = Color::opaque(0, 255, 255);
pub const MAGENTA: Color = Color::opaque(255, 0, 255);

/// Two pixels are the same if no channel differs by more.
const SAME: u8 = 2;
/// A pixel is of a marker colour if no channel differs by more. Ambient light adds a sheen of up to 65.
const MARKER: u8 = 70;

#[derive(Clone)]
pub struct Picture {
    image: RgbImage,
    /// The draw calls that made it.
    pub draws: usize,
}

fn gap(a: [u8; 3], b: [u8; 3]) -> u8 {
    (0..3).map(|i| a[i].abs_diff(b[i])).max().unwrap_or(0)
}

/// An sRGB channel as linear light.
pub fn linear(channel: u8) -> f32 {
    match f32::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    }
}

impl Picture {
    /// From RGBA bytes, bottom row first.
    pub fn from_gl((width, height): (u32, u32), bytes: &[u8], draws: usize) -> Self {
        let rows = bytes.chunks(width as usize * 4).rev();
        let rgb = rows
            .flat_map(|row| row.chunks(4))
            .flat_map(|pixel| &pixel[..3]);
        Self {
            image: RgbImage::from_raw(width, height, rgb.copied().collect())
                .expect("the frame has this size"),
            draws,
        }
    }

    pub fn at(&self, pixel: IVec2) -> [u8; 3] {
        self.image
            .get_pixel_checked(pixel.x as u32, pixel.y as u32)
            .map_or([0; 3], |pixel| pixel.0)
    }

    pub fn is(&self, pixel: IVec2, colour: Color) -> bool {
        gap(self.at(pixel), [colour.r, colour.g, colour.b]) <= MARKER
    }

    pub fn matching(&self, wanted: impl Fn([u8; 3]) -> bool) -> Mask {
        let pixels = self
            .image
            .enumerate_pixels()
            .filter(|(_, _, pixel)| wanted(pixel.0));
        pixels
            .map(|(x, y, _)| IVec2::new(x as i32, y as i32))
            .collect()
    }

    /// The pixels of a marker colour.
    pub fn of(&self, colour: Color) -> Mask {
        self.matching(|pixel| gap(pixel, [colour.r, colour.g, colour.b]) <= MARKER)
    }

    /// The pixels that are not the same in `other`.
    pub fn unlike(&self, other: &Self) -> Mask {
        self.further_than(SAME, other)
    }

    pub fn further_than(&self, tolerance: u8, other: &Self) -> Mask {
        self.difference(other)
            .matching(|pixel| gap(pixel, [0; 3]) > tolerance)
    }

    /// The mean and the 99th percentile of how far `mask`'s pixels are from those of `other`, of 255.
    pub fn error(&self, other: &Self, mask: &Mask) -> (f32, u8) {
        let mut gaps = Vec::from_iter(
            mask.iter()
                .map(|pixel| gap(self.at(pixel), other.at(pixel))),
        );
        gaps.sort_unstable();
        let sum: f32 = gaps.iter().copied().map(f32::from).sum();
        (sum / gaps.len() as f32, gaps[gaps.len() * 99 / 100])
    }

    /// `over` blended on this picture in linear light, by the alpha of each pixel.
    pub fn under(&self, over: impl Fn(IVec2) -> (Vec3, f32)) -> Self {
        let encode = |light: f32| {
            (0..=255)
                .min_by_key(|&it| ((linear(it) - light).abs() * 1e6) as u32)
                .unwrap_or(0)
        };
        let mut blended = self.clone();
        for (x, y, own) in blended.image.enumerate_pixels_mut() {
            let pixel = IVec2::new(x as i32, y as i32);
            if let (light, alpha @ 0.001..) = over(pixel) {
                *own = Rgb(self
                    .light_at(pixel)
                    .lerp(light, alpha)
                    .to_array()
                    .map(encode));
            }
        }
        blended
    }

    pub fn difference(&self, other: &Self) -> Self {
        let mut image = self.image.clone();
        for (own, theirs) in image.pixels_mut().zip(other.image.pixels()) {
            *own = Rgb([
                own[0].abs_diff(theirs[0]),
                own[1].abs_diff(theirs[1]),
                own[2].abs_diff(theirs[2]),
            ]);
        }
        Self { image, draws: 0 }
    }

    /// In linear light.
    pub fn light_at(&self, pixel: IVec2) -> Vec3 {
        Vec3::from(self.at(pixel).map(linear))
    }

    /// In linear light.
    pub fn mean(&self, mask: &Mask) -> Vec3 {
        mask.iter().map(|pixel| self.light_at(pixel)).sum::<Vec3>() / mask.len().max(1) as f32
    }

    pub fn brightness(&self, mask: &Mask) -> f32 {
        self.mean(mask).element_sum() / 3.0
    }

    pub fn save(&self, path: &Path) {
        std::fs::create_dir_all(path.parent().expect("it is in a folder"))
            .expect("the folder can be made");
        self.image.save(path).expect("the picture can be saved");
    }
}

/// A set of pixels, counted from the top left.
#[derive(Clone, Default, PartialEq)]
pub struct Mask(BTreeSet<[i32; 2]>);

impl FromIterator<IVec2> for Mask {
    fn from_iter<I: IntoIterator<Item = IVec2>>(pixels: I) -> Self {
        Self(pixels.into_iter().map(|pixel| pixel.to_array()).collect())
    }
}

impl Mask {
    /// The square that reaches `radius` pixels from `centre`.
    pub fn around(centre: IVec2, radius: i32) -> Self {
        let span = || -radius..=radius;
        span()
            .flat_map(|x| span().map(move |y| centre + IVec2::new(x, y)))
            .collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().map(|&pixel| IVec2::from(pixel))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, pixel: IVec2) -> bool {
        self.0.contains(&pixel.to_array())
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0)
    }

    pub fn or(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(&self.0 - &other.0)
    }

    pub fn keep(&self, wanted: impl Fn(IVec2) -> bool) -> Self {
        self.iter().filter(|&pixel| wanted(pixel)).collect()
    }

    pub fn map(&self, moved: impl Fn(IVec2) -> IVec2) -> Self {
        self.iter().map(moved).collect()
    }

    fn neighbours(pixel: IVec2, radius: i32) -> impl Iterator<Item = IVec2> {
        (-radius..=radius)
            .flat_map(move |x| (-radius..=radius).map(move |y| pixel + IVec2::new(x, y)))
    }

    /// Less its outermost `radius` pixels.
    pub fn shrunk(&self, radius: i32) -> Self {
        self.keep(|pixel| Self::neighbours(pixel, radius).all(|near| self.has(near)))
    }

    /// Those of its pixels that are more than `radius` from all of `other`.
    pub fn beyond(&self, radius: i32, other: &Self) -> Self {
        self.keep(|pixel| {
            !other.has(pixel) && !Self::neighbours(pixel, radius).any(|near| other.has(near))
        })
    }

    /// How many pixels of either are more than a pixel from the other.
    pub fn mismatch(&self, other: &Self) -> usize {
        self.beyond(1, other).len() + other.beyond(1, self).len()
    }

    /// How many pixels are in just one of the two.
    pub fn differs(&self, other: &Self) -> usize {
        self.0.symmetric_difference(&other.0).count()
    }

    pub fn centre(&self) -> Vec2 {
        self.iter().map(|pixel| pixel.as_vec2() + 0.5).sum::<Vec2>() / self.len() as f32
    }

    /// Its top left and bottom right pixels.
    pub fn bounds(&self) -> (IVec2, IVec2) {
        let none = (IVec2::splat(1 << 20), IVec2::splat(-(1 << 20)));
        self.iter()
            .fold(none, |(min, max), pixel| (min.min(pixel), max.max(pixel)))
    }
}
