//! The scripts of the wilds' prefabs. Each says what its node is to the rules, and names its parts.

use super::{
    WildsLevel,
    rules::{Breed, Element, FoeStats, LootKind, Spell, WizardStats},
};
use crate::common::script::prelude::*;
use fyrox::scene::camera::Camera;

/// All that fights, or is fought over, needs the rules.
fn needs_rules(check: &mut Inspection) {
    check.needs_in_scene::<WildsLevel>("wilds-level");
}

/// The player who fights.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "35fb81e1-026a-5bcf-bdb8-85d8942100d2")]
#[visit(optional)]
pub struct Wizard {
    /// How it moves and fights.
    pub stats: InheritableVariable<WizardStats>,
    /// The rig or card that shows it.
    pub figure: InheritableVariable<Handle<Node>>,
    /// The camera that follows it.
    pub camera: InheritableVariable<Handle<Node>>,
    /// As a multiple of the usual 25 metres.
    #[reflect(min_value = 0.3, max_value = 3.0, step = 0.05)]
    pub camera_distance: InheritableVariable<f32>,
}

impl Default for Wizard {
    fn default() -> Self {
        Self {
            stats: Default::default(),
            figure: Default::default(),
            camera: Default::default(),
            camera_distance: 1.0.into(),
        }
    }
}

impl ScriptTrait for Wizard {}

impl Inspect for Wizard {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
        check.needs(
            "figure",
            *self.figure,
            Wanted::any("the rig or card that shows it"),
        );
        check.needs("camera", *self.camera, Wanted::node::<Camera>());
    }
}

/// Sleeps until the wizard comes near, and then fights. A status on its rig is its first ailment.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "dd80bd4b-6e75-5c10-bc95-4a528b29d6b6")]
#[visit(optional)]
pub struct Foe {
    /// How it fights.
    pub breed: InheritableVariable<Breed>,
    /// How hard.
    pub stats: InheritableVariable<FoeStats>,
    /// Whether it curses with frost, wears the skin `frost`, and is hurt more by fire.
    pub wintry: InheritableVariable<bool>,
    /// Whether it faces left as it sleeps.
    pub faces_left: InheritableVariable<bool>,
    /// The rig or card that shows it.
    pub figure: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Foe {}

impl Inspect for Foe {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
        check.needs(
            "figure",
            *self.figure,
            Wanted::any("the rig or card that shows it"),
        );
    }
}

/// The ally, which joins the wizard when a cage is opened.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "867bba32-d279-5b95-9c6d-b983e3b8abd5")]
#[visit(optional)]
pub struct Owl {
    /// It attacks foes this near the wizard, in metres.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
    pub range: InheritableVariable<f32>,
    /// Between its attacks, in seconds.
    #[reflect(min_value = 0.4, max_value = 30.0, step = 0.1)]
    pub seconds: InheritableVariable<f32>,
    /// The rig that shows it.
    pub figure: InheritableVariable<Handle<Node>>,
}

impl Default for Owl {
    fn default() -> Self {
        Self {
            range: 8.0.into(),
            seconds: 1.7.into(),
            figure: Default::default(),
        }
    }
}

impl ScriptTrait for Owl {}

impl Inspect for Owl {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
    }
}

/// Flies to the wizard who comes near.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d3cbfb4f-2c17-5b92-8fe3-1d91262a209b")]
#[visit(optional)]
pub struct Loot {
    /// What it does.
    pub kind: InheritableVariable<LootKind>,
    /// The card that bobs.
    pub picture: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Loot {}

impl Inspect for Loot {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
    }
}

