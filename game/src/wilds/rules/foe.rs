//! Brutes close in and swing; cultists keep away and cast. Every attack gives warning.

use super::{Body, Element, Event, Floor, FoeStats, Id, LootKind, World};
use crate::common::{TICK, script::prelude::*};
use glam::Vec2;
use rand::Rng;

/// How a foe fights.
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
#[type_uuid(id = "125c60eb-bf63-5265-81b9-a1a517a69620")]
pub enum Breed {
    /// Closes in and swings.
    #[default]
    Brute,
    /// Keeps away and casts.
    Cultist,
    /// Stays in its arena. Its fall wins the game.
    Boss,
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Brute, Self::Cultist, Self::Boss];

    /// As its prefab and its art are named.
    pub fn name(self) -> &'static str {
        ["brute", "cultist", "boss"][self as usize]
    }

    /// How much wider it is to a shot than to a wall, in metres.
    pub fn bulk(self) -> f32 {
        [0.2, 0.2, 0.7][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Swing,
    Volley,
    Curse,
    Lash,
    Rings,
    Spiral,
    Rain,
    Roar,
}

impl Attack {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Swing | Self::Volley | Self::Curse => 1.3,
            Self::Lash | Self::Roar => 1.6,
            Self::Rings | Self::Rain => 2.0,
            Self::Spiral => 3.4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Asleep,
    Arriving,
    Hunting,
    Attacking(Attack),
    Dying,
}

pub struct Foe {
    pub body: Body,
    pub breed: Breed,
    pub stats: FoeStats,
    /// Called up by a shrine or the boss, rather than placed in the scene.
    pub(super) summoned: bool,
    /// Of the cold biome: it curses with frost, and fire hurts it more.
    pub wintry: bool,
    pub mind: Mind,
    /// Seconds in this state of mind.
    pub seconds: f32,
    /// Of the boss, from 0 to 2.
    pub phase: u32,
    pub(super) home: Vec2,
    /// Seconds of hunting before the next attack.
    pub(super) patience: f32,
    pub(super) attacks_made: usize,
}

impl Foe {
    pub const SECONDS_TO_ARRIVE: f32 = 0.9;
    pub const SECONDS_TO_DIE: f32 = 0.9;
    /// When a lesser foe's blow lands or its orbs leave.
    pub const STRIKE: f32 = 0.72;

    pub fn can_be_hurt(&self) -> bool {
        match (self.breed, self.mind) {
            (Breed::Boss, Mind::Asleep | Mind::Attacking(Attack::Roar)) => false,
            (_, Mind::Arriving | Mind::Dying) => false,
            _ => self.body.is_alive(),
        }
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.mind, Mind::Asleep | Mind::Dying)
    }

    /// Frozen or stunned, which the boss never is.
    pub fn is_held(&self) -> bool {
        self.breed != Breed::Boss && self.body.ailments.is_held()
    }

    pub(super) fn wake(&mut self) {
        if self.mind == Mind::Asleep {
            self.turn_to(Mind::Hunting);
        }
    }

    pub(super) fn turn_to(&mut self, mind: Mind) {
        (self.mind, self.seconds) = (mind, 0.0);
    }

    /// Whether this is the tick in which its state of mind became `seconds` old.
    pub(super) fn reached(&self, seconds: f32) -> bool {
        (self.seconds / TICK).round() == (seconds / TICK).round() + 1.0
    }
}

impl World {
    /// Adds a foe that sleeps until the wizard comes near.
    pub fn add_foe(&mut self, breed: Breed, stats: FoeStats, at: Vec2, wintry: bool) -> &mut Foe {
        let mut body = Body::new(self.new_id(), at, stats.radius, stats.health);
        body.wading = self.terrain.floor(at) == Floor::Sludge;
        let foe = Foe {
            body,
            breed,
            stats,
            summoned: false,
            wintry,
            mind: Mind::Asleep,
            seconds: 0.0,
            phase: 0,
            home: at,
            patience: self.rng.gen_range(0.3..1.5),
            attacks_made: 0,
        };
        let index = self.foes.len();
        self.foes.push(foe);
        &mut self.foes[index]
    }

