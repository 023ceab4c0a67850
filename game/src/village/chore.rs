//! Chores: a villager has lost some things, and the player finds them and brings them back.

use super::stray::{Lost, Stray};
use crate::{
    common::{Sounds, script::prelude::*},
    scripts::{Viewpoint, Villager},
};
use glam::Vec3;
use std::collections::VecDeque;

/// The length of one step of the player's trail, in metres.
const TRAIL_STEP: f32 = 0.1;
/// Steps of the trail between one follower and the next.
const FOLLOWING_GAP: usize = 8;

/// A search, which `VillageLevel::chores` puts before the lighting of the lanterns.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f1b7a64-52c9-4e0d-9a37-c8d4b6e2f015")]
#[visit(optional)]
pub struct Chore {
    /// The villager who asks, and who gets the things back.
    pub giver: InheritableVariable<Handle<Node>>,
    /// What is lost: nodes with the script `Stray`.
    pub strays: InheritableVariable<Vec<Handle<Node>>>,
    /// The clock waits at this hour, or hurries to it, until the chore begins. The day opens at the first's.
    #[reflect(min_value = 0.0, max_value = 23.9, step = 0.25)]
    pub hour: InheritableVariable<f32>,
    /// What the counter calls the things.
    pub things: InheritableVariable<String>,
    /// The objective until the giver has asked.
    pub meet: InheritableVariable<String>,
    /// The objective while something is lost. The whereabouts follow it.
    pub search: InheritableVariable<String>,
    /// The objective once all is found.
    pub go_back: InheritableVariable<String>,
    /// What the giver says first, a line for each press.
    pub request: InheritableVariable<Vec<String>>,
    /// What they say while something is lost.
    pub reminder: InheritableVariable<Vec<String>>,
    /// What they say at the end.
    pub thanks: InheritableVariable<Vec<String>>,
    /// A villager who saw where the things went. A village with no chores is without them. Optional.
    pub witness: InheritableVariable<Handle<Node>>,
    /// What the witness says while something is lost.
    pub clue: InheritableVariable<Vec<String>>,
}

impl Default for Chore {
    fn default() -> Self {
        let lines = |line: &str| vec![line.to_owned()].into();
        Self {
            giver: Default::default(),
            strays: Default::default(),
            hour: 12.0.into(),
            things: "Found".to_owned().into(),
            meet: "Someone needs help".to_owned().into(),
            search: "Look".to_owned().into(),
            go_back: "Take them back".to_owned().into(),
            request: lines("I have lost some things. Would you look for them?"),
            reminder: lines("There are more."),
            thanks: lines("That is all of them. Thank you!"),
            witness: Default::default(),
            clue: lines("They went that way."),
        }
    }
}

impl ScriptTrait for Chore {}

impl Inspect for Chore {
    fn inspect(&self, check: &mut Inspection) {
        check.needs("giver", *self.giver, Wanted::script::<Villager>());
        check.may_have("witness", *self.witness, Wanted::script::<Villager>());
        for (index, &stray) in self.strays.iter().enumerate() {
            check.needs(
                &format!("strays[{index}]"),
                stray,
                Wanted::script::<Stray>(),
            );
        }
    }
}

/// How far the present chore has come.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unasked,
    Searching,
    AllFound,
}

/// The day's chores, under way.
#[derive(Default)]
pub struct Chores {
    list: Vec<(Chore, Vec<Lost>)>,
    /// How many are done, and so the index of the present one.
    done: usize,
    asked: bool,
    /// Where the player has walked, latest first. Followers keep to it, and so out of the water.
    trail: VecDeque<Vec3>,
}

