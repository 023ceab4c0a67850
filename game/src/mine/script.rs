//! The mine's level script.

use super::{Cave, shift::Terms};
use crate::{
    common::{nodes, script::prelude::*},
    scripts::{Drill, FirstPersonPlayer},
};
use fyrox_diorama::{Panel, Stage};

/// A shift in the mine. The player walks on the cave's rock, and on box colliders.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ead49d96-c9af-589f-860a-2aca9c2456f7")]
#[visit(optional)]
pub struct MineLevel {
    /// The rock to dig in.
    pub cave: InheritableVariable<Handle<Node>>,
    /// The panel where ore is sold.
    pub terminal: InheritableVariable<Handle<Node>>,
    /// The light that flickers where the bit cuts. Optional.
    pub flash: InheritableVariable<Handle<Node>>,
    /// The stage, whose haze takes the colour of the zone that the miner is in. Optional.
    pub stage: InheritableVariable<Handle<Node>>,
    /// The clock, the quota and the prices.
    pub terms: InheritableVariable<Terms>,
    /// How fast the jet climbs with an empty hopper, in metres a second.
    #[reflect(min_value = 2.0, max_value = 20.0, step = 0.1)]
    pub jet_speed: InheritableVariable<f32>,
    /// How fast the jet heats the drill, in shares of the gauge a second.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub jet_heating: InheritableVariable<f32>,
    /// How long gas hisses under the bit before it blows, in seconds.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub gas_fuse: InheritableVariable<f32>,
    /// Of the hole that gas blows, in metres.
    #[reflect(min_value = 0.5, max_value = 5.0, step = 0.1)]
    pub gas_radius: InheritableVariable<f32>,
    /// The share of the load that a blast spills.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub gas_loss: InheritableVariable<f32>,
    /// The share of the load that a fall into magma spills.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub magma_loss: InheritableVariable<f32>,
    /// How long the winch key must be held, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub winch_seconds: InheritableVariable<f32>,
    /// What the mine of version 0.1 did not have. Its replays are played without these nodes.
    pub additions: InheritableVariable<Vec<Handle<Node>>>,
}

impl Default for MineLevel {
    fn default() -> Self {
        Self {
            cave: Default::default(),
            terminal: Default::default(),
            flash: Default::default(),
            stage: Default::default(),
            terms: Default::default(),
            jet_speed: 5.0.into(),
            jet_heating: 0.15.into(),
            gas_fuse: 0.7.into(),
            gas_radius: 2.5.into(),
            gas_loss: 0.5.into(),
            magma_loss: 0.25.into(),
            winch_seconds: 1.2.into(),
            additions: Default::default(),
        }
    }
}

impl ScriptTrait for MineLevel {}

impl Inspect for MineLevel {
    fn inspect(&self, check: &mut Inspection) {
        check.needs("cave", *self.cave, Wanted::node::<Cave>());
        check.needs("terminal", *self.terminal, Wanted::node::<Panel>());
        check.may_have("stage", *self.stage, Wanted::node::<Stage>());
        check.needs_in_scene::<FirstPersonPlayer>("first-person-player");
        let graph = check.graph;
        if scripted::<FirstPersonPlayer>(graph)
            .any(|(_, player)| nodes::script::<Drill>(graph, *player.tool).is_none())
        {
            check.fault("the player's `tool` has no Drill script. Put data/prefabs/drill.rgs under its camera, and set `tool` to that.");
        }
        if self.terms.ranks.is_empty() {
            check.fault("`terms.ranks` is empty. Add one, whose sales are the quota.");
        }
    }
}
