//! Turns a label into texels, on the CPU.
//!
//! The engine lays the text out and keeps its glyphs. No `UserInterface` is made: each of those
//! opens the system's clipboard, which on X11 takes a thread and two connections.

use super::{Label, MAX_RESOLUTION};
use crate::prelude::*;
use fyrox::gui::{
    HorizontalAlignment,
    font::{BUILT_IN_FONT, FontHeight},
    formatted_text::{FormattedTextBuilder, WrapMode},
};
use glam::IVec2;

/// How much of each pixel is covered, from the top row down.
#[derive(Clone)]
struct Coverage {
    size: IVec2,
    levels: Vec<u8>,
}

impl Coverage {
    fn index(&self, at: IVec2) -> Option<usize> {
        let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        is_inside.then(|| (at.y * self.size.x + at.x) as usize)
    }

    fn at(&self, at: IVec2) -> u8 {
        self.index(at).map_or(0, |index| self.levels[index])
    }

    fn cover(&mut self, at: IVec2, level: u8) {
        if let Some(index) = self.index(at) {
            self.levels[index] = self.levels[index].max(level);
        }
    }

    /// The same shape, `radius` pixels larger all round.
    fn grown(&self, radius: i32) -> Self {
        let weighted = |step: IVec2| {
            let weight = (radius as f32 + 1.0 - step.as_vec2().length()).min(1.0);
            (weight > 0.0).then_some((step, weight))
        };
        let square = pixels_of(IVec2::splat(2 * radius + 1)).map(|at| at - radius);
        let disc: Vec<_> = square.filter_map(weighted).collect();
        let is_edge = |&at: &IVec2| {
            let around = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            self.at(at) > 0 && around.iter().any(|&step| self.at(at + step) < u8::MAX)
        };
        let mut grown = self.clone();
        for at in pixels_of(self.size).filter(is_edge) {
            let level = f32::from(self.at(at));
            for &(step, weight) in &disc {
                grown.cover(at + step, (level * weight) as u8);
            }
        }
        grown
    }
}

fn pixels_of(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

/// The letters, wrapped to `widest` pixels, with `margin` clear pixels round them.
fn letters(label: &Label, widest: u32, margin: i32) -> Coverage {
    let font = label.loaded_font().cloned();
    let font = font.unwrap_or_else(|| BUILT_IN_FONT.resource());
    let room = (widest as i32 - 2 * margin).max(1) as f32;
    let mut text = FormattedTextBuilder::new(font.clone())
        .with_chars(label.text.chars().filter(|&it| it != '\r').collect())
        .with_font_size(label.size().into())
        .with_line_space((label.size() / 5.0).round())
        .with_wrap(WrapMode::Word)
        .with_horizontal_alignment(HorizontalAlignment::Center)
        .with_constraint(Vector2::new(room, f32::INFINITY))
        .build();
    let height = text.measure_and_arrange().y;

    // The ink is centred, since the engine's own width of a line takes no account of kerning.
    let inked = || {
        let glyphs = text.get_glyphs().iter();
        glyphs.filter(|glyph| glyph.tex_coords[0].x < glyph.tex_coords[1].x)
    };
    let left = inked().map(|glyph| glyph.bounds.x()).reduce(f32::min);
    let right = inked().map(|it| it.bounds.x() + it.bounds.w());
    let (left, right) = left.zip(right.reduce(f32::max)).unwrap_or_default();
    let size = Vec2::new(right - left, height).ceil().as_ivec2() + 2 * margin;
    let size = size.clamp(IVec2::ONE, IVec2::splat(MAX_RESOLUTION as i32));
    let mut coverage = Coverage {
        size,
        levels: vec![0; size.element_product() as usize],
    };

    let font = font.data_ref();
    let atlas = font.atlases.get(&FontHeight(label.size()));
    for glyph in inked() {
        let Some(page) = atlas.and_then(|atlas| atlas.pages.get(glyph.atlas_page_index)) else {
            continue;
        };
        let whole = |vector: Vector2<f32>| Vec2::from(vector).round().as_ivec2();
        let from = whole(glyph.tex_coords[0] * font.page_size as f32);
        let to = whole(glyph.bounds.position - Vector2::x() * left) + margin;
        for at in pixels_of(whole(glyph.bounds.size)) {
            let source = (from + at).as_usizevec2();
            coverage.cover(to + at, page.pixels[source.y * font.page_size + source.x]);
        }
    }
    coverage
}

/// The size of `label` on `background`, and its premultiplied RGBA from the bottom row up.
pub(super) fn paint(label: &Label, widest: u32, background: Color) -> (Vector2<u32>, Vec<u8>) {
    if label.text.is_empty() {
        return (Vector2::repeat(1), vec![0; 4]);
    }
    let thickness = (label.size() / 12.0).round().max(1.0) as i32;
    let letters = letters(label, widest, 2 * thickness);
    let outline = (label.outline_colour.a > 0).then(|| letters.grown(thickness));

    let over = |under: Vec4, colour: Color, level: u8| {
        let colour = Vec4::from(colour.as_frgba());
        under.lerp(colour.with_w(1.0), colour.w * f32::from(level) / 255.0)
    };
    let paper = over(Vec4::ZERO, background, u8::MAX);
    let texel = |at: IVec2| {
        let at = at.with_y(letters.size.y - 1 - at.y);
        let outline = outline.as_ref().map_or(0, |outline| outline.at(at));
        let outlined = over(paper, label.outline_colour, outline);
        let painted = over(outlined, label.colour, letters.at(at));
        (painted * 255.0 + 0.5).to_array().map(|level| level as u8)
    };
    let texels = pixels_of(letters.size).flat_map(texel).collect();
    (letters.size.as_uvec2().to_array().into(), texels)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(text: &str, widest: u32) -> Vector2<u32> {
        let (size, texels) = paint(&Label::new(text), widest, Color::TRANSPARENT);
        assert_eq!(texels.len(), 4 * size.product() as usize);
        size
    }

    #[test]
    fn it_fits_its_text_and_wraps_at_the_panels_width() {
        let (word, line) = (size("Baker", 500), size("Baker Baker", 500));
        assert!(word.y == line.y && word.x < 110 && line.x > 2 * word.x - 20);
        let wrapped = size("Baker Baker", 130);
        assert!(wrapped.x.abs_diff(word.x) < 8 && wrapped.y > word.y + 25);
        assert_eq!(size("Baker\r\nBaker", 500), size("Baker\nBaker", 500));
    }

    #[test]
    fn the_outline_encloses_every_letter() {
        let (size, texels) = paint(&Label::new("Åjgy É"), 500, Color::TRANSPARENT);
        let (texels, width) = (texels.as_chunks::<4>().0, size.x as usize);
        let white = (0..texels.len()).filter(|&index| texels[index][0] > 200);
        let white: Vec<_> = white.collect();
        assert!(white.len() > 200);
        for index in white {
            let around = [index - 2, index + 2, index - 2 * width, index + 2 * width];
            assert!(around.iter().all(|&near| texels[near][3] > 200));
        }
    }

    #[test]
    fn odd_text_and_sizes_are_painted() {
        for text in [" ", "\t\n", "\u{0}\u{10ffff}", "家", &"word ".repeat(300)] {
            assert!(size(text, 1).max() <= MAX_RESOLUTION);
        }
        let label = Label::new("x").with_font_size(f32::NAN);
        assert!(paint(&label, 99, Color::BLACK).0.min() > 1);
    }
}
