//! A lantern that the player can light.

use crate::common::{nodes, script::prelude::*};
use fyrox_diorama::Card;

/// Burns, or waits to be lit. If its node is a card, that plays the tag `lit` or `dark`.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "23892cce-c16c-5edb-bd71-d6c9ce86fbe0")]
#[visit(optional)]
pub struct Lantern {
    /// Whether it burns.
    pub lit: InheritableVariable<bool>,
    /// The light, which is enabled while it burns.
    pub light: InheritableVariable<Handle<Node>>,
    /// Where it stands, as an errand's objective says it: "by the pond".
    pub whereabouts: InheritableVariable<String>,
}

impl ScriptTrait for Lantern {}

impl Lantern {
    /// Lights the lantern on `node`, or puts it out.
    pub fn set_lit(graph: &mut Graph, node: Handle<Node>, lit: bool) {
        let Some(lantern) = nodes::script_mut::<Self>(graph, node) else {
            return;
        };
        *lantern.lit = lit;
        let light = *lantern.light;
        if let Ok(light) = graph.try_get_node_mut(light) {
            light.set_enabled(lit);
        }
        nodes::edit(graph, node, |card: &mut Card| {
            card.play(if lit { "lit" } else { "dark" });
        });
    }
}

impl Inspect for Lantern {
    fn inspect(&self, check: &mut Inspection) {
        check.may_have("light", *self.light, Wanted::any("a light"));
    }
}
