//! What stands about to be used, broken or picked up.

use super::{Element, Event, Foe, Footprint, Id, World};
use crate::common::{TICK, script::prelude::*};
use glam::Vec2;
use rand::{Rng, seq::IteratorRandom};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThingKind {
    Campfire,
    Cage,
    Chest,
    Shrine(Element),
    Urn,
    /// Explodes when it is hit.
    Pod,
    /// Shut until every seal is broken, and again while the boss fights.
    Gate,
    /// Shut until the player opens its script's door.
    Door,
}

impl ThingKind {
    /// Whether it can stop blocking the way. Those that cannot are part of the terrain.
    pub fn gives_way(self) -> bool {
        matches!(self, Self::Urn | Self::Pod | Self::Gate | Self::Door)
    }
}

pub struct Thing {
    pub id: Id,
    pub kind: ThingKind,
    pub footprint: Footprint,
    /// Used, broken or open.
    pub spent: bool,
    /// Seconds until a pod that was hit goes off.
    pub fuse: Option<f32>,
}

impl Thing {
    pub fn at(&self) -> Vec2 {
        self.footprint.centre
    }

    pub fn blocks_near(&self, point: Vec2) -> bool {
        !self.spent && self.kind.gives_way() && (point.y - self.footprint.centre.y).abs() < 4.0
    }
}

/// A lasting gift, from a chest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boon {
    Vigour,
    Haste,
    Alchemy,
    Lodestone,
}

/// What can be picked up.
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
#[type_uuid(id = "5e572b4a-2692-5046-b3b4-d655cf914747")]
pub enum LootKind {
    /// Adds to the score.
    #[default]
    Gem,
    /// Heals.
    Heart,
}

pub struct Loot {
    pub id: Id,
    pub kind: LootKind,
    pub at: Vec2,
    pub age: f32,
    velocity: Vec2,
}

impl Loot {
    /// It is in the air for this long, and cannot be taken.
    pub const SECONDS_TO_LAND: f32 = 0.5;
}

/// How near a thing must be to use it, in metres.
const ARMS_LENGTH: f32 = 1.5;

impl World {
    pub fn add_thing(&mut self, kind: ThingKind, footprint: Footprint) -> Id {
        let id = self.new_id();
        self.things.push(Thing {
            id,
            kind,
            footprint,
            spent: false,
            fuse: None,
        });
        id
    }

    /// Adds loot that lies still.
    pub fn add_loot(&mut self, kind: LootKind, at: Vec2) -> Id {
        let id = self.new_id();
        self.loot.push(Loot {
            id,
            kind,
            at,
            age: Loot::SECONDS_TO_LAND,
            velocity: Vec2::ZERO,
        });
        id
    }

    pub fn can_use(&self, thing: &Thing) -> bool {
        match thing.kind {
            ThingKind::Cage | ThingKind::Chest => !thing.spent,
            ThingKind::Shrine(_) => !thing.spent && self.siege.is_none(),
            ThingKind::Campfire => {
                self.wizard.body.health_share() < 1.0 && !self.foes.iter().any(Foe::is_fighting)
            }
            ThingKind::Urn | ThingKind::Pod | ThingKind::Gate | ThingKind::Door => false,
        }
    }

