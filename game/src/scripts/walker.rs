//! Someone who walks: a body in the engine's physics, and a sprite that follows it.

use super::{Physics, body::Body, guest::Guest};
use crate::common::{TICK, art::has_chosen_clip, nodes, script::prelude::*};
use fyrox::scene::rigidbody::RigidBodyType;
use fyrox_diorama::{Card, Directions, ViewSource};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2};

/// From one footstep to the next, in metres.
const STRIDE: f32 = 0.85;
/// A sheet with these tags is left to choose its own view. It may have the other five directions too.
#[rustfmt::skip]
const VIEWS: [&str; 6] = ["idle-down", "idle-right", "idle-up", "walk-down", "walk-right", "walk-up"];

pub struct Walker {
    pub figure: Handle<Node>,
    /// On the ground.
    pub facing: Vec2,
    /// Set when the figure's clips have other names than ours.
    guest: Option<Guest>,
    body: Body,
    /// In metres a second.
    speed: f32,
    /// Metres walked since the last footstep.
    stride: f32,
}

impl Walker {
    /// One whom walls stop.
    pub fn player(graph: &mut Graph, figure: Handle<Node>, physics: Physics) -> Self {
        let body = Body::new(graph, physics, RigidBodyType::Dynamic);
        Self::new(graph, figure, body)
    }

    /// One whom nothing pushes aside, and who does not fall. They face along their node's +Z.
    pub fn bystander(graph: &mut Graph, figure: Handle<Node>, physics: Physics) -> Self {
        let mut body = Body::new(graph, physics, RigidBodyType::KinematicVelocityBased);
        body.gravity = 0.0;
        let heading = Vec3::from(graph[figure].look_vector()).xz();
        Self {
            facing: heading.normalize_or(Vec2::Y),
            ..Self::new(graph, figure, body)
        }
    }

    fn new(graph: &mut Graph, figure: Handle<Node>, body: Body) -> Self {
        let mut guest = Guest::of_other_art(&graph[figure], &VIEWS);
        nodes::edit(graph, figure, |card: &mut Card| {
            match (card.directions.source, &guest) {
                (ViewSource::Rows, _) if card.has_clip("idle") && card.has_clip("walk") => {
                    guest = None
                }
                // Scenes from before there were directions have the tags, and not the setting.
                (ViewSource::None, None) => *card.directions = Directions::tags(),
                (ViewSource::Tags, Some(_)) => card.directions.source = ViewSource::None,
                _ => {}
            }
        });
        let mut walker = Self {
            figure,
            facing: Vec2::Y,
            guest,
            body,
            speed: 0.0,
            stride: 0.0,
        };
        let feet = graph[figure].global_position().into();
        walker.put(graph, feet);
        walker
    }

    pub fn feet(&self, graph: &Graph) -> Vec3 {
        self.body.feet(graph)
    }

    /// Where it is on the ground.
    pub fn place(&self, graph: &Graph) -> Vec2 {
        self.feet(graph).xz()
    }

    /// Stands still at `feet`, facing south.
    pub fn put(&mut self, graph: &mut Graph, feet: Vec3) {
        self.body.put(graph, feet);
        (self.speed, self.facing) = (0.0, Vec2::Y);
    }

    /// Walks for the next tick. Returns whether a foot comes down.
    pub fn walk(&mut self, graph: &mut Graph, velocity: Vec2) -> bool {
        self.body.walk(graph, velocity);
        self.speed = velocity.length();
        self.facing = velocity.normalize_or(self.facing);
        self.stride += self.speed * TICK;
        let footfall = self.stride > STRIDE;
        if footfall {
            self.stride = 0.0;
        }
        footfall
    }

    /// Takes its body and its figure out of the scene.
    pub fn remove(self, graph: &mut Graph) {
        self.body.remove(graph);
        nodes::remove(graph, self.figure);
    }

    /// Puts the figure `lift` metres above the body, turns it, and plays its clip. The camera looks
    /// `ahead` along the ground.
    pub fn show(&self, graph: &mut Graph, ahead: Vec2, lift: f32) {
        nodes::put_in_world(graph, self.figure, self.feet(graph) + Vec3::Y * lift);
        let Ok(figure) = graph.try_get_node(self.figure) else {
            return;
        };
        let to_parent = Mat4::from(graph[figure.parent()].global_transform()).inverse();
        let walking = self.speed > 0.1;
        let is_free = !has_chosen_clip(figure);
        let figure = &mut graph[self.figure];
        if let Some(guest) = &self.guest {
            let facing = vec2(self.facing.dot(ahead.perp()), self.facing.dot(ahead));
            guest.play(figure, guest_clip(walking, facing), facing.x);
        } else if let Some(card) = figure.cast_mut::<Card>().filter(|_| is_free) {
            // The card chooses its view from its heading, for each camera.
            let heading = to_parent.transform_vector3(self.facing.extend(0.0).xzy());
            card.turn_to(heading.into());
            card.play(if walking { "walk" } else { "idle" });
            card.flipbook.speed = if walking { 0.5 + self.speed / 5.0 } else { 1.0 };
        }
    }
}

/// The name to look for among a guest's clips. `facing` is on the screen, with Y up.
fn guest_clip(walking: bool, facing: Vec2) -> &'static str {
    const CLIPS: [[&str; 4]; 2] = [
        ["idle-right", "idle-left", "idle-up", "idle-down"],
        ["walk-right", "walk-left", "walk-up", "walk-down"],
    ];
    // Diagonals show the side, so that they do not flicker between two views.
    let direction = match (facing.x.abs() > 0.6, facing.x > 0.0, facing.y > 0.0) {
        (true, true, _) => 0,
        (true, false, _) => 1,
        (false, _, true) => 2,
        (false, _, false) => 3,
    };
    CLIPS[usize::from(walking)][direction]
}
