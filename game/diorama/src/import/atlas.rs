//! Packs frames into one picture.
//!
//! Frames lie whole and side by side, as in an exported strip, so that an artist's normal or
//! emission map lines up. Only a large animation is trimmed and packed tightly.

use crate::{
    assets::art::{SheetFrame, copy_pixels},
    import::limits,
};
use fyrox::core::{algebra::Vector2, math::Rect};
use image::RgbaImage;
use std::cmp::Reverse;

/// The most pixels that are laid out whole.
const WHOLE_PIXELS: u64 = 1 << 24;
/// The width at which a strip of whole frames starts another row.
const STRIP_WIDTH: u32 = 8192;
/// Clear pixels between trimmed frames, whose edges are no longer clear themselves.
const GAP: u32 = 2;

pub(super) struct AtlasPacker {
    is_trimmed: bool,
    pictures: Vec<RgbaImage>,
    /// One for each picture, with a region that is not placed yet.
    frames: Vec<SheetFrame>,
}

impl AtlasPacker {
    /// An atlas for `count` frames of at most this size, unless they are too many or too large.
    pub fn new([width, height]: [u32; 2], count: usize) -> Result<Self, String> {
        let pixels = u64::from(width) * u64::from(height);
        limits::PICTURE_SIDE.check(width.max(height))?;
        limits::PIXELS.check(pixels)?;
        limits::ALL_PIXELS.check(pixels * count as u64)?;
        Ok(Self {
            is_trimmed: count > 1 && pixels * count as u64 > WHOLE_PIXELS,
            pictures: Vec::new(),
            frames: Vec::new(),
        })
    }

    pub fn add(&mut self, mut image: RgbaImage, ms: u32) {
        let canvas = Vector2::new(image.width(), image.height());
        let mut frame = SheetFrame::whole(Vector2::zeros(), canvas, ms);
        if self.is_trimmed {
            let visible = visible_part(&image);
            image =
                SheetFrame::whole(visible.position, visible.size, ms).cut_from(&image, canvas.x);
            (frame.offset, frame.region.size) = (visible.position, visible.size);
        }
        self.pictures.push(image);
        self.frames.push(frame);
    }

    /// Lays the frames out in rows.
    pub fn finish(mut self) -> Result<(RgbaImage, Vec<SheetFrame>), String> {
        let mut order: Vec<_> = self
            .frames
            .iter_mut()
            .map(|frame| &mut frame.region)
            .collect();
        let gap = if self.is_trimmed { GAP } else { 0 };
        if self.is_trimmed {
            order.sort_by_key(|region| Reverse(region.h()));
        }
        let (mut next, mut size) = (Vector2::<u32>::zeros(), Vector2::<u32>::zeros());
        for region in order {
            if next.x > 0 && next.x + region.w() > STRIP_WIDTH {
                next = Vector2::new(0, size.y + gap);
            }
            region.position = next;
            size = size.sup(&(next + region.size));
            next.x += region.w() + gap;
        }
        limits::PICTURE_SIDE
            .check(size.max())
            .and(limits::PIXELS.check(u64::from(size.x) * u64::from(size.y)))
            .map_err(|cause| format!("the frames do not fit one atlas: {cause}"))?;

        let mut atlas = RgbaImage::new(size.x, size.y);
        for (picture, frame) in self.pictures.iter().zip(&self.frames) {
            let all = Rect::new(0, 0, picture.width(), picture.height());
            copy_pixels(
                picture,
                picture.width(),
                all,
                &mut atlas,
                frame.region.position,
            );
        }
        Ok((atlas, self.frames))
    }
}

/// The smallest rectangle that holds every visible pixel; one pixel if there is none.
fn visible_part(image: &RgbaImage) -> Rect<u32> {
    let (pixels, _) = image.as_chunks::<4>();
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (y, row) in pixels.chunks(image.width() as usize).enumerate() {
        if let Some(first) = row.iter().position(|pixel| pixel[3] > 0) {
            let last = row.iter().rposition(|pixel| pixel[3] > 0).unwrap_or(first);
            (left, top, right, bottom) = (left.min(first), top.min(y), right.max(last), y);
        }
    }
    if left > right {
        return Rect::new(0, 0, 1, 1);
    }
    Rect::new(
        left as u32,
        top as u32,
        (right - left + 1) as u32,
        (bottom - top + 1) as u32,
    )
}
