//! Very many cards in one node.

mod baked;
mod cards;
mod margins;

use super::node_plumbing;
use crate::{Blend, Facing, Look, Picture, nodes::quad::Quad, prelude::*};
pub(crate) use baked::{Baked, Wading};
pub use cards::{Cell, FieldCard, FieldCards};

/// Very many cards in one node and one draw: foliage, crowds, a layer of tiles. The CPU
/// does nothing for each card until `cards` changes.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # use fyrox::resource::texture::*;
/// # let kind = TextureKind::Rectangle { width: 64, height: 64 };
/// # let sheet = Texture::from_bytes(kind, TexturePixelKind::RGBA8, vec![255; 64 * 64 * 4]);
/// # let sheet = TextureResource::new_embedded(sheet.unwrap());
/// use fyrox::core::{algebra::Vector3, math::Rect};
/// use fyrox_diorama::{CardFieldBuilder, Cell, FieldCard, Look, Picture};
///
/// let tuft = |n: u16| {
///     let position = Vector3::new(f32::from(n % 100), 0.0, f32::from(n / 100)) * 0.3;
///     FieldCard::new(position, n % 2).with_flip_x(n % 3 == 0)
/// };
/// let meadow = CardFieldBuilder::new(BaseBuilder::new())
///     .with_picture(Picture::from_texture(sheet))
///     .with_look(Look::default().with_sway(1.0))
///     .with_cells([0, 16].map(|x| Cell::new(Rect::new(x, 0, 16, 16))))
///     .with_cards((0..10_000).map(tuft))
///     .build(graph);
///
/// // Mows a path.
/// graph[meadow].cards.retain(|card| card.position.x > 1.0);
/// assert_eq!(graph[meadow].cards.len(), 9_600);
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b50")]
#[doc(alias("sprite", "instancing", "tilemap"))]
pub struct CardField {
    base: Base,
    /// The atlas, and how large its pixels are.
    pub picture: InheritableVariable<Picture>,
    /// The colour and sorting of every card.
    pub look: InheritableVariable<Look>,
    /// How every card stands.
    pub facing: InheritableVariable<Facing>,
    /// How its pixels meet what is behind them. With `Alpha`, opaque pixels are still cut-outs, and
    /// the others are blended over the surface behind them, and lit with it.
    pub blend: InheritableVariable<Blend>,
    /// The alpha below which a cut-out's pixel is not there.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.05)]
    pub cutoff: InheritableVariable<f32>,
    /// The parts of the atlas that a card can show. With none, they are the frames of
    /// `Picture::art`, with their trim and pivots, or else the whole picture.
    pub cells: InheritableVariable<Vec<Cell>>,
    /// The cards.
    pub cards: InheritableVariable<FieldCards>,
    #[reflect(hidden)]
    cache: baked::BakedCache,
    #[reflect(hidden)]
    margins: margins::MarginCache,
}

node_plumbing!(CardField: picture, look, facing, blend, cutoff, cells, cards);

impl Default for CardField {
    fn default() -> Self {
        Self {
            base: Base::default(),
            picture: Default::default(),
            look: Default::default(),
            facing: Default::default(),
            // Not marked as changed, so an instance takes these from its prefab.
            blend: InheritableVariable::new_non_modified(Blend::Cutout),
            cutoff: InheritableVariable::new_non_modified(0.5),
            cells: Default::default(),
            cards: Default::default(),
            cache: Default::default(),
            margins: Default::default(),
        }
    }
}

impl CardField {
    /// The atlas, and each cell as it is after `seconds`. `None` while the picture loads.
    pub(crate) fn quads(&self, seconds: f32) -> Option<(TextureResource, List<Quad>)> {
        let sheet = self.picture.art.as_ref().map(|art| art.state());
        let sheet = sheet.as_ref().and_then(|art| art.data_ref()?.sheet());
        let mut picture = self.picture.clone_inner();
        picture.texture = sheet.map(|sheet| sheet.texture.clone()).or(picture.texture);
        let (texture, size) = picture.plain_texture()?;
        let whole = Rect::new(0, 0, size.x, size.y);

        let quad =
            |region, pivot| Quad::pivoted(region, pivot, *self.facing, picture.pixels_per_metre);
        let mut quads: List<_> = match sheet {
            Some(sheet) if self.cells.is_empty() => sheet
                .frames
                .iter()
                .map(|frame| Quad::of_frame(frame, None, *self.facing, picture.pixels_per_metre))
                .collect(),
            _ => self
                .cells
                .iter()
                .map(|cell| quad(cell.region_at(seconds).unwrap_or(whole), cell.pivot))
                .collect(),
        };

        if quads.is_empty() {
            quads.push(quad(whole, None));
        }
        Some((texture, quads))
    }

    /// Each card's place in the field, and its rectangle among `cells`.
    pub(crate) fn placed_quads(&self, cells: &[Quad]) -> impl Iterator<Item = (Vec3, Quad)> {
        self.cards.iter().filter_map(|card| {
            let cell = cells.get(usize::from(card.cell)).or(cells.last())?;
            Some((
                card.position.into(),
                Quad {
                    min: cell.min * card.scale,
                    max: cell.max * card.scale,
                    ..*cell
                },
            ))
        })
    }

    pub(crate) fn local_bounds(&self) -> AxisAlignedBoundingBox {
        let cells = self
            .quads(0.0)
            .map_or_else(List::default, |(_, cells)| cells);
        self.baked(None)
            .bounds(cells.iter().map(Quad::radius).fold(0.0, f32::max))
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        self.picture.validate()
    }
}