    /// What the wizard would use now.
    pub fn thing_in_reach(&self) -> Option<&Thing> {
        let distance = |thing: &Thing| thing.footprint.distance(self.wizard.body.at);
        self.things
            .iter()
            .filter(|thing| self.can_use(thing) && distance(thing) < ARMS_LENGTH)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn use_nearest(&mut self) {
        let id = self.thing_in_reach().map(|thing| thing.id);
        let Some(thing) = self.things.iter_mut().find(|thing| Some(thing.id) == id) else {
            return;
        };
        thing.spent = true;
        let at = thing.at();
        match thing.kind {
            ThingKind::Campfire => {
                self.wizard.heal(f32::MAX);
                self.events.push(Event::Rested);
            }
            ThingKind::Cage => {
                self.owl.iter_mut().for_each(|owl| owl.free = true);
                self.events.extend([Event::Smashed(at), Event::OwlFreed]);
            }
            ThingKind::Chest => self.open_chest(at),
            ThingKind::Shrine(element) => self.wake_shrine(at, element),
            ThingKind::Urn | ThingKind::Pod | ThingKind::Gate | ThingKind::Door => {}
        }
    }

    fn open_chest(&mut self, at: Vec2) {
        let boons = [Boon::Vigour, Boon::Haste, Boon::Alchemy, Boon::Lodestone];
        let unowned = boons.into_iter().filter(|&boon| !self.wizard.has(boon));
        let boon = unowned.choose(&mut self.rng).unwrap_or(Boon::Vigour);
        self.wizard.boons.push(boon);
        if boon == Boon::Vigour {
            self.wizard.body.full_health += 30.0;
            self.wizard.heal(30.0);
        }
        self.events.push(Event::Opened(at, boon));
        self.scatter(at + Vec2::Y, LootKind::Gem, 5);
    }

    /// Breaks the urns and lights the pods that touch a disc. Returns whether there were any.
    pub(super) fn smash_things(&mut self, centre: Vec2, radius: f32) -> bool {
        let mut any = false;
        for index in 0..self.things.len() {
            let thing = &mut self.things[index];
            if !thing.blocks_near(centre) || thing.footprint.distance(centre) > radius {
                continue;
            }
            any = true;
            if thing.kind == ThingKind::Pod {
                thing.fuse.get_or_insert(0.25);
            } else if thing.kind == ThingKind::Urn {
                thing.spent = true;
                let (at, heart) = (thing.at(), self.rng.gen_bool(0.25));
                self.events.push(Event::Smashed(at));
                self.scatter(
                    at,
                    if heart {
                        LootKind::Heart
                    } else {
                        LootKind::Gem
                    },
                    1,
                );
            }
        }
        any
    }

    pub(super) fn scatter(&mut self, at: Vec2, kind: LootKind, count: u32) {
        for _ in 0..count {
            let loot = Loot {
                id: self.new_id(),
                kind,
                at,
                age: 0.0,
                velocity: self.any_direction() * self.rng.gen_range(1.5..5.0),
            };
            self.loot.push(loot);
        }
    }

    pub(super) fn step_things(&mut self) {
        let (broken, seals) = self.seals();
        let (wizard, boss) = (
            self.wizard.body.at,
            self.boss().filter(|boss| boss.is_fighting()),
        );
        let boss = boss.map(|boss| boss.body.at);
        for index in 0..self.things.len() {
            let thing = &mut self.things[index];
            if thing.kind == ThingKind::Gate {
                let shut_in =
                    boss.is_some_and(|boss| boss.distance(wizard) < boss.distance(thing.at()));
                thing.spent = broken == seals && !shut_in;
            }
            thing.fuse = thing.fuse.map(|seconds| seconds - TICK);
            if thing.fuse.take_if(|seconds| *seconds <= 0.0).is_some() {
                thing.spent = true;
                let at = thing.at();
                self.explode(at);
                self.splash(at, 1.8, Element::Poison);
            }
        }
        self.step_loot();
    }

    fn step_loot(&mut self) {
        let won = self.is_won();
        let wizard = &mut self.wizard;
        let pull = if won || wizard.has(Boon::Lodestone) {
            9.0
        } else {
            self.tuning.balance.loot_pull
        };
        self.loot.retain_mut(|loot| {
            loot.age += TICK;
            if loot.age < Loot::SECONDS_TO_LAND {
                loot.at = self.terrain.slide(loot.at, loot.velocity * TICK, 0.3);
                loot.velocity *= 0.95;
                return true;
            }
            let distance = loot.at.distance(wizard.body.at);
            let needed = loot.kind == LootKind::Gem || wizard.body.health_share() < 1.0;
            if !needed || distance > pull || !wizard.body.is_alive() {
                return true;
            }
            loot.at = loot.at.move_towards(wizard.body.at, 10.0 * TICK);
            if distance > 0.4 {
                return true;
            }
            match loot.kind {
                LootKind::Gem => self.tally.gems += 1,
                LootKind::Heart => wizard.heal(self.tuning.balance.heart_health),
            }
            self.events.push(Event::Collected(loot.at, loot.kind));
            false
        });
    }
}
