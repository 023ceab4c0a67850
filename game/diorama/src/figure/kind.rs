//! The three kinds of node that are figures.

use super::Quad;
use crate::{Card, CardField, Facing, Look, Picture, Rig, prelude::*};
use glam::{Mat2, Mat3};

#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    Card(&'a Card),
    Rig(&'a Rig),
    Field(&'a CardField),
}

impl<'a> Figure<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        node.cast()
            .map(Self::Card)
            .or_else(|| node.cast().map(Self::Rig))
            .or_else(|| node.cast().map(Self::Field))
    }

    pub fn look(self) -> &'a Look {
        match self {
            Self::Card(card) => &card.look,
            Self::Rig(rig) => &rig.look,
            Self::Field(field) => &field.look,
        }
    }

    pub fn facing(self) -> Facing {
        match self {
            Self::Card(card) => *card.facing,
            Self::Rig(_) => Facing::Upright,
            Self::Field(field) => *field.facing,
        }
    }

    pub fn picture(self) -> Option<&'a Picture> {
        match self {
            Self::Card(card) => Some(&card.picture),
            Self::Rig(_) => None,
            Self::Field(field) => Some(&field.picture),
        }
    }

    /// The one rectangle that it shows, if that is all: a card's, or a broken rig's placeholder.
    pub fn quad(self) -> Option<(TextureResource, Quad)> {
        match self {
            Self::Card(card) => card.quad(),
            Self::Rig(rig) => rig.art_fault().map(|_| Quad::placeholder()),
            Self::Field(_) => None,
        }
    }

    /// Flips, then the card's angle, then the node's scale. What lies flat is scaled by its basis.
    pub fn to_plane(self, basis: Mat3) -> Mat2 {
        let flips = Mat2::from_diagonal(self.look().flips());
        let turned = match self {
            Self::Card(card) if *card.angle != 0.0 => {
                Mat2::from_angle(card.angle.to_radians()) * flips
            }
            _ => flips,
        };
        if self.facing() == Facing::Flat {
            return turned;
        }
        let width = basis.x_axis.length() * basis.determinant().signum();
        Mat2::from_diagonal(Vec2::new(width, basis.y_axis.length())) * turned
    }
}
