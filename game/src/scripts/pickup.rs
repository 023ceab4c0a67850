//! Something that the player takes by walking up to it.

use crate::common::script::prelude::*;

/// Vanishes when the player comes near, and is carried from then on. A door can ask for it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d732d766-0a1b-5293-9cb5-e865f5fd9b0f")]
#[visit(optional)]
pub struct Pickup {
    /// What the player calls it.
    pub item: InheritableVariable<String>,
    /// How near the player must come, in metres.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Whether the player has it.
    #[visit(skip)]
    #[reflect(hidden)]
    pub taken: bool,
}

impl Default for Pickup {
    fn default() -> Self {
        Self {
            item: "Key".to_owned().into(),
            reach: 1.0.into(),
            taken: Default::default(),
        }
    }
}

impl ScriptTrait for Pickup {}

impl Inspect for Pickup {
    fn inspect(&self, check: &mut Inspection) {
        if self.item.trim().is_empty() {
            check.fault("`item` is empty. Type what the player should call it.");
        }
    }
}
