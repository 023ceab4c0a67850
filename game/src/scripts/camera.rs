//! The camera, which follows the player, tilts and turns. Top-down is only a tilt of zero.

use crate::common::{Action, Input, TICK, script::prelude::*};
use fyrox::scene::camera::{Camera, Projection};
use glam::{Quat, Vec2, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

/// The usual tilt, in degrees from straight down.
pub const TILT: f32 = 50.0;
/// How much further off the camera is when top-down, where nothing is foreshortened.
const PULL_BACK: f32 = 0.25;

/// Follows the isometric player. The player turns it in steps, and tilts it to top-down and back.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "80c0cd7e-023f-5da0-8a08-dc99238ea086")]
#[visit(optional)]
pub struct IsometricCamera {
    /// In degrees from straight down.
    #[reflect(min_value = 0.0, max_value = 80.0, step = 1.0)]
    pub tilt: InheritableVariable<f32>,
    /// How long it takes to go top-down, in seconds.
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub tilt_seconds: InheritableVariable<f32>,
    /// The vertical field of view, in degrees. A long lens makes a scene look like a model.
    #[reflect(min_value = 5.0, max_value = 100.0, step = 1.0)]
    pub fov: InheritableVariable<f32>,
    /// Half the picture's height where it aims, in metres. It sets the distance.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 0.1)]
    pub half_height: InheritableVariable<f32>,
    /// How far beyond the player it aims when tilted, in metres, to make room for roofs.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub look_ahead: InheritableVariable<f32>,
    /// How fast it catches up with the player, in shares of the gap a second.
    #[reflect(min_value = 0.5, max_value = 60.0, step = 0.5)]
    pub eagerness: InheritableVariable<f32>,
}

impl Default for IsometricCamera {
    fn default() -> Self {
        Self {
            tilt: TILT.into(),
            tilt_seconds: 1.2.into(),
            fov: 28.0.into(),
            half_height: 7.8.into(),
            look_ahead: 3.6.into(),
            eagerness: 5.0.into(),
        }
    }
}

impl ScriptTrait for IsometricCamera {}

impl IsometricCamera {
    /// Poses the camera on `node` as play opens on a player at `player`, so that the editor shows that.
    pub fn frame(graph: &mut Graph, node: Handle<Node>, player: Vec3) {
        Viewpoint::new(graph, node, None).jump_to(graph, player);
    }
}

impl Inspect for IsometricCamera {
    fn inspect(&self, check: &mut Inspection) {
        if !check.graph[check.node].is_camera() {
            check.fault("its node is no camera. Move the script to a Camera node.");
        }
    }
}

/// An [`IsometricCamera`] at work.
pub struct Viewpoint {
    script: IsometricCamera,
    node: Handle<Node>,
    /// In radians.
    fov: f32,
    follows: Vec3,
    tilted: bool,
    /// From 0, top-down, to 1.
    tilting: f32,
    yaw: f32,
    wanted_yaw: f32,
}

impl Viewpoint {
    /// Takes over the camera on `node`. `fov` overrules its script's.
    pub fn new(graph: &Graph, node: Handle<Node>, fov: Option<f32>) -> Self {
        let script: IsometricCamera = graph[node].try_get_script().cloned().unwrap_or_default();
        Self {
            node,
            fov: fov.unwrap_or(*script.fov).to_radians(),
            script,
            follows: Vec3::ZERO,
            tilted: true,
            tilting: 1.0,
            yaw: 0.0,
            wanted_yaw: 0.0,
        }
    }

    /// Degrees from straight down.
    pub fn tilt(&self) -> f32 {
        *self.script.tilt * self.tilting * self.tilting * (3.0 - 2.0 * self.tilting)
    }

    /// From 0, top-down, to 1 at its full tilt.
    pub fn tilt_share(&self) -> f32 {
        self.tilting * self.tilting * (3.0 - 2.0 * self.tilting)
    }

    /// Degrees anticlockwise, seen from above, from looking north.
    pub fn yaw(&self) -> f32 {
        self.yaw.to_degrees()
    }

    /// A direction on the screen, with Y up, as one on the ground.
    pub fn to_ground(&self, direction: Vec2) -> Vec2 {
        Vec2::from_angle(-self.yaw).rotate(direction.with_y(-direction.y))
    }

    pub fn tick(&mut self, graph: &mut Graph, input: &Input, player: Vec3) {
        self.tilted ^= input.pressed(Action::View);
        let step = if self.tilted { TICK } else { -TICK } / self.script.tilt_seconds.max(TICK);
        self.tilting = (self.tilting + step).clamp(0.0, 1.0);

        let turn = |action| f32::from(input.pressed(action)) * FRAC_PI_4;
        self.wanted_yaw += turn(Action::Previous) - turn(Action::Next);
        self.yaw += (self.wanted_yaw - self.yaw) * 6.0 * TICK;
        self.follows = self
            .follows
            .lerp(player, (*self.script.eagerness * TICK).min(1.0));
        self.place(graph);
    }

    /// Cuts to the usual view of `player`.
    pub fn jump_to(&mut self, graph: &mut Graph, player: Vec3) {
        (self.follows, self.tilted, self.tilting) = (player, true, 1.0);
        (self.yaw, self.wanted_yaw) = (0.0, 0.0);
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

    /// From the eye to where it aims, in metres.
    pub fn distance(&self) -> f32 {
        *self.script.half_height / (self.fov / 2.0).tan()
            * (1.0 + PULL_BACK * (1.0 - self.tilt_share()))
    }

    fn eye(&self) -> Vec3 {
        let ahead = self.to_ground(Vec2::Y) * *self.script.look_ahead * self.tilt_share();
        self.follows + vec3(ahead.x, 0.0, ahead.y) - self.rotation() * Vec3::Z * self.distance()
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
    use glam::Vec3Swizzles;

    #[test]
    fn walking_up_the_screen_goes_where_the_camera_looks() {
        let graph = Graph::new();
        let mut view = Viewpoint::new(&graph, graph.root(), None);
        for yaw in [0.0, 0.8, -2.0] {
            view.yaw = yaw;
            let looks = (Quat::from_rotation_y(PI + yaw) * Vec3::Z).xz();
            assert!(view.to_ground(Vec2::Y).abs_diff_eq(looks, 1e-5));
        }
    }
}
