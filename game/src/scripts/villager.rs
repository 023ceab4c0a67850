//! Villagers stroll their routes, stop for the player, and talk.

use super::{Physics, Walker};
use crate::common::{Dialogue, Sounds, TICK, nodes, script::prelude::*};
use glam::{Vec2, Vec3Swizzles};
use rand::{Rng, rngs::StdRng};

/// Someone to talk to. If its node is a card, that plays tags such as `walk-right` and `idle-down`.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "170a270b-9bbe-57eb-88a4-9df6c4a39eff")]
#[visit(optional)]
pub struct Villager {
    /// Shown over what they say.
    pub name: InheritableVariable<String>,
    /// What they say, a line for each press.
    pub lines: InheritableVariable<Vec<String>>,
    /// The sound of each line.
    pub voice: InheritableVariable<Voice>,
    /// Of the voice. At 2 it is an octave higher.
    #[reflect(min_value = 0.3, max_value = 3.0, step = 0.05)]
    pub pitch: InheritableVariable<f32>,
    /// The nodes that they stroll between, in order. With none they stand still.
    pub route: InheritableVariable<Vec<Handle<Node>>>,
    /// Of their stroll, in metres a second.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub speed: InheritableVariable<f32>,
    /// They stop and turn when the player is this near, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub courtesy: InheritableVariable<f32>,
}

impl Default for Villager {
    fn default() -> Self {
        Self {
            name: "Villager".to_owned().into(),
            lines: vec!["A fine evening for it.".to_owned()].into(),
            voice: Default::default(),
            pitch: 1.0.into(),
            route: Default::default(),
            speed: 1.1.into(),
            courtesy: 1.7.into(),
        }
    }
}

impl ScriptTrait for Villager {}

impl Inspect for Villager {
    fn inspect(&self, check: &mut Inspection) {
        if self.lines.is_empty() {
            check.fault("`lines` is empty. Add something for them to say.");
        }
        for (index, &stop) in self.route.iter().enumerate() {
            check.needs(
                &format!("route[{index}]"),
                stop,
                Wanted::any("a node to walk to"),
            );
        }
    }
}

/// What a villager sounds like.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "918ea27c-7d02-512f-9677-d98b9a6cc458")]
pub enum Voice {
    /// A murmur.
    #[default]
    Person,
    /// A meow.
    Cat,
}

/// A conversation, from its current line on.
pub struct Talk {
    villager: Villager,
    line: usize,
}

impl Talk {
    /// `villager` says the first of `lines`.
    pub fn begin(villager: &Villager, lines: &[String], sounds: &mut Sounds) -> Self {
        let mut villager = villager.clone();
        *villager.lines = lines.to_vec();
        let talk = Self { villager, line: 0 };
        talk.speak(sounds);
        talk
    }

    /// Goes on to the next line, if there is one.
    pub fn go_on(mut self, sounds: &mut Sounds) -> Option<Self> {
        self.line += 1;
        (self.line < self.villager.lines.len())
            .then_some(self)
            .inspect(|talk| talk.speak(sounds))
    }

    pub fn dialogue(&self) -> Dialogue {
        Dialogue {
            speaker: (*self.villager.name).clone(),
            text: self
                .villager
                .lines
                .get(self.line)
                .cloned()
                .unwrap_or_default(),
        }
    }

    fn speak(&self, sounds: &mut Sounds) {
        let sound = match *self.villager.voice {
            Voice::Person => "talk",
            Voice::Cat => "meow",
        };
        sounds.play_with(sound, 1.0, *self.villager.pitch);
    }
}

/// A villager on the move.
pub struct Stroller {
    pub script: Villager,
    pub walker: Walker,
    route: Vec<Vec2>,
    next: usize,
    /// Seconds until they walk on.
    rest: f32,
}

impl Stroller {
    /// One for each villager in the scene.
    pub fn all(graph: &mut Graph, physics: Physics) -> Vec<Self> {
        let villagers: Vec<_> = scripted::<Villager>(graph)
            .map(|(node, script)| (node, script.clone()))
            .collect();
        let stroller = |(figure, script): (_, Villager)| Self {
            route: (script.route.iter())
                .filter_map(|&stop| Some(nodes::position(graph, stop)?.xz()))
                .collect(),
            walker: Walker::bystander(graph, figure, physics),
            script,
            next: 0,
            rest: 0.0,
        };
        villagers.into_iter().map(stroller).collect()
    }

    pub fn tick(&mut self, graph: &mut Graph, player: Vec2, chance: &mut StdRng) {
        let place = self.walker.place(graph);
        let mut velocity = Vec2::ZERO;
        self.rest -= TICK;
        if place.distance(player) < *self.script.courtesy {
            self.walker.facing = (player - place).normalize_or(Vec2::Y);
            self.rest = self.rest.max(0.6);
        } else if let Some(&stop) = self.route.get(self.next).filter(|_| self.rest <= 0.0) {
            velocity = (stop - place).normalize_or_zero() * *self.script.speed;
            if place.distance(stop) < 0.05 {
                self.next = (self.next + 1) % self.route.len();
                self.rest = chance.gen_range(1.0..4.0);
            }
        }
        self.walker.walk(graph, velocity);
    }
}
