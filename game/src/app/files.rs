//! The two files that play writes: the settings and the recording.

use super::Settings;
use crate::saved::{FileError, Replay, Run, Saved};
use std::path::PathBuf;

/// Where the settings are kept, and what was last there.
#[derive(Default)]
pub struct SettingsFile {
    /// None if the file is broken: it is kept for its owner to mend, and never written over.
    path: Option<PathBuf>,
    saved: Settings,
}

impl SettingsFile {
    pub fn open() -> Result<Self, FileError> {
        let path = Settings::path();
        let saved = path
            .as_deref()
            .filter(|path| path.exists())
            .map(Settings::read)
            .transpose()?;
        Ok(Self {
            path,
            saved: saved.unwrap_or_default(),
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.saved
    }

    /// Writes the settings, if they have changed.
    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.saved) else {
            return Ok(());
        };
        self.saved = settings.clone();
        settings.write(path)
    }
}

/// Saves play as it goes, so that a crash leaves a replay that leads up to it.
pub struct Recorder {
    path: PathBuf,
    finished: Vec<Run>,
    ticks: usize,
    next_save: usize,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            finished: Vec::new(),
            ticks: 0,
            next_save: 1,
        }
    }

    pub fn finish_run(&mut self, run: Run) {
        self.finished.push(run);
    }

    /// Saves every second at first, and more rarely as the file grows.
    pub fn count_tick(&mut self, current: &Run) -> Result<(), FileError> {
        self.ticks += 1;
        if self.ticks < self.next_save {
            return Ok(());
        }
        self.next_save = self.ticks + (self.ticks / 20).max(60);
        self.save(Some(current))
    }

    pub fn save(&self, current: Option<&Run>) -> Result<(), FileError> {
        let runs: Vec<_> = self.finished.iter().chain(current).cloned().collect();
        if runs.is_empty() {
            Ok(())
        } else {
            Replay { runs }.write(&self.path)
        }
    }
}
