//! Smaller copies of an atlas, for art that is shrunk. `mipmaps.glsl` reads them.
//!
//! A texture's own mipmaps will not do: it may have none, they darken at clear texels, and their
//! filter reaches into the next cell. Ours lie side by side in one texture, premultiplied:
//!
//! ```text
//! +-------+---+
//! |       | 2 |
//! |   1   +-+-+
//! |       |3|
//! +-------+-+
//! ```

use super::scratch;
use crate::prelude::*;
use fyrox::{
    core::sparse::AtomicIndex,
    fxhash::FxHashMap,
    resource::texture::{Texture, TexturePixelKind},
};
use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

/// A texel with less alpha than this all around it is part of no solid shape.
const SOLID: f32 = 0.8;

#[derive(Clone)]
pub(crate) struct Mipmaps {
    pub texture: TextureResource,
    /// The size of level 1 in texels, and 1 / that of the texture. Asking the GPU costs as much as a read.
    pub sizes: Vec4,
}

struct Kept {
    /// A reloaded texture has another.
    source: Weak<AtomicIndex>,
    modifications: u64,
    mipmaps: Option<Mipmaps>,
}

thread_local! {
    static KEPT: RefCell<FxHashMap<(*const AtomicIndex, bool), Kept>> = RefCell::default();
}

/// `None` while `atlas` loads, and for one whose texels we cannot read, such as a compressed one.
pub(crate) fn mipmaps(atlas: &TextureResource, premultiplied: bool) -> Option<Mipmaps> {
    let atlas = atlas.state();
    let atlas = atlas.data_ref()?;
    let key = (Arc::as_ptr(&atlas.cache_index), premultiplied);
    let modifications = atlas.modifications_count();
    KEPT.with_borrow_mut(|kept| {
        if (kept.get(&key)).is_none_or(|kept| kept.modifications != modifications) {
            kept.retain(|_, kept| kept.source.strong_count() > 0);
            let new = Kept {
                source: Arc::downgrade(&atlas.cache_index),
                modifications,
                mipmaps: build(atlas, premultiplied),
            };
            kept.insert(key, new);
        }
        kept[&key].mipmaps.clone()
    })
}

#[derive(Clone, Copy)]
struct Texel {
    /// The squares of its colour, as sample.glsl mixes them, times its alpha; then its alpha.
    light: Vec4,
    /// The share of the atlas's texels under it that a cut-out keeps.
    cover: f32,
}

struct Level {
    size: [usize; 2],
    texels: Vec<Texel>,
}

fn build(atlas: &Texture, premultiplied: bool) -> Option<Mipmaps> {
    use TexturePixelKind::*;
    let size = atlas.kind().rectangle_size()?.cast::<usize>();
    let (bytes, kind) = (atlas.data(), atlas.pixel_kind());
    let stride = match kind {
        RGBA8 => 4,
        RGB8 => 3,
        _ => return None,
    };
    if size.min() < 2 || bytes.len() < size.x * size.y * stride {
        return None;
    }
    let mut level = Level::halving(size.into(), |index| {
        let at = &bytes[index * stride..][..stride];
        let alpha = at.get(3).map_or(1.0, |&alpha| f32::from(alpha) / 255.0);
        let colour = Vec4::new(at[0].into(), at[1].into(), at[2].into(), 255.0) / 255.0;
        let weight = if premultiplied {
            1.0 / alpha.max(1e-3)
        } else {
            alpha
        };
        Texel {
            light: (colour * colour * weight).with_w(alpha),
            cover: f32::from(alpha >= 0.5),
        }
    });

    let [first_width, height] = level.size;
    let width = first_width + first_width / 2;
    let mipmaps = scratch::blank(width, height, RGBA8);
    let mut texture = mipmaps.data_ref();
    let mut texture_bytes = texture.modify();
    let texels = texture_bytes.data_mut().as_chunks_mut().0;
    level.write(texels, width);
    let mut above = 0;
    while level.size[0].min(level.size[1]) >= 2 {
        let top = height - (height >> above);
        level = Level::halving(level.size, |index| level.texels[index]);
        level.write(&mut texels[top * width + first_width..], width);
        above += 1;
    }
    drop(texture_bytes);
    drop(texture);
    let [first_width, width, height] = [first_width, width, height].map(|side| side as f32);
    Some(Mipmaps {
        texture: mipmaps,
        sizes: Vec4::new(first_width, height, 1.0 / width, 1.0 / height),
    })
}

impl Level {
    /// The average of each 2 by 2 texels of a picture. An odd last row or column is left out.
    fn halving([width, height]: [usize; 2], read: impl Fn(usize) -> Texel) -> Self {
        let size = [width / 2, height / 2];
        let mut texels = Vec::with_capacity(size[0] * size[1]);
        for y in 0..size[1] {
            for x in 0..size[0] {
                let first = 2 * (y * width + x);
                let (a, b) = (read(first), read(first + 1));
                let (c, d) = (read(first + width), read(first + width + 1));
                texels.push(Texel {
                    light: (a.light + b.light + c.light + d.light) / 4.0,
                    cover: (a.cover + b.cover + c.cover + d.cover) / 4.0,
                });
            }
        }
        Self { size, texels }
    }

    /// Writes it at the start of `to`, which has rows of `width`. The alpha of a thin texel is even,
    /// and that of any other is odd or zero.
    fn write(&self, to: &mut [[u8; 4]], width: usize) {
        for (y, row) in self.texels.chunks(self.size[0]).enumerate() {
            for (x, texel) in row.iter().enumerate() {
                if texel.light.w < 0.5 / 255.0 {
                    continue;
                }
                let alpha = (texel.light.w * 255.0 + 0.5) as u8;
                let alpha = match self.is_thin(x, y) {
                    true => alpha.max(2) & !1,
                    false => alpha | 1,
                };
                let squares = texel.light / texel.light.w;
                let channel = |square: f32| (square.sqrt() * f32::from(alpha) + 0.5) as u8;
                to[y * width + x] = [
                    channel(squares.x),
                    channel(squares.y),
                    channel(squares.z),
                    alpha,
                ];
            }
        }
    }

    /// Whether a texel is faint because what is under it is narrow, as grass is, rather than because
    /// that is half clear or is the edge of a shape.
    fn is_thin(&self, x: usize, y: usize) -> bool {
        let [width, height] = self.size;
        let Texel { light, cover } = self.texels[y * width + x];
        let is_faint = |y: usize| {
            let row = &self.texels[y * width..][x.saturating_sub(1)..width.min(x + 2)];
            row.iter().all(|texel| texel.light.w < SOLID)
        };
        (cover - light.w).abs() < 0.4 * light.w
            && (y.saturating_sub(1)..height.min(y + 2)).all(is_faint)
    }
}
