//! The techniques, and the switches that turn them off.

use crate::prelude::*;
use strum_macros::{Display, IntoStaticStr, VariantArray};

/// One cure for one rendering fault. Its name, as in `"card-shadows"`, is its `Display` and
/// `FromStr` form.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b01")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Technique {
    /// A first-person tool never clips. Off: it is an ordinary child of the camera.
    #[default]
    #[strum(serialize = "viewmodel")]
    ViewModel,
    /// Sprites sort as if they stood upright. Off: they lean back into walls.
    Upright,
    /// Cut-out cards sort pixel by pixel. Off: they are blended, and sort as wholes.
    Cutout,
    /// Cut-out cards and lit characters cast their shape. Off: they cast nothing.
    CardShadows,
    /// Rigs and being cards write depth. Off: particles are all before them, or all behind, and no
    /// shadow falls on them.
    BeingDepth,
    /// Art below a pivot lies on the ground. Off: the ground cuts it.
    Ground,
    /// Sprites sink in water. Off: they stand on it.
    Water,
    /// Marks lie on the ground alone. Off: they hang over the void.
    GroundMask,
    /// Hidden sprites show as silhouettes. Off: they are lost behind walls.
    Xray,
    /// What hides the player dissolves. Off: the player is lost behind it.
    Fade,
    /// Meshes have outlines.
    Outline,
    /// A highlighted object has a coloured outline.
    Highlight,
    /// Status overlays.
    Status,
    /// Cloud shadows.
    Clouds,
    /// Emission glows.
    Glow,
    /// Foliage sways in the wind, and bends underfoot.
    Sway,
    /// A circle's edge is as thick at any radius. Off: it scales, as a picture's would.
    Circle,
    /// Depth of field.
    Dof,
    /// Haze and mist.
    Fog,
    /// Water mirrors, and shows its depth. Off: it is a plain tint.
    Reflections,
}

impl Technique {
    /// Every technique.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// A set of techniques.
#[derive(Clone, Debug, Default, PartialEq, Eq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b02")]
#[visit(optional)]
pub struct Techniques {
    /// The techniques in the set.
    members: Vec<Technique>,
}

impl Techniques {
    /// Whether `technique` is in the set.
    pub fn contains(&self, technique: Technique) -> bool {
        self.members.contains(&technique)
    }

    /// Puts `technique` in the set, or takes it out.
    pub fn set_member(&mut self, technique: Technique, member: bool) {
        self.members.retain(|&other| other != technique);
        if member {
            self.members.push(technique);
            self.members.sort_by_key(|&technique| technique as u32);
        }
    }

    /// The members.
    pub fn iter(&self) -> impl Iterator<Item = Technique> {
        self.members.iter().copied()
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut set = Self::default();
        for technique in techniques {
            set.set_member(technique, true);
        }
        set
    }
}
