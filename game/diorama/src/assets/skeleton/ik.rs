//! Inverse kinematics: one bone points at a target, or two bend so that their tip touches it.

use super::{
    bone::{Inherit, angle, direction, inverse, short_way},
    data::Skeleton,
    pose::Pose,
};
use glam::Vec2;

#[derive(Debug)]
pub(crate) struct IkConstraint {
    pub bone: usize,
    /// A child of `bone`, which makes the pair a limb.
    pub child: Option<usize>,
    pub target: usize,
    /// Whether stretching and compressing change the bone's width too.
    pub uniform: bool,
    /// The first of two numbers: the mix, and the softness.
    pub numbers: usize,
    /// The first of three switches: bends anticlockwise, compresses, stretches.
    pub switches: usize,
}

struct Settings {
    mix: f32,
    softness: f32,
    bend: f32,
    compress: bool,
    stretch: bool,
}

impl IkConstraint {
    pub fn apply(&self, skeleton: &Skeleton, pose: &mut Pose) {
        let flag = |index: usize| pose.channels.switches[self.switches + index] != 0;
        let settings = Settings {
            mix: pose.channels.numbers[self.numbers],
            softness: pose.channels.numbers[self.numbers + 1],
            bend: if flag(0) { 1.0 } else { -1.0 },
            compress: flag(1),
            stretch: flag(2),
        };
        if settings.mix == 0.0 {
            return;
        }
        let frame = pose
            .inherit(self.bone)
            .frame(pose.parent(skeleton, self.bone).matrix2);
        let Some(to_frame) = inverse(frame) else {
            return;
        };
        let in_skeleton = pose.bone(skeleton, self.target).translation
            - pose.bone(skeleton, self.bone).translation;
        let goal = to_frame * in_skeleton;
        match self.child {
            Some(child) => self.bend(skeleton, pose, child, goal, &settings),
            None if pose.inherit(self.bone).drops_scale() => self.point(
                skeleton,
                pose,
                goal.normalize_or_zero() * in_skeleton.length(),
                &settings,
            ),
            None => self.point(skeleton, pose, goal, &settings),
        }
    }

    /// `goal` is measured from the bone, in the space that it turns in.
    fn point(&self, skeleton: &Skeleton, pose: &mut Pose, goal: Vec2, settings: &Settings) {
        let mut bone = pose.local(self.bone);
        let facing = angle(goal * bone.scale_x.signum()) - bone.shear_x;
        bone.rotation += short_way(facing - bone.rotation) * settings.mix;

        let reach = skeleton.bones[self.bone].length * bone.scale_x.abs();
        let needed = goal.length() / reach;
        if reach > 1e-4
            && if needed < 1.0 {
                settings.compress
            } else {
                settings.stretch
            }
        {
            let factor = 1.0 + (needed - 1.0) * settings.mix;
            bone.scale_x *= factor;
            bone.scale_y *= if self.uniform { factor } else { 1.0 };
        }
        pose.set_local(skeleton, self.bone, bone);
    }

    fn bend(
        &self,
        skeleton: &Skeleton,
        pose: &mut Pose,
        child: usize,
        goal: Vec2,
        settings: &Settings,
    ) {
        // Spine defines limbs only for bones that inherit everything.
        if pose.inherit(self.bone) != Inherit::Normal || pose.inherit(child) != Inherit::Normal {
            return;
        }
        let (mut upper, mut lower) = (pose.local(self.bone), pose.local(child));
        let scale = Vec2::new(upper.scale_x, upper.scale_y);
        let even = (scale.x.abs() - scale.y.abs()).abs() < 1e-4;
        (upper.shear_x, upper.shear_y) = (0.0, 0.0);
        if !even || settings.stretch {
            lower.y = 0.0;
        }
        let joint = lower.position();
        let forearm = skeleton.bones[child].length * lower.scale_x.abs();
        let reach = (joint.length() + forearm) * scale.x.abs();
        let softness = settings.softness * scale.x.abs() * (1.0 + lower.scale_x.abs()) / 2.0;
        let distance = soften(goal.length(), reach, softness);

        let opening = joint_cosine(joint.length(), forearm, scale, distance)
            .acos()
            .to_degrees();
        let pointing = angle(joint) + opening * settings.bend * (scale.x * scale.y).signum();
        let tip = (joint + direction(pointing) * forearm) * scale;
        let backwards = if lower.scale_x < 0.0 { 180.0 } else { 0.0 };
        upper.rotation += short_way(angle(goal) - angle(tip) - upper.rotation) * settings.mix;
        lower.rotation +=
            short_way(pointing + backwards - lower.shear_x - lower.rotation) * settings.mix;

        if settings.stretch && even && reach > 1e-4 && distance > reach {
            let factor = 1.0 + (distance / reach - 1.0) * settings.mix;
            upper.scale_x *= factor;
            upper.scale_y *= if self.uniform { factor } else { 1.0 };
        }
        pose.set_local(skeleton, self.bone, upper);
        pose.set_local(skeleton, child, lower);
    }
}

/// Slows a limb as it straightens. The parabola leaves the true distance `softness` short of full
/// reach and levels off at full reach, with no kink at either end.
fn soften(distance: f32, reach: f32, softness: f32) -> f32 {
    if softness <= 0.0 || distance <= reach - softness {
        return distance;
    }
    let left = (reach + softness - distance).max(0.0);
    reach - left * left / (4.0 * softness)
}

/// The cosine of the joint's turn that puts the tip at `distance`, or as near as it can go.
///
/// The tip lies at `scale * (upper + lower * cos, lower * sin)`, so its squared length is a
/// quadratic in the cosine. With an even scale this is the law of cosines.
fn joint_cosine(upper: f32, lower: f32, scale: Vec2, distance: f32) -> f32 {
    let squared = scale * scale;
    let a = (squared.x - squared.y) * lower * lower;
    let b = 2.0 * squared.x * upper * lower;
    let c = squared.x * upper * upper + squared.y * lower * lower - distance * distance;
    let discriminant = b * b - 4.0 * a * c;
    let cosine = if discriminant < 0.0 {
        -b / (2.0 * a)
    } else {
        -2.0 * c / (b + discriminant.sqrt())
    };
    if cosine.is_finite() {
        cosine.clamp(-1.0, 1.0)
    } else {
        1.0
    }
}
