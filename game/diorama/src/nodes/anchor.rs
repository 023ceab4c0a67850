//! A point of a sprite's picture, for other nodes to sit on.

use super::{
    graph::Nodes,
    node_plumbing,
    sprite::{SpriteNode, attachment_offset},
};
use crate::prelude::*;
use glam::Mat3;
use std::cell::Cell;

/// Keeps its children on a point of a [`Card`](crate::Card) or a [`Rig`](crate::Rig), as that is
/// drawn: a name or a health bar over a head, a lamp in a hand. Put it under the sprite.
///
/// A sprite leans back to face the camera, so its head is not where a plain child 2 m up would be.
/// The anchor goes to where the point shows, on the surface by which the sprite sorts and is lit.
/// It sets its own position, and never turns its children.
///
/// What its children draw is placed afresh for each camera. Lights and sounds, which the engine
/// reads itself, follow the camera that draws to the screen, one tick behind its turning.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # use fyrox::resource::texture::*;
/// # let kind = TextureKind::Rectangle { width: 64, height: 64 };
/// # let sheet = Texture::from_bytes(kind, TexturePixelKind::RGBA8, vec![255; 64 * 64 * 4]);
/// # let sheet = TextureResource::new_embedded(sheet.unwrap());
/// use fyrox::core::algebra::Vector2;
/// use fyrox_diorama::{CardBuilder, PanelBuilder, Picture, SpriteAnchorBuilder};
///
/// let name = PanelBuilder::label(BaseBuilder::new(), "Baker").build(graph);
/// let over_head = SpriteAnchorBuilder::new(BaseBuilder::new().with_child(name))
///     .with_offset(Vector2::new(0.0, 0.1))
///     .build(graph);
/// CardBuilder::new(BaseBuilder::new().with_child(over_head))
///     .with_picture(Picture::from_texture(sheet).with_pixels_per_metre(32.0))
///     .build(graph);
///
/// // The card is 2 m tall, and the camera is level.
/// # let back = fyrox::scene::transform::TransformBuilder::new().with_local_position([0.0, 1.0, -5.0].into());
/// # fyrox::scene::camera::CameraBuilder::new(BaseBuilder::new().with_local_transform(back.build())).build(graph);
/// # for _ in 0..2 { graph.update(Vector2::new(16.0, 9.0), 0.0, Default::default()); }
/// assert!((graph[name].global_position().y - 2.1).abs() < 1e-3);
///
/// graph[name].label.text = "Baker (asleep)".into();
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b48")]
#[doc(alias("socket", "overhead", "BoneAttachment"))]
pub struct SpriteAnchor {
    base: Base,
    /// From (0, 0) at the bottom left to (1, 1) at the top right of a card's frame, or of the
    /// rectangle that a rig's pose covers. It is mirrored and turned with the picture.
    #[reflect(step = 0.05)]
    pub point: InheritableVariable<Vector2<f32>>,
    /// A rig's bone, to follow in place of `point`.
    pub bone: InheritableVariable<String>,
    /// Metres further to the right and up, along the picture. This is never mirrored or scaled.
    #[reflect(step = 0.05)]
    pub offset: InheritableVariable<Vector2<f32>>,
    /// Metres towards the camera, which leaves it in the same pixel. A lamp needs some to light
    /// the sprite itself.
    #[reflect(min_value = -10.0, max_value = 10.0, step = 0.05)]
    pub clearance: InheritableVariable<f32>,
    #[reflect(hidden)]
    pub(crate) memory: AnchorMemory,
}

node_plumbing!(SpriteAnchor: point, bone, offset, clearance);

/// What drawing and ticking leave for one another. None of it is saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct AnchorMemory {
    /// The camera that it follows.
    pub camera: Handle<Node>,
    /// How far its sprite had sunk in water when last drawn, in metres. A tick cannot see the ground.
    pub sunk: Cell<f32>,
    /// From its own position to its place for the camera that is being drawn.
    pub shift: Cell<Vec3>,
}

/// Where an anchor is in a picture.
pub(crate) struct Spot<'a> {
    /// The sprite about whose foot the picture turns: the anchor's own, or that one's owner.
    pub leader: &'a Node,
    /// Metres right of that foot, and up.
    pub point: Vec2,
}

impl Default for SpriteAnchor {
    fn default() -> Self {
        Self {
            base: Base::default(),
            point: Vector2::new(0.5, 1.0).into(),
            bone: Default::default(),
            offset: Default::default(),
            clearance: 0.0.into(),
            memory: AnchorMemory::default(),
        }
    }
}

impl SpriteAnchor {
    /// The nearest sprite above it.
    pub(crate) fn sprite<'a>(&self, nodes: &'a impl Nodes) -> Option<(&'a Node, SpriteNode<'a>)> {
        let mut above = nodes.above(self);
        above.find_map(|node| Some((node, SpriteNode::of(node)?)))
    }

    /// `None` with no card or rig above it, or while that one's art loads.
    pub(crate) fn spot<'a>(&self, nodes: &'a impl Nodes) -> Option<Spot<'a>> {
        let (node, sprite) = self.sprite(nodes)?;
        let within = |[min, max]: [Vec2; 2]| min + (max - min) * Vec2::from(*self.point);
        let point = match sprite {
            SpriteNode::Card(card) => within(card.quad()?.1.canvas),
            SpriteNode::Rig(rig) => match rig.bone_position(&self.bone) {
                // That is flipped already, and `to_plane` flips too.
                Some(point) => Vec2::from(point) * rig.look.flips(),
                None => within(rig.with_layers(|layers| [layers.min, layers.max])?),
            },
            SpriteNode::Field(_) => return None,
        };
        let basis = Mat3::from_mat4(node.global_transform().into());
        let owner = sprite.owner(node, nodes);
        let start = owner.map_or(Vec2::ZERO, |owner| attachment_offset(owner, node, nodes));
        Some(Spot {
            leader: owner.unwrap_or(node),
            point: start + sprite.to_plane(basis, nodes) * point + Vec2::from(*self.offset),
        })
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, scene: &Scene) -> Result<(), String> {
        let bone = self.bone.as_str();
        match self.sprite(&scene.graph).map(|(_, sprite)| sprite) {
            None | Some(SpriteNode::Field(_)) => {
                Err("A SpriteAnchor does nothing until it is put under a Card or a Rig.".into())
            }
            Some(SpriteNode::Card(_)) if !bone.is_empty() => {
                Err("A Card has no bones. Clear `bone`, and use `point`.".into())
            }
            Some(SpriteNode::Rig(rig)) if !bone.is_empty() => match rig.skeleton() {
                Some(skeleton) if !skeleton.bones().any(|name| name == bone) => Err(format!(
                    "There is no bone \"{bone}\". The art has: {}.",
                    Vec::from_iter(skeleton.bones()).join(", ")
                )),
                _ => Ok(()),
            },
            Some(_) => Ok(()),
        }
    }
}
