//! Keeps skinned models whole in the editor, which does not update their nodes.

use super::open_scene::OpenScene;
use crate::import::SkinBones;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin};

pub(super) struct RestoreBones;

impl EditorPlugin for RestoreBones {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(OpenScene { graph, .. }) = OpenScene::of(editor) {
            SkinBones::restore_all(graph);
        }
    }
}
