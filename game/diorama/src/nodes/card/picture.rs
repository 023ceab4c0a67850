//! The rectangle that a card shows now.

use super::Card;
use crate::{
    assets::art::SpriteSheet,
    nodes::quad::{Quad, fit},
    prelude::*,
};

impl Card {
    /// Puts the pivot under the lowest opaque row of `Picture::art`, however much clear canvas lies
    /// round it, unless the artist gave it a pivot. Returns the size of what is drawn, in pixels, or
    /// `None` if no sheet is loaded. Only the frames of the flipbook's tag count.
    pub fn stand_on_art(&mut self) -> Option<Vector2<u32>> {
        let art = self.picture.art.clone()?;
        let art = art.state();
        let sheet = art
            .data_ref()?
            .sheet()
            .filter(|sheet| !sheet.frames.is_empty())?;
        let clip = self.clip(Some(sheet), self.grid());
        let frames = &sheet.frames[clip.first..][..clip.count];
        let ([low, high], first) = (sheet.drawn_part(frames)?, frames.first()?);
        if first.pivot.is_none() {
            let foot = Vec2::new((low.x + high.x) as f32 / 2.0, high.y as f32);
            let share = foot / Vec2::from(first.canvas.cast::<f32>());
            *self.pivot = Some(Vector2::new(share.x, 1.0 - share.y));
        }
        Some(Vector2::from((high - low).to_array()))
    }

    /// The atlas and the present frame. `None` while the picture loads.
    pub(crate) fn quad(&self) -> Option<(TextureResource, Quad)> {
        self.with_sheet(|sheet| match sheet {
            Some(sheet) => Some(self.frame_of_sheet(sheet)),
            None => self.cell_of_grid(),
        })?
    }

    fn cell_of_grid(&self) -> Option<(TextureResource, Quad)> {
        let (texture, size) = self.picture.plain_texture()?;
        Some((texture, self.cell_within(size)))
    }

    /// The present frame, if it shows a plain picture of `size` texels.
    pub(crate) fn cell_within(&self, size: Vector2<u32>) -> Quad {
        let mut region = fit(*self.region, size);
        let grid = self.grid().inf(&region.size.sup(&Vector2::repeat(1)));
        if grid != Vector2::repeat(1) {
            let clip = self.clip(None, grid);
            let cell = clip.cell(self.frame_of(clip, None), grid.x);
            region.size = region.size.component_div(&grid);
            region.position += cell.component_mul(&region.size);
        }
        let pixels_per_metre = self.picture.pixels_per_metre;
        Quad::pivoted(region, *self.pivot, *self.facing, pixels_per_metre)
    }

    fn frame_of_sheet(&self, sheet: &SpriteSheet) -> (TextureResource, Quad) {
        let clip = self.clip(Some(sheet), self.grid());
        let frame = &sheet.frames[clip.first + self.frame_of(clip, Some(sheet))];
        let pixels_per_metre = self.picture.pixels_per_metre;
        let quad = Quad::of_frame(frame, *self.pivot, *self.facing, pixels_per_metre);
        (sheet.texture.clone(), quad)
    }
}
