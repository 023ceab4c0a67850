//! A picture in palette colours, and the few strokes that all the village's art is made from.

use super::palette::{Ink, Ramp};
use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Option<Ink>>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            pixels: vec![None; (width * height) as usize],
        }
    }

    pub fn from_fn(width: i32, height: i32, ink: impl Fn(i32, i32) -> Option<Ink>) -> Self {
        let pixels = (0..width * height).map(|index| ink(index % width, index / width));
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    /// One drawing of a [`stamp`](Self::stamp), with an outline round it.
    pub fn sprite(art: &str, column: usize, inks: &[Ink]) -> Self {
        let rows: Vec<&str> = rows(art, column).collect();
        let mut canvas = Self::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
        canvas.stamp(1, 1, art, column, inks);
        canvas.outlined()
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.width && y < self.height)
            .then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        self.pixels[self.index(x, y)?]
    }

    pub fn put(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = Some(ink);
        }
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        for index in 0..width * height {
            self.put(x + index % width, y + index / width, ink);
        }
    }

    /// Moves what is already drawn in a rectangle along its ramps.
    pub fn lighten(&mut self, x: i32, y: i32, width: i32, height: i32, steps: i32) {
        for index in 0..width * height {
            let (x, y) = (x + index % width, y + index / width);
            if let Some(ink) = self.get(x, y) {
                self.put(x, y, ink + steps);
            }
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), ink: Ink) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let part = |length: i32| (length as f32 * step as f32 / steps as f32).round() as i32;
            self.put(from.0 + part(across), from.1 + part(down), ink);
        }
    }

    /// `ink` is given the place within the ellipse, from -1 to 1 on each axis.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, ink: impl Fn(Vec2) -> Ink) {
        let (low, high) = ((centre - radii).as_ivec2(), (centre + radii).as_ivec2());
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let place = (vec2(x as f32 + 0.5, y as f32 + 0.5) - centre) / radii;
                if place.length_squared() <= 1.0 {
                    self.put(x, y, ink(place));
                }
            }
        }
    }

    /// Draws from text that holds drawings side by side, of which `column` picks one. `0` to `6`
    /// are shades of the first ink, `3` being the ink itself; `a` to `g`, `A` to `G` and `t` to `z`
    /// are those of the next three. A dot is empty.
    pub fn stamp(&mut self, x: i32, y: i32, art: &str, column: usize, inks: &[Ink]) {
        for (row, text) in (0..).zip(rows(art, column)) {
            for (place, letter) in (0..).zip(text.bytes()) {
                for (&darkest, &ink) in b"0aAt".iter().zip(inks) {
                    if (darkest..darkest + 7).contains(&letter) {
                        self.put(x + place, y + row, ink + (i32::from(letter - darkest) - 3));
                    }
                }
            }
        }
    }

    pub fn paste(&mut self, x: i32, y: i32, other: &Self) {
        for (index, pixel) in (0..).zip(&other.pixels) {
            if let Some(ink) = *pixel {
                self.put(x + index % other.width, y + index / other.width, ink);
            }
        }
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            self.get(self.width - 1 - x, y)
        })
    }

    /// Moves some columns one pixel to the right, or to the left for a `step` of -1, as the near side of
    /// a turning ball moves. The column ahead of them is covered, and the one behind fills the gap.
    pub fn slid(&self, columns: Range<i32>, step: i32) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let moved = columns.contains(&x) || columns.contains(&(x - step));
            let own = self.get(x, y);
            own.and(self.get(x - step, y).filter(|_| moved)).or(own)
        })
    }

    /// Adds a line round the shape in its own darker colours, lighter on top, where the light is.
    pub fn outlined(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let shaded = || self.get(x, y - 1).or(self.get(x - 1, y));
            let lit = || self.get(x + 1, y).or(self.get(x, y + 1));
            self.get(x, y)
                .or_else(|| shaded().map(|ink| ink.ramp.at(0)))
                .or_else(|| lit().map(|ink| ink.ramp.at((ink.shade - 3).clamp(0, 1))))
        })
    }

    pub fn image(&self) -> RgbaImage {
        self.image_of(|ink| ink.map_or([0; 4], Ink::rgba))
    }

    /// The flame-coloured pixels, on black.
    pub fn emission(&self) -> RgbaImage {
        self.image_of(|ink| {
            ink.filter(|ink| ink.ramp == Ramp::Flame)
                .map_or([0, 0, 0, 255], Ink::rgba)
        })
    }

    fn image_of(&self, colour: impl Fn(Option<Ink>) -> [u8; 4]) -> RgbaImage {
        RgbaImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgba(colour(self.get(x as i32, y as i32)))
        })
    }
}

