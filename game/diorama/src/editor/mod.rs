//! Diorama in the Fyrox editor. This module needs the `editor` feature.

mod drop;
mod echoes;
mod fields;
mod menu;
mod open_scene;
mod playback;
mod presets;
mod scatter;
mod starters;
mod thumbnails;
mod widgets;

use crate::{Clouds, StatusOverlay};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    gui::message::{MessageData, UiMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::time::{Duration, Instant};

/// Gives `editor` our nodes' menus, fields, previews and render pass. Call it before `Editor::run`.
/// The game's plugin must still call [`install`](crate::install).
pub fn install(editor: &mut Editor) {
    fields::register(editor);
    thumbnails::register(editor);
    editor
        .plugins
        .0
        .insert(0, Some(Box::new(echoes::DropEchoes::default())));
    let menu = menu::CreateMenus::default();
    let playback = playback::Playback::new(editor);
    let scatter = scatter::Scatter::new(editor);
    let statuses = presets::PresetPanel::<StatusOverlay>::new(editor);
    let clouds = presets::PresetPanel::<Clouds>::new(editor);
    editor
        .plugins
        .add(Viewport::default())
        .add(fields::OursFirst)
        .add(menu)
        .add(drop::DropArt);
    editor
        .plugins
        .add(playback)
        .add(scatter)
        .add(statuses)
        .add(clouds);
}

/// Keeps the viewport showing what the game would.
#[derive(Default)]
struct Viewport {
    /// The editor sleeps a frame after it regains focus, which is before changed art has reloaded.
    awake_until: Option<Instant>,
    focused: bool,
}

impl EditorPlugin for Viewport {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            let renderer = &mut graphics.renderer;
            let passes = renderer.render_passes().len();
            crate::add_render_pass(renderer);
            // A stage replaces the whole frame, so the selection outline must come after our pass.
            if renderer.render_passes().len() > passes
                && let Some(outline) = &editor.highlighter
            {
                renderer.remove_render_pass(outline.clone());
                renderer.add_render_pass(outline.clone());
            }
        }
        // The editor looks for changed files only as it gains focus, and misses a slow save.
        editor
            .engine
            .resource_manager
            .state()
            .process_filesystem_events();
        if editor.focused && !self.focused {
            self.awake_until = Some(Instant::now() + Duration::from_secs(2));
        }
        self.focused = editor.focused;
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.awake_until.is_some_and(|until| Instant::now() < until)
    }
}

/// Hides `message` from the editor's own handlers, which ignore `UiMessage::handled`.
fn consume(message: &mut UiMessage) {
    #[derive(Clone, Debug, PartialEq)]
    struct Consumed;
    impl MessageData for Consumed {}

    message.data = Box::new(Consumed);
}
