//! The cave's design: simple shapes, read from the children of its node.

use super::{Cave, Ore};
use crate::common::script::prelude::*;
use fyrox::scene::base::Base;
use glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec3};

/// Makes its node, a child of a cave, shape the rock by its position, rotation and scale.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ae8c25c5-2985-50e5-a545-ef6190e324dc")]
#[visit(optional)]
pub struct CaveShape {
    /// What it does to the rock. A hollow, pillar, slab or bedrock stands on the node, and its
    /// scale is half its width, its height and half its length, in metres. A vein lies along Z, and
    /// its scale is its radius in X and half its length in Z.
    pub kind: InheritableVariable<ShapeKind>,
}

impl ScriptTrait for CaveShape {}

impl Inspect for CaveShape {
    fn inspect(&self, check: &mut Inspection) {
        needs_cave(check);
    }
}

/// The node that is being inspected must be a child of a cave.
pub(super) fn needs_cave(check: &mut Inspection) {
    let parent = check.graph.try_get_node(check.graph[check.node].parent());
    if !parent.is_ok_and(|parent| parent.cast::<Cave>().is_some()) {
        check.fault("its parent is no Cave. Move it directly under one.");
    }
}

/// What a [`CaveShape`] does to the rock.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "2be5cb48-9c3c-513e-a990-50373f8f650a")]
pub enum ShapeKind {
    /// A vaulted room or tunnel.
    #[default]
    Hollow,
    /// A natural column.
    Pillar,
    /// A block with nearly flat faces.
    Slab,
    /// A box in which the drill cannot cut.
    Bedrock,
    /// A vein of copper.
    Copper,
    /// A vein of azurite.
    Azurite,
    /// A vein of amethyst.
    Amethyst,
    /// A vein of starstone.
    Starstone,
}

/// A [`ShapeKind`] as the rock treats it, with all veins alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Hollow,
    Pillar,
    Slab,
    Bedrock,
    Vein(Ore),
}

impl From<ShapeKind> for Role {
    fn from(kind: ShapeKind) -> Self {
        match kind {
            ShapeKind::Hollow => Self::Hollow,
            ShapeKind::Pillar => Self::Pillar,
            ShapeKind::Slab => Self::Slab,
            ShapeKind::Bedrock => Self::Bedrock,
            ShapeKind::Copper => Self::Vein(Ore::Copper),
            ShapeKind::Azurite => Self::Vein(Ore::Azurite),
            ShapeKind::Amethyst => Self::Vein(Ore::Amethyst),
            ShapeKind::Starstone => Self::Vein(Ore::Starstone),
        }
    }
}

/// One shape of the design, in the world's metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub role: Role,
    pub position: Vec3,
    pub rotation: Quat,
    pub size: Vec3,
}

/// The shapes among `cave`'s children. Those scaled to nothing are left out.
pub fn read(graph: &Graph, cave: &Base) -> Vec<Shape> {
    let shape = |node: &Node| {
        let role = Role::from(*node.try_get_script::<CaveShape>()?.kind);
        let transform = Mat4::from(node.global_transform());
        if !transform.determinant().is_normal() || !transform.is_finite() {
            return None;
        }
        let (size, rotation, position) = transform.to_scale_rotation_translation();
        Some(Shape {
            role,
            position,
            rotation: rotation.normalize(),
            size: size.abs(),
        })
    };
    let children = cave.children().iter();
    children.filter_map(|&child| shape(&graph[child])).collect()
}

impl Shape {
    /// The middle of its box.
    pub fn centre(&self) -> Vec3 {
        self.position + self.rotation * Vec3::Y * self.size.y / 2.0
    }

    /// The corners of a box along the world's axes that holds it with `margin` to spare.
    pub fn bounds(&self, margin: f32) -> (Vec3, Vec3) {
        let half = self.size * vec3(1.0, 0.5, 1.0);
        let axes = Vec3::AXES.map(|axis| (self.rotation * (axis * half)).abs());
        let reach = axes.into_iter().sum::<Vec3>() + margin;
        (self.centre() - reach, self.centre() + reach)
    }

    /// A point of the world, relative to the shape.
    pub fn local(&self, point: Vec3) -> Vec3 {
        self.rotation.conjugate() * (point - self.position)
    }

    /// How far its walls stray from the plan, in metres: rooms are rougher than tunnels.
    pub fn roughness(&self) -> f32 {
        match self.role {
            Role::Hollow => (self.size.x.min(self.size.z) * 0.15).min(1.3),
            Role::Pillar => 0.45,
            _ => 0.06,
        }
    }

    /// How far a [local](Self::local) point is outside the smooth shape. A hollow has no floor here.
    pub fn distance(&self, point: Vec3) -> f32 {
        let size = self.size;
        match self.role {
            Role::Hollow => {
                let radius = size.x.min(size.z).min(size.y * 0.8);
                let beyond = vec3(point.x.abs(), point.y, point.z.abs()) - (size - radius);
                beyond.max(Vec3::ZERO).length() - radius
            }
            Role::Pillar => {
                let from_waist = (point.y / size.y * 2.0 - 1.0).abs().min(1.2);
                let radius = size.x * (0.45 + 0.55 * from_waist * from_waist);
                (point.xz().length() - radius).max((from_waist - 1.0) * size.y / 2.0)
            }
            _ => {
                let half = size * vec3(1.0, 0.5, 1.0);
                ((point - Vec3::Y * half.y).abs() - half).max_element()
            }
        }
    }
}
