//! The scripts of what lives in the mine. They hold the tuning, and the level's tick plays them.

use crate::{common::script::prelude::*, mine::Ore};
use fyrox_diorama::{Card, CardField, SpriteShaderResource};

/// A creature that walks on the rock, and gives up its ore to the drill. Its node is a card with
/// the clips `idle`, `walk` and, for a thief, `cower`. A shader on the card gets `amount` when it is struck.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f615")]
#[visit(optional)]
pub struct Creature {
    /// What it carries.
    pub ore: InheritableVariable<Ore>,
    /// How much of that, in kilograms.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub kilograms: InheritableVariable<u32>,
    /// The share of the miner's load that it snatches. At 0 it is no thief, and keeps away.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub greed: InheritableVariable<f32>,
    /// How fast it runs, in metres a second.
    #[reflect(min_value = 0.0, max_value = 12.0, step = 0.1)]
    pub speed: InheritableVariable<f32>,
    /// How far it strolls from where it is placed, in metres.
    #[reflect(min_value = 0.0, max_value = 40.0, step = 0.5)]
    pub range: InheritableVariable<f32>,
    /// How long it stands the drill, in seconds.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1)]
    pub toughness: InheritableVariable<f32>,
    /// How long it takes for another to come, in seconds.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 5.0)]
    pub returns_after: InheritableVariable<f32>,
    /// The shader by which it comes and goes, as its `amount` runs from 0 to 1. Optional.
    pub vanishing: InheritableVariable<Option<SpriteShaderResource>>,
}

impl Default for Creature {
    fn default() -> Self {
        Self {
            ore: Ore::Copper.into(),
            kilograms: 20.into(),
            greed: 0.0.into(),
            speed: 2.4.into(),
            range: 2.5.into(),
            toughness: 0.7.into(),
            returns_after: 75.0.into(),
            vanishing: None.into(),
        }
    }
}

impl ScriptTrait for Creature {}

impl Inspect for Creature {
    fn inspect(&self, check: &mut Inspection) {
        needs_card(check);
    }
}

/// A plant that cools the drill of whoever walks into it. Its node is a card, whose shader gets
/// `amount` as it goes and grows again.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f616")]
#[visit(optional)]
pub struct Frostcap {
    /// For how long the drill then stays cold, in seconds.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.5)]
    pub frost_seconds: InheritableVariable<f32>,
    /// How long it takes to grow again, in seconds.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 5.0)]
    pub regrows_after: InheritableVariable<f32>,
}

impl Default for Frostcap {
    fn default() -> Self {
        Self {
            frost_seconds: 5.0.into(),
            regrows_after: 40.0.into(),
        }
    }
}

impl ScriptTrait for Frostcap {}

impl Inspect for Frostcap {
    fn inspect(&self, check: &mut Inspection) {
        needs_card(check);
    }
}

fn needs_card(check: &mut Inspection) {
    if check.graph[check.node].cast::<Card>().is_none() {
        check.fault("its node is no Card. Move the script to one.");
    }
}

/// Roots the cards of a field in the cave's rock, whatever its seed, and removes each when the
/// rock under it is dug away.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f617")]
#[visit(optional)]
pub struct Undergrowth {
    /// Whether the cards hang from the roof, and do not stand on the floor.
    pub hanging: InheritableVariable<bool>,
}

impl ScriptTrait for Undergrowth {}

impl Inspect for Undergrowth {
    fn inspect(&self, check: &mut Inspection) {
        if check.graph[check.node].cast::<CardField>().is_none() {
            check.fault("its node is no CardField. Move the script to one.");
        }
    }
}
