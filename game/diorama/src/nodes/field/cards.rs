//! What a field is made of.

use crate::{Flipbook, assets::art::Direction, prelude::*};
use bytemuck::{Pod, Zeroable};
use fyrox::core::visitor::{BinaryBlob, error::VisitError};
use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

/// A part of a field's atlas, still or animated.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b51")]
pub struct Cell {
    /// Its frames, each in pixels from the atlas's top left.
    pub regions: Vec<Rect<u32>>,
    /// How long each frame shows, in milliseconds; 100 where this list ends.
    pub frame_ms: Vec<u32>,
    /// As `Card::pivot`.
    pub pivot: Option<Vector2<f32>>,
}

impl Cell {
    /// A still cell.
    pub fn new(region: Rect<u32>) -> Self {
        Self {
            regions: vec![region],
            frame_ms: Vec::new(),
            pivot: None,
        }
    }

    /// The frame that shows after `seconds`, unless it is empty.
    pub(super) fn region_at(&self, seconds: f32) -> Option<Rect<u32>> {
        let ms = |frame| self.frame_ms.get(frame).copied().unwrap_or(100);
        let frame = Flipbook::default().frame_at(
            seconds.into(),
            self.regions.len(),
            Direction::Forward,
            ms,
        );
        self.regions
            .get(frame)
            .copied()
            .filter(|region| region.size.min() > 0)
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::new(Rect::new(0, 0, 0, 0))
    }
}

/// One card of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FieldCard {
    /// Where its pivot is, in metres, in the field's space.
    pub position: Vector3<f32>,
    /// Multiplies its size.
    pub scale: f32,
    /// Its index in `CardField::cells`.
    pub cell: u16,
    /// Among overlapping cards at one depth, the higher is in front.
    pub order: u16,
    /// Multiplies its colour. Alpha is not used.
    pub tint: Color,
    /// Mirrors its picture left and right, in place.
    pub flip_x: bool,
    /// Mirrors its picture top and bottom, in place.
    pub flip_y: bool,
    /// Swaps its picture's rows and columns before any flip, as Tiled's diagonal flag does.
    pub transpose: bool,
}

impl FieldCard {
    /// A plain card that shows `cell` at `position`.
    pub fn new(position: Vector3<f32>, cell: u16) -> Self {
        Self {
            position,
            scale: 1.0,
            cell,
            order: 0,
            tint: Color::WHITE,
            flip_x: false,
            flip_y: false,
            transpose: false,
        }
    }

    /// `flip_x`, `flip_y` and `transpose`, from the lowest bit up.
    pub(super) fn flips(&self) -> u8 {
        u8::from(self.flip_x) | u8::from(self.flip_y) << 1 | u8::from(self.transpose) << 2
    }
}

/// A field's cards: a `Vec` that is cheap to copy and to save, and shows when it has changed.
#[derive(Clone, Debug, Default, PartialEq, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b52")]
#[reflect(hide_all)]
pub struct FieldCards(pub(super) Arc<Vec<FieldCard>>);

impl FieldCards {
    /// Changes whenever the cards of a field that has been drawn do.
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl Deref for FieldCards {
    type Target = Vec<FieldCard>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for FieldCards {
    fn deref_mut(&mut self) -> &mut Self::Target {
        Arc::make_mut(&mut self.0)
    }
}

impl FromIterator<FieldCard> for FieldCards {
    fn from_iter<I: IntoIterator<Item = FieldCard>>(cards: I) -> Self {
        Self(Arc::new(cards.into_iter().collect()))
    }
}

/// A card as a scene file holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Saved {
    position: [f32; 3],
    scale: f32,
    cell: u16,
    order: u16,
    tint: [u8; 3],
    flips: u8,
}

impl Visit for FieldCards {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let saved = self.iter().map(|card| Saved {
            position: card.position.into(),
            scale: card.scale,
            cell: card.cell,
            order: card.order,
            tint: [card.tint.r, card.tint.g, card.tint.b],
            flips: card.flips(),
        });
        let mut bytes: Vec<u8> = saved.flat_map(bytemuck::cast::<_, [u8; 24]>).collect();
        BinaryBlob { vec: &mut bytes }.visit(name, visitor)?;
        if !visitor.is_reading() {
            return Ok(());
        }
        let (cards, []) = bytes.as_chunks::<24>() else {
            return Err(VisitError::User("a CardField's cards are cut off".into()));
        };
        let cards = cards.iter().map(|&bytes| {
            let saved: Saved = bytemuck::cast(bytes);
            let [r, g, b] = saved.tint;
            FieldCard {
                position: saved.position.into(),
                scale: saved.scale,
                cell: saved.cell,
                order: saved.order,
                tint: Color::opaque(r, g, b),
                flip_x: saved.flips & 1 != 0,
                flip_y: saved.flips & 2 != 0,
                transpose: saved.flips & 4 != 0,
            }
        });
        *self = cards.collect();
        Ok(())
    }
}
