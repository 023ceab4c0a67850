//! The game's own levels, as the command line and the title screen name them, and their scripts.

pub use crate::{common::*, mine, village, wilds};

use crate::{
    common::script::{Fault, prelude::*},
    scripts::{self, FirstPersonPlayer, IsometricPlayer},
};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::PluginRegistrationContext,
};
use fyrox_diorama::Technique;

/// The levels, in the order of their keys.
pub static LEVELS: [&LevelInfo; 3] = [&mine::INFO, &wilds::INFO, &village::INFO];

impl LevelInfo {
    /// The level with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        LEVELS.into_iter().find(|level| level.name == name)
    }

    /// The rules that a scene's scripts ask for. A scene with no player has none.
    pub fn of_scene(graph: &Graph) -> Option<&'static Self> {
        let kinds = [
            (has::<mine::MineLevel>(graph), &mine::INFO),
            (has::<wilds::WildsLevel>(graph), &wilds::INFO),
            (has::<village::VillageLevel>(graph), &village::INFO),
            (
                has::<FirstPersonPlayer>(graph),
                &scripts::first_person::INFO,
            ),
            (has::<IsometricPlayer>(graph), &scripts::isometric::INFO),
        ];
        kinds
            .into_iter()
            .find_map(|(found, info)| found.then_some(info))
    }

    /// The level that has a spot for `technique`.
    pub fn showing(technique: Technique) -> &'static Self {
        match technique {
            Technique::ViewModel | Technique::Fog => &mine::INFO,
            Technique::Cutout | Technique::CardShadows | Technique::Dof => &village::INFO,
            _ => &wilds::INFO,
        }
    }
}

fn has<S: ScriptTrait>(graph: &Graph) -> bool {
    scripted::<S>(graph).next().is_some()
}

fn script_types() -> impl Iterator<Item = &'static ScriptType> {
    [
        scripts::SCRIPTS,
        mine::SCRIPTS,
        wilds::SCRIPTS,
        village::SCRIPTS,
    ]
    .into_iter()
    .flatten()
}

/// Teaches the engine the game's scripts and nodes.
pub(crate) fn register(context: &PluginRegistrationContext) {
    mine::register(context);
    script_types()
        .for_each(|script| (script.register)(&context.serialization_context.script_constructors));
}

/// Teaches the inspector their fields.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    scripts::register_fields(editors);
    mine::register_fields(editors);
    wilds::register_fields(editors);
    village::register_fields(editors);
}

/// Everything that the scripts of a scene lack. `root` is the scene's top node.
pub fn faults(graph: &Graph, root: Handle<Node>) -> Vec<Fault> {
    let mut faults = Vec::new();
    script_types().for_each(|script| (script.inspect)(graph, root, &mut faults));

    let mut players = graph.pair_iter().filter(|(_, node)| {
        let is_player = node.has_script::<FirstPersonPlayer>()
            || node.has_script::<IsometricPlayer>()
            || node.has_script::<wilds::parts::Wizard>();
        is_player && node.is_globally_enabled()
    });
    if let Some((_, first)) = players.next() {
        faults.extend(players.map(|(node, second)| Fault {
            node,
            text: format!(
                "`{}`: the scene already has the player `{}`. Delete or disable one of them.",
                second.name(),
                first.name()
            ),
        }));
    }
    faults
}
