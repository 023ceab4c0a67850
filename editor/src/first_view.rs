//! Opens a scene through its own camera's lens, and the first time from its own camera's place.

use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    scene::camera::{Camera, Projection},
};
use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    scene::GameScene,
    settings::scene::{NodeInfo, SceneCameraSettings, SceneSettings},
};

#[derive(Default)]
pub struct FirstView {
    /// The editor resets its lens as it adds a scene, so the lens and the distance from the point
    /// that it orbits wait for the end of that update.
    pending: Option<(Projection, f32)>,
}

impl EditorPlugin for FirstView {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::AddScene { scene, path } = message else {
            return;
        };
        let mut cameras = scene
            .graph
            .linear_iter()
            .filter_map(|node| node.cast::<Camera>());
        // The editor's orthographic view cannot turn.
        let Some(camera) =
            cameras.find(|camera| camera.is_enabled() && camera.projection().is_perspective())
        else {
            return;
        };
        let look = camera.look_vector().try_normalize(1e-6).unwrap_or_default();
        // The editor's camera orbits, and zooms towards, a point ahead: best, one on the ground.
        let to_ground = -camera.global_position().y / look.y;
        let distance = if look.y < -0.3 {
            to_ground.clamp(3.0, 100.0)
        } else {
            3.0
        };
        let camera_settings = SceneCameraSettings {
            position: camera.global_position() + look * distance,
            yaw: look.x.atan2(look.z),
            pitch: (-look.y).clamp(-1.0, 1.0).asin(),
            projection: camera.projection().clone(),
        };
        // A level has a thousand nodes: list only the top ones.
        let below_root = scene
            .graph
            .pair_iter()
            .filter(|(_, node)| node.parent().is_some() && !node.children().is_empty());
        let node_infos = below_root
            .map(|(node, _)| (node.into(), NodeInfo { is_expanded: false }))
            .collect();
        let first = SceneSettings {
            camera_settings,
            node_infos,
        };
        editor
            .settings
            .scene_settings
            .entry(path.clone())
            .or_insert(first);
        self.pending = Some((camera.projection().clone(), distance));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some((lens, distance)) = self.pending.take()
            && let Some(view) = editor
                .scenes
                .current_scene_controller_mut()
                .downcast_mut::<GameScene>()
        {
            view.camera_controller.z_offset = -distance;
            view.camera_controller
                .set_projection(&mut editor.engine.scenes[view.scene].graph, lens);
        }
    }
}
