//! Keeps the settings in play and their file in step, whichever of the two is changed.

use super::Settings;
use crate::{
    common::storage::{self, Stamp},
    saved::Saved,
};
use serde_json::{Value, json};
use std::path::PathBuf;

/// How often the file is looked at, in seconds.
const INTERVAL: f32 = 1.0;

/// The settings file. One that is broken is never written over: it waits for its owner to mend it.
pub struct SettingsFile {
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    saved: Settings,
    /// The file's stamp, and the settings in play, at the end of the last `sync`.
    seen: Option<(Option<Stamp>, Settings)>,
    complaint: Option<String>,
    seconds: f32,
}

impl SettingsFile {
    pub fn at(path: Option<PathBuf>) -> Self {
        Self {
            path,
            saved: Settings::default(),
            seen: None,
            complaint: None,
            seconds: 0.0,
        }
    }

    /// Whether it is time to [`sync`](Self::sync), now that `seconds` more have passed.
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.seconds += seconds;
        self.seconds > INTERVAL
    }

    /// Takes up edits to the file, and writes to it what has changed in `settings`. Returns what is
    /// wrong with the file, the first time that it is so.
    pub fn sync(&mut self, settings: &mut Settings) -> Option<String> {
        self.seconds = 0.0;
        let path = self.path.as_ref()?;
        let found = storage::stamp(path);
        if self
            .seen
            .as_ref()
            .is_some_and(|seen| (&seen.0, &seen.1) == (&found, settings))
        {
            return None;
        }
        let read = match found {
            Some(_) => Settings::read(path),
            None => Ok(self.saved.clone()),
        };
        let complaint = match read {
            Err(error) => Some(format!(
                "{error}. The file is left as it is: mend it, and the game reads it again."
            )),
            Ok(theirs) => {
                *settings = merge(&self.saved, settings, &theirs);
                self.saved = theirs;
                let written = (*settings != self.saved).then(|| settings.write(path));
                match written {
                    Some(Err(error)) => Some(error.to_string()),
                    _ => {
                        self.saved = settings.clone();
                        unknown_fields(settings).map(|it| format!("{}: {it}", path.display()))
                    }
                }
            }
        };
        // After our own write this stamp is stale, so the file is read once more. A stamp taken
        // afterwards could hide an edit made meanwhile.
        self.seen = Some((found, settings.clone()));
        let known = std::mem::replace(&mut self.complaint, complaint.clone());
        complaint.filter(|complaint| Some(complaint) != known.as_ref())
    }
}

/// `theirs`, with whatever `ours` has changed since `base`.
fn merge(base: &Settings, ours: &Settings, theirs: &Settings) -> Settings {
    let (mut merged, old) = (json!(theirs), json!(base));
    for (field, value) in json!(ours).as_object().into_iter().flatten() {
        if field != "keys" && *value != old[field] {
            merged[field] = value.clone();
        }
    }
    let mut merged: Settings = serde_json::from_value(merged).unwrap_or_else(|_| ours.clone());
    for (action, button) in ours.keys.iter() {
        if button != base.keys.button(action) {
            merged.keys.bind(action, button);
        }
    }
    merged
}

fn unknown_fields(settings: &Settings) -> Option<String> {
    let list = |fields: &Value| {
        let names = fields.as_object().into_iter().flatten();
        Vec::from_iter(names.take(12).map(|(name, _)| format!("`{name:.40}`"))).join(", ")
    };
    let (unknown, known) = (json!(settings.unknown), json!(Settings::default()));
    (!settings.unknown.is_empty()).then(|| {
        let (unknown, known) = (list(&unknown), list(&known));
        format!("no setting is named {unknown}, so it has no effect. The settings are {known}.")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::input::{Action, Button};
    use fyrox::keyboard::KeyCode;
    use std::fs;

    /// A game that has just started with this file.
    struct Game {
        folder: tempfile::TempDir,
        file: SettingsFile,
        settings: Settings,
    }

    impl Game {
        fn start(text: &str) -> (Self, Option<String>) {
            let folder = tempfile::tempdir().unwrap();
            let file = SettingsFile::at(Some(folder.path().join("settings.json")));
            let mut game = Self {
                folder,
                file,
                settings: Settings::default(),
            };
            game.edit(text);
            let complaint = game.sync();
            (game, complaint)
        }

        fn edit(&self, text: &str) {
            fs::write(self.folder.path().join("settings.json"), text).unwrap();
        }

        fn text(&self) -> String {
            fs::read_to_string(self.folder.path().join("settings.json")).unwrap()
        }

        fn sync(&mut self) -> Option<String> {
            self.file.sync(&mut self.settings)
        }

        /// Turns the volume down in the menu, and returns the file.
        fn save(&mut self) -> Value {
            self.settings.volume = 0.5;
            assert_eq!(self.sync(), None);
            let saved: Value = serde_json::from_str(&self.text()).unwrap();
            assert_eq!(saved["volume"], 0.5);
            saved
        }
    }

    #[test]
    fn a_file_with_no_header_is_read_and_left_as_it_was_typed() {
        let (game, complaint) = Game::start("{\"fov\": 90}");
        assert_eq!((game.settings.fov, complaint), (Some(90.0), None));
        assert_eq!(game.text(), "{\"fov\": 90}");
    }

    #[test]
    fn choices_may_be_typed_with_capitals() {
        let (plain, _) = Game::start(r#"{"quality": "low", "window": "fullscreen"}"#);
        let (game, complaint) = Game::start(r#"{"quality": "Low", "window": "FULLSCREEN"}"#);
        assert_eq!((game.settings, complaint), (plain.settings, None));
    }

    #[test]
    fn an_empty_file_is_saved_over() {
        for empty in ["", "\u{feff} \r\n"] {
            let (mut game, complaint) = Game::start(empty);
            assert_eq!(complaint, None);
            assert_eq!(game.save()["format"], "diorama-settings");
        }
    }

    #[test]
    fn a_misspelt_field_is_named_once_and_kept() {
        let (mut game, complaint) = Game::start("{\"fvo\": 90, \"invert_look\": true}");
        let complaint = complaint.unwrap();
        for part in ["settings.json", "`fvo`", "`fov`"] {
            assert!(complaint.contains(part), "{complaint}");
        }
        assert!(game.settings.invert_look);
        assert_eq!(game.save()["fvo"], 90);
    }

    #[test]
    fn an_edit_during_play_is_merged_with_what_the_menus_changed() {
        let (mut game, _) = Game::start("{\"fov\": 90}");
        let key = Button::Key(KeyCode::KeyG);
        game.settings.keys.bind(Action::Use, key);
        game.edit("{\"fov\": 100, \"keys\": {\"jump\": {\"key\": \"KeyJ\"}}}");
        let saved = game.save();
        assert_eq!(
            (game.settings.fov, &saved["fov"]),
            (Some(100.0), &json!(100.0))
        );
        let keys = ["jump", "use"].map(|action| &saved["keys"][action]["key"]);
        assert_eq!(keys, ["KeyJ", "KeyG"]);
    }

    #[test]
    fn a_file_broken_during_play_is_kept_and_read_again_once_mended() {
        let (mut game, _) = Game::start("{\"fov\": 90}");
        game.edit("{\"fov\": 100,");
        game.settings.invert_look = true;
        assert!(game.sync().unwrap().contains("line 1"));
        assert_eq!(
            (game.settings.fov, &*game.text()),
            (Some(90.0), "{\"fov\": 100,")
        );
        game.edit("{\"fov\": 100 }");
        let saved = game.save();
        assert!(saved["fov"] == 100.0 && saved["invert_look"] == true);
    }
}
