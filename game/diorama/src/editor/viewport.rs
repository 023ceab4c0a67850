//! Keeps the viewport showing what the game would: our render pass, and art as it was last saved.

use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::time::{Duration, Instant};

#[derive(Default)]
pub(super) struct Viewport {
    /// The editor sleeps a frame after it regains focus, which is before changed art has reloaded.
    awake_until: Option<Instant>,
    focused: bool,
}

impl EditorPlugin for Viewport {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            crate::add_render_pass(&mut graphics.renderer);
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