impl Chores {
    pub fn new(graph: &Graph, nodes: &[Handle<Node>]) -> Self {
        let chore = |&node: &Handle<Node>| {
            let node = graph.try_get_node(node).ok()?;
            let chore: &Chore = (node.try_get_script()).filter(|_| node.is_globally_enabled())?;
            let lost = chore.strays.iter().filter_map(|&it| Lost::new(graph, it));
            Some((chore.clone(), lost.collect()))
        };
        Self {
            list: nodes.iter().filter_map(chore).collect(),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn present(&self) -> Option<&Chore> {
        self.list.get(self.done).map(|(chore, _)| chore)
    }

    pub fn next(&self) -> Option<&Chore> {
        self.list.get(self.done + 1).map(|(chore, _)| chore)
    }

    pub fn has_witness(&self, villager: Handle<Node>) -> bool {
        self.list
            .iter()
            .any(|(chore, _)| *chore.witness == villager)
    }

    /// What the player has been asked for and has not found, each with its index.
    pub fn missing(&self) -> impl Iterator<Item = (usize, &Lost)> {
        let asked = self.list.get(self.done).filter(|_| self.asked);
        (asked
            .into_iter()
            .flat_map(|(_, lost)| lost.iter().enumerate()))
        .filter(|(_, lost)| lost.is_hidden())
    }

    fn progress(&self) -> Progress {
        match (self.asked, self.missing().next()) {
            (false, _) => Progress::Unasked,
            (true, Some(_)) => Progress::Searching,
            (true, None) => Progress::AllFound,
        }
    }

    /// The villager to talk to next.
    pub fn contact(&self) -> Option<Handle<Node>> {
        let chore = self.present()?;
        (self.progress() != Progress::Searching).then_some(*chore.giver)
    }

    /// What `villager` says now, if they have a part in the present chore.
    pub fn remark(&self, villager: Handle<Node>) -> Option<&[String]> {
        let chore = self.present()?;
        let lines: &[String] = match self.progress() {
            Progress::Searching if *chore.witness == villager => &chore.clue,
            _ if *chore.giver != villager => return None,
            Progress::Unasked => &chore.request,
            Progress::Searching => &chore.reminder,
            Progress::AllFound => &chore.thanks,
        };
        Some(lines).filter(|lines| !lines.is_empty())
    }

    /// Moves on after a talk with `villager`. Returns whether that changed anything.
    pub fn after_talk(&mut self, villager: Handle<Node>) -> bool {
        if self.contact() != Some(villager) {
            return false;
        }
        self.done += usize::from(self.asked);
        self.asked = !self.asked;
        true
    }

    /// Takes one of [`missing`](Self::missing).
    pub fn take(&mut self, graph: &mut Graph, index: usize, sounds: &mut Sounds) {
        self.list[self.done].1[index].take(graph, sounds);
    }

    pub fn objective(&self) -> Option<String> {
        let chore = self.present()?;
        let places: Vec<_> = self.missing().map(|(_, it)| it.whereabouts()).collect();
        Some(match self.progress() {
            Progress::Unasked => (*chore.meet).clone(),
            Progress::Searching => format!("{}: {}", *chore.search, places.join(", ")),
            Progress::AllFound => (*chore.go_back).clone(),
        })
    }

    pub fn counter(&self) -> Option<(String, String)> {
        let (chore, lost) = self.list.get(self.done).filter(|_| self.asked)?;
        let found = lost.len() - self.missing().count();
        Some(((*chore.things).clone(), format!("{found} / {}", lost.len())))
    }

    /// Moves every stray. `player` is where the player's figure stands.
    pub fn tick(&mut self, graph: &mut Graph, player: Vec3) {
        if (self.trail.front()).is_none_or(|last| last.distance(player) >= TRAIL_STEP) {
            self.trail.push_front(player);
        }
        let longest = self.list.iter().map(|(_, lost)| lost.len()).max();
        self.trail
            .truncate(longest.unwrap_or(0) * FOLLOWING_GAP + 1);
        for (index, (_, lost)) in self.list.iter_mut().enumerate() {
            let found = lost.iter_mut().filter(|lost| !lost.is_hidden());
            for (rank, lost) in found.enumerate() {
                let behind = self.trail.get((rank + 1) * FOLLOWING_GAP);
                let behind = *behind.or(self.trail.back()).unwrap_or(&player);
                lost.tick(graph, player, behind, index < self.done);
            }
        }
    }

    /// Shows what is hidden only to a camera that can see it.
    pub fn show(&self, graph: &mut Graph, view: &Viewpoint) {
        for lost in self.list.iter().flat_map(|(_, lost)| lost) {
            lost.show(graph, view);
        }
    }
}
