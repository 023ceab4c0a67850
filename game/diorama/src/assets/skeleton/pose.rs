//! Computes every bone's transform from the channels, and applies the constraints.

use super::{
    bone::{Inherit, Local, inverse},
    clip::Channels,
    data::{ConstraintKind, Skeleton},
    skins::ActiveSkins,
};
use glam::{Affine2, Vec2};

/// A skeleton at one moment. Its lists are reused from frame to frame.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pose {
    pub channels: Channels,
    /// Each bone's transform in the skeleton.
    pub bones: Vec<Affine2>,
    /// Marks the bones that have moved since their descendants were last updated.
    moved: Vec<bool>,
}

impl Pose {
    /// Places the bones by the channels, then moves the `placed` ones to their points in the
    /// skeleton, then applies each constraint.
    pub fn solve(
        &mut self,
        skeleton: &Skeleton,
        skins: &ActiveSkins,
        placed: impl Iterator<Item = (usize, Vec2)>,
    ) {
        self.bones.resize(skeleton.bones.len(), Affine2::IDENTITY);
        self.moved.resize(skeleton.bones.len(), false);
        for bone in 0..skeleton.bones.len() {
            self.bones[bone] = self.in_skeleton(skeleton, bone);
        }
        for (bone, point) in placed {
            let parent = self.parent(skeleton, bone);
            if let Some(to_parent) = inverse(parent.matrix2) {
                let Vec2 { x, y } = to_parent * (point - parent.translation);
                self.set_local(
                    skeleton,
                    bone,
                    Local {
                        x,
                        y,
                        ..self.local(bone)
                    },
                );
                self.update_descendants(skeleton);
            }
        }
        for (constraint, &active) in skeleton.constraints.iter().zip(&skins.has_constraint) {
            match &constraint.kind {
                ConstraintKind::Ik(ik) if active && skins.has_bone[ik.target] => {
                    ik.apply(skeleton, self)
                }
                ConstraintKind::Transform(transform)
                    if active && skins.has_bone[transform.source] =>
                {
                    transform.apply(skeleton, self)
                }
                _ => {}
            }
        }
    }

    #[inline]
    pub fn local(&self, bone: usize) -> Local {
        *bytemuck::from_bytes(bytemuck::cast_slice(
            &self.channels.numbers[bone * Local::LEN..][..Local::LEN],
        ))
    }

    #[inline]
    pub fn inherit(&self, bone: usize) -> Inherit {
        Inherit::ALL[self.channels.switches[bone] as usize]
    }

    #[inline]
    pub fn parent(&self, skeleton: &Skeleton, bone: usize) -> Affine2 {
        skeleton.bones[bone]
            .parent
            .map_or(Affine2::IDENTITY, |parent| self.bones[parent])
    }

    /// Moves a bone within its parent. Call [`Self::update_descendants`] afterwards.
    pub fn set_local(&mut self, skeleton: &Skeleton, bone: usize, local: Local) {
        self.store(bone, local);
        self.bones[bone] = self.in_skeleton(skeleton, bone);
        self.moved[bone] = true;
    }

    /// Moves a bone within the skeleton. Call [`Self::update_descendants`] afterwards.
    pub fn set_in_skeleton(&mut self, skeleton: &Skeleton, bone: usize, transform: Affine2) {
        // A later constraint may move its parent, or read its local transform.
        if let Some(local) =
            Local::from_skeleton(&transform, &self.parent(skeleton, bone), self.inherit(bone))
        {
            self.store(bone, local);
        }
        self.bones[bone] = transform;
        self.moved[bone] = true;
    }

    /// Recomputes the descendants of the bones that were moved, except those moved themselves.
    pub fn update_descendants(&mut self, skeleton: &Skeleton) {
        let Some(first) = self.moved.iter().position(|&moved| moved) else {
            return;
        };
        for bone in first + 1..skeleton.bones.len() {
            if !self.moved[bone]
                && skeleton.bones[bone]
                    .parent
                    .is_some_and(|parent| self.moved[parent])
            {
                self.bones[bone] = self.in_skeleton(skeleton, bone);
                self.moved[bone] = true;
            }
        }
        self.moved.fill(false);
    }

    fn store(&mut self, bone: usize, local: Local) {
        self.channels.numbers[bone * Local::LEN..][..Local::LEN]
            .copy_from_slice(bytemuck::cast_slice(&[local]));
    }

    #[inline]
    fn in_skeleton(&self, skeleton: &Skeleton, bone: usize) -> Affine2 {
        self.local(bone)
            .in_skeleton(&self.parent(skeleton, bone), self.inherit(bone))
    }
}
