//! Plays a script's steps, through the same bindings as a player.

use super::{Line, Script, Step, file_name};
use crate::{
    failure::Failure,
    pictures,
    smoke::{Check, Trial, checkpoint, tour::pursue},
    tours::{Pilot, Sight},
};
use diorama_game::{
    common::input::Devices,
    levels::{Action, TICK},
    saved::Event,
};
use fyrox::{
    core::pool::Handle,
    graph::{SceneGraph, SceneGraphNode},
    scene::{light::BaseLight, node::Node},
};
use glam::{Vec2, Vec3};
use std::collections::BTreeSet;

/// How fast `Turn` turns, in degrees a second.
const TURN_SPEED: f32 = 360.0;
/// How long `WalkTo` and `Face` may take, in seconds.
const PATIENCE: f32 = 30.0;
/// How many names are offered in place of a wrong one.
const MOST_CHOICES: usize = 30;

impl Script {
    pub fn play(&self, trial: &mut Trial) -> Result<(), Failure> {
        let mut actor = Actor {
            trial,
            devices: Devices::default(),
            names: BTreeSet::new(),
        };
        for line in &self.lines {
            actor.check_names(&line.step).map_err(|cause| {
                Failure::file(&self.path, format!("line {}: {cause}", line.number))
            })?;
            if !actor.perform(line)? {
                return Ok(());
            }
        }
        // A shader's errors show only when it is drawn.
        match self
            .lines
            .iter()
            .any(|line| matches!(line.step, Step::Picture(_)))
        {
            true => Ok(()),
            false => checkpoint::run(trial, "end", &[]),
        }
    }
}

struct Actor<'a, 'b> {
    trial: &'a mut Trial<'b>,
    devices: Devices,
    /// Those that a node has had at any step. A key that was picked up is hidden, not misspelt.
    names: BTreeSet<String>,
}

impl Actor<'_, '_> {
    fn check_names(&mut self, step: &Step) -> Result<(), String> {
        for node in self.trial.graph().linear_iter() {
            if !node.name().is_empty() && !self.names.contains(node.name()) {
                self.names.insert(node.name_owned());
            }
        }
        let used = match step {
            Step::WalkTo(name, _) | Step::Face(name) | Step::GoTo(name) => vec![name],
            Step::Visible(name) | Step::Hidden(name) => vec![name],
            Step::Near(a, b, _) | Step::Far(a, b, _) => vec![a, b],
            Step::AtLeast(name, _) | Step::AtMost(name, _) => return self.check_number_name(name),
            _ => Vec::new(),
        };
        let Some(wrong) = used.into_iter().find(|&name| !self.names.contains(name)) else {
            return Ok(());
        };
        let mut choices: Vec<_> = self.names.iter().map(String::as_str).collect();
        let typed = file_name(wrong).to_lowercase();
        choices
            .sort_by_cached_key(|name| strsim::damerau_levenshtein(&typed, &name.to_lowercase()));
        choices.truncate(MOST_CHOICES);
        let choices = choices.join(", ");
        Err(format!(
            "no node is named `{wrong}`; the closest names are: {choices}"
        ))
    }

    fn check_number_name(&self, name: &str) -> Result<(), String> {
        let numbers = self.trial.session.rules().numbers(self.trial.graph());
        let names: Vec<_> = numbers.iter().map(|(name, _)| *name).collect();
        match names.contains(&name) {
            true => Ok(()),
            false => Err(format!(
                "no number is named `{name}`; the level's are: {}",
                names.join(", ")
            )),
        }
    }

    /// Says whether the script can go on.
    fn perform(&mut self, line: &Line) -> Result<bool, Failure> {
        let title = format!("line {}: {}", line.number, line.text);
        match line.step {
            Step::Hold(action, seconds) => self.hold(action, ticks(seconds).max(1)),
            Step::Press(action) => self.hold(action, 1),
            Step::Wait(seconds) => self.repeat(ticks(seconds), |_| {}),
            Step::Turn(degrees) => {
                let count = ticks(degrees.abs() / TURN_SPEED).max(1);
                let each = Vec2::X * degrees.to_radians() / count as f32;
                self.repeat(count, move |pilot| pilot.turn(each));
            }
            Step::WalkTo(ref name, metres) => {
                return self.steer(title, name, "m", metres, |pilot, to| pilot.walk_to(to));
            }
            Step::Face(ref name) => {
                return self.steer(title, name, "degrees", 0.5, |pilot, to| {
                    pilot.look_at(to).to_degrees()
                });
            }
            Step::GoTo(ref name) => {
                let arrived = self.trial.apply(Event::GoTo(name.clone()));
                self.repeat(1, |_| {});
                return Ok(arrived);
            }
            Step::Picture(ref name) => checkpoint::run(self.trial, name, &[])?,
            Step::Visible(ref name) => self.check_visibility(title, name, true)?,
            Step::Hidden(ref name) => self.check_visibility(title, name, false)?,
            Step::Near(ref a, ref b, metres) => self.check_distance(title, [a, b], metres, true)?,
            Step::Far(ref a, ref b, metres) => self.check_distance(title, [a, b], metres, false)?,
            Step::AtLeast(ref name, least) => self.check_number(title, name, least, true)?,
            Step::AtMost(ref name, most) => self.check_number(title, name, most, false)?,
        }
        Ok(true)
    }

    fn check_number(
        &mut self,
        title: String,
        name: &str,
        bound: f32,
        is_least: bool,
    ) -> Result<(), Failure> {
        let value = self.trial.sight(0.0).number(name);
        let (holds, expected) = match is_least {
            true => (value >= bound, format!("at least {bound}")),
            false => (value <= bound, format!("at most {bound}")),
        };
        self.judge(Check::new(title, holds, expected, value.to_string()))
    }

