//! Physics constraints: a bone lags behind its animation, and a damped spring draws it back.
//!
//! The state is an offset from the animated pose, in position, angle and length. It changes only
//! in a tick. Posing at any other time applies the offsets as they stand, so the motion does not
//! depend on how often a rig is drawn, and the same ticks always give the same result.

use super::{data::Skeleton, pose::Pose};
use glam::{Affine2, Vec2, Vec4, Vec4Swizzles};

/// A longer tick is simulated as this many seconds, which bounds its cost.
const LONGEST_TICK: f32 = 0.5;
/// Damping is the share of its speed that a bone keeps in one frame at this rate.
const DAMPING_RATE: f32 = 60.0;

#[derive(Debug)]
pub(crate) struct PhysicsConstraint {
    pub bone: usize,
    /// Its index in [`Pose::physics`].
    pub state: usize,
    /// How much of the offset moves the bone along the skeleton's x and y, from 0 to 1.
    pub translate: Vec2,
    /// How much of the swing turns the whole bone, from 0 to 1.
    pub rotate: f32,
    /// How much of the swing turns its x axis alone, from 0 to 1.
    pub shear: f32,
    /// How much of the stretch scales it, from 0 to 1.
    pub scale: f32,
    /// Movement faster than this, in units a second, adds no more lag.
    pub speed_limit: f32,
    /// The fewest steps of the simulation in a second.
    pub steps_per_second: f32,
    /// The units in which wind and gravity are measured: about one metre of the character.
    pub reference_scale: f32,
    /// The first of its channel numbers, in the order of [`Self::VALUES`].
    pub numbers: usize,
}

/// What happened since the last tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PhysicsTick {
    pub seconds: f32,
    /// How far the whole skeleton has travelled, in its own units.
    pub travel: Vec2,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct PhysicsState {
    /// From the animated pose: x and y in units, the swing in radians, and the stretch in lengths.
    offset: Vec4,
    velocity: Vec4,
    /// Where the animation had the bone's start in the last tick, and the way from there to its tip.
    last: Option<(Vec2, Vec2)>,
}

impl PhysicsState {
    /// Puts the bone at rest in its animated pose.
    pub fn reset(&mut self) {
        *self = Self::default();
    }
}

impl PhysicsConstraint {
    /// The values that can be keyed, as an export names them.
    pub const VALUES: [&str; 7] = [
        "inertia", "strength", "damping", "mass", "wind", "gravity", "mix",
    ];

    pub fn apply(&self, skeleton: &Skeleton, pose: &mut Pose, tick: Option<PhysicsTick>) {
        let [inertia, spring @ .., mix] = pose.numbers::<7>(self.numbers);
        if mix == 0.0 {
            return pose.physics[self.state].reset();
        }
        let animated = pose.bone(skeleton, self.bone);
        let length = skeleton.bones[self.bone].length;
        let state = &mut pose.physics[self.state];
        if let Some(tick) = tick {
            let before = self.displaced(animated, state.offset * mix);
            if let Some((last_start, last_reach)) = state.last {
                let most = Vec2::splat(self.speed_limit * tick.seconds);
                let moved = (animated.translation - last_start + tick.travel)
                    .min(most)
                    .max(-most);
                state.offset += Self::lag(moved, last_reach, before.x_axis * length) * inertia;
            }
            self.integrate(
                state,
                spring,
                before.x_axis.normalize_or_zero(),
                length,
                tick.seconds,
            );
            let reach = self.displaced(animated, state.offset * mix).x_axis * length;
            state.last = Some((animated.translation, reach));
            if !(state.offset.is_finite() && state.velocity.is_finite()) {
                state.reset();
            }
        }
        if state.offset != Vec4::ZERO {
            let displaced = self.displaced(animated, state.offset * mix);
            pose.set_in_skeleton(skeleton, self.bone, displaced);
        }
    }

    /// The change of offset that would leave the bone's start and tip where they were. Its start
    /// has `moved`, and the way to its tip has gone from `last_reach` to `reach`.
    fn lag(moved: Vec2, last_reach: Vec2, reach: Vec2) -> Vec4 {
        let to_last_tip = last_reach - moved;
        let (swing, stretch) = match reach.try_normalize() {
            Some(along) if to_last_tip != Vec2::ZERO => (
                along.perp_dot(to_last_tip).atan2(along.dot(to_last_tip)),
                (to_last_tip - reach).dot(along) / reach.length(),
            ),
            _ => (0.0, 0.0),
        };
        Vec4::new(-moved.x, -moved.y, swing, stretch)
    }

    /// Moves the spring on by semi-implicit Euler steps. `along` is where the bone points.
    fn integrate(
        &self,
        state: &mut PhysicsState,
        [strength, damping, mass, wind, gravity]: [f32; 5],
        along: Vec2,
        length: f32,
        seconds: f32,
    ) {
        let seconds = seconds.min(LONGEST_TICK);
        // The allowance keeps rounding from splitting a tick that is exactly one step long.
        let steps = (seconds * self.steps_per_second - 1e-3).ceil().max(1.0);
        let step = seconds / steps;
        // A spring that swings faster than the steps can follow would blow up. More mass slows it,
        // and does not move the point where it comes to rest.
        let mass = mass.max(strength * step * step).max(1e-3);
        let kept = damping.clamp(0.0, 1.0).powf(DAMPING_RATE * step);

        let push = Vec2::new(wind, -gravity);
        let torque = along.perp_dot(push) * length / self.reference_scale;
        let force = (push * self.reference_scale)
            .extend(torque)
            .extend(along.dot(push));
        for _ in 0..steps as u32 {
            state.velocity += (force - state.offset * strength) * (step / mass);
            state.offset += state.velocity * step;
            state.velocity *= kept;
        }
    }

    fn displaced(&self, mut bone: Affine2, offset: Vec4) -> Affine2 {
        bone.translation += offset.xy() * self.translate;
        let turn = |share: f32| Vec2::from_angle(offset.z * share);
        let axes = &mut bone.matrix2;
        axes.x_axis =
            turn(self.rotate + self.shear).rotate(axes.x_axis) * (1.0 + offset.w * self.scale);
        axes.y_axis = turn(self.rotate).rotate(axes.y_axis);
        bone
    }
}
