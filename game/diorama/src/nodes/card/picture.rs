//! The rectangle that a card shows now.

use super::Card;
use crate::{
    assets::art::{Direction, SheetFrame, SpriteSheet},
    nodes::quad::Quad,
    prelude::*,
};

impl Card {
    /// Puts the pivot under the lowest opaque row of `Picture::art`, however much clear canvas lies
    /// round it, unless the artist gave it a pivot. Returns the size of what is drawn, in pixels, or
    /// `None` if no sheet is loaded. Only the frames of the flipbook's tag count.
    pub fn stand_on_art(&mut self) -> Option<Vector2<u32>> {
        let art = self.picture.art.clone()?;
        let art = art.state();
        let sheet = art.data_ref()?.sheet()?;
        let frames = self.frames_of(sheet)?.0;
        let ([low, high], first) = (sheet.drawn_part(frames)?, frames.first()?);
        if first.pivot.is_none() {
            let foot = Vec2::new((low.x + high.x) as f32 / 2.0, high.y as f32);
            let share = foot / Vec2::from(first.canvas.cast::<f32>());
            *self.pivot = Some(Vector2::new(share.x, 1.0 - share.y));
        }
        Some(Vector2::from((high - low).to_array()))
    }

    /// The frames of the flipbook's tag, or else all.
    fn frames_of<'a>(&self, sheet: &'a SpriteSheet) -> Option<(&'a [SheetFrame], Direction)> {
        let tag = sheet.tags.iter().find(|tag| tag.name == self.flipbook.tag);
        Some(match tag {
            Some(tag) => (sheet.frames.get(tag.from..=tag.to)?, tag.direction),
            None => (&sheet.frames[..], Direction::Forward),
        })
    }

    /// The atlas and the present frame. `None` while the picture loads.
    pub(crate) fn quad(&self) -> Option<(TextureResource, Quad)> {
        if let Some(art) = &self.picture.art {
            if art.is_loading() {
                return None;
            }
            let art = art.state();
            if let Some(quad) = art
                .data_ref()
                .and_then(|art| self.frame_of_sheet(art.sheet()?))
            {
                return Some(quad);
            }
        }
        let (texture, whole) = self.picture.plain(*self.region)?;
        let grid = self
            .flipbook
            .grid
            .sup(&Vector2::repeat(1))
            .inf(&whole.size.sup(&Vector2::repeat(1)));
        let count = grid.x as usize * grid.y as usize;
        let frame = self
            .flipbook
            .frame_at(self.clock, count, Direction::Forward, |_| {
                self.flipbook.frame_ms
            }) as u32;
        let size = whole.size.component_div(&grid);
        let position =
            whole.position + Vector2::new(frame % grid.x, frame / grid.x).component_mul(&size);
        let quad = Quad::pivoted(
            Rect { position, size },
            *self.pivot,
            *self.facing,
            self.picture.pixels_per_metre,
        );
        Some((texture, quad))
    }

    fn frame_of_sheet(&self, sheet: &SpriteSheet) -> Option<(TextureResource, Quad)> {
        let (frames, direction) = self.frames_of(sheet)?;
        let frame =
            frames.get(
                self.flipbook
                    .frame_at(self.clock, frames.len(), direction, |i| frames[i].ms),
            )?;

        let quad = Quad::of_frame(
            frame,
            *self.pivot,
            *self.facing,
            self.picture.pixels_per_metre,
        );
        Some((sheet.texture.clone(), quad))
    }

    /// Names the tags that the art has, if the flipbook asks for another.
    pub(super) fn validate_tag(&self) -> Result<(), String> {
        let art = self.picture.art.as_ref().map(|art| art.state());
        let sheet = art.as_ref().and_then(|art| art.data_ref()?.sheet());
        let tags: Vec<_> = sheet
            .iter()
            .flat_map(|sheet| &sheet.tags)
            .map(|tag| tag.name.as_str())
            .collect();
        let wanted = self.flipbook.tag.as_str();
        if sheet.is_none() || wanted.is_empty() || tags.contains(&wanted) {
            return Ok(());
        }
        Err(format!(
            "There is no tag \"{wanted}\". The art has: {}.",
            tags.join(", ")
        ))
    }
}
