//! The position and axes of a camera or a light, and how upright sprites lean for it.

use crate::{
    Card, Facing,
    gpu::{Include, Uniforms, glsl, group},
    nodes::sprite::SpriteNode,
    prelude::*,
};
use fyrox::{
    core::math::{frustum::Frustum, plane::Plane},
    graphics::gpu_program::ShaderProperty as P,
    renderer::observer::ObserverPosition,
    scene::camera::Camera,
};

pub(crate) static VIEW_GLSL: Include = glsl!("view.glsl").reading(|| {
    let matrices = ["toClip", "fromNdc", "fromClip"].map(P::new_matrix4);
    let vectors = ["origin", "eye", "forward", "ahead", "right", "up", "back"];
    let scalars = [
        P::new_bool("orthographic"),
        P::new_bool("billboardOrthographic"),
        P::new_bool("frozen"),
        P::new_vector2("leans"),
        P::new_vector2("frameInDepth"),
        P::new_vector2("depthOf"),
        P::new_float("time"),
    ];
    let all = matrices
        .into_iter()
        .chain(vectors.map(P::new_vector3))
        .chain(scalars);
    vec![group("dioramaView", all)]
});

/// The pitch past which upright sprites begin to lie down, in degrees. They are flat at 90.
const STEEPEST_UPRIGHT: f32 = 75.0;

/// The furthest that they lie back, in degrees. The slope of 2% that is left sorts them by their feet.
const FLATTEST: f32 = 88.85;

/// The pitches between which an eye ceases to be level with the figures that it sees, in degrees.
const LEVEL_PITCH: [f32; 2] = [20.0, 35.0];

/// A camera or a light.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewpoint {
    pub position: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub back: Vec3,
    pub projection: Mat4,
}

impl Viewpoint {
    pub fn new(observer: &ObserverPosition) -> Self {
        let to_world = Mat4::from(observer.view_matrix).transpose();
        Self {
            position: observer.translation.into(),
            right: to_world.x_axis.truncate(),
            up: to_world.y_axis.truncate(),
            back: to_world.z_axis.truncate(),
            projection: observer.projection_matrix.into(),
        }
    }

    /// A camera as it stands now. Its own matrices wait for its update, and it has no frame here,
    /// so the projection is for a square one.
    pub fn of_camera(camera: &Camera) -> Self {
        let back = -Vec3::from(camera.look_vector()).normalize_or(Vec3::Z);
        let right = Vec3::from(camera.up_vector())
            .cross(back)
            .normalize_or(Vec3::X);
        Self {
            position: camera.global_position().into(),
            right,
            up: back.cross(right),
            back,
            projection: camera.projection().matrix(Vector2::repeat(1.0)).into(),
        }
    }

    /// How tall the picture is at the depth of `point`, in metres.
    pub fn frame_height_at(&self, point: Vec3) -> f32 {
        let depth = match self.is_orthographic() {
            true => 1.0,
            false => (self.position - point).dot(self.back).max(0.0),
        };
        2.0 * depth / self.projection.y_axis.y.abs()
    }

    pub fn is_orthographic(&self) -> bool {
        self.projection.w_axis.w != 0.0
    }

    /// The way it faces over the ground. Looking straight down, that is the top of its picture.
    pub fn ahead(&self) -> Vec3 {
        let level = |direction: Vec3| direction.with_y(0.0);
        if level(self.back).length() > 1e-3 {
            -level(self.back).normalize()
        } else {
            level(self.up * self.back.y).normalize_or(Vec3::NEG_Z)
        }
    }

    /// The right and up of an upright sprite's picture: the eye's own, without its roll.
    pub fn upright_axes(&self) -> (Vec3, Vec3) {
        let right = self.ahead().cross(Vec3::Y);
        (right, self.back.cross(right))
    }

    /// Has a card with `directions` show the view of it that is seen from here.
    pub fn choose_view(&self, sprite: SpriteNode) {
        if let SpriteNode::Card(card) = sprite
            && card.has_views()
        {
            card.choose_view(self.looking_at(card));
        }
    }

    /// The way along the ground in which it looks at `card`. An eye that is level with figures sees
    /// each from its own side, and turning it changes no view. One above sees all from the same.
    fn looking_at(&self, card: &Card) -> Vec3 {
        let ahead = self.ahead();
        let sight = -self.seen_from(card.global_position().into()).with_y(0.0);
        let above = match *card.facing {
            Facing::Vertical => 0.0,
            _ => smoothstep(LEVEL_PITCH[0], LEVEL_PITCH[1], self.pitch()),
        };
        let between = sight.normalize_or(ahead).lerp(ahead, above);
        between.normalize_or(ahead)
    }

    /// Degrees below the horizontal.
    fn pitch(&self) -> f32 {
        self.back.y.atan2(self.back.xz().length()).to_degrees()
    }

    /// 0 while sprites stand straight, rising to 1 as they lie down under a top-down camera.
    pub fn flatness(&self) -> f32 {
        smoothstep(STEEPEST_UPRIGHT, 90.0, self.pitch())
    }

    /// The least and the most that an upright sprite's plane leans back, in radians.
    pub fn leans(&self) -> Vec2 {
        Vec2::new(self.flatness(), 1.0) * FLATTEST.to_radians()
    }

    /// The normal of an upright sprite's plane at its least lean. Blended sprites sort along it.
    pub fn upright_normal(&self) -> Vec3 {
        let lean = self.leans().x;
        Vec3::Y * lean.sin() - self.ahead() * lean.cos()
    }

