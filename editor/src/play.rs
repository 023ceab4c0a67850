//! Tidies up after Play.

use fyroxed_base::{Editor, Mode, plugin::EditorPlugin};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// The Stop button leaves the editor's two readers of the game's output spinning, a core each.
#[derive(Default)]
pub struct StopReading(Option<Arc<AtomicBool>>);

impl EditorPlugin for StopReading {
    fn on_mode_changed(&mut self, editor: &mut Editor) {
        match &editor.mode {
            Mode::Play { active, .. } => self.0 = Some(active.clone()),
            Mode::Build { .. } => {}
            Mode::Edit => {
                if let Some(active) = self.0.take() {
                    active.store(false, Ordering::SeqCst);
                }
            }
        }
    }
}
