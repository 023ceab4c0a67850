//! The errand: do the chores, fetch an ember, light the lanterns, and come back.

use crate::common::script::prelude::*;

/// How far the errand has come.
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
#[type_uuid(id = "ca9d97e1-2ad6-5764-9b42-c6edabbb91be")]
pub enum Errand {
    /// The player has yet to talk to the elder.
    #[default]
    MeetElder,
    /// The elder has sent the player to the baker.
    FetchEmber,
    /// The player has the ember.
    LightLanterns,
    /// Every lantern burns.
    Return,
    /// The elder knows, and the sky lanterns rise.
    Festival,
    /// The elder has sent the player to help the neighbours. This comes before `FetchEmber`, and
    /// stands last because scenes and replays store a stage by its number.
    Chores,
}

impl Errand {
    pub(super) fn has_ember(self) -> bool {
        matches!(self, Self::LightLanterns | Self::Return | Self::Festival)
    }
}

/// What one villager says at one stage of the errand.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "959aeeb5-3584-5574-8dfe-40c9f2888cc1")]
#[visit(optional)]
pub struct Remark {
    /// Who says it.
    pub villager: Handle<Node>,
    /// When they say it.
    pub during: Errand,
    /// What they say, a line for each press.
    pub lines: Vec<String>,
}
