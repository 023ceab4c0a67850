//! Path constraints: bones are spaced along the path that a slot shows, and turned to follow it.

use super::{
    attachment::{AttachmentKind, PathAttachment},
    bone::{angle, direction, short_way},
    data::Skeleton,
    pose::Pose,
    skins::ActiveSkins,
};
use glam::{Affine2, Mat2, Vec2};

/// A curve's length is that of this many chords. It is up to 2% short of the true length, but
/// animators space their bones by it: the `lengths` in Spine's exports are these, to 0.01.
const CHORDS: usize = 4;
/// Distances within a curve are found from this many steps, scaled to the curve's length.
const STEPS: usize = 10;
/// A length below this, in the skeleton's units, has no direction.
const TINY: f32 = 1e-4;

/// The unit of a path constraint's position.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PositionMode {
    /// The skeleton's units.
    Fixed,
    /// Lengths of the path.
    #[default]
    Percent,
}

/// What sets the distance from one bone to the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SpacingMode {
    /// The bone's length plus the spacing, both scaled as the bone is.
    #[default]
    Length,
    /// The spacing, scaled as the bone is.
    Fixed,
    /// The spacing, in lengths of the path.
    Percent,
    /// The bones share the path in proportion to their lengths. A spacing of 1 fills it.
    Proportional,
}

/// Where a bone points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RotateMode {
    /// Along the path, at the bone's start.
    #[default]
    Tangent,
    /// At the next bone's point on the path. That bone starts at this one's tip, as links do.
    Chain,
    /// At the next bone's point on the path, and it is stretched to reach that point.
    #[serde(alias = "chainscale")]
    ChainScale,
}

#[derive(Debug)]
pub(crate) struct PathConstraint {
    /// In their order along the path.
    pub bones: Vec<usize>,
    /// Indices into `bones`, with each parent before its descendants.
    pub parents_first: Vec<usize>,
    /// It follows whichever path this slot shows.
    pub slot: usize,
    pub position_mode: PositionMode,
    pub spacing_mode: SpacingMode,
    pub rotate_mode: RotateMode,
    /// Degrees added to every bone's rotation.
    pub rotation: f32,
    /// The first of five channel numbers: position, spacing, and the mixes of rotation, x and y.
    pub numbers: usize,
}

/// Memory that path constraints reuse from pose to pose.
#[derive(Debug, Clone, Default)]
pub(crate) struct PathBuffers {
    spline: Spline,
    /// The constrained bones' transforms.
    bones: Vec<Affine2>,
}

impl PathConstraint {
    pub const POSITION: usize = 0;
    pub const SPACING: usize = 1;
    pub const MIXES: usize = 2;

    pub fn apply(
        &self,
        skeleton: &Skeleton,
        skins: &ActiveSkins,
        pose: &mut Pose,
        PathBuffers { spline, bones }: &mut PathBuffers,
    ) {
        let values @ [_, _, mixes @ ..] = &pose.numbers::<5>(self.numbers);
        let Some(attachment) = pose.shown(skeleton, skins, self.slot) else {
            return;
        };
        let AttachmentKind::Path(path) = &attachment.kind else {
            return;
        };
        if *mixes == [0.0; 3] || path.curves == 0 {
            return;
        }
        let slot_bone = pose.bone(skeleton, skeleton.slots[self.slot].bone);
        for weight in &path.shape.weights {
            pose.bone(skeleton, weight.bone);
        }
        spline.vertices.clear();
        pose.place_vertices(skeleton, attachment, &path.shape, |vertex| {
            spline.vertices.push(vertex)
        });
        spline.measure(path);

        // All are read before any is written, since moving one would carry the others along.
        bones.clear();
        bones.extend(self.bones.iter().map(|&bone| pose.bone(skeleton, bone)));
        // On a mirrored path, the offset turns the other way.
        let offset = self.rotation * slot_bone.matrix2.determinant().signum();
        self.arrange(skeleton, spline, *values, offset, bones);
        for &index in &self.parents_first {
            if bones[index].is_finite() {
                pose.set_in_skeleton(skeleton, self.bones[index], bones[index]);
            }
        }
    }

