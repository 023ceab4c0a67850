//! A camera that flies: the lab's free camera, and the way to look at a scene that is no level.

use crate::{
    common::input::{Action, Input},
    levels::TICK,
};
use fyrox::scene::node::Node;
use glam::{EulerRot, Quat, Vec3};
use std::f32::consts::FRAC_PI_2;

/// A pose with no roll.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// In the world.
    pub position: Vec3,
    /// About Y, in radians, from looking along +Z.
    yaw: f32,
    /// Upwards, in radians.
    pitch: f32,
}

impl Flight {
    /// In metres a second.
    const SPEED: f32 = 5.0;

    /// At `position`, looking along `direction`.
    pub fn new(position: Vec3, direction: Vec3) -> Self {
        let direction = direction.normalize_or(Vec3::Z);
        Self {
            position,
            yaw: direction.x.atan2(direction.z),
            pitch: direction.y.clamp(-1.0, 1.0).asin(),
        }
    }

    /// Flies for one tick.
    pub fn steer(&mut self, input: &Input) {
        self.yaw -= input.look.x;
        self.pitch = (self.pitch + input.look.y).clamp(-FRAC_PI_2, FRAC_PI_2);
        let rise = f32::from(input.held(Action::Next)) - f32::from(input.held(Action::Previous));
        let speed = Self::SPEED * if input.held(Action::Sprint) { 3.0 } else { 1.0 };
        // A camera's own +X points to the left of its picture.
        let along = self.rotation() * Vec3::new(-input.movement.x, 0.0, input.movement.y);
        self.position += (along + Vec3::Y * rise) * speed * TICK;
    }

    /// Gives this pose to a child of the scene's root.
    pub fn place(&self, node: &mut Node) {
        node.set_position(self.position.into());
        node.set_rotation(self.rotation().into());
    }

    fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0)
    }
}
