//! What smoke found, as `report.json` holds it.

use super::{html, junit};
use crate::{failure::Failure, output};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    path::{Path, PathBuf},
};

const INDEX: &str = "index.html";

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub ok: bool,
    pub levels: Vec<LevelReport>,
    /// A check for each file that was loaded. None if the run ended before that.
    pub files: Option<LevelReport>,
    /// The names of the pictures saved, in lower case.
    #[serde(skip)]
    pub pictures_taken: BTreeSet<String>,
    /// The scenes played, and all that they loaded.
    #[serde(skip)]
    pub files_used: BTreeSet<PathBuf>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct LevelReport {
    pub name: String,
    pub ok: bool,
    pub ticks: usize,
    /// Of the clock.
    pub seconds: f32,
    /// What the engine logged, and the files that were missing.
    pub errors: Vec<String>,
    pub checks: Vec<Check>,
    /// File names, in the report's folder.
    pub pictures: Vec<String>,
    /// The level's numbers at the end.
    pub state: BTreeMap<&'static str, f32>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub name: String,
    pub ok: bool,
    pub expected: String,
    pub seen: String,
    /// Those that show it, of the level's pictures.
    pub pictures: Vec<String>,
}

impl Check {
    pub fn new(
        name: impl Into<String>,
        ok: bool,
        expected: impl Into<String>,
        seen: impl Into<String>,
    ) -> Self {
        Self {
            name: name.into(),
            ok,
            expected: expected.into(),
            seen: seen.into(),
            pictures: Vec::new(),
        }
    }

    /// The failure of a run or a level that did not reach its end.
    pub fn unfinished(cause: impl ToString) -> Self {
        Self::new("smoke runs", false, "a whole run", cause.to_string())
    }

    pub fn complaint(&self) -> String {
        format!("expected {}; saw {}", self.expected, self.seen)
    }
}

impl Report {
    /// The levels, and then the files.
    pub fn sections(&self) -> impl Iterator<Item = &LevelReport> {
        self.levels.iter().chain(&self.files)
    }

    /// Works out the verdicts. Call it once.
    pub fn judge(&mut self) {
        for level in self.levels.iter_mut().chain(&mut self.files) {
            let seen = if level.errors.is_empty() {
                "none".to_owned()
            } else {
                level.errors.join("\n")
            };
            level.checks.push(Check::new(
                "no errors",
                level.errors.is_empty(),
                "no engine error and no missing file",
                seen,
            ));
            level.ok = level.checks.iter().all(|check| check.ok);
        }
        let ok = self.sections().all(|level| level.ok);
        self.ok = ok;
    }

    /// Judges, writes and prints the report, and fails if any part of it did.
    pub fn conclude(&self, folder: &Path) -> Result<(), Failure> {
        let mut report = self.clone();
        report.judge();
        let written = report.write(folder);
        // After a hang-up there is no terminal to write to.
        drop(report.sections().try_for_each(LevelReport::summarise));
        written?;
        match report.ok {
            true => Ok(()),
            false => Err(Failure::Check(format!(
                "smoke failed: see {}",
                folder.join(INDEX).display()
            ))),
        }
    }

    /// Records why the run ended early, under the level that it had reached.
    pub fn cut_short(&mut self, reason: Check) {
        let mut level = self.levels.pop().unwrap_or(LevelReport::named("start"));
        level.checks.push(reason);
        self.levels.push(level);
    }

    pub fn write(&self, folder: &Path) -> Result<(), Failure> {
        output::bytes(&folder.join("report.json"), output::to_json(self))?;
        output::bytes(&folder.join("junit.xml"), junit::document(self))?;
        output::bytes(&folder.join(INDEX), html::page(self))
    }
}

impl LevelReport {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| !check.ok)
    }

    /// How much was checked, and how long that took.
    pub fn extent(&self) -> String {
        let (checks, seconds) = (self.checks.len(), self.seconds);
        match self.ticks {
            0 => format!("{checks} checks, {seconds:.1} s"),
            ticks => format!("{checks} checks, {ticks} ticks, {seconds:.1} s"),
        }
    }

    fn summarise(&self) -> io::Result<()> {
        let verdict = if self.ok { "ok" } else { "FAILED" };
        writeln!(io::stderr(), "{}: {verdict} ({})", self.name, self.extent())?;
        self.failures()
            .try_for_each(|check| writeln!(io::stderr(), "  {}: {}", check.name, check.complaint()))
    }
}
