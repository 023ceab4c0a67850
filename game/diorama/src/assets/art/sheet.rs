//! A flipbook's frames, as an importer leaves them.

use crate::prelude::*;
use fyrox::resource::texture::TexturePixelKind;
use glam::{UVec2, uvec2};
use image::RgbaImage;

/// Frames in one atlas.
#[derive(Clone, Debug)]
pub(crate) struct SpriteSheet {
    /// Straight alpha, top row first.
    pub texture: TextureResource,
    pub frames: Vec<SheetFrame>,
    pub tags: Vec<Tag>,
}

impl SpriteSheet {
    /// The corners of the opaque pixels of `frames`, from the canvas's top left; or, if they are all
    /// faint, of any that can be seen. `None` unless the texture is loaded, as RGBA8.
    pub fn drawn_part(&self, frames: &[SheetFrame]) -> Option<[UVec2; 2]> {
        let texture = self.texture.state();
        let texture = texture.data_ref()?;
        let width = texture.kind().rectangle_size()?.x as usize;
        let is_rgba = texture.pixel_kind() == TexturePixelKind::RGBA8;
        let pixels = is_rgba.then(|| texture.data().as_chunks::<4>().0)?;
        let rows =
            || (frames.iter()).flat_map(|frame| (0..frame.region.h()).map(move |y| (frame, y)));
        let corners = |least: u8| {
            let spans = rows().filter_map(|(SheetFrame { region, offset, .. }, y)| {
                let start = (region.y() + y) as usize * width + region.x() as usize;
                let row = pixels.get(start..start + region.w() as usize)?;
                let first = row.iter().position(|pixel| pixel[3] >= least)? as u32;
                let last = row.iter().rposition(|pixel| pixel[3] >= least)? as u32;
                let offset = uvec2(offset.x, offset.y);
                Some([offset + uvec2(first, y), offset + uvec2(last, y) + 1])
            });
            spans.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        };
        corners(128).or_else(|| corners(1))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SheetFrame {
    /// Where the frame's pixels are in the atlas, from its top left.
    pub region: Rect<u32>,
    /// The frame's size before it was trimmed, in pixels.
    pub canvas: Vector2<u32>,
    /// Where `region` lies in the canvas, in pixels from its top left.
    pub offset: Vector2<u32>,
    /// The artist's pivot, in pixels from the canvas's top left.
    pub pivot: Option<Vec2>,
    pub ms: u32,
}

impl SheetFrame {
    /// A frame that was not trimmed.
    pub fn whole(corner: Vector2<u32>, size: Vector2<u32>, ms: u32) -> Self {
        let region = Rect {
            position: corner,
            size,
        };
        Self {
            region,
            canvas: size,
            offset: Vector2::zeros(),
            pivot: None,
            ms,
        }
    }

    /// The frame on its canvas, from the RGBA8 pixels of an atlas of this width.
    pub fn cut_from(&self, atlas: &[u8], width: u32) -> RgbaImage {
        let mut canvas = RgbaImage::new(self.canvas.x, self.canvas.y);
        copy_pixels(atlas, width, self.region, &mut canvas, self.offset);
        canvas
    }
}

/// Copies a region of RGBA8 pixels, in rows of `width`, to `corner` of a picture. It must fit both.
pub(crate) fn copy_pixels(
    from: &[u8],
    width: u32,
    region: Rect<u32>,
    to: &mut RgbaImage,
    corner: Vector2<u32>,
) {
    let row = |start: Vector2<u32>, row: u32, width: u32| {
        let first = 4 * ((start.y + row) as usize * width as usize + start.x as usize);
        first..first + 4 * region.w() as usize
    };
    let to_width = to.width();
    let to: &mut [u8] = to;
    for y in 0..region.h() {
        to[row(corner, y, to_width)].copy_from_slice(&from[row(region.position, y, width)]);
    }
}

/// A named run of frames, both ends included.
#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}
