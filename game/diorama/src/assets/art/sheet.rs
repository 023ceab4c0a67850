//! A flipbook's frames, as an importer leaves them.

use crate::prelude::*;
use image::RgbaImage;

/// Frames in one atlas.
#[derive(Clone, Debug)]
pub(crate) struct SpriteSheet {
    /// Straight alpha, top row first.
    pub texture: TextureResource,
    pub frames: Vec<SheetFrame>,
    pub tags: Vec<Tag>,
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
