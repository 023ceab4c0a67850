//! The cave's design: simple shapes, read from the children of its node.

use super::Ore;
use fyrox::scene::{base::Base, graph::Graph, node::Node};
use glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec3};

/// What a child of the cave does to the rock. The first word of its name decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// `hollow`: a vaulted room or tunnel, standing on the node. Its scale is half its width, its
    /// height, and half its length.
    Hollow,
    /// `pillar`: a natural column, standing on the node and scaled like a hollow.
    Pillar,
    /// `slab`: a block with nearly flat faces, standing on the node and scaled like a hollow.
    Slab,
    /// `bedrock`: a box like a slab's, in which the drill cannot cut.
    Bedrock,
    /// `copper`, `azurite`, `amethyst` or `starstone`: a vein along the node's Z. Its scale is its
    /// radius in X, and half its length in Z.
    Vein(Ore),
}

impl Role {
    fn named(name: &str) -> Option<Self> {
        let word = name.split_whitespace().next()?.to_lowercase();
        match word.as_str() {
            "hollow" => Some(Self::Hollow),
            "pillar" => Some(Self::Pillar),
            "slab" => Some(Self::Slab),
            "bedrock" => Some(Self::Bedrock),
            _ => Ore::ALL
                .into_iter()
                .find(|ore| ore.name().eq_ignore_ascii_case(&word))
                .map(Self::Vein),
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
        let role = Role::named(node.name())?;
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
