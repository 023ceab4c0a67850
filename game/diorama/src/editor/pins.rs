//! Shows a rig's pinned children on their bones, as `Rig::update` does in a game.
//!
//! Only their global transforms move. The editor neither saves those nor shows them as fields.

use super::open_scene::OpenScene;
use crate::{Rig, prelude::*};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Must come after the plugin that plays clips.
pub(super) struct FollowPins;

impl EditorPlugin for FollowPins {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(OpenScene { graph, .. }) = OpenScene::of(editor) else {
            return;
        };
        let mut saved = Vec::new();
        for (child, point) in pinned(graph) {
            if let Ok(node) = graph.try_get_node_mut(child) {
                let own = node.local_transform().clone();
                node.set_position(point.push(own.position().z));
                saved.push((child, own));
                graph.update_hierarchical_data_for_descendants(child);
            }
        }
        // Backwards, in case two pins name one child.
        for (child, own) in saved.into_iter().rev() {
            graph[child].set_local_transform(own);
        }
    }
}

fn pinned(graph: &Graph) -> Vec<(Handle<Node>, Vector2<f32>)> {
    let rigs = graph.linear_iter().filter_map(Node::cast::<Rig>);
    rigs.flat_map(|rig| {
        let pins = rig.pins.iter();
        pins.filter_map(|pin| Some((pin.node, rig.bone_position(&pin.bone)?)))
    })
    .collect()
}
