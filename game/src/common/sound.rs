//! Sounds by name, from `data/sound/NAME.wav`.

use std::path::PathBuf;

pub(crate) const FOLDER: &str = "data/sound";

/// What a level asks to hear during one tick. With no audio device, nothing is heard.
#[derive(Debug, Default)]
pub struct Sounds {
    pub(crate) once: Vec<Cue>,
    pub(crate) looping: Vec<Cue>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    pub name: &'static str,
    pub gain: f32,
    pub pitch: f32,
}

impl Sounds {
    /// The file of the sound with this name.
    pub fn path(name: &str) -> PathBuf {
        format!("{FOLDER}/{name}.wav").into()
    }

    /// The name of every sound asked for.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.once.iter().chain(&self.looping).map(|cue| cue.name)
    }

    /// Plays a sound once.
    pub fn play(&mut self, name: &'static str) {
        self.play_with(name, 1.0, 1.0);
    }

    /// Plays a sound once. A `gain` and a `pitch` of 1 leave it as it is.
    pub fn play_with(&mut self, name: &'static str, gain: f32, pitch: f32) {
        self.once.push(Cue { name, gain, pitch });
    }

    /// Loops a sound for as long as this is called every tick, following `gain` and `pitch`.
    pub fn keep_playing(&mut self, name: &'static str, gain: f32, pitch: f32) {
        self.looping.push(Cue { name, gain, pitch });
    }
}
