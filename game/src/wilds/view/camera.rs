//! The tilted camera. It follows the wizard, leans towards the aim, and backs away for the boss.

use crate::{common::TICK, wilds::rules::World};
use glam::{Quat, Vec2, Vec3, vec3};
use std::f32::consts::PI;

/// Vertical, in degrees. Narrow, so that figures at the screen's sides are not skewed.
pub const FIELD_OF_VIEW: f32 = 30.0;
/// Below the horizontal, in radians.
pub const PITCH: f32 = 50.0 * PI / 180.0;
const DISTANCE: f32 = 25.0;

/// The camera's position and rotation when it looks at a figure at `focus`, from `zoom` times its
/// usual distance.
pub fn camera_pose(focus: Vec2, zoom: f32) -> (Vec3, Quat) {
    let rotation = Quat::from_rotation_y(PI) * Quat::from_rotation_x(PITCH);
    let target = vec3(focus.x, 1.0, focus.y);
    (target - rotation * Vec3::Z * DISTANCE * zoom, rotation)
}

pub struct Follower {
    focus: Vec2,
    zoom: f32,
    /// Keeps the same ground in view under another field of view.
    lens_zoom: f32,
    /// From 0 to 1.
    shake: f32,
}

impl Follower {
    pub fn new(field_of_view: Option<f32>, distance: f32) -> Self {
        let spread = |degrees: f32| (degrees.to_radians() / 2.0).tan();
        let ratio = spread(FIELD_OF_VIEW) / spread(field_of_view.unwrap_or(FIELD_OF_VIEW));
        Self {
            focus: Vec2::ZERO,
            zoom: 1.0,
            lens_zoom: ratio.clamp(0.35, 1.5) * distance,
            shake: 0.0,
        }
    }

    pub fn shake(&mut self, amount: f32) {
        self.shake = self.shake.max(amount);
    }

    /// Jumps to where it would come to rest.
    pub fn settle(&mut self, world: &World) {
        (self.focus, self.zoom) = framing(world);
        self.shake = 0.0;
    }

    pub fn follow(&mut self, world: &World) {
        let (focus, zoom) = framing(world);
        self.focus = self.focus.lerp(focus, 5.0 * TICK);
        self.zoom += (zoom - self.zoom) * 2.0 * TICK;
        self.shake = (self.shake - 2.2 * TICK).max(0.0);
    }

    pub fn pose(&self) -> (Vec3, Quat) {
        let tremor = Vec2::from_angle(self.shake * 70.0) * self.shake.powi(2) * 0.4;
        camera_pose(self.focus + tremor, self.zoom * self.lens_zoom)
    }
}

fn framing(world: &World) -> (Vec2, f32) {
    let wizard = &world.wizard;
    let at = wizard.body.at;
    let boss = world.boss().map(|boss| boss.body.at);
    if let Some(boss) = boss.filter(|boss| boss.distance(at) < 13.0) {
        return (at.lerp(boss, 0.4), 1.18);
    }
    let lean = if wizard.since_shot < 1.0 {
        (wizard.aim - at) * 0.15
    } else {
        Vec2::ZERO
    };
    (
        at + lean.clamp_length_max(1.2) + wizard.body.velocity.clamp_length_max(5.0) * 0.2,
        1.0,
    )
}
