//! Between the pointer and the world, whatever the size of the window.
//!
//! The engine's own `Camera::make_ray` depends on the frame's size, so a replay that used it would
//! aim differently in another window.

use fyrox::scene::{
    camera::{Camera, Projection},
    graph::Graph,
};
use glam::{Vec2, Vec3};

/// A camera's pose and opening. Screen positions are as in [`Input::pointer`](crate::common::input::Input).
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// Where the camera is.
    pub eye: Vec3,
    /// The unit vector into the screen.
    pub forward: Vec3,
    /// The unit vector to the screen's right.
    pub right: Vec3,
    /// The unit vector to the screen's top.
    pub up: Vec3,
    /// Half the picture's height at the eye, in metres: zero in perspective.
    half_height: f32,
    /// How much that grows with each metre of depth: zero for an orthographic camera.
    spread: f32,
}

impl Lens {
    /// The scene's first enabled camera.
    pub fn camera_of(graph: &Graph) -> Option<&Camera> {
        graph
            .linear_iter()
            .filter_map(|node| node.cast::<Camera>())
            .find(|camera| camera.is_enabled() && camera.is_globally_enabled())
    }

    /// The lens of that camera.
    pub fn of_scene(graph: &Graph) -> Option<Self> {
        Self::camera_of(graph).map(Self::of)
    }

    /// The lens of `camera`, as of the last scene update.
    pub fn of(camera: &Camera) -> Self {
        let forward = Vec3::from(camera.look_vector()).normalize_or(Vec3::Z);
        let right = forward
            .cross(camera.up_vector().into())
            .normalize_or(Vec3::NEG_X);
        let (half_height, spread) = match camera.projection() {
            Projection::Perspective(lens) => (0.0, (lens.fov / 2.0).tan()),
            Projection::Orthographic(lens) => (lens.vertical_size, 0.0),
        };
        let eye = camera.global_position().into();
        Self {
            eye,
            forward,
            right,
            up: right.cross(forward),
            half_height,
            spread,
        }
    }

    /// The origin and unit direction of the ray through `pointer`.
    pub fn ray(&self, pointer: Vec2) -> (Vec3, Vec3) {
        let aside = self.right * pointer.x + self.up * pointer.y;
        let direction = (self.forward + aside * self.spread).normalize();
        (self.eye + aside * self.half_height, direction)
    }

    /// Where the ray through `pointer` meets the level plane at `height`.
    pub fn on_plane(&self, pointer: Vec2, height: f32) -> Option<Vec3> {
        let (origin, direction) = self.ray(pointer);
        let distance = (height - origin.y) / direction.y;
        (distance.is_finite() && distance >= 0.0).then(|| origin + direction * distance)
    }

    /// The pointer position that covers `point`, unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let offset = point - self.eye;
        let half_height = self.half_height + self.spread * offset.dot(self.forward);
        (half_height > 0.0)
            .then(|| Vec2::new(offset.dot(self.right), offset.dot(self.up)) / half_height)
    }
}
