//! One level under test, and its entry in the report.

use super::{Check, Findings, LevelReport, lock};
use crate::{args::Smoke, failure::Failure, output, studio::Studio, tours::Sight};
use diorama_game::{
    levels::{Input, Sounds},
    saved::{Event, Run},
    session::{Request, Session},
};
use fyrox::scene::graph::Graph;
use image::RgbaImage;
use std::{collections::BTreeSet, time::Instant};

pub struct Trial<'a> {
    pub studio: &'a mut Studio,
    pub session: Session,
    args: &'a Smoke,
    findings: &'a Findings,
    heard: BTreeSet<&'static str>,
    /// When the report was last brought up to date.
    since: Instant,
}

impl<'a> Trial<'a> {
    /// Starts a level, under a new entry in the report.
    pub fn begin(
        studio: &'a mut Studio,
        args: &'a Smoke,
        findings: &'a Findings,
        request: Request,
    ) -> Result<Self, Failure> {
        let name = request.level.map_or("scene", |level| level.name).to_owned();
        lock(findings).levels.push(LevelReport {
            name,
            ..Default::default()
        });
        let trial = Self::resume(studio, args, findings, request)?;
        trial.note(|report| report.name = trial.session.info.name.to_owned());
        Ok(trial)
    }

    /// Starts a level, under the report's last entry.
    pub fn resume(
        studio: &'a mut Studio,
        args: &'a Smoke,
        findings: &'a Findings,
        request: Request,
    ) -> Result<Self, Failure> {
        let since = Instant::now();
        let users_own = request.scene.is_some();
        let loaded = studio.load(request)?;
        // A hole in a user's scene is a bad file. One in the game's own fails the test.
        if users_own {
            loaded.require_whole()?;
        }
        let missing = loaded.missing.clone();
        let session = studio.start(loaded, &args.game.switches())?;
        let trial = Self {
            studio,
            session,
            args,
            findings,
            heard: BTreeSet::new(),
            since,
        };
        trial.note_errors(missing);
        Ok(trial)
    }

    /// Closes the level, and returns what was played.
    pub fn end(mut self) -> Run {
        let state = self
            .session
            .rules()
            .numbers(self.graph())
            .into_iter()
            .collect();
        let silent = self
            .heard
            .iter()
            .map(|name| Sounds::path(name))
            .filter(|path| !path.exists());
        self.note_errors(
            silent
                .map(|path| format!("{} is missing", path.display()))
                .collect(),
        );
        self.studio.close(&self.session);
        self.gather_errors();
        self.note(|report| {
            report.state = state;
            report.seconds += self.since.elapsed().as_secs_f32();
        });
        self.session.run
    }

    pub fn tick(&mut self, input: Input) {
        let sounds = self.studio.tick(&mut self.session, input);
        self.heard.extend(sounds.names());
        self.note(|report| report.ticks += 1);
    }

    /// Applies an event. One that cannot be applied is a failed check.
    pub fn apply(&mut self, event: Event) -> bool {
        let scene = &mut self.studio.engine.scenes[self.session.scene];
        let outcome = self.session.apply(scene, event);
        if let Err(error) = &outcome {
            self.check(Check::new(
                "go to a spot",
                false,
                "the spot",
                error.to_string(),
            ));
        }
        outcome.is_ok()
    }

    pub fn graph(&self) -> &Graph {
        &self.studio.engine.scenes[self.session.scene].graph
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.studio.engine.scenes[self.session.scene].graph
    }

    pub fn sight(&self, seconds: f32) -> Sight<'_> {
        Sight {
            graph: self.graph(),
            rules: self.session.rules(),
            seconds,
        }
    }

    /// The level's numbers, for a failure's message.
    pub fn describe_state(&self) -> String {
        let numbers = self.session.rules().numbers(self.graph());
        numbers
            .iter()
            .map(|(name, value)| format!("{name} = {value}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn photograph(&mut self) -> RgbaImage {
        let picture = self.studio.photograph(&self.session);
        self.gather_errors();
        picture
    }

    /// Saves a picture as `LEVEL-NAME.png`, and returns that.
    pub fn save(&self, name: &str, picture: &RgbaImage) -> Result<String, Failure> {
        let file = format!("{}-{name}.png", self.session.info.name);
        output::png(&self.args.out.join(&file), picture)?;
        self.note(|report| report.pictures.push(file.clone()));
        Ok(file)
    }

    pub fn check(&self, check: Check) {
        self.note(|report| report.checks.push(check));
    }

    /// Records a failure, with a picture of the game as it stands.
    pub fn fail(&mut self, check: Check, picture_name: &str) -> Result<(), Failure> {
        let picture = self.photograph();
        let pictures = vec![self.save(picture_name, &picture)?];
        self.check(Check { pictures, ..check });
        Ok(())
    }

    fn gather_errors(&mut self) {
        let errors = self.studio.journal.flush();
        self.note_errors(errors);
    }

    fn note_errors(&self, errors: Vec<String>) {
        self.note(|report| {
            for error in errors {
                if !report.errors.contains(&error) {
                    report.errors.push(error);
                }
            }
        });
    }

    fn note(&self, change: impl FnOnce(&mut LevelReport)) {
        if let Some(report) = lock(self.findings).levels.last_mut() {
            change(report);
        }
    }
}