/// Something that flies. Its node follows it along the ground.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ca1a57fd-08a8-52a6-9b1a-caf8d244b0f6")]
#[visit(optional)]
pub struct Shot {
    /// The card that turns the way that it flies.
    pub picture: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Shot {}

impl Inspect for Shot {}

/// Tunes the spell of the element whose bolt this prefab is.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "540de9ac-e8ab-55ed-883b-f4f8ae29dc2d")]
#[visit(optional)]
pub struct Bolt {
    /// How it is shot.
    pub spell: InheritableVariable<Spell>,
}

impl ScriptTrait for Bolt {}

impl Inspect for Bolt {}

/// Announces a blow. Its node is a mark, which takes the blow's radius.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "087d1efb-37f4-52b2-8de9-7ec68ad77ded")]
#[visit(optional)]
pub struct Warning {
    /// The mark that grows to that radius as the time runs out.
    pub fuse: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Warning {}

impl Inspect for Warning {}

/// Shows a foe's health.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1bf6b501-f0b0-56e2-ae15-f44ebb3d4f8b")]
#[visit(optional)]
pub struct HealthBar {
    /// The card that shrinks.
    pub fill: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for HealthBar {}

impl Inspect for HealthBar {}

/// Makes a `CardField` of one-metre tiles under a `Ground` floor for the wilds' rules.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "cb9a2c4f-0dc6-5304-b084-01d56fb56d1a")]
#[visit(optional)]
pub struct FloorTiles {}

impl ScriptTrait for FloorTiles {}

impl Inspect for FloorTiles {}

/// Something to use or break. Its first collider is its footprint.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e0d53ac0-4669-5aac-82fb-65c876fd1274")]
#[visit(optional)]
pub struct Prop {
    /// What it is.
    pub kind: InheritableVariable<PropKind>,
    /// The `Solid` that is highlighted while it can be used, or that swells before it bursts.
    pub solid: InheritableVariable<Handle<Node>>,
    /// A chest's lid, or a cage's bars.
    pub moving_part: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Prop {}

impl Inspect for Prop {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
    }
}

/// What a [`Prop`] is.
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
#[type_uuid(id = "fb99dd8d-fdc1-5611-95c2-ea8970575f82")]
pub enum PropKind {
    /// Breaks, and drops loot.
    #[default]
    Urn,
    /// Explodes when it is hit.
    Pod,
    /// Holds a lasting gift.
    Chest,
    /// Holds the owl.
    Cage,
    /// Heals.
    Campfire,
}

/// Teaches an element and calls waves of foes. A defeat returns the wizard to the last one woken.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5ed357c9-d0b2-5d26-9f2c-8e1829071984")]
#[visit(optional)]
pub struct Shrine {
    /// What it teaches.
    pub element: InheritableVariable<Element>,
    /// The `Solid` that is highlighted while it can be woken.
    pub solid: InheritableVariable<Handle<Node>>,
    /// Spins until the shrine is won.
    pub crystal: InheritableVariable<Handle<Node>>,
    /// Turns the other way until then.
    pub runes: InheritableVariable<Handle<Node>>,
    /// What else vanishes when it is won.
    pub aura: InheritableVariable<Vec<Handle<Node>>>,
}

impl ScriptTrait for Shrine {}

impl Inspect for Shrine {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
    }
}

/// Opens when every shrine is won, and shuts while the boss fights.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1191fdc4-15be-5e2d-95d4-b69f0dc1b4e9")]
#[visit(optional)]
pub struct Gate {
    /// What sinks into the ground.
    pub bars: InheritableVariable<Handle<Node>>,
    /// How far it sinks, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub travel: InheritableVariable<f32>,
    /// What vanishes as each shrine is won.
    pub seals: InheritableVariable<Vec<Seal>>,
}

impl Default for Gate {
    fn default() -> Self {
        Self {
            bars: Default::default(),
            travel: 3.4.into(),
            seals: Default::default(),
        }
    }
}

impl ScriptTrait for Gate {}

impl Inspect for Gate {
    fn inspect(&self, check: &mut Inspection) {
        needs_rules(check);
    }
}

/// One seal of a [`Gate`].
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "4b14a838-7775-5766-ac84-28da80a6e874")]
#[visit(optional)]
pub struct Seal {
    /// Of the shrine that breaks it.
    pub element: Element,
    /// What shows it.
    pub node: Handle<Node>,
}
