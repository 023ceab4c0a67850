//! Short ways to make the nodes that the wilds is built of.

use super::art::{
    self,
    sprites::{CELL, FRAMES, Icon, Sprite},
};
use crate::{
    level::{self, rgb},
    prefab::{Prefabs, part},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle, variable::InheritableVariable},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{MeshBuilder, surface::Surface},
        node::{Node, NodeTrait},
        particle_system::ParticleSystem,
        pivot::PivotBuilder,
    },
    script::ScriptTrait,
};
use fyrox_diorama::{Blend, Card, Facing, Mark, MarkShape, Solid};
use glam::{Vec2, Vec3, vec3};

/// A node of the graph, for adding children to.
pub struct Branch<'a> {
    pub graph: &'a mut Graph,
    pub node: Handle<Node>,
}

impl<'a> Branch<'a> {
    pub fn root(graph: &'a mut Graph) -> Self {
        Self {
            node: graph.get_root(),
            graph,
        }
    }

    pub fn add(&mut self, node: impl NodeTrait) -> Branch<'_> {
        self.add_node(Node::new(node))
    }

    pub fn add_node(&mut self, node: Node) -> Branch<'_> {
        let node = self.graph.add_node(node);
        self.adopt(node)
    }

    pub fn group(&mut self, base: BaseBuilder) -> Branch<'_> {
        self.add_node(PivotBuilder::new(base).build_node())
    }

    pub fn mesh(&mut self, base: BaseBuilder, surfaces: Vec<Surface>) -> Branch<'_> {
        self.add_node(MeshBuilder::new(base).with_surfaces(surfaces).build_node())
    }

    /// An instance of a prefab on the ground, turned by `yaw` degrees.
    pub fn instance(&mut self, prefabs: &Prefabs, name: &str, at: Vec2, yaw: f32) -> Branch<'_> {
        let node = prefabs.place(self.graph, self.node, name, lift(at, 0.0), yaw);
        Branch {
            graph: self.graph,
            node,
        }
    }

    /// The node with this name under this one, for a script's field.
    pub fn part(&self, name: &str) -> InheritableVariable<Handle<Node>> {
        part(self.graph, self.node, name).into()
    }

    /// Gives this node a script, and returns the node.
    pub fn script(&mut self, script: impl ScriptTrait) -> Handle<Node> {
        self.graph[self.node].add_script(script);
        self.node
    }

    /// Particles that are under no figure. Left to itself, the engine makes a new buffer for them
    /// at each new distance from the camera, and never frees one. A `Solid` reuses its buffers.
    pub fn particles(&mut self, system: ParticleSystem) {
        self.add(Solid::new(named("particles"))).add(system);
    }

    /// A point light that casts no shadow.
    pub fn light(&mut self, at: Vec3, colour: u32, intensity: f32, radius: f32) {
        let base = level::at("light", at).with_cast_shadows(false);
        let light = level::lamp(self.graph, base, rgb(colour), intensity, radius);
        self.adopt(light);
    }

    fn adopt(&mut self, node: Handle<Node>) -> Branch<'_> {
        self.graph.link_nodes(node, self.node);
        Branch {
            graph: self.graph,
            node,
        }
    }
}

pub fn named(name: &str) -> BaseBuilder {
    BaseBuilder::new().with_name(name)
}

/// A point of the map, at a height.
pub fn lift(at: Vec2, y: f32) -> Vec3 {
    vec3(at.x, y, at.y)
}

pub fn rgba(colour: u32, alpha: u8) -> Color {
    rgb(colour).with_new_alpha(alpha)
}

/// An unlit, looping flipbook, `size` metres across.
pub fn flipbook(base: BaseBuilder, sprite: Sprite, size: f32, frame_ms: u32) -> Card {
    let mut card = sprite_card(base, size);
    *card.region = sprite.region();
    card.flipbook.grid = Vector2::new(FRAMES, 1);
    card.flipbook.frame_ms = frame_ms;
    card
}

pub fn icon(base: BaseBuilder, icon: Icon, size: f32) -> Card {
    let mut card = sprite_card(base, size);
    *card.region = icon.region();
    card
}

fn sprite_card(base: BaseBuilder, size: f32) -> Card {
    let mut card = Card::new(base.with_cast_shadows(false));
    *card.picture = art::picture("sprites", CELL as f32 / size);
    *card.facing = Facing::Billboard;
    *card.blend = Blend::Alpha;
    card.look.lit = false;
    card
}

pub fn flame(at: Vec3, size: f32) -> Card {
    let mut card = flipbook(level::at("flame", at), Sprite::Flame, size, 80);
    *card.facing = Facing::Upright;
    card.look.emission = 0.6;
    card
}

pub fn shadow(at: Vec3, radius: f32, alpha: u8) -> Mark {
    let mut mark = Mark::new(level::at("shadow", at));
    *mark.radius = radius;
    *mark.colour = rgba(0x1c1a40, alpha);
    mark
}

pub fn circle(name: &str, radius: f32, colour: Color, fill: f32) -> Mark {
    let mut mark = Mark::new(named(name));
    *mark.shape = MarkShape::Circle;
    *mark.radius = radius;
    *mark.colour = colour;
    *mark.fill = fill;
    *mark.sort_order = 2;
    mark
}

pub fn decal(base: BaseBuilder, texture: &str, radius: f32, colour: Color) -> Mark {
    let mut mark = Mark::new(base);
    *mark.shape = MarkShape::Picture;
    *mark.texture = Some(art::texture(texture));
    *mark.radius = radius;
    *mark.colour = colour;
    *mark.sort_order = -1;
    mark
}
