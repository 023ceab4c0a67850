//! The game, with no engine in it. Positions are a scene's (x, z), in metres; times are seconds.
//!
//! [`World::step`] takes the player's [`Orders`] and leaves [`Event`]s for the view to show.

mod body;
mod boss;
mod combat;
mod defeat;
mod element;
mod foe;
mod owl;
mod shrine;
mod terrain;
#[cfg(test)]
mod tests;
mod things;
mod tuning;
mod wizard;

pub use body::Body;
pub use combat::{Flask, Hazard, Puddle, Shot};
pub use element::{Ailments, Element, Reaction};
pub use foe::{Attack, Breed, Foe, Mind};
pub use owl::Owl;
pub use shrine::Siege;
pub use terrain::{Floor, Footprint, Route, Terrain};
pub use things::{Boon, Loot, LootKind, Thing, ThingKind};
pub use tuning::{Balance, FoeStats, Spell, Tuning, WizardStats};
pub use wizard::{Orders, Wizard};

use crate::common::TICK;
use glam::Vec2;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::f32::consts::TAU;

/// Names anything that the view must follow from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u32);

/// Something to be seen, heard or read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Cast(Element),
    Dodged(Vec2),
    Struck { at: Vec2, damage: f32 },
    Burst(Vec2, Element),
    Reacted(Vec2, Reaction),
    Arced(Vec2, Vec2),
    Exploded(Vec2),
    Slammed(Vec2),
    OrbsLoosed,
    Hurt,
    Arrived(Vec2),
    Slain(Vec2),
    Smashed(Vec2),
    Collected(Vec2, LootKind),
    Rested,
    Opened(Vec2, Boon),
    OwlFreed,
    Learned(Element),
    SealBroken(Vec2),
    Roared,
    Returned,
}

/// The run so far, for the end screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub seconds: f32,
    pub gems: u32,
    pub slain: u32,
    pub reactions: u32,
    pub damage_taken: f32,
    pub defeats: u32,
}

pub struct World {
    pub tuning: Tuning,
    pub terrain: Terrain,
    pub wizard: Wizard,
    pub owl: Option<Owl>,
    pub foes: Vec<Foe>,
    pub things: Vec<Thing>,
    pub loot: Vec<Loot>,
    pub shots: Vec<Shot>,
    pub flasks: Vec<Flask>,
    pub hazards: Vec<Hazard>,
    pub puddles: Vec<Puddle>,
    pub siege: Option<Siege>,
    pub tally: Tally,
    /// What happened in the last step.
    pub events: Vec<Event>,
    /// Seconds since the wizard or the boss fell.
    pub since_end: Option<f32>,
    /// Whether a defeat ends the game, rather than return the wizard to `checkpoint`.
    pub defeat_is_final: bool,
    /// Where the wizard stood to wake the last shrine, or else where it started.
    checkpoint: Vec2,
    to_wizard: Route,
    ticks: u32,
    last_id: u32,
    rng: StdRng,
}

impl World {
    pub fn new(terrain: Terrain, start: Vec2, seed: u64, tuning: Tuning) -> Self {
        Self {
            terrain,
            wizard: Wizard::new(Id(0), start, tuning.wizard),
            tuning,
            defeat_is_final: false,
            checkpoint: start,
            owl: None,
            foes: Vec::new(),
            things: Vec::new(),
            loot: Vec::new(),
            shots: Vec::new(),
            flasks: Vec::new(),
            hazards: Vec::new(),
            puddles: Vec::new(),
            siege: None,
            tally: Tally::default(),
            events: Vec::new(),
            since_end: None,
            to_wizard: Route::default(),
            ticks: 0,
            last_id: 0,
            rng: StdRng::seed_from_u64(seed),
        }
    }

    pub fn step(&mut self, orders: &Orders) {
        self.events.clear();
        self.step_wizard(orders);
        self.step_owl();
        self.step_foes();
        self.step_shots();
        self.step_ground();
        self.step_things();
        self.step_siege();
        self.ticks += 1;

        let boss_fell = self.boss().is_some_and(|boss| !boss.body.is_alive());
        match &mut self.since_end {
            Some(seconds) => *seconds += TICK,
            None if boss_fell || !self.wizard.body.is_alive() => self.end(boss_fell),
            None => self.tally.seconds += TICK,
        }
        if self.is_over() && !self.is_won() && !self.defeat_is_final {
            self.return_to_checkpoint();
        }
    }

    pub fn is_won(&self) -> bool {
        self.since_end.is_some() && self.wizard.body.is_alive()
    }

    fn end(&mut self, boss_fell: bool) {
        self.since_end = Some(0.0);
        self.shots.clear();
        self.hazards.clear();
        self.puddles.clear();
        self.wizard.body.ailments = Ailments::default();
        if boss_fell {
            self.foes.iter_mut().for_each(|foe| foe.body.health = 0.0);
        }
    }

    fn new_id(&mut self) -> Id {
        self.last_id += 1;
        Id(self.last_id)
    }

    /// True once in each `seconds`.
    fn every(&self, seconds: f32) -> bool {
        self.ticks.is_multiple_of((seconds / TICK).round() as u32)
    }

    fn any_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.rng.gen_range(0.0..TAU))
    }
}
