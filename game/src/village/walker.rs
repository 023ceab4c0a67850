//! Someone who walks. They live in the engine's 2D physics, whose (x, y) is the ground's (x, z),
//! and their figure only follows.

use super::{camera::Viewpoint, guest::Guest};
use fyrox::{
    core::pool::Handle,
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::{RigidBody, RigidBodyBuilder},
        },
        graph::Graph,
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use fyrox_diorama::Card;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

/// In metres.
const RADIUS: f32 = 0.28;
/// Half the bridge's length and width, in metres.
pub const BRIDGE_HALF_SIZE: Vec2 = vec2(2.5, 1.0);

/// The height of the bridge's deck, `x` metres along from its middle.
pub fn bridge_height(x: f32) -> f32 {
    0.55 * (1.0 - (x / BRIDGE_HALF_SIZE.x).powi(2)).max(0.0)
}

pub struct Walker {
    pub figure: Handle<Node>,
    /// On the ground.
    pub facing: Vec2,
    /// Set when the figure is a user's art, whose clips have other names.
    pub guest: Option<Guest>,
    body: Handle<RigidBody>,
    /// In metres a second.
    speed: f32,
}

impl Walker {
    pub fn new(graph: &mut Graph, figure: Handle<Node>, kind: RigidBodyType) -> Self {
        let collider = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::ball(RADIUS))
            .with_friction(0.0)
            .build(graph);
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
            .with_body_type(kind)
            .with_gravity_scale(0.0)
            .with_rotation_locked(true)
            .with_can_sleep(false)
            .build(graph);
        let mut walker = Self {
            figure,
            facing: Vec2::Y,
            guest: None,
            body,
            speed: 0.0,
        };
        let place = Vec3::from(graph[figure].global_position()).xz();
        walker.put(graph, place);
        walker
    }

    pub fn place(&self, graph: &Graph) -> Vec2 {
        Vec3::from(**graph[self.body].local_transform().position()).xy()
    }

    pub fn is_walking(&self) -> bool {
        self.speed > 0.1
    }

    /// Stands still at `place`, facing south.
    pub fn put(&mut self, graph: &mut Graph, place: Vec2) {
        let transform = graph[self.body].local_transform_mut();
        transform.set_position(place.extend(0.0).into());
        self.walk(graph, Vec2::ZERO);
        self.facing = Vec2::Y;
    }

    pub fn walk(&mut self, graph: &mut Graph, velocity: Vec2) {
        graph[self.body].set_lin_vel(velocity.into());
        self.speed = velocity.length();
        self.facing = velocity.normalize_or(self.facing);
    }

    /// Moves the figure to the body, and plays the clip for the way that it faces on the screen.
    pub fn show(&self, graph: &mut Graph, view: &Viewpoint, bridge: Option<Vec2>) {
        let place = self.place(graph);
        let height = bridge
            .map(|middle| place - middle)
            .filter(|offset| offset.y.abs() < BRIDGE_HALF_SIZE.y)
            .map_or(0.0, |offset| bridge_height(offset.x));
        let figure = &mut graph[self.figure];
        (figure.local_transform_mut()).set_position(vec3(place.x, height, place.y).into());

        let facing = view.to_screen(self.facing);
        // Diagonals show the side, so that they do not flicker between two views.
        let direction = match (facing.x.abs() > 0.6, facing.x > 0.0, facing.y > 0.0) {
            (true, true, _) => 0,
            (true, false, _) => 1,
            (false, _, true) => 2,
            (false, _, false) => 3,
        };
        let clip = CLIPS[usize::from(self.is_walking())][direction];
        if let Some(guest) = &self.guest {
            guest.play(figure, clip, facing.x);
        } else if let Some(card) = figure.cast_mut::<Card>() {
            card.play(clip);
            card.flipbook.speed = if self.is_walking() {
                0.5 + self.speed / 5.0
            } else {
                1.0
            };
        }
    }
}

const CLIPS: [[&str; 4]; 2] = [
    ["idle-right", "idle-left", "idle-up", "idle-down"],
    ["walk-right", "walk-left", "walk-up", "walk-down"],
];
