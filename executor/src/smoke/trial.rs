//! One level under test, and its entry in the report.

use super::{Check, Findings, LevelReport, expect, files, lock};
use crate::{args::Smoke, failure::Failure, output, studio::Studio, tours::Sight};
use diorama_game::{
    levels::{Input, Sounds},
    saved::{Event, Run},
    session::{Request, Session},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{collider::BitMask, graph::Graph, node::Node},
};
use image::RgbaImage;
use std::{collections::BTreeSet, time::Instant};

pub struct Trial<'a> {
    pub studio: &'a mut Studio,
    pub session: Session,
    pub args: &'a Smoke,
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
        let name = request.level.map_or("scene", |level| level.name);
        lock(findings).levels.push(LevelReport::named(name));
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
        let used = files::in_use(&self.studio.engine);
        let scene = self.session.run.request.path();
        lock(self.findings)
            .files_used
            .extend(used.into_iter().chain([scene]));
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

    /// A picture without these nodes and their descendants. It masks them out, as visibility would
    /// take a scene update to reach their children.
    pub fn photograph_without(&mut self, roots: &[Handle<Node>]) -> RgbaImage {
        let graph = self.graph();
        let nodes = roots
            .iter()
            .flat_map(|&root| graph.traverse_handle_iter(root));
        self.photograph_masking(&nodes.collect::<Vec<_>>())
    }

    /// A picture to which these nodes themselves add nothing.
    pub fn photograph_masking(&mut self, nodes: &[Handle<Node>]) -> RgbaImage {
        let graph = self.graph_mut();
        let masks: Vec<_> = nodes.iter().map(|&node| *graph[node].render_mask).collect();
        for &node in nodes {
            *graph[node].render_mask = BitMask::none();
        }
        let picture = self.photograph();
        for (&node, mask) in nodes.iter().zip(masks) {
            *self.graph_mut()[node].render_mask = mask;
        }
        picture
    }

    /// Runs `job` with pictures of another size.
    pub fn at_size<T>(&mut self, size: [u32; 2], job: impl FnOnce(&mut Self) -> T) -> T {
        let asked = self.studio.size;
        self.studio.resize(self.session.scene, size);
        let outcome = job(self);
        self.studio.resize(self.session.scene, asked);
        outcome
    }

    /// Saves a picture, compares it with `--expect`'s, and returns its file's name.
    pub fn save(&self, name: &str, picture: &RgbaImage) -> Result<String, Failure> {
        let file = self.save_evidence(name, picture)?;
        if let Some(folder) = &self.args.expect {
            expect::compare(self, name, picture, &file, folder)?;
        }
        Ok(file)
    }

    /// Saves a picture that only explains a failure, as `LEVEL-NAME.png`, and returns that. A name
    /// that is taken, in any letter case, gets a number.
    pub fn save_evidence(&self, name: &str, picture: &RgbaImage) -> Result<String, Failure> {
        let stem = format!("{}-{name}", self.session.info.name);
        let mut file = format!("{stem}.png");
        let mut report = lock(self.findings);
        for number in 2.. {
            if report.pictures_taken.insert(file.to_lowercase()) {
                break;
            }
            file = format!("{stem}-{number}.png");
        }
        drop(report);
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
        let pictures = vec![self.save_evidence(picture_name, &picture)?];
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
