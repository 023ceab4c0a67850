//! Names a scene that cannot be opened, and the files that one lacks. The stock editor names neither.

use diorama_game::session::{Loader, Request};
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::thread;

/// Reads each scene that is opened once more, as the game would, and logs what the game would say.
pub struct NameFaults;

impl EditorPlugin for NameFaults {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::LoadScene(path) = message else {
            return;
        };
        if path.extension().is_none_or(|extension| extension != "rgs") {
            return;
        }
        let loader = Loader::of(&editor.engine);
        // What another scene lacks is no fault of this one.
        let known = loader.missing();
        let loading = loader.begin(Request {
            scene: Some(path.clone()),
            ..Request::default()
        });
        let awaited = editor.loading_scenes.clone();
        thread::spawn(move || {
            // After a panic in the engine's reader, the editor would wait for the scene for ever.
            let loaded = loading.finish().inspect_err(|error| {
                awaited.lock().remove(&error.path);
            });
            if let Err(error) = loaded.and_then(|mut loaded| {
                loaded.missing.retain(|file| !known.contains(file));
                loaded.require_whole()
            }) {
                Log::err(error.to_string());
            }
        });
    }
}
