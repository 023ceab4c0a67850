//! Puts the editor together, for `main` and for the tests that drive it.

mod bad_scenes;
mod first_view;
mod play;
mod scripts;
#[cfg(doctest)]
mod snippets;

use fyrox::core::algebra::Vector2;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use std::path::PathBuf;

/// The editor for the project in the working directory, about to open `scenes`.
pub fn with_scenes(scenes: Vec<PathBuf>) -> Editor {
    let startup = StartupData {
        working_directory: PathBuf::new(),
        scenes,
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), first_settings());
    editor.add_game_plugin(diorama_game::Game::default());
    fyrox_diorama::editor::install(&mut editor);
    editor.add_editor_plugin(first_view::FirstView::default());
    editor.add_editor_plugin(bad_scenes::NameFaults);
    editor.add_editor_plugin(scripts::Scripts::default());
    editor.add_editor_plugin(play::StopReading::default());
    editor
}

/// Used until the user has a `settings.ron`.
fn first_settings() -> Settings {
    let mut settings = Settings::default();
    settings.windows.window_size = Vector2::new(1280.0, 720.0);
    // With no window manager, as under Xvfb, it never gets the focus and would never draw.
    settings.general.suspend_unfocused_editor = false;
    // The grid flickers on a level's floor, and hundreds of wire colliders and lamps hide the rest.
    settings.graphics.draw_grid = false;
    settings.debugging.show_physics = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_light_bounds = false;
    settings.debugging.show_camera_bounds = false;
    settings
}
