//! Very many cards in one node.

mod cards;

use crate::{Facing, Look, Picture, prelude::*};
pub use cards::{Cell, FieldCard, FieldCards};

/// Very many cut-out cards in one node and one draw: foliage, crowds, a layer of tiles. The CPU
/// does nothing for each card until `cards` changes.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b50")]
pub struct CardField {
    base: Base,
    /// The atlas, and how large its pixels are.
    pub picture: InheritableVariable<Picture>,
    /// The colour and sorting of every card.
    pub look: InheritableVariable<Look>,
    /// How every card stands.
    pub facing: InheritableVariable<Facing>,
    /// The parts of the atlas that a card can show. With none, each shows all of it.
    pub cells: InheritableVariable<Vec<Cell>>,
    /// The cards.
    pub cards: InheritableVariable<FieldCards>,
}

node_plumbing!(CardField: picture, look, facing, cells, cards);

impl NodeTrait for CardField {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
