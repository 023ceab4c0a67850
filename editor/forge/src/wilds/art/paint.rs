//! A vector canvas with an ink pen, and the palette.

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};
use std::f32::consts::TAU;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// Colours are `0xRRGGBB`.
pub mod palette {
    pub const INK: u32 = 0x1c1426;
    pub const PLUM: u32 = 0x3b2550;
    pub const INDIGO: u32 = 0x2d3a6b;
    pub const TEAL: u32 = 0x2f7f7a;
    pub const MOSS: u32 = 0x6f9c4a;
    pub const SAND: u32 = 0xe8c987;
    pub const AMBER: u32 = 0xf2a03d;
    pub const CORAL: u32 = 0xe2574c;
    pub const CREAM: u32 = 0xfff1d0;
    pub const ICE: u32 = 0x7fd8f0;
    pub const VENOM: u32 = 0xa5e03c;
    pub const SPARK: u32 = 0xffe45c;
    pub const HEX: u32 = 0xff5fb0;
}

pub fn mix(from: u32, to: u32, share: f32) -> u32 {
    let (from, to, share) = (from.to_be_bytes(), to.to_be_bytes(), share.clamp(0.0, 1.0));
    u32::from_be_bytes(std::array::from_fn(|channel| {
        let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
        (from + (to - from) * share).round() as u8
    }))
}

/// The colour at `share` of the way along evenly spaced stops.
pub fn ramp(stops: &[u32], share: f32) -> u32 {
    let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let first = (along as usize).min(stops.len() - 2);
    mix(stops[first], stops[first + 1], along - first as f32)
}

pub fn pixel(colour: u32, alpha: f32) -> Rgba<u8> {
    let [_, red, green, blue] = colour.to_be_bytes();
    Rgba([red, green, blue, (alpha.clamp(0.0, 1.0) * 255.0) as u8])
}

pub fn colour_of(Rgba([red, green, blue, _]): Rgba<u8>) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// `count` points around `centre`, each at a radius of its own. The first is straight up.
pub fn around(centre: Vec2, count: usize, mut radius: impl FnMut(usize) -> f32) -> Vec<Vec2> {
    let direction = |index| Vec2::from_angle((index as f32 / count as f32 - 0.25) * TAU);
    (0..count)
        .map(|index| centre + direction(index) * radius(index))
        .collect()
}

pub fn polygon(points: &[Vec2]) -> Path {
    trace(points, true)
}

pub fn polyline(points: &[Vec2]) -> Path {
    trace(points, false)
}

fn trace(points: &[Vec2], closed: bool) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    points[1..].iter().for_each(|to| path.line_to(to.x, to.y));
    if closed {
        path.close();
    }
    path.finish().expect("a path of several points")
}

/// A smooth loop inside a polygon. A point given twice stays a corner.
pub fn blob(points: &[Vec2]) -> Path {
    let mut path = PathBuilder::new();
    let start = points[0].midpoint(points[points.len() - 1]);
    path.move_to(start.x, start.y);
    for (index, corner) in points.iter().enumerate() {
        let end = corner.midpoint(points[(index + 1) % points.len()]);
        path.quad_to(corner.x, corner.y, end.x, end.y);
    }
    path.close();
    path.finish().expect("a path of several points")
}

pub fn disc(centre: Vec2, radius: f32) -> Path {
    PathBuilder::from_circle(centre.x, centre.y, radius.max(0.01)).expect("a positive radius")
}

/// A star with `points` points.
pub fn star(centre: Vec2, points: usize, outer: f32, inner: f32) -> Path {
    polygon(&around(centre, points * 2, |index| {
        [outer, inner][index % 2]
    }))
}

/// A leaf, pointed at both ends, whose middle bows sideways by `bend`.
pub fn leaf(root: Vec2, tip: Vec2, width: f32, bend: f32) -> Path {
    let side = (tip - root).normalize_or_zero().perp();
    let middle = root.lerp(tip, 0.45) + side * bend;
    blob(&[
        root,
        root,
        middle - side * width,
        tip,
        tip,
        middle + side * width,
    ])
}

pub fn points<const N: usize>(pairs: [(f32, f32); N]) -> [Vec2; N] {
    pairs.map(|(x, y)| vec2(x, y))
}

/// Y runs down.
pub struct Canvas {
    pixmap: Pixmap,
    /// Where (0, 0) is drawn.
    pub origin: Vec2,
    pub opacity: f32,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            pixmap: Pixmap::new(width, height).expect("a canvas has a size"),
            origin: Vec2::ZERO,
            opacity: 1.0,
        }
    }

    /// A square canvas with (0, 0) in its middle.
    pub fn centred(side: u32) -> Self {
        Self {
            origin: Vec2::splat(side as f32 / 2.0),
            ..Self::new(side, side)
        }
    }

    pub fn flood(&mut self, colour: u32) {
        let [_, red, green, blue] = colour.to_be_bytes();
        self.pixmap
            .fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    }

    pub fn fill(&mut self, path: &Path, colour: u32) {
        self.fill_with(path, &self.paint(colour));
    }

    /// Fills only what is already painted.
    pub fn glaze(&mut self, path: &Path, colour: u32) {
        let mut paint = self.paint(colour);
        paint.blend_mode = tiny_skia::BlendMode::SourceAtop;
        self.fill_with(path, &paint);
    }

    pub fn erase(&mut self, path: &Path) {
        let mut paint = self.paint(0);
        paint.blend_mode = tiny_skia::BlendMode::DestinationOut;
        self.fill_with(path, &paint);
    }

    pub fn line(&mut self, path: &Path, colour: u32, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let (paint, transform) = (self.paint(colour), self.transform());
        self.pixmap
            .stroke_path(path, &paint, &stroke, transform, None);
    }

    /// Fills shapes in order, inside one line of ink around them all.
    pub fn inked(&mut self, shapes: &[(Path, u32)], ink: u32, width: f32) {
        shapes
            .iter()
            .for_each(|(path, _)| self.line(path, ink, width * 2.0));
        shapes
            .iter()
            .for_each(|(path, colour)| self.fill(path, *colour));
    }

    /// With straight alpha. Clear pixels take the colour `clear`, which filtering mixes into edges.
    pub fn image(&self, clear: u32) -> RgbaImage {
        let mut image = RgbaImage::new(self.pixmap.width(), self.pixmap.height());
        for (out, painted) in image.pixels_mut().zip(self.pixmap.pixels()) {
            let painted = painted.demultiply();
            *out = match painted.alpha() {
                0 => pixel(clear, 0.0),
                alpha => Rgba([painted.red(), painted.green(), painted.blue(), alpha]),
            };
        }
        image
    }

    fn fill_with(&mut self, path: &Path, paint: &Paint) {
        let transform = self.transform();
        self.pixmap
            .fill_path(path, paint, FillRule::Winding, transform, None);
    }

    fn transform(&self) -> Transform {
        Transform::from_translate(self.origin.x, self.origin.y)
    }

    fn paint(&self, colour: u32) -> Paint<'static> {
        let Rgba([red, green, blue, alpha]) = pixel(colour, self.opacity);
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    }
}
