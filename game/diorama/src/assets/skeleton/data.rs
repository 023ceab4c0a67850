//! A character as it was exported. It never changes, and every rig that shows it shares it.
//!
//! The importer checks every index here, so posing does not.

use super::{
    attachment::Attachment,
    clip::{Channels, Clip},
    ik::IkConstraint,
    layers::LayerBlend,
    path::PathConstraint,
    physics::PhysicsConstraint,
    transform::TransformConstraint,
};
use fyrox::resource::texture::TextureResource;

/// Bones, pictures and clips of a character, for a [`Rig`](crate::Rig) to play.
#[derive(Debug, Default)]
pub struct Skeleton {
    /// A parent comes before its children.
    pub(crate) bones: Vec<Bone>,
    pub(crate) slots: Vec<Slot>,
    /// In the order in which they act.
    pub(crate) constraints: Vec<Constraint>,
    /// How many of the constraints are physics constraints.
    pub(crate) physics_constraints: usize,
    pub(crate) skins: Vec<Skin>,
    pub(crate) attachments: Vec<Attachment>,
    /// How many placeholders there are. A placeholder is a name that a slot can show, and the
    /// active skins decide which attachment it stands for.
    pub(crate) placeholders: usize,
    /// Lists of slots from back to front. The switch `draw_order` picks one.
    pub(crate) draw_orders: Vec<Vec<u16>>,
    pub(crate) draw_order: usize,
    /// The pose when no clip plays.
    pub(crate) setup: Channels,
    pub(crate) clips: Vec<Clip>,
    pub(crate) pages: Vec<Page>,
}

impl Skeleton {
    /// The bones' names, each parent before its children.
    pub fn bones(&self) -> impl ExactSizeIterator<Item = &str> {
        self.bones.iter().map(|bone| bone.name.as_str())
    }

    /// The slots' names, from back to front.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = &str> {
        self.slots.iter().map(|slot| slot.name.as_str())
    }

    /// The skins' names.
    pub fn skins(&self) -> impl ExactSizeIterator<Item = &str> {
        self.skins.iter().map(|skin| skin.name.as_str())
    }

    /// Each clip's name, and its length in seconds.
    pub fn clips(&self) -> impl ExactSizeIterator<Item = (&str, f32)> {
        self.clips
            .iter()
            .map(|clip| (clip.name.as_str(), clip.seconds))
    }

    pub(crate) fn bone_named(&self, name: &str) -> Option<usize> {
        self.bones.iter().position(|bone| bone.name == name)
    }

    pub(crate) fn clip_named(&self, name: &str) -> Option<usize> {
        self.clips.iter().position(|clip| clip.name == name)
    }
}

#[derive(Debug)]
pub(crate) struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub length: f32,
    /// Whether it exists only while a skin that lists it is active.
    pub needs_skin: bool,
}

/// One layer of the character, which shows at most one attachment.
#[derive(Debug)]
pub(crate) struct Slot {
    pub name: String,
    pub bone: usize,
    pub blend: LayerBlend,
    /// The first of four channel numbers: sRGB and alpha.
    pub colour: usize,
    /// The first of three channel numbers, if it has a dark tint: the sRGB that black becomes.
    pub dark: Option<usize>,
    /// The switch that holds the visible placeholder, or [`Slot::EMPTY`].
    pub shown: usize,
}

impl Slot {
    pub const EMPTY: u32 = u32::MAX;
}

#[derive(Debug)]
pub(crate) struct Constraint {
    pub needs_skin: bool,
    pub kind: ConstraintKind,
}

#[derive(Debug)]
pub(crate) enum ConstraintKind {
    Ik(IkConstraint),
    Transform(TransformConstraint),
    Path(PathConstraint),
    Physics(PhysicsConstraint),
}

#[derive(Debug, Default)]
pub(crate) struct Skin {
    pub name: String,
    /// Placeholders, each with the attachment that fills it.
    pub attachments: Vec<(usize, usize)>,
    pub bones: Vec<usize>,
    pub constraints: Vec<usize>,
}

/// One picture of the atlas.
#[derive(Debug, Clone)]
pub(crate) struct Page {
    /// Absent when the skeleton was read only to describe it.
    pub texture: Option<TextureResource>,
    pub premultiplied: bool,
    /// Whether the atlas asks for it to be enlarged without smoothing.
    pub pixel_art: bool,
}
