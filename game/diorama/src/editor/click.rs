//! Lets a click pass through the empty pixels of a sprite.
//!
//! The editor picks by the triangles that a node submits, and does not tell the node where it
//! points. So the click is noted here, just before the editor handles it.

use super::open_scene::OpenScene;
use crate::pipeline::state::set_click;
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, plugin::EditorPlugin};

pub(super) struct NoteClicks;

impl EditorPlugin for NoteClicks {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        set_click(None);
        if let Some(&WidgetMessage::MouseUp { pos, .. }) = message.data()
            && message.destination() == editor.scene_viewer.frame()
        {
            let ui = editor.engine.user_interfaces.first();
            let pixel = pos - editor.scene_viewer.frame_bounds(ui).position;
            set_click(OpenScene::of(editor).map(|scene| scene.ray_at(pixel)));
        }
    }
}
