//! The clear margins around the art in a field's cells. Leaving them out of its quads spares the
//! GPU their pixels, in the picture and in every shadow map.

use super::CardField;
use crate::{
    nodes::quad::{Quad, texel_alpha},
    prelude::*,
};
use fyrox::{core::sparse::AtomicIndex, fxhash::FxHashMap, resource::texture::Texture};
use glam::{UVec4, Vec2Swizzles};
use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

/// How many clear texels are kept beside the art, for its filter to fade into.
const FRINGE: f32 = 1.0;

#[derive(Clone, Debug, Default)]
pub(super) struct MarginCache(RefCell<Measured>);

#[derive(Clone, Debug, Default)]
struct Measured {
    /// A reloaded texture has another.
    atlas: Weak<AtomicIndex>,
    modifications: u64,
    by_region: FxHashMap<UVec4, Vec4>,
}

impl CardField {
    /// For each cell, the shares of its region that are clear at the left, top, right and bottom.
    pub(crate) fn clear_margins(&self, atlas: &TextureResource, cells: &[Quad]) -> List<Vec4> {
        let atlas = atlas.state();
        let Some(atlas) = atlas.data_ref() else {
            return cells.iter().map(|_| Vec4::ZERO).collect();
        };
        let mut known = self.margins.0.borrow_mut();
        let now = (Arc::as_ptr(&atlas.cache_index), atlas.modifications_count());
        if (known.atlas.as_ptr(), known.modifications) != now {
            (known.atlas, known.modifications) = (Arc::downgrade(&atlas.cache_index), now.1);
            known.by_region.clear();
        }
        let of_cell = |cell: &Quad| {
            let entry = known.by_region.entry(cell.region.as_uvec4());
            *entry.or_insert_with_key(|&region| measure(atlas, region))
        };
        cells.iter().map(of_cell).collect()
    }
}

/// It works inwards from each side, so art that fills its region costs four texels.
fn measure(atlas: &Texture, region: UVec4) -> Vec4 {
    let size = atlas.kind().rectangle_size().unwrap_or_default();
    if region.z > size.x || region.w > size.y {
        return Vec4::ZERO;
    }
    let (columns, rows) = (region.x..region.z, region.y..region.w);
    let is_clear = |x, y| texel_alpha(atlas, Vec2::new(x as f32, y as f32)) == Some(0);
    let column = |&x: &u32| rows.clone().all(|y| is_clear(x, y));
    let row = |&y: &u32| columns.clone().all(|x| is_clear(x, y));
    let clear = [
        columns.clone().take_while(column).count(),
        rows.clone().take_while(row).count(),
        columns.clone().rev().take_while(column).count(),
        rows.clone().rev().take_while(row).count(),
    ];
    if clear[0] == columns.len() {
        return Vec4::splat(0.5);
    }
    let sides = Vec2::new(columns.len() as f32, rows.len() as f32);
    (Vec4::from(clear.map(|texels| texels as f32)) - FRINGE).max(Vec4::ZERO) / sides.xyxy()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::scratch;
    use fyrox::resource::texture::TexturePixelKind;

    #[test]
    fn margins_follow_the_art_as_it_is_repainted() {
        let atlas = scratch::blank(16, 8, TexturePixelKind::RGBA8);
        let paint = |x: usize, y: usize| {
            atlas.data_ref().modify().data_mut()[(y * 16 + x) * 4 + 3] = 1;
        };
        let cells = [0, 8].map(|x| Quad::new(Rect::new(x, 0, 8, 8), Vec2::ZERO, 1.0));
        let field = CardField::default();
        let texels = |cell: usize| (field.clear_margins(&atlas, &cells)[cell] * 8.0).to_array();

        paint(3, 2);
        assert_eq!(texels(0), [2.0, 1.0, 3.0, 4.0]);
        assert_eq!(texels(1), [4.0; 4], "a clear cell has no area");
        paint(7, 7);
        assert_eq!(texels(0), [2.0, 1.0, 0.0, 0.0]);
    }
}
