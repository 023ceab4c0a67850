//! Shows each `SpriteAnchor` in its place for the viewport's camera, as its tick does in a game.
//!
//! Only global transforms move. The editor neither saves those nor shows them as fields.

use super::open_scene::OpenScene;
use crate::{SpriteAnchor, effects::anchor::position_for, prelude::*, view::Viewpoint};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Must come after the plugins that play clips and follow pins.
pub(super) struct FollowAnchors;

impl EditorPlugin for FollowAnchors {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(OpenScene { graph, view, .. }) = OpenScene::of(editor) else {
            return;
        };
        let eye = Viewpoint::of_camera(&graph[view.camera_controller.camera]);
        let anchors = graph.linear_iter().filter_map(Node::cast::<SpriteAnchor>);
        let placed =
            |anchor: &SpriteAnchor| Some((anchor.handle(), position_for(anchor, &*graph, &eye)?));
        for (anchor, position) in Vec::from_iter(anchors.filter_map(placed)) {
            let own = graph[anchor].local_transform().clone();
            graph[anchor].set_position(position.into());
            graph.update_hierarchical_data_for_descendants(anchor);
            graph[anchor].set_local_transform(own);
        }
    }
}
