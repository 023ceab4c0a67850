//! Shows a scene as its own camera does, the first time that it is opened.

use fyrox::scene::camera::{Camera, Projection};
use fyroxed_base::{
    Editor, Message,
    camera::DEFAULT_Z_OFFSET,
    plugin::EditorPlugin,
    settings::scene::{SceneCameraSettings, SceneSettings},
};

pub struct FirstView;

impl EditorPlugin for FirstView {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::AddScene { scene, path } = message else {
            return;
        };
        let mut cameras = scene
            .graph
            .linear_iter()
            .filter_map(|node| node.cast::<Camera>());
        let Some(camera) = cameras.find(|camera| camera.is_enabled()) else {
            return;
        };
        // The editor's orthographic view cannot turn.
        let (Projection::Perspective(_), Some(look)) = (
            camera.projection(),
            camera.look_vector().try_normalize(1e-6),
        ) else {
            return;
        };
        let camera_settings = SceneCameraSettings {
            // The editor's camera hangs behind the point that it orbits.
            position: camera.global_position() - look * DEFAULT_Z_OFFSET,
            yaw: look.x.atan2(look.z),
            pitch: (-look.y).asin(),
            projection: camera.projection().clone(),
        };
        let first = SceneSettings {
            camera_settings,
            ..Default::default()
        };
        editor
            .settings
            .scene_settings
            .entry(path.clone())
            .or_insert(first);
    }
}
