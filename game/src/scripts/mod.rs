//! The scripts that work in any scene: the two players, and what they meet.
//!
//! A script holds its handles and its tuning. What decides the game runs in the level's fixed tick,
//! so that replays are exact. What only moves, such as a door's swing, runs in `on_update`.

mod basic_level;
mod body;
mod camera;
mod door;
mod drill;
mod exit;
pub mod first_person;
mod floor;
pub(crate) mod guest;
pub(crate) mod held_model;
mod interactions;
pub mod isometric;
mod lantern;
mod pickup;
mod spinner;
mod villager;
mod walker;

pub use basic_level::{Ambience, BasicLevel};
pub use camera::{IsometricCamera, TILT};
pub use door::Door;
pub use drill::Drill;
pub use exit::Exit;
pub use first_person::FirstPersonPlayer;
pub use isometric::IsometricPlayer;
pub use lantern::Lantern;
pub use pickup::Pickup;
pub use spinner::Spinner;
pub use villager::{Villager, Voice};
pub(crate) use {
    body::Physics,
    camera::Viewpoint,
    drill::Handling,
    interactions::with_interactions,
    villager::{Stroller, Talk},
    walker::Walker,
};

use crate::common::script::prelude::*;
use fyrox::gui::inspector::editors::{
    PropertyEditorDefinitionContainer, inherit::InheritablePropertyEditorDefinition,
};
use fyrox::scene::camera::Camera;
use std::path::PathBuf;

pub(crate) const SCRIPTS: &[ScriptType] = &[
    ScriptType::of::<BasicLevel>(),
    ScriptType::of::<Door>(),
    ScriptType::of::<Drill>(),
    ScriptType::of::<Exit>(),
    ScriptType::of::<FirstPersonPlayer>(),
    ScriptType::of::<IsometricCamera>(),
    ScriptType::of::<IsometricPlayer>(),
    ScriptType::of::<Lantern>(),
    ScriptType::of::<Pickup>(),
    ScriptType::of::<Spinner>(),
    ScriptType::of::<Villager>(),
];

/// Gives the inspector a widget for each type of field that the engine has none for.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Ambience, _>();
    editors.register_inheritable_enum::<Voice, _>();
    editors.insert(InheritablePropertyEditorDefinition::<PathBuf>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
}

/// Switches off the other cameras that draw to the window, which a scene may have had before a
/// player was dropped into it.
pub(crate) fn use_only_camera(graph: &mut Graph, ours: Handle<Node>) {
    for (handle, node) in graph.pair_iter_mut() {
        if let Some(camera) = node.cast_mut::<Camera>()
            && handle != ours
            && camera.render_target().is_none()
        {
            camera.set_enabled(false);
        }
    }
}
