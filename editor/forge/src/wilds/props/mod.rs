//! The meshes that stand on the islands. Each is modelled once and shared by all its copies.

pub mod nature;
pub mod ruins;
pub mod things;

use super::clay::{Clay, Materials};
use fyrox::scene::mesh::surface::Surface;

/// What a prop takes up on the ground, in metres.
#[derive(Clone, Copy)]
pub enum Foot {
    Disc { x: f32, radius: f32 },
    Slab { width: f32, depth: f32 },
}

pub struct Prop {
    /// Also its tag, by which the game knows the things that can be used.
    pub name: &'static str,
    /// Named meshes. The game moves those called `lid`, `bars` and `crystal`, and a gate's seals.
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