    /// Moves `bones`, which are the transforms of `self.bones`, onto the spline.
    fn arrange(
        &self,
        skeleton: &Skeleton,
        spline: &Spline,
        [position, spacing, mix_rotate, mix_x, mix_y]: [f32; 5],
        offset: f32,
        bones: &mut [Affine2],
    ) {
        let lengths = || self.bones.iter().map(|&bone| skeleton.bones[bone].length);
        let scaled_lengths = lengths()
            .zip(&*bones)
            .map(|(length, bone)| length * bone.x_axis.length());
        let all_bones: f32 = scaled_lengths.sum();
        let gap_after = |length: f32, scale: f32| match self.spacing_mode {
            SpacingMode::Length | SpacingMode::Fixed if length < TINY => spacing,
            SpacingMode::Length => (length + spacing) * scale,
            SpacingMode::Fixed => spacing * scale,
            SpacingMode::Percent => spacing * spline.length(),
            SpacingMode::Proportional if all_bones < TINY => {
                spacing * spline.length() / self.bones.len() as f32
            }
            SpacingMode::Proportional => spacing * spline.length() * length * scale / all_bones,
        };

        let mut distance = match self.position_mode {
            PositionMode::Fixed => position,
            PositionMode::Percent => position * spline.length(),
        };
        let (mut start, mut tangent) = spline.at(distance);
        for (length, bone) in lengths().zip(bones) {
            let scale = bone.x_axis.length();
            let gap = gap_after(length, scale);
            distance += gap;
            let (mut next, next_tangent) = spline.at(distance);
            let chord = next - start;

            let heading = match self.rotate_mode {
                RotateMode::Chain | RotateMode::ChainScale if gap.abs() > TINY => chord,
                _ => tangent,
            };
            match self.rotate_mode {
                RotateMode::ChainScale if length * scale > TINY => {
                    bone.matrix2.x_axis *=
                        1.0 + (chord.length() / (length * scale) - 1.0) * mix_rotate;
                }
                // An offset turns the tip away from the path, so it can no longer lead the chain.
                RotateMode::Chain if offset == 0.0 => {
                    let tip = start + heading.normalize_or_zero() * length * scale;
                    next = next.lerp(tip, mix_rotate);
                }
                _ => {}
            }
            // A bone that is scaled to nothing along its length still has a width to turn.
            let facing = bone.x_axis.normalize_or(-bone.y_axis.perp());
            let turn = direction(short_way(angle(heading) + offset - angle(facing)) * mix_rotate);
            bone.matrix2 = Mat2::from_cols(turn, turn.perp()) * bone.matrix2;
            bone.translation += (start - bone.translation) * Vec2::new(mix_x, mix_y);
            (start, tangent) = (next, next_tangent);
        }
    }
}

/// A path in the present pose, measured so that a distance along it gives a point.
#[derive(Debug, Clone, Default)]
struct Spline {
    /// Laid out as in [`PathAttachment::shape`].
    vertices: Vec<Vec2>,
    closed: bool,
    /// The distance from the start to the end of each step. A step is an equal part of a curve's
    /// parameter.
    distances: Vec<f32>,
    steps_per_curve: usize,
}

impl Spline {
    fn measure(&mut self, path: &PathAttachment) {
        self.closed = path.closed;
        self.distances.clear();
        if let Some(lengths) = &path.fixed_lengths {
            self.steps_per_curve = 1;
            self.distances.extend(lengths);
            return;
        }
        self.steps_per_curve = STEPS;
        let mut start = 0.0;
        for curve in 0..path.curves {
            let curve = self.curve(curve);
            let length = curve.distances::<CHORDS>()[CHORDS - 1];
            let steps = curve.distances::<STEPS>();
            let scale = length / steps[STEPS - 1].max(TINY);
            self.distances
                .extend(steps.map(|step| start + step * scale));
            start = self.length();
        }
    }

    fn length(&self) -> f32 {
        self.distances[self.distances.len() - 1]
    }

    fn curve(&self, index: usize) -> Bezier {
        Bezier([1, 2, 3, 4].map(|vertex| self.vertices[(3 * index + vertex) % self.vertices.len()]))
    }

    /// The point and the unit tangent at a distance from the start. A closed path repeats, and an
    /// open one runs straight on from each end.
    fn at(&self, distance: f32) -> (Vec2, Vec2) {
        let length = self.length();
        let (within, beyond) = if self.closed && length > TINY {
            (distance.rem_euclid(length), 0.0)
        } else {
            let within = distance.min(length).max(0.0);
            (within, distance - within)
        };
        let step = self.distances.partition_point(|&end| end < within);
        let step = step.min(self.distances.len() - 1);
        let start = step
            .checked_sub(1)
            .map_or(0.0, |before| self.distances[before]);
        let part = (within - start) / (self.distances[step] - start).max(f32::MIN_POSITIVE);
        let t = ((step % self.steps_per_curve) as f32 + part) / self.steps_per_curve as f32;
        let curve = self.curve(step / self.steps_per_curve);
        let tangent = curve.tangent(t);
        (curve.point(t) + tangent * beyond, tangent)
    }
}

/// A cubic curve's start, two handles and end.
struct Bezier([Vec2; 4]);

impl Bezier {
    fn point(&self, t: f32) -> Vec2 {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }

    /// The distance from the start to the end of each of `N` chords.
    fn distances<const N: usize>(&self) -> [f32; N] {
        let (mut distance, mut last) = (0.0, self.0[0]);
        std::array::from_fn(|chord| {
            let point = self.point((chord + 1) as f32 / N as f32);
            distance += point.distance(std::mem::replace(&mut last, point));
            distance
        })
    }

    fn tangent(&self, t: f32) -> Vec2 {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        let slope = (b - a) * (s * s) + (c - b) * (2.0 * s * t) + (d - c) * (t * t);
        // Where a handle lies on its knot the slope is zero, and the other handle leads the way.
        let mut candidates = [slope, c - b, d - a].into_iter();
        candidates
            .find(|way| way.length() > TINY)
            .map_or(Vec2::X, Vec2::normalize)
    }
}