    /// The nearest foe that is in the fight and can be hurt.
    pub fn nearest_foe(&self, to: Vec2, range: f32) -> Option<&Foe> {
        let distance = |foe: &Foe| foe.body.at.distance(to);
        self.foes
            .iter()
            .filter(|foe| foe.is_fighting() && foe.can_be_hurt() && distance(foe) < range)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Brings a foe out of the ground near `centre`, but not on top of the wizard.
    pub(super) fn summon(&mut self, breed: Breed, centre: Vec2, wintry: bool) {
        for _ in 0..40 {
            let at = centre + self.any_direction() * self.rng.gen_range(3.0..7.0);
            if self.terrain.clearance(at) > 0.9 && at.distance(self.wizard.body.at) > 3.5 {
                let foe = self.add_foe(breed, self.tuning.summoned[breed as usize], at, wintry);
                foe.summoned = true;
                foe.turn_to(Mind::Arriving);
                self.events.push(Event::Arrived(at));
                return;
            }
        }
    }

    pub(super) fn step_foes(&mut self) {
        if self.every(0.3) && self.foes.iter().any(Foe::is_fighting) {
            self.to_wizard
                .plan(&self.terrain, self.wizard.body.at, 22.0);
        }
        for index in 0..self.foes.len() {
            self.step_foe(index);
        }
        self.foes.retain(|foe| {
            foe.mind != Mind::Dying || foe.seconds < Foe::SECONDS_TO_DIE || foe.breed == Breed::Boss
        });
    }

    fn step_foe(&mut self, index: usize) {
        let wizard = self.wizard.body.at;
        let foe = &mut self.foes[index];
        let (id, at) = (foe.body.id, foe.body.at);
        foe.seconds += TICK;
        foe.body.velocity = Vec2::ZERO;
        match foe.mind {
            Mind::Dying => return,
            _ if !foe.body.is_alive() => return self.slay(index),
            _ if self.since_end.is_some() => {}
            _ if foe.breed == Breed::Boss => self.step_boss(index),
            Mind::Asleep if at.distance(wizard) < foe.stats.notice => foe.wake(),
            Mind::Asleep => return,
            Mind::Arriving if foe.seconds > Foe::SECONDS_TO_ARRIVE => foe.turn_to(Mind::Hunting),
            Mind::Arriving => foe.body.face(wizard),
            _ if foe.is_held() => {
                foe.turn_to(Mind::Hunting);
                self.call_off(id);
            }
            Mind::Hunting => self.hunt(index),
            Mind::Attacking(attack) if foe.seconds > attack.seconds() => foe.turn_to(Mind::Hunting),
            Mind::Attacking(Attack::Volley) if foe.reached(Foe::STRIKE) => {
                let heading = (wizard - at).normalize_or(Vec2::X);
                for angle in [-0.3, 0.0, 0.3] {
                    self.loose_orb(at, Vec2::from_angle(angle).rotate(heading) * 6.5);
                }
                self.events.push(Event::OrbsLoosed);
            }
            Mind::Attacking(_) => {}
        }
        self.foes[index].body.advance(&self.terrain, &self.things);
    }

    fn hunt(&mut self, index: usize) {
        let (foe, wizard) = (&self.foes[index], self.wizard.body.at);
        let (at, brute) = (foe.body.at, foe.breed == Breed::Brute);
        let distance = at.distance(wizard);
        let in_reach = distance < foe.stats.reach && self.terrain.can_shoot(at, wizard);
        if in_reach && foe.seconds > foe.patience {
            return self.begin_attack(index);
        }

        let towards = self.to_wizard.heading(&self.terrain, at);
        let side = if foe.attacks_made.is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let walk = match (brute, in_reach) {
            (_, false) => towards * foe.stats.speed,
            (true, true) => Vec2::ZERO,

            (false, true) if distance < 4.5 => towards * -2.2,
            (false, true) => towards.perp() * side * 1.5,
        };
        let crowding: Vec2 = self
            .foes
            .iter()
            .filter(|other| other.body.touches(at, 0.8))
            .map(|other| (at - other.body.at).normalize_or_zero() * 2.0)
            .sum();
        let body = &mut self.foes[index].body;
        body.velocity = walk * body.pace() + crowding;
        body.face(wizard);
        // Routes know nothing of urns and pods, so foes blunder through them.
        let reach = body.radius + 0.05;
        self.smash_things(at, reach);
    }

    fn begin_attack(&mut self, index: usize) {
        let (foe, wizard) = (&mut self.foes[index], self.wizard.body.at);
        let attack = match foe.breed {
            Breed::Brute => Attack::Swing,
            _ if self.rng.gen_bool(0.6) => Attack::Volley,
            _ => Attack::Curse,
        };
        foe.turn_to(Mind::Attacking(attack));
        foe.attacks_made += 1;
        foe.patience = match attack {
            Attack::Swing => 0.3,
            _ => self.rng.gen_range(1.0..2.2),
        };
        let (id, at) = (foe.body.id, foe.body.at);
        let element = if foe.wintry {
            Element::Frost
        } else {
            Element::Fire
        };
        match attack {
            Attack::Swing => {
                let reach = at + (wizard - at).clamp_length_max(1.5);
                self.threaten(id, reach, 1.55, Foe::STRIKE);
            }
            Attack::Curse => self.threaten(id, wizard, 1.6, 1.1).element = Some(element),
            _ => {}
        }
    }

    fn call_off(&mut self, owner: Id) {
        self.hazards.retain(|hazard| hazard.owner != owner);
    }

    fn slay(&mut self, index: usize) {
        let foe = &mut self.foes[index];
        foe.turn_to(Mind::Dying);
        foe.body.ailments = Default::default();
        let (id, at) = (foe.body.id, foe.body.at);
        let gems = if foe.breed == Breed::Boss {
            20
        } else {
            self.rng.gen_range(1..=3)
        };
        self.call_off(id);
        self.tally.slain += 1;
        self.events.push(Event::Slain(at));
        self.scatter(at, LootKind::Gem, gems);
        // The worse the wizard fares, the likelier a heart.
        let need = 1.0 - self.wizard.body.health_share();
        if self.rng.r#gen::<f32>() < need * 0.7 {
            self.scatter(at, LootKind::Heart, 1);
        }
    }
}
