//! The way out of a level.

use crate::common::{Ending, script::prelude::*};
use std::path::{Path, PathBuf};

/// Leads to another scene, or ends the game, when the player walks into it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "09a0e1ac-1f92-570f-87e1-11627ad8a8f8")]
#[visit(optional)]
pub struct Exit {
    /// The scene that it leads to, such as data/village.rgs. Empty, it ends the game.
    pub scene: InheritableVariable<PathBuf>,
    /// How near the player must come, in metres.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// The end screen's heading, if it ends the game.
    pub closing_title: InheritableVariable<String>,
    /// Whether the player has been out of reach. One who starts on it does not leave at once.
    #[visit(skip)]
    #[reflect(hidden)]
    pub armed: bool,
}

impl Default for Exit {
    fn default() -> Self {
        Self {
            scene: Default::default(),
            reach: 0.9.into(),
            closing_title: "You found the way out".to_owned().into(),
            armed: Default::default(),
        }
    }
}

impl ScriptTrait for Exit {}

impl Exit {
    /// A path, not a prefab: a prefab would be loaded with this scene, and two could not lead to
    /// each other.
    pub(super) fn destination(&self) -> Option<&Path> {
        Some(self.scene.as_path()).filter(|path| !path.as_os_str().is_empty())
    }

    pub(super) fn ending(&self, seconds: f32) -> Option<Ending> {
        self.destination().is_none().then(|| Ending {
            won: true,
            title: (*self.closing_title).clone(),
            summary: format!("It took {}.", crate::common::hud::clock(seconds)),
        })
    }
}

impl Inspect for Exit {
    fn inspect(&self, check: &mut Inspection) {
        let is_scene = |path: &Path| {
            // A browser cannot ask whether a file exists.
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
                && (cfg!(target_family = "wasm") || path.is_file())
        };
        if let Some(path) = self.destination().filter(|path| !is_scene(path)) {
            check.fault(format!("`scene` is {}, which is no scene file. Choose an .rgs file, or empty it to end the game.", path.display()));
        }
    }
}
