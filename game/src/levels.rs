//! The game's own levels, as the command line and the title screen name them.

pub use crate::{common::*, mine, village, wilds};

use fyrox_diorama::Technique;

/// The levels, in the order of their keys.
pub static LEVELS: [&LevelInfo; 3] = [&mine::INFO, &wilds::INFO, &village::INFO];

impl LevelInfo {
    /// The level with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        LEVELS.into_iter().find(|level| level.name == name)
    }

    /// The level that has a spot for `technique`.
    pub fn showing(technique: Technique) -> &'static Self {
        match technique {
            Technique::ViewModel => &mine::INFO,
            Technique::Cutout | Technique::CardShadows | Technique::Dof => &village::INFO,
            _ => &wilds::INFO,
        }
    }
}