    /// The direction from `point` towards the eye.
    pub fn seen_from(&self, point: Vec3) -> Vec3 {
        if self.is_orthographic() {
            self.back
        } else {
            (self.position - point).normalize_or(self.back)
        }
    }

    /// The values of view.glsl when this viewpoint renders sprites that face `billboard`. Shaders
    /// measure positions from `billboard`, which keeps them precise far from the world's origin.
    pub fn uniforms(&self, billboard: &Viewpoint, time: f32) -> Uniforms {
        let eye = self.position - billboard.position;
        let to_world = Mat4::from_cols(
            self.right.extend(0.0),
            self.up.extend(0.0),
            self.back.extend(0.0),
            eye.extend(1.0),
        );
        let to_clip = self.projection.as_dmat4() * to_world.as_dmat4().inverse();
        // A perspective's clip z has little precision left, but its w is the depth itself.
        let mut to_xyw = self.projection;
        if !self.is_orthographic() {
            to_xyw.z_axis = Vec4::new(to_xyw.z_axis.x, to_xyw.z_axis.y, -1.0, 0.0);
            to_xyw.w_axis = Vec4::W;
        }
        Uniforms::default()
            .matrix("toClip", to_clip.as_mat4())
            .matrix("fromNdc", to_clip.inverse().as_mat4())
            .matrix("fromClip", to_world * to_xyw.inverse())
            .vec3("origin", billboard.position)
            .vec3("eye", eye)
            .vec3("forward", self.forward())
            .vec3("ahead", billboard.ahead())
            .vec3("right", billboard.right)
            .vec3("up", billboard.up)
            .vec3("back", billboard.back)
            .with("orthographic", self.is_orthographic())
            .with("billboardOrthographic", billboard.is_orthographic())
            .with("frozen", eye != Vec3::ZERO)
            .with("leans", Vector2::from(billboard.leans()))
            .with("frameInDepth", Vector2::from(self.frame_in_depth()))
            .with("depthOf", Vector2::from(depth_of_nearness(self.projection)))
            .with("time", time)
    }

    /// How much the depth buffer changes over a length as long as the frame is high there: `x`, plus
    /// `y` times the depth.
    fn frame_in_depth(&self) -> Vec2 {
        let (zoom, scale) = (
            self.projection.y_axis.y.abs(),
            self.projection.z_axis.z.abs(),
        );
        match self.is_orthographic() {
            true => Vec2::new(scale, 0.0) / zoom,
            false => Vec2::new(scale + 1.0, -2.0) / zoom,
        }
    }

    /// The way in which depth grows. For a camera, that is away from `back`.
    fn forward(&self) -> Vec3 {
        self.back * self.projection.z_axis.z.signum()
    }
}

/// The depth buffer holds `x`, plus `y` times a point's nearness. See sprites/planes.glsl.
pub(crate) fn depth_of_nearness(projection: Mat4) -> Vec2 {
    let (scale, offset) = (projection.z_axis.z.abs(), projection.w_axis.z);
    let is_orthographic = projection.w_axis.w != 0.0;
    match is_orthographic {
        true => Vec2::new(1.0 + offset, -scale) / 2.0,
        false => Vec2::new(1.0 + scale, offset) / 2.0,
    }
}

/// Whether no plane of `frustum` has the whole sphere outside it. The engine's own test passes a
/// sphere that crosses one plane, however far beyond another it is.
pub(crate) fn in_view(frustum: Option<&Frustum>, centre: Vec3, radius: f32) -> bool {
    let reaches = |plane: &Plane| plane.dot(&centre.into()) >= -radius;
    frustum.is_none_or(|frustum| frustum.planes().iter().all(reaches))
}

/// The box between two corners, as the engine's nodes take a volume to cull by.
pub(crate) fn frustum_of_box(min: Vec3, max: Vec3) -> Option<Frustum> {
    let to_clip = Mat4::orthographic_rh_gl(min.x, max.x, min.y, max.y, -max.z, -min.z);
    Frustum::from_view_projection_matrix(to_clip.into())
}

/// The same curve as GLSL's `smoothstep`.
fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::{EulerRot, Quat};
    use proptest::prelude::*;

    fn eye(yaw: f32, pitch: f32, roll: f32) -> Viewpoint {
        let turn = Quat::from_euler(EulerRot::YXZ, yaw, -pitch.to_radians(), roll);
        Viewpoint {
            position: Vec3::ZERO,
            right: turn * Vec3::X,
            up: turn * Vec3::Y,
            back: turn * Vec3::Z,
            projection: Mat4::IDENTITY,
        }
    }

    #[test]
    fn upright_axes_are_level_and_face_the_eye() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let angles = (-3.2f32..3.2, -89.0f32..89.0, -3.2f32..3.2);
        let outcome = runner.run(&angles, |(yaw, pitch, roll)| {
            let eye = eye(yaw, pitch, roll);
            let (right, up) = eye.upright_axes();
            prop_assert!(right.y.abs() < 1e-6 && up.y > 0.0);
            prop_assert!(right.cross(up).distance(eye.back) < 1e-4);
            Ok(())
        });
        outcome.unwrap();
    }

    #[test]
    fn a_top_down_eye_faces_the_top_of_its_picture() {
        let eye = eye(0.7, 90.0, 0.0);
        assert!(eye.ahead().distance(eye.up) < 1e-4);
        assert!(eye.flatness() > 0.9999);
    }
}
