//! Which of the scene's cameras is looking, and what follows from that.

use super::SceneQuery;
use crate::{Focus, Stage, nodes::graph::node_of, prelude::*};
use fyrox::scene::camera::Camera;

impl SceneQuery {
    fn enabled_cameras<'a>(&self, graph: &'a Graph) -> impl Iterator<Item = &'a Camera> {
        let cameras = self.cameras.iter();
        let cameras = cameras.filter_map(|&camera| node_of::<Camera>(graph, camera));
        cameras.filter(|camera| camera.is_enabled())
    }

    /// The engine does not name the observer, so it is known by its matrices. `None` for a probe.
    pub(super) fn observer<'a>(&self, ctx: &RenderContext<'a>) -> Option<&'a Camera> {
        let observer = ctx.observer_position;
        let looking = self.enabled_cameras(ctx.graph).filter(|camera| {
            camera.view_matrix() == observer.view_matrix
                && camera.projection_matrix() == observer.projection_matrix
        });
        looking.min_by_key(|camera| camera.render_target().is_some())
    }

    /// Whether `camera` draws a picture beside the player's, such as a minimap.
    pub(super) fn is_aside(&self, camera: &Camera, graph: &Graph) -> bool {
        if camera.render_target().is_none() {
            return false;
        }
        match node_of::<Stage>(graph, self.stage) {
            // The editor gives the game's camera a render target to preview it.
            Some(stage) if stage.clock().is_none() => false,
            Some(stage) if !stage.cameras.is_empty() => !stage.cameras.contains(&camera.handle()),
            _ => self
                .enabled_cameras(graph)
                .any(|other| other.render_target().is_none()),
        }
    }

    /// The feet of the player whom `camera` follows.
    pub(super) fn focus(&self, camera: Option<&Camera>, graph: &Graph) -> Option<Vec3> {
        let marked_for = |camera: Handle<Node>| {
            let is_for =
                |node| node_of::<Focus>(graph, node).is_some_and(|it| *it.camera == camera);
            self.focuses.iter().copied().find(|&node| is_for(node))
        };
        let candidates = [
            camera.and_then(|camera| marked_for(camera.handle())),
            node_of::<Stage>(graph, self.stage).map(|stage| *stage.focus),
            marked_for(Handle::NONE),
        ];
        let mut candidates = candidates.into_iter().flatten();
        let node = candidates.find_map(|node| graph.try_get_node(node).ok())?;
        Some(node.global_position().into())
    }
}
