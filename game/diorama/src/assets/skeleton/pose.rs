//! Computes every bone's transform from the channels, and applies the constraints.
//!
//! Moving a bone only marks its descendants as stale, and a stale bone is computed when it is next
//! read. So a chain with a constraint on every bone costs one pass, not one for each constraint.

use super::{
    attachment::{Attachment, Shape},
    bone::{Inherit, Local, inverse},
    clip::Channels,
    data::{ConstraintKind, Skeleton},
    path::PathBuffers,
    physics::{PhysicsState, PhysicsTick},
    skins::ActiveSkins,
};
use glam::{Affine2, Vec2};

/// A skeleton at one moment. Its lists are reused from frame to frame.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pose {
    pub channels: Channels,
    /// Each bone's transform in the skeleton. During [`Self::solve`], read it by [`Self::bone`].
    pub bones: Vec<Affine2>,
    /// One for each physics constraint. Nothing else here carries over to the next pose.
    pub physics: Vec<PhysicsState>,
    /// Marks the bones whose transforms are out of date. Their descendants are always marked too.
    stale: Vec<bool>,
    /// The work list of a walk up or down the bones.
    pending: Vec<usize>,
    path_buffers: PathBuffers,
}

impl Pose {
    /// Places the bones by the channels, then moves the `placed` ones to their points in the
    /// skeleton, then applies each constraint. Physics moves on only if there is a `tick`.
    pub fn solve(
        &mut self,
        skeleton: &Skeleton,
        skins: &ActiveSkins,
        placed: impl Iterator<Item = (usize, Vec2)>,
        tick: Option<PhysicsTick>,
    ) {
        self.bones.resize(skeleton.bones.len(), Affine2::IDENTITY);
        self.physics
            .resize(skeleton.physics_constraints, PhysicsState::default());
        self.stale.clear();
        self.stale.resize(skeleton.bones.len(), true);

        for (bone, point) in placed {
            let parent = self.parent(skeleton, bone);
            if let Some(to_parent) = inverse(parent.matrix2) {
                let mut local = self.local(bone);
                (local.x, local.y) = (to_parent * (point - parent.translation)).into();
                self.set_local(skeleton, bone, local);
            }
        }
        for (constraint, &active) in skeleton.constraints.iter().zip(&skins.has_constraint) {
            let acts = |bone: usize| active && skins.has_bone[bone];
            match &constraint.kind {
                ConstraintKind::Ik(ik) if acts(ik.target) => ik.apply(skeleton, self),
                ConstraintKind::Transform(transform) if acts(transform.source) => {
                    transform.apply(skeleton, self)
                }
                ConstraintKind::Path(path) if acts(skeleton.slots[path.slot].bone) => {
                    let mut buffers = std::mem::take(&mut self.path_buffers);
                    path.apply(skeleton, skins, self, &mut buffers);
                    self.path_buffers = buffers;
                }
                ConstraintKind::Physics(physics) if acts(physics.bone) => {
                    physics.apply(skeleton, self, tick)
                }
                ConstraintKind::Physics(physics) => self.physics[physics.state].reset(),
                _ => {}
            }
        }
        // Parents come first, so one pass in order is enough.
        for bone in 0..skeleton.bones.len() {
            if self.stale[bone] {
                self.compute(skeleton, bone);
            }
        }
    }

    /// Channel numbers that lie side by side.
    #[inline]
    pub fn numbers<const N: usize>(&self, first: usize) -> [f32; N] {
        let numbers = &self.channels.numbers[first..][..N];
        std::array::from_fn(|index| numbers[index])
    }

    #[inline]
    pub fn local(&self, bone: usize) -> Local {
        bytemuck::cast(self.numbers::<{ Local::LEN }>(bone * Local::LEN))
    }

    #[inline]
    pub fn inherit(&self, bone: usize) -> Inherit {
        Inherit::ALL[self.channels.switches[bone] as usize]
    }

