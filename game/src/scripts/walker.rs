//! Someone who walks: a body in the engine's physics, and a sprite that follows it.

use super::{Physics, body::Body, guest::Guest};
use crate::common::{TICK, nodes, script::prelude::*};
use fyrox::scene::rigidbody::RigidBodyType;
use fyrox_diorama::Card;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

/// From one footstep to the next, in metres.
const STRIDE: f32 = 0.85;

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

    /// One whom nothing pushes aside, and who does not fall.
    pub fn bystander(graph: &mut Graph, figure: Handle<Node>, physics: Physics) -> Self {
        let mut body = Body::new(graph, physics, RigidBodyType::KinematicVelocityBased);
        body.gravity = 0.0;
        Self::new(graph, figure, body)
    }

    fn new(graph: &mut Graph, figure: Handle<Node>, body: Body) -> Self {
        let guest = Guest::of_other_art(&graph[figure], CLIPS.as_flattened());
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

    /// Puts the figure `lift` metres above the body, and plays the clip for the way that it faces
    /// as seen by someone who looks `ahead` along the ground.
    pub fn show(&self, graph: &mut Graph, ahead: Vec2, lift: f32) {
        nodes::put_in_world(graph, self.figure, self.feet(graph) + Vec3::Y * lift);
        let Ok(figure) = graph.try_get_node_mut(self.figure) else {
            return;
        };
        let facing = vec2(self.facing.dot(ahead.perp()), self.facing.dot(ahead));
        // Diagonals show the side, so that they do not flicker between two views.
        let direction = match (facing.x.abs() > 0.6, facing.x > 0.0, facing.y > 0.0) {
            (true, true, _) => 0,
            (true, false, _) => 1,
            (false, _, true) => 2,
            (false, _, false) => 3,
        };
        let walking = self.speed > 0.1;
        let clip = CLIPS[usize::from(walking)][direction];
        if let Some(guest) = &self.guest {
            guest.play(figure, clip, facing.x);
        } else if let Some(card) = figure.cast_mut::<Card>() {
            card.play(clip);
            card.flipbook.speed = if walking { 0.5 + self.speed / 5.0 } else { 1.0 };
        }
    }
}

const CLIPS: [[&str; 4]; 2] = [
    ["idle-right", "idle-left", "idle-up", "idle-down"],
    ["walk-right", "walk-left", "walk-up", "walk-down"],
];
