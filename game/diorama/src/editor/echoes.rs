//! Mends undo and redo in the inspector.
//!
//! When Fyrox 1.0.1 shows a new value in an inheritable field, the field reports it as the user's
//! edit, because `UiMessage::clone` forgets that a message only synchronises. So an undo is at once
//! followed by a new step, which ends the redo history, and selecting a node can change it.

use fyrox::{
    engine::ApplicationLoopController,
    gui::{inspector::InspectorMessage, message::UiMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};

/// Must come before the inspector's plugin. An update handles all of the user's input before it
/// first synchronises, so any edit that is reported after that is an echo.
#[derive(Default)]
pub(super) struct DropEchoes {
    synchronised: bool,
}

impl EditorPlugin for DropEchoes {
    fn on_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.synchronised = false;
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.synchronised = true;
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if self.synchronised
            && let Some(plugin) = editor.plugins.try_get::<InspectorPlugin>()
            && let Some(InspectorMessage::PropertyChanged(_)) = message.data_from(plugin.inspector)
        {
            super::consume(message);
        }
    }
}