    /// The action is released for a tick afterwards, so that a second press is one.
    fn hold(&mut self, action: Action, ticks: u32) {
        self.repeat(ticks, move |pilot| pilot.hold(action));
        self.repeat(1, |_| {});
    }

    fn repeat(&mut self, mut ticks: u32, work: impl Fn(&mut Pilot) + 'static) {
        let steer = move |_: &Sight, pilot: &mut Pilot| {
            work(pilot);
            ticks.checked_sub(1).map(|left| ticks = left).is_none()
        };
        pursue(
            self.trial,
            &mut self.devices,
            Box::new(steer),
            f32::INFINITY,
        );
    }

    /// Works the controls until what `work` has left to do is at most `enough`, or the node is gone.
    fn steer(
        &mut self,
        title: String,
        name: &str,
        unit: &str,
        enough: f32,
        work: fn(&mut Pilot, Vec3) -> f32,
    ) -> Result<bool, Failure> {
        let (target, was_there) = (name.to_owned(), !self.nodes(name).is_empty());
        let steer = move |sight: &Sight, pilot: &mut Pilot| {
            let to = sight.position(&target);
            if to.is_finite() {
                work(pilot, to) <= enough
            } else {
                was_there
            }
        };
        let expected = format!("{enough} {unit} or less left within {PATIENCE} s");
        if let Some(seconds) = pursue(self.trial, &mut self.devices, Box::new(steer), PATIENCE) {
            let seen = format!("it after {seconds:.2} s");
            self.trial.check(Check::new(title, true, expected, seen));
            return Ok(true);
        }
        let sight = self.trial.sight(0.0);
        let left = work(&mut Pilot::new(&sight), sight.position(name));
        let seen = format!("{left:.2} {unit} left, at {:.2}", sight.player());
        self.trial
            .fail(Check::new(title, false, expected, seen), "stuck")?;
        Ok(false)
    }

    fn check_visibility(&mut self, title: String, name: &str, wanted: bool) -> Result<(), Failure> {
        let with = self.trial.photograph();
        let nodes = self.nodes(name);
        let lights = self.put_out_lights(&nodes);
        let without = self.trial.photograph_without(&nodes);
        for (node, intensity) in lights.into_iter().rev() {
            swap_intensity(&mut self.trial.graph_mut()[node], intensity);
        }
        let pairs = with.pixels().zip(without.pixels());
        let changed = pairs.filter(|(with, without)| with != without).count();
        let expected = if wanted { "some" } else { "none" };
        let mut check = Check::new(
            title,
            (changed > 0) == wanted,
            format!("{expected} of the pixels to change without it"),
            format!("{changed} change"),
        );
        let stem = format!(
            "{}-{}",
            if wanted { "visible" } else { "hidden" },
            file_name(name)
        );
        check.pictures.push(self.trial.save(&stem, &with)?);
        if changed > 0 {
            let marked = pictures::highlight(&with, |x, y| with[(x, y)] != without[(x, y)]);
            let file = self
                .trial
                .save_evidence(&format!("{stem}-pixels"), &marked)?;
            check.pictures.push(file);
        }
        self.trial.check(check);
        Ok(())
    }

    /// The engine draws a light whatever its mask. Returns the intensities to restore.
    fn put_out_lights(&mut self, roots: &[Handle<Node>]) -> Vec<(Handle<Node>, f32)> {
        let graph = self.trial.graph_mut();
        let nodes = roots
            .iter()
            .flat_map(|&root| graph.traverse_handle_iter(root));
        let nodes: Vec<_> = nodes.collect();
        let put_out = |node| Some((node, swap_intensity(&mut graph[node], 0.0)?));
        nodes.into_iter().filter_map(put_out).collect()
    }

    /// Between the nearest two nodes of these names.
    fn check_distance(
        &mut self,
        title: String,
        names: [&str; 2],
        metres: f32,
        near: bool,
    ) -> Result<(), Failure> {
        let graph = self.trial.graph();
        let [these, those] = names.map(|name| self.nodes(name));
        let pairs = these
            .iter()
            .flat_map(|a| those.iter().map(move |b| [*a, *b]));
        let apart = |[a, b]: [Handle<Node>; 2]| {
            (graph[a].global_position() - graph[b].global_position()).norm()
        };
        let distance = pairs.map(apart).reduce(f32::min);
        let check = Check::new(
            title,
            distance.is_some_and(|distance| {
                if near {
                    distance <= metres
                } else {
                    distance > metres
                }
            }),
            format!("{} {metres} m", if near { "at most" } else { "over" }),
            distance.map_or("that one of them is gone".into(), |it| format!("{it:.2} m")),
        );
        self.judge(check)
    }

    /// Records a check that needed no picture, with one if it failed.
    fn judge(&mut self, check: Check) -> Result<(), Failure> {
        if !check.ok {
            return self.trial.fail(check, "failed");
        }
        self.trial.check(check);
        Ok(())
    }

    fn nodes(&self, name: &str) -> Vec<Handle<Node>> {
        let named = self
            .trial
            .graph()
            .pair_iter()
            .filter(|(_, node)| node.name() == name);
        named.map(|(handle, _)| handle).collect()
    }
}

fn swap_intensity(node: &mut Node, intensity: f32) -> Option<f32> {
    let light = node.component_mut::<BaseLight>()?;
    let old = light.intensity();
    light.set_intensity(intensity);
    Some(old)
}

fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}