    /// A bone's transform in the skeleton, brought up to date.
    pub fn bone(&mut self, skeleton: &Skeleton, bone: usize) -> Affine2 {
        let ancestry = std::iter::successors(Some(bone), |&bone| skeleton.bones[bone].parent);
        self.pending
            .extend(ancestry.take_while(|&bone| self.stale[bone]));
        while let Some(stale) = self.pending.pop() {
            self.compute(skeleton, stale);
        }
        self.bones[bone]
    }

    pub fn parent(&mut self, skeleton: &Skeleton, bone: usize) -> Affine2 {
        let parent = skeleton.bones[bone].parent;
        parent.map_or(Affine2::IDENTITY, |parent| self.bone(skeleton, parent))
    }

    /// Moves a bone within its parent.
    pub fn set_local(&mut self, skeleton: &Skeleton, bone: usize, local: Local) {
        self.store(bone, local);
        self.mark_stale(skeleton, bone);
    }

    /// Moves a bone within the skeleton.
    pub fn set_in_skeleton(&mut self, skeleton: &Skeleton, bone: usize, transform: Affine2) {
        // A later constraint may move its parent, or read its local transform.
        let parent = self.parent(skeleton, bone);
        if let Some(local) = Local::from_skeleton(&transform, &parent, self.inherit(bone)) {
            self.store(bone, local);
        }
        self.mark_stale(skeleton, bone);
        (self.bones[bone], self.stale[bone]) = (transform, false);
    }

    /// The attachment that a slot shows.
    #[inline]
    pub fn shown<'a>(
        &self,
        skeleton: &'a Skeleton,
        skins: &ActiveSkins,
        slot: usize,
    ) -> Option<&'a Attachment> {
        let slot = &skeleton.slots[slot];
        let attachment = (*skins
            .attachments
            .get(self.channels.switches[slot.shown] as usize)?)?;
        skins.has_bone[slot.bone].then(|| &skeleton.attachments[attachment])
    }

    /// Calls `emit` with each vertex of an attachment's `shape`, in the skeleton's space. The
    /// bones that move it must be up to date.
    #[inline]
    pub fn place_vertices(
        &self,
        skeleton: &Skeleton,
        attachment: &Attachment,
        shape: &Shape,
        mut emit: impl FnMut(Vec2),
    ) {
        let point = |index: usize| match attachment.deform {
            Some(offsets) => shape.points[index] + Vec2::from(self.numbers(offsets + 2 * index)),
            None => shape.points[index],
        };
        if shape.weights.is_empty() {
            let bone = self.bones[skeleton.slots[attachment.slot].bone];
            for index in 0..shape.points.len() {
                emit(bone.transform_point2(point(index)));
            }
        }
        let mut sum = Vec2::ZERO;
        for (index, weight) in shape.weights.iter().enumerate() {
            sum += self.bones[weight.bone].transform_point2(point(index)) * weight.share;
            if weight.ends_vertex {
                emit(std::mem::take(&mut sum));
            }
        }
    }

    fn mark_stale(&mut self, skeleton: &Skeleton, bone: usize) {
        self.pending.push(bone);
        while let Some(bone) = self.pending.pop() {
            if !std::mem::replace(&mut self.stale[bone], true) {
                self.pending.extend(&skeleton.bones[bone].children);
            }
        }
    }

    fn store(&mut self, bone: usize, local: Local) {
        self.channels.numbers[bone * Local::LEN..][..Local::LEN]
            .copy_from_slice(bytemuck::cast_slice(&[local]));
    }

    /// Computes a bone whose parent is up to date.
    #[inline]
    fn compute(&mut self, skeleton: &Skeleton, bone: usize) {
        let parent = skeleton.bones[bone].parent;
        let parent = parent.map_or(Affine2::IDENTITY, |parent| self.bones[parent]);
        self.bones[bone] = self.local(bone).in_skeleton(&parent, self.inherit(bone));
        self.stale[bone] = false;
    }
}
