//! What the three kinds of sprite node have in common, and which sprite is attached to which.

use super::{graph::Nodes, quad::Quad};
use crate::{
    Card, CardField, Facing, Look, Picture, Rig, SpriteAnchor, ViewModel,
    assets::skeleton::layers::Layers, prelude::*,
};
use glam::{Mat2, Mat3};

#[derive(Clone, Copy)]
pub(crate) enum SpriteNode<'a> {
    Card(&'a Card),
    Rig(&'a Rig),
    Field(&'a CardField),
}

/// What a sprite shows now.
pub(crate) struct SpriteShape {
    /// Its one rectangle, if that is all: a card's, or a broken rig's placeholder.
    pub quad: Option<(TextureResource, Quad)>,
    /// How far it reaches from its pivot, in metres before scaling. Infinite for a field.
    pub radius: f32,
}

/// Where the attachment `node` is in its owner's picture: metres right of the foot, and up.
pub(crate) fn attachment_offset(owner: &Base, node: &Base, nodes: &impl Nodes) -> Vec2 {
    let mut between = nodes
        .above(node)
        .take_while(|it| it.handle() != owner.handle());
    let anchored = between.find_map(|above| {
        let spot = above.cast::<SpriteAnchor>()?.spot(nodes)?;
        Some((above.global_position(), spot.point))
    });
    let (origin, start) = anchored.unwrap_or((owner.global_position(), Vec2::ZERO));
    let offset = Vec3::from(node.global_position() - origin);
    let along = |axis: Vector3<f32>| Vec3::from(axis).normalize_or_zero().dot(offset);
    start
        + Vec2::new(along(owner.side_vector()), along(owner.up_vector())) * mirroring(owner, nodes)
}

/// -1 along each axis of its picture that a negative scale mirrors, else 1. A sprite ignores its
/// rotation, so one that is merely turned over stays the right way up.
fn mirroring(node: &Base, nodes: &impl Nodes) -> Vec2 {
    let basis = Mat3::from_mat4(node.global_transform().into());
    let handedness = basis.determinant().signum();
    let flips = |node: &Base| node.local_transform().scale().y < 0.0;
    let is_flipped = || {
        nodes
            .above(node)
            .fold(flips(node), |odd, above| odd ^ flips(above))
    };
    match basis.y_axis.y < 0.0 && is_flipped() {
        true => Vec2::new(-handedness, -1.0),
        false => Vec2::new(handedness, 1.0),
    }
}

impl<'a> SpriteNode<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        node.cast()
            .map(Self::Card)
            .or_else(|| node.cast().map(Self::Rig))
            .or_else(|| node.cast().map(Self::Field))
    }

    pub fn base(self) -> &'a Base {
        match self {
            Self::Card(card) => card,
            Self::Rig(rig) => rig,
            Self::Field(field) => field,
        }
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
            Self::Rig(rig) => *rig.facing,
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

    /// `None` while its art loads.
    pub fn shape(self) -> Option<SpriteShape> {
        let of_quad = |(texture, quad): (_, Quad)| SpriteShape {
            radius: quad.radius(),
            quad: Some((texture, quad)),
        };
        let of_radius = |radius| SpriteShape { quad: None, radius };
        match self {
            Self::Card(card) => card.quad().map(of_quad),
            Self::Rig(rig) if rig.art_fault().is_some() => Some(of_quad(Quad::placeholder())),
            Self::Rig(rig) => rig.with_layers(Layers::radius).map(of_radius),
            Self::Field(_) => Some(of_radius(f32::INFINITY)),
        }
    }

    /// A card or a rig turns to face every camera, so its box holds a sphere about the pivot.
    pub fn local_bounds(self) -> AxisAlignedBoundingBox {
        let stand_in = || Quad::placeholder().1.radius();
        match self {
            Self::Field(field) => field.local_bounds(),
            Self::Card(_) => {
                AxisAlignedBoundingBox::from_radius(self.shape().map_or(0.5, |shape| shape.radius))
            }
            Self::Rig(_) => AxisAlignedBoundingBox::from_radius(
                self.shape().map_or_else(stand_in, |shape| shape.radius),
            ),
        }
    }

    /// Whether it stands on a foot of its own, and so can have attachments.
    pub fn stands(self) -> bool {
        self.facing().stands() && !matches!(self, Self::Field(_))
    }

    /// How it is drawn: as its `owner` is, if it has one.
    pub fn facing_under(self, owner: Option<&Node>) -> Facing {
        let leader = owner.and_then(SpriteNode::of);
        leader.map_or(self.facing(), SpriteNode::facing)
    }

    /// The sprite in whose plane this one is drawn: the topmost standing sprite above it, on the
    /// same tool or in the world. `node` is this sprite's own.
    pub fn owner<'g>(self, node: &Base, graph: &'g impl Nodes) -> Option<&'g Node> {
        if self.facing() == Facing::Flat || matches!(self, Self::Field(_)) {
            return None;
        }
        graph
            .above(node)
            .take_while(|above| above.cast::<ViewModel>().is_none())
            .filter(|above| SpriteNode::of(above).is_some_and(SpriteNode::stands))
            .last()
    }

    /// Its flips, and then a card's angle.
    pub fn turning(self) -> Mat2 {
        let flips = Mat2::from_diagonal(match self {
            Self::Card(card) if card.is_mirrored() => self.look().flips() * Vec2::new(-1.0, 1.0),
            _ => self.look().flips(),
        });
        match self {
            Self::Card(card) if *card.angle != 0.0 => {
                Mat2::from_angle(card.angle.to_radians()) * flips
            }
            _ => flips,
        }
    }

    /// [`Self::turning`], and then the node's scale. What lies flat is scaled by its basis instead.
    pub fn to_plane(self, basis: Mat3, nodes: &impl Nodes) -> Mat2 {
        if self.facing() == Facing::Flat {
            return self.turning();
        }
        let scale = Vec2::new(basis.x_axis.length(), basis.y_axis.length());
        Mat2::from_diagonal(scale * mirroring(self.base(), nodes)) * self.turning()
    }
}
