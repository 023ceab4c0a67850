//! The meshes that stand on the islands. Each is modelled once and shared by all its copies.

pub mod nature;
pub mod ruins;
pub mod things;

use super::{
    clay::{Clay, Materials},
    nodes::{Branch, lift, named, shadow},
};
use crate::level;
use fyrox::scene::{
    collider::{ColliderBuilder, ColliderShape},
    mesh::surface::Surface,
    rigidbody::{RigidBodyBuilder, RigidBodyType},
};
use fyrox_diorama::Solid;
use glam::{Quat, Vec2, Vec3, vec3};

/// What a prop takes up on the ground, in metres.
#[derive(Clone, Copy)]
pub enum Foot {
    Disc { x: f32, radius: f32 },
    Slab { width: f32, depth: f32 },
}

pub struct Prop {
    pub name: &'static str,
    /// Named meshes, each with its position.
    pub parts: Vec<(&'static str, [f32; 3], Vec<Surface>)>,
    /// Meshes kept out of its `Solid`: a crown that fades by itself, or bars too thin to outline.
    pub loose: Vec<(&'static str, Vec<Surface>)>,
    pub feet: Vec<Foot>,
    /// The radius of its baked shadow; 0 for none.
    pub shadow: f32,
    /// Whether it is tall enough to fade before the player.
    pub fades: bool,
}

impl Prop {
    /// Adds its nodes under `parent`: a static body with colliders, a shadow and a `Solid`.
    pub fn build<'a>(&self, parent: &'a mut Branch, at: Vec2, yaw: f32) -> Branch<'a> {
        let turn = Quat::from_rotation_y(yaw.to_radians());
        let body = RigidBodyBuilder::new(level::posed(self.name, lift(at, 0.0), turn));
        let mut root = parent.add_node(body.with_body_type(RigidBodyType::Static).build_node());
        for &foot in &self.feet {
            let (x, shape) = match foot {
                Foot::Disc { x, radius } => (x, ColliderShape::cylinder(1.0, radius)),
                Foot::Slab { width, depth } => {
                    (0.0, ColliderShape::cuboid(width / 2.0, 1.0, depth / 2.0))
                }
            };
            let collider = ColliderBuilder::new(level::at("collider", vec3(x, 1.0, 0.0)));
            root.add_node(collider.with_shape(shape).build_node());
        }
        if self.shadow > 0.0 {
            root.add(shadow(
                turn.inverse() * vec3(0.2, 0.0, -0.05) * self.shadow,
                self.shadow,
                110,
            ));
        }
        for (name, surfaces) in &self.loose {
            if self.fades {
                root.add(Solid::new(named(name)))
                    .mesh(named("mesh"), surfaces.clone());
            } else {
                root.mesh(named(name), surfaces.clone());
            }
        }
        let mut solid = Solid::new(named("solid"));
        if !self.fades {
            *solid.fade = 0.0;
        }
        let mut solid = root.add(solid);
        for (name, offset, surfaces) in &self.parts {
            solid.mesh(level::at(name, Vec3::from(*offset)), surfaces.clone());
        }
        root
    }

    fn new(name: &'static str, clay: Clay, materials: &Materials) -> Self {
        Self {
            name,
            parts: vec![("mesh", [0.0; 3], clay.fire(materials))],
            loose: Vec::new(),
            feet: Vec::new(),
            shadow: 0.0,
            fades: false,
        }
    }

    fn round(mut self, radius: f32) -> Self {
        self.feet.push(Foot::Disc { x: 0.0, radius });
        self.shadow = radius * 1.3 + 0.45;
        self
    }

    fn oblong(mut self, width: f32, depth: f32) -> Self {
        self.feet.push(Foot::Slab { width, depth });
        self
    }

    fn shading(self, shadow: f32) -> Self {
        Self { shadow, ..self }
    }

    fn tall(self) -> Self {
        Self {
            fades: true,
            ..self
        }
    }

    fn beside(mut self, part: &'static str, clay: Clay, materials: &Materials) -> Self {
        self.loose.push((part, clay.fire(materials)));
        self
    }

    fn with(mut self, part: &'static str, at: [f32; 3], clay: Clay, materials: &Materials) -> Self {
        self.parts.push((part, at, clay.fire(materials)));
        self
    }
}
