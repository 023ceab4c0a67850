//! The recording that `--record` asks for.

use crate::saved::{FileError, Replay, Run, Saved};
use std::path::PathBuf;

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
