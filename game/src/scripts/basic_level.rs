//! The level script of a scene that has no rules but its player's.

use crate::common::{Sounds, script::prelude::*};

/// A level's title, objective and background sound. A scene plays without one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c87f08e0-5712-5610-bb6e-8063b94e5d77")]
#[visit(optional)]
pub struct BasicLevel {
    /// Shown in the pause menu.
    pub title: InheritableVariable<String>,
    /// What to do, shown at the top left.
    pub objective: InheritableVariable<String>,
    /// The sound that loops throughout.
    pub ambience: InheritableVariable<Ambience>,
}

impl Default for BasicLevel {
    fn default() -> Self {
        Self {
            title: "Your scene".to_owned().into(),
            objective: Default::default(),
            ambience: Default::default(),
        }
    }
}

impl ScriptTrait for BasicLevel {}

impl Inspect for BasicLevel {}

/// A background sound.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "8f307ee3-febc-57db-a16d-dff498667be4")]
pub enum Ambience {
    /// Nothing.
    #[default]
    Silence,
    /// Drips and a low hum.
    Cave,
    /// Birds, and the village's tune.
    Meadow,
    /// Crickets.
    Night,
    /// Wind, and the music of the wilds.
    Wind,
}

impl Ambience {
    pub(super) fn play(self, sounds: &mut Sounds) {
        let loops: &[_] = match self {
            Self::Silence => &[],
            Self::Cave => &["cave-ambience"],
            Self::Meadow => &["village-day", "village-tune"],
            Self::Night => &["village-night"],
            Self::Wind => &["wilds-wind", "wilds-music"],
        };
        loops
            .iter()
            .for_each(|name| sounds.keep_playing(name, 0.5, 1.0));
    }
}
