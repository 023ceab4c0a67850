//! The camera, which follows the player, tilts and turns. Top-down is only a tilt of zero.

use crate::common::{Action, Input, TICK};
use fyrox::{
    core::pool::Handle,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
        node::Node,
    },
};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

/// Degrees from straight down.
pub const TILT: f32 = 50.0;
const TILT_SECONDS: f32 = 1.2;
/// Degrees. A long lens is half of what makes a scene look like a model.
const FOV: f32 = 28.0;
/// Half the picture's height where the camera aims, in metres.
const HALF_HEIGHT: f32 = 7.8;
/// How much further off the camera is when top-down, where nothing is foreshortened.
const PULL_BACK: f32 = 0.25;
/// How far beyond the player a tilted camera aims, in metres, to make room for roofs.
const LOOK_AHEAD: f32 = 3.6;

pub struct Viewpoint {
    node: Handle<Node>,
    /// In radians.
    fov: f32,
    follows: Vec2,
    tilted: bool,
    /// From 0, top-down, to 1.
    tilting: f32,
    yaw: f32,
    wanted_yaw: f32,
}

impl Viewpoint {
    pub fn new(node: Handle<Node>, fov: Option<f32>) -> Self {
        Self {
            node,
            fov: fov.unwrap_or(FOV).to_radians(),
            follows: Vec2::ZERO,
            tilted: true,
            tilting: 1.0,
            yaw: 0.0,
            wanted_yaw: 0.0,
        }
    }

    /// Degrees from straight down.
    pub fn tilt(&self) -> f32 {
        TILT * self.tilting * self.tilting * (3.0 - 2.0 * self.tilting)
    }

    /// Degrees anticlockwise, seen from above, from looking north.
    pub fn yaw(&self) -> f32 {
        self.yaw.to_degrees()
    }

    /// A direction on the screen, with Y up, as one on the ground.
    pub fn to_ground(&self, direction: Vec2) -> Vec2 {
        Vec2::from_angle(-self.yaw).rotate(direction.with_y(-direction.y))
    }

    /// A direction on the ground as one on the screen, with Y up.
    pub fn to_screen(&self, direction: Vec2) -> Vec2 {
        let turned = Vec2::from_angle(self.yaw).rotate(direction);
        turned.with_y(-turned.y)
    }

    pub fn tick(&mut self, graph: &mut Graph, input: &Input, player: Vec2) {
        self.tilted ^= input.pressed(Action::View);
        let step = if self.tilted { TICK } else { -TICK } / TILT_SECONDS;
        self.tilting = (self.tilting + step).clamp(0.0, 1.0);

        let turn = |action| f32::from(input.pressed(action)) * FRAC_PI_4;
        self.wanted_yaw += turn(Action::Previous) - turn(Action::Next);
        self.yaw += (self.wanted_yaw - self.yaw) * 6.0 * TICK;
        self.follows = self.follows.lerp(player, 5.0 * TICK);
        self.place(graph);
    }

    /// Cuts to the usual view of `player`.
    pub fn jump_to(&mut self, graph: &mut Graph, player: Vec3) {
        *self = Self {
            follows: player.xz(),
            fov: self.fov,
            ..Self::new(self.node, None)
        };
        self.place(graph);
    }

    /// The direction of the screen's top, along which upright cards lie.
    pub fn up(&self) -> Vec3 {
        self.rotation() * Vec3::Y
    }

    pub fn towards_eye(&self, from: Vec3) -> Vec3 {
        (self.eye() - from).normalize_or_zero()
    }

    /// The engine's cameras look along +Z.
    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(PI + self.yaw)
            * Quat::from_rotation_x(FRAC_PI_2 - self.tilt().to_radians())
    }

    fn distance(&self) -> f32 {
        HALF_HEIGHT / (self.fov / 2.0).tan() * (1.0 + PULL_BACK * (1.0 - self.tilt() / TILT))
    }

    fn eye(&self) -> Vec3 {
        let aim = self.follows + self.to_ground(Vec2::Y) * LOOK_AHEAD * self.tilt() / TILT;
        vec3(aim.x, 0.0, aim.y) - self.rotation() * Vec3::Z * self.distance()
    }

    fn place(&self, graph: &mut Graph) {
        let node = &mut graph[self.node];
        node.local_transform_mut()
            .set_position(self.eye().into())
            .set_rotation(self.rotation().into());
        if let Some(camera) = node.cast_mut::<Camera>() {
            let lens = camera.projection_mut();
            lens.set_z_near(self.distance() * 0.25);
            lens.set_z_far(self.distance() + 40.0);
            if let Projection::Perspective(lens) = lens {
                lens.fov = self.fov;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_up_the_screen_goes_where_the_camera_looks() {
        let mut view = Viewpoint::new(Handle::NONE, None);
        for yaw in [0.0, 0.8, -2.0] {
            view.yaw = yaw;
            let looks = (Quat::from_rotation_y(PI + yaw) * Vec3::Z).xz();
            assert!(view.to_ground(Vec2::Y).abs_diff_eq(looks, 1e-5));
            assert!(view.to_screen(looks).abs_diff_eq(Vec2::Y, 1e-5));
        }
    }
}
