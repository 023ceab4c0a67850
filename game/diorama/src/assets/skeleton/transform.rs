//! Transform constraints: properties of one bone drive properties of others.

use super::{
    bone::{Local, angle, direction, short_way},
    data::Skeleton,
    pose::Pose,
};
use glam::{Affine2, Vec2};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Property {
    Rotate,
    X,
    Y,
    ScaleX,
    ScaleY,
    ShearY,
}

impl Property {
    /// The order of offsets and mixes.
    pub const ALL: [Self; 6] = [
        Self::Rotate,
        Self::X,
        Self::Y,
        Self::ScaleX,
        Self::ScaleY,
        Self::ShearY,
    ];

    fn in_local(self, local: &mut Local) -> &mut f32 {
        match self {
            Self::Rotate => &mut local.rotation,
            Self::X => &mut local.x,
            Self::Y => &mut local.y,
            Self::ScaleX => &mut local.scale_x,
            Self::ScaleY => &mut local.scale_y,
            Self::ShearY => &mut local.shear_y,
        }
    }

    fn in_skeleton(self, bone: &Affine2) -> f32 {
        match self {
            Self::Rotate => angle(bone.x_axis),
            Self::X => bone.translation.x,
            Self::Y => bone.translation.y,
            Self::ScaleX => bone.x_axis.length(),
            Self::ScaleY => bone.y_axis.length(),
            Self::ShearY => short_way(angle(bone.y_axis) - angle(bone.x_axis) - 90.0),
        }
    }

    /// Changes this property of `bone` from `old` to `new`, and no other.
    fn change(self, bone: &mut Affine2, old: f32, new: f32) {
        let axes = &mut bone.matrix2;
        match self {
            Self::Rotate => {
                let turn = direction(new - old);
                (axes.x_axis, axes.y_axis) = (turn.rotate(axes.x_axis), turn.rotate(axes.y_axis));
            }
            Self::X => bone.translation.x = new,
            Self::Y => bone.translation.y = new,
            Self::ScaleX => axes.x_axis = axes.x_axis.normalize_or_zero() * new,
            Self::ScaleY => axes.y_axis = axes.y_axis.normalize_or_zero() * new,
            Self::ShearY => axes.y_axis = direction(new - old).rotate(axes.y_axis),
        }
    }
}

/// Drives `to` with `base + (from - zero) * scale`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Link {
    pub from: Property,
    pub to: Property,
    pub zero: f32,
    pub base: f32,
    pub scale: f32,
    /// If there is one, the result stays between `base` and this.
    pub limit: Option<f32>,
}

#[derive(Debug)]
pub(crate) struct TransformConstraint {
    pub bones: Vec<usize>,
    pub source: usize,
    pub links: Vec<Link>,
    /// Added to each property of the source. The position's is along the source's own axes.
    pub offsets: [f32; 6],
    pub reads_local: bool,
    pub writes_local: bool,
    /// Whether the source adds to the bones' transforms rather than replacing them.
    pub additive: bool,
    /// The first of six numbers: how strongly each property is driven.
    pub mixes: usize,
}

impl TransformConstraint {
    pub fn apply(&self, skeleton: &Skeleton, pose: &mut Pose) {
        let mixes: [f32; 6] = pose.numbers(self.mixes);
        let acting = || {
            self.links
                .iter()
                .filter(|link| mixes[link.to as usize] != 0.0)
        };
        if acting().next().is_none() {
            return;
        }
        for &bone in &self.bones {
            let source = (pose.local(self.source), pose.bone(skeleton, self.source));
            let (mut local, mut placed) = (pose.local(bone), pose.bone(skeleton, bone));
            for link in acting() {
                let (goal, mix) = (self.goal(link, source), mixes[link.to as usize]);
                if self.writes_local {
                    let value = link.to.in_local(&mut local);
                    *value = self.mixed(link.to, *value, goal, mix);
                } else {
                    let old = link.to.in_skeleton(&placed);
                    link.to
                        .change(&mut placed, old, self.mixed(link.to, old, goal, mix));
                }
            }
            if self.writes_local {
                pose.set_local(skeleton, bone, local);
            } else {
                pose.set_in_skeleton(skeleton, bone, placed);
            }
        }
    }

    fn goal(&self, link: &Link, source: (Local, Affine2)) -> f32 {
        let goal = link.base + (self.read(link.from, source) - link.zero) * link.scale;
        match link.limit {
            Some(limit) => goal.max(link.base.min(limit)).min(link.base.max(limit)),
            None => goal,
        }
    }

    fn read(&self, property: Property, (mut local, source): (Local, Affine2)) -> f32 {
        let offset = self.offsets[property as usize];
        if self.reads_local {
            return *property.in_local(&mut local) + offset;
        }
        let point = || source.transform_point2(Vec2::new(self.offsets[1], self.offsets[2]));
        match property {
            Property::X => point().x,
            Property::Y => point().y,
            Property::ScaleX | Property::ScaleY => property.in_skeleton(&source) + offset,
            // A mirrored source turns the other way.
            Property::Rotate | Property::ShearY => short_way(
                property.in_skeleton(&source) + offset * source.matrix2.determinant().signum(),
            ),
        }
    }

    fn mixed(&self, property: Property, old: f32, goal: f32, mix: f32) -> f32 {
        match (property, self.additive) {
            (Property::ScaleX | Property::ScaleY, true) => old * (1.0 + (goal - 1.0) * mix),
            (_, true) => old + goal * mix,
            (Property::Rotate | Property::ShearY, false) if !self.writes_local => {
                old + short_way(goal - old) * mix
            }
            (_, false) => old + (goal - old) * mix,
        }
    }
}