fn rows(art: &str, column: usize) -> impl Iterator<Item = &str> {
    art.lines()
        .filter_map(move |line| line.split_whitespace().nth(column))
}

/// A fixed number from 0 to 1 for each place and seed.
pub fn chance(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x8da6_b343)
        ^ (y as u32).wrapping_mul(0xd816_3841)
        ^ (seed as u32).wrapping_add(1).wrapping_mul(0xcb1a_b31f);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    ((bits ^ bits >> 15) >> 8) as f32 / (1 << 24) as f32
}

/// A fixed whole number below `count` for each place and seed.
pub fn pick(x: i32, y: i32, seed: i32, count: i32) -> i32 {
    (chance(x, y, seed) * count as f32) as i32
}

/// Smooth noise from 0 to 1, which repeats after `period` units.
pub fn noise(at: Vec2, period: i32, seed: i32) -> f32 {
    let (cell, part) = (at.floor().as_ivec2(), at - at.floor());
    let corner = |right: i32, down: i32| {
        let (x, y) = (cell.x + right, cell.y + down);
        chance(x.rem_euclid(period), y.rem_euclid(period), seed)
    };
    blend(
        [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)],
        part * part * (3.0 - 2.0 * part),
    )
}

/// Between values at the top left, top right, bottom left and bottom right of a unit square.
pub fn blend(corners: [f32; 4], at: Vec2) -> f32 {
    let top = corners[0] + (corners[1] - corners[0]) * at.x;
    let bottom = corners[2] + (corners[3] - corners[2]) * at.x;
    top + (bottom - top) * at.y
}

/// How lit a ball is at a place on it, from about -1 to 1. The art's light is at the top left.
pub fn ball_light(place: Vec2) -> f32 {
    let bulge = (1.0 - place.length_squared()).max(0.0).sqrt();
    -0.45 * place.x - 0.75 * place.y + 0.35 * bulge
}

/// Packs pictures into one, in rows.
pub struct Atlas {
    pub canvas: Canvas,
    packed: Vec<(Canvas, (i32, i32))>,
    /// The next free x, the top and the height of each row.
    shelves: Vec<(i32, i32, i32)>,
}

impl Atlas {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            canvas: Canvas::new(width, height),
            packed: Vec::new(),
            shelves: Vec::new(),
        }
    }

    /// Returns the picture's top left corner. The same picture is packed once.
    pub fn add(&mut self, picture: &Canvas) -> (i32, i32) {
        if let Some((_, corner)) = self.packed.iter().find(|(other, _)| other == picture) {
            return *corner;
        }
        let (width, height) = (picture.width + 1, picture.height + 1);
        let fitting = (0..self.shelves.len())
            .filter(|&index| {
                let (x, _, room) = self.shelves[index];
                x + width <= self.canvas.width && height <= room
            })
            .min_by_key(|&index| self.shelves[index].2);
        let index = fitting.unwrap_or_else(|| {
            let top = self.shelves.last().map_or(0, |shelf| shelf.1 + shelf.2);
            assert!(top + height <= self.canvas.height, "the atlas is full");
            self.shelves.push((0, top, height));
            self.shelves.len() - 1
        });
        let (x, y, _) = self.shelves[index];
        self.shelves[index].0 += width;
        self.canvas.paste(x, y, picture);
        self.packed.push((picture.clone(), (x, y)));
        (x, y)
    }
}
