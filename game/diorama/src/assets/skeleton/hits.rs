//! Bounding boxes and points: attachments that are never drawn, and that a game asks for.

use super::{
    attachment::{Attachment, AttachmentKind},
    bone::{angle, direction},
    skinning::Posed,
};
use fyrox::core::algebra::Vector2;
use glam::Vec2;
use std::sync::Arc;

/// One of Spine's bounding boxes in the present pose: a polygon for hit tests.
#[derive(Debug, Clone, PartialEq)]
#[doc(alias = "bounding box")]
#[non_exhaustive]
pub struct HitBox {
    /// The name that the animator gave it.
    pub name: Arc<str>,
    /// Whether its slot shows it now. Animators key this to turn a hit on and off.
    pub shown: bool,
    /// Its corners in order, in metres right of and above the rig's pivot.
    pub corners: Vec<Vector2<f32>>,
}

impl HitBox {
    /// Whether a point, in the space of `corners`, lies inside it.
    pub fn contains(&self, point: Vector2<f32>) -> bool {
        // A ray from a point inside crosses the outline an odd number of times.
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        });
        crossed.count() % 2 == 1
    }
}

/// One of Spine's point attachments in the present pose: where a shot leaves from, and which way.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RigPoint {
    /// The name that the animator gave it.
    pub name: Arc<str>,
    /// Whether its slot shows it now.
    pub shown: bool,
    /// Metres right of and above the rig's pivot.
    pub position: Vector2<f32>,
    /// Degrees anticlockwise from the right.
    pub angle: f32,
}

impl<'a> Posed<'a> {
    /// `scale` is metres a unit along each axis, and negative where the rig is flipped.
    pub fn hit_boxes(self, scale: Vec2) -> Vec<HitBox> {
        let hit_box = |(attachment, shown): (&Attachment, bool)| {
            let AttachmentKind::BoundingBox { name, shape } = &attachment.kind else {
                return None;
            };
            let mut corners = Vec::new();
            self.pose
                .place_vertices(self.skeleton, attachment, shape, |corner| {
                    corners.push((corner * scale).into())
                });
            Some(HitBox {
                name: name.clone(),
                shown,
                corners,
            })
        };
        self.active_attachments().filter_map(hit_box).collect()
    }

    /// `scale` is as for [`Self::hit_boxes`].
    pub fn points(self, scale: Vec2) -> Vec<RigPoint> {
        let point = |(attachment, shown): (&Attachment, bool)| {
            let AttachmentKind::Point {
                name,
                position,
                rotation,
            } = &attachment.kind
            else {
                return None;
            };
            let bone = self.pose.bones[self.skeleton.slots[attachment.slot].bone];
            Some(RigPoint {
                name: name.clone(),
                shown,
                position: (bone.transform_point2(*position) * scale).into(),
                angle: angle(bone.transform_vector2(direction(*rotation)) * scale),
            })
        };
        self.active_attachments().filter_map(point).collect()
    }

    /// Every attachment of the active skins, and whether its slot shows it.
    fn active_attachments(self) -> impl Iterator<Item = (&'a Attachment, bool)> {
        let Self {
            skeleton,
            skins,
            pose,
        } = self;
        let placeholders = skins.attachments.iter().enumerate();
        placeholders.filter_map(move |(placeholder, attachment)| {
            let attachment = &skeleton.attachments[(*attachment)?];
            let slot = &skeleton.slots[attachment.slot];
            let shown = pose.channels.switches[slot.shown] as usize == placeholder;
            skins.has_bone[slot.bone].then_some((attachment, shown))
        })
    }
}
