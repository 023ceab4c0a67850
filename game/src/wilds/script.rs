//! The level script of the wilds.

use super::{
    parts::{Bolt, Foe, Loot, Shot, Warning, Wizard},
    rules::{Balance, Element, Tuning, WizardStats},
};
use crate::common::script::{prelude::*, script_of_prefab};
use fyrox_diorama::{SpriteShaderResource, StatusResource};

/// The rules of combat, and the prefabs that they call up. The floor is level, at height 0.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8bc72f74-3129-57be-9092-3c03f99b9ad0")]
#[visit(optional)]
pub struct WildsLevel {
    /// Damage, loot and the shrines' waves.
    pub balance: InheritableVariable<Balance>,
    /// What the screen says.
    pub words: InheritableVariable<Words>,
    /// The foe that closes in, as shrines and the boss summon it.
    pub brute: InheritableVariable<Prefab>,
    /// The foe that keeps away, as they summon it.
    pub cultist: InheritableVariable<Prefab>,
    /// The loot that adds to the score.
    pub gem: InheritableVariable<Prefab>,
    /// The loot that heals.
    pub heart: InheritableVariable<Prefab>,
    /// A foe's shot.
    pub orb: InheritableVariable<Prefab>,
    /// Announces a blow on the ground.
    pub warning: InheritableVariable<Prefab>,
    /// How fire is cast and shown.
    pub fire: InheritableVariable<ElementKit>,
    /// How poison is cast and shown.
    pub poison: InheritableVariable<ElementKit>,
    /// How frost is cast and shown.
    pub frost: InheritableVariable<ElementKit>,
    /// How storm is cast and shown.
    pub storm: InheritableVariable<ElementKit>,
    /// Signs and bursts. One that is empty is not shown.
    pub effects: InheritableVariable<Effects>,
}

impl ScriptTrait for WildsLevel {}

/// How one element is cast and shown.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "bac363ae-e43e-52af-936d-21e24a3d4bc9")]
#[visit(optional)]
pub struct ElementKit {
    /// Its shot, whose Bolt script tunes the spell.
    pub bolt: Prefab,
    /// Its flask.
    pub flask: Prefab,
    /// The mark that it leaves on the ground.
    pub splash: Prefab,
    /// Plays where it lands.
    pub burst: Prefab,
    /// The overlay on its victim.
    pub status: Option<StatusResource>,
}

/// Signs and bursts. A burst removes itself, by its root's lifetime.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "f6f27233-e84f-51fd-9421-dd2db04a9862")]
#[visit(optional)]
pub struct Effects {
    /// Lies where the pointer aims.
    pub reticle: Prefab,
    /// A mark that points to the next goal.
    pub compass: Prefab,
    /// Shows under a wounded foe.
    pub health_bar: Prefab,
    /// Lies where a foe is about to rise.
    pub summons: Prefab,
    /// Poison explodes.
    pub blast: Prefab,
    /// Fire meets frost.
    pub steam: Prefab,
    /// Storm meets frost, or a seal breaks.
    pub shatter: Prefab,
    /// One metre of lightning.
    pub arc: Prefab,
    /// The wizard gains something.
    pub blessing: Prefab,
    /// A blow falls.
    pub slam: Prefab,
    /// The wizard dodges.
    pub dust: Prefab,
    /// A foe falls.
    pub poof: Prefab,
    /// Something is smashed.
    pub shards: Prefab,
    /// A step in water.
    pub wake: Prefab,
    /// Loot is taken.
    pub glint: Prefab,
    /// The shader of a figure that is struck. Its `amount` falls from 1 to 0.
    pub flash: Option<SpriteShaderResource>,
    /// The shader of a foe that falls or rises. At an `amount` of 1 nothing is left of it.
    pub dissolve: Option<SpriteShaderResource>,
}

/// What the screen says.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "8dfab451-3905-5f56-969a-027895fec92a")]
#[visit(optional)]
pub struct Words {
    /// The objective while a shrine sleeps.
    pub wake_shrines: String,
    /// The objective once every seal is broken.
    pub find_boss: String,
    /// The objective while the boss fights.
    pub slay_boss: String,
    /// Over the boss's health.
    pub boss: String,
    /// As each of its three phases opens.
    pub roars: Vec<String>,
    /// As fire, poison, frost and storm are learned.
    pub lessons: Vec<String>,
    /// As the cage opens.
    pub owl_freed: String,
    /// As a shrine is won.
    pub seal_broken: String,
    /// As the last is won.
    pub gate_open: String,
    /// After a defeat.
    pub returned: String,
    /// The end screen's heading.
    pub victory: String,
}

impl Default for Words {
    fn default() -> Self {
        Self {
            wake_shrines: "Wake the shrines to break the seals".into(),
            find_boss: "Go north through the gate".into(),
            slay_boss: "Slay the Warden".into(),
            boss: "The Warden".into(),
            roars: [
                "The Warden wakes.",
                "The Warden calls its brood.",
                "The Warden rages!",
            ]
            .map(String::from)
            .into(),
            lessons: [
                "Fire burns, and sets off poison.",
                "Poison! Spill it, then set it alight with fire.",
                "Frost! It slows, then freezes. Storm shatters it; fire makes steam.",
                "Storm! It stuns, leaps between foes and runs through sludge.",
            ]
            .map(String::from)
            .into(),
            owl_freed: "The owl joins you. It casts the element that you held last.".into(),
            seal_broken: "A seal on the gate breaks.".into(),
            gate_open: "The last seal breaks. The gate to the north is open.".into(),
            returned: "You come to, lighter by some gems.".into(),
            victory: "The Warden falls".into(),
        }
    }
}

impl WildsLevel {
    pub(super) fn kit(&self, element: Element) -> &ElementKit {
        [&self.fire, &self.poison, &self.frost, &self.storm][element as usize]
    }

    /// Gathers the numbers from this script and its prefabs.
    pub(super) fn tuning(&self, wizard: WizardStats) -> Tuning {
        let spell = |element| script_of_prefab::<Bolt>(&self.kit(element).bolt).unwrap_or_default();
        let foe = |prefab| script_of_prefab::<Foe>(prefab).unwrap_or_default();
        Tuning {
            balance: *self.balance,
            wizard,
            spells: Element::ALL.map(|element| *spell(element).spell),
            summoned: [&*self.brute, &*self.cultist].map(|prefab| *foe(prefab).stats),
        }
    }
}

impl Inspect for WildsLevel {
    fn inspect(&self, check: &mut Inspection) {
        check.needs_in_scene::<Wizard>("wizard");
        check.needs_prefab::<Foe>("brute", &self.brute, "brute");
        check.needs_prefab::<Foe>("cultist", &self.cultist, "cultist");
        check.needs_prefab::<Loot>("gem", &self.gem, "gem");
        check.needs_prefab::<Loot>("heart", &self.heart, "heart");
        check.needs_prefab::<Shot>("orb", &self.orb, "shots/orb");
        check.needs_prefab::<Warning>("warning", &self.warning, "effects/warning");
        for element in Element::ALL {
            let name = element.name();
            check.needs_prefab::<Bolt>(
                &format!("{name}.bolt"),
                &self.kit(element).bolt,
                &format!("shots/bolt-{name}"),
            );
        }
    }
}
