//! Where a sprite's picture is in the world, and the surface by which it sorts.
//!
//! The GPU works this out for each vertex and pixel, in the sprites' `vertex.glsl` and `planes.glsl`.
//! This is the same for one point, and the picture checks `pick` and `over-head` hold the two alike.

use super::{Footing, Viewpoint};
use crate::{Facing, prelude::*};
use glam::Mat3;

pub(crate) struct PicturePlane {
    foot: Vec3,
    /// The picture's axes. Those of a flat card carry its scale.
    right: Vec3,
    up: Vec3,
    /// The normal of the plane through the foot that gives it its depth.
    depth_normal: Vec3,
    /// For one that stands: the ground's normal, and a point of it.
    ground: Option<(Vec3, Vec3)>,
}

impl PicturePlane {
    /// `basis` holds the node's axes.
    pub fn new(facing: Facing, basis: Mat3, footing: &Footing, eye: &Viewpoint) -> Self {
        let foot = footing.foot;
        let ground = Some((footing.normal, foot + Vec3::Y * footing.ground_above));
        let ((right, up), depth_normal, ground) = match facing {
            Facing::Flat => ((basis.x_axis, -basis.z_axis), basis.y_axis, None),
            Facing::Billboard => ((eye.right, eye.up), eye.back, None),
            Facing::Vertical => ((eye.upright_axes().0, Vec3::Y), -eye.ahead(), ground),
            Facing::Upright => {
                let (ray, leans) = (-eye.seen_from(foot), eye.leans());
                let steepness = f32::atan2(-ray.y, ray.dot(eye.ahead()));
                let lean = (steepness - 80_f32.to_radians()).max(leans.x).min(leans.y);
                let normal = Vec3::Y * lean.sin() - eye.ahead() * lean.cos();
                (eye.upright_axes(), normal, ground)
            }
        };
        Self {
            foot,
            right,
            up,
            depth_normal,
            ground,
        }
    }

    /// The point of the picture that is so many metres right of the foot, and up.
    pub fn point(&self, at: Vec2) -> Vec3 {
        self.foot + self.right * at.x + self.up * at.y
    }

    /// Where a line crosses the picture, as [`Self::point`] measures it.
    pub fn crossing(&self, origin: Vec3, direction: Vec3) -> Option<Vec2> {
        let solve = Mat3::from_cols(self.right, self.up, -direction).inverse();
        Some((solve * (origin - self.foot)).truncate()).filter(|at| at.is_finite())
    }

    /// Moves a point of the picture along the line of sight, to the surface by which it sorts: its
    /// own plane or the ground, whichever the eye meets first.
    pub fn surface(&self, point: Vec3, eye: &Viewpoint) -> Vec3 {
        let ray = -eye.seen_from(point);
        let meet = |(normal, through): (Vec3, Vec3)| {
            let is_before = eye.is_orthographic() || normal.dot(eye.position - through) > 0.0;
            let closing = ray.dot(normal);
            (closing < -1e-5 && is_before).then(|| normal.dot(through - point) / closing)
        };
        let planes = [Some((self.depth_normal, self.foot)), self.ground];
        let along = planes.into_iter().flatten().filter_map(meet);
        point + ray * along.reduce(f32::min).unwrap_or(0.0)
    }
}
