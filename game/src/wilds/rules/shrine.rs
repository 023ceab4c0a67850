//! Waking a shrine teaches its element and calls waves of foes. Slaying them breaks one of the
//! seals on the boss's gate.

use super::{Breed, Element, Event, Foe, LootKind, Mind, Thing, ThingKind, World};
use crate::common::TICK;
use glam::Vec2;
use rand::Rng;

/// The fight at a woken shrine.
#[derive(Clone, Copy)]
pub struct Siege {
    pub at: Vec2,
    pub element: Element,
    /// How many waves have come.
    pub wave: u32,
    /// Seconds of quiet.
    lull: f32,
}

impl World {
    /// How many shrines have been won, and how many there are.
    pub fn seals(&self) -> (usize, usize) {
        (self.conquered().count(), self.shrines().count())
    }

    /// The elements of the shrines that have been won.
    pub fn conquered(&self) -> impl Iterator<Item = Element> {
        let besieged = self.siege.map(|siege| siege.at);
        self.shrines()
            .filter(move |(shrine, _)| shrine.spent && besieged != Some(shrine.at()))
            .map(|(_, element)| element)
    }

    /// Where to go next: the nearest sleeping shrine, or else the boss.
    pub fn goal(&self) -> Option<Vec2> {
        let distance = |at: &Vec2| at.distance(self.wizard.body.at);
        let sleeping = self.shrines().filter(|(shrine, _)| !shrine.spent);
        let shrine = sleeping
            .map(|(shrine, _)| shrine.at())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let boss = self.boss().filter(|boss| boss.mind == Mind::Asleep);
        self.siege
            .map(|siege| siege.at)
            .or(shrine)
            .or(boss.map(|boss| boss.body.at))
    }

    fn shrines(&self) -> impl Iterator<Item = (&Thing, Element)> {
        self.things.iter().filter_map(|thing| match thing.kind {
            ThingKind::Shrine(element) => Some((thing, element)),
            _ => None,
        })
    }

    pub(super) fn wake_shrine(&mut self, at: Vec2, element: Element) {
        if !self.wizard.known.contains(&element) {
            self.wizard.known.push(element);
        }
        self.wizard.hold(element);
        self.checkpoint = self.wizard.body.at;
        self.events.push(Event::Learned(element));
        self.siege = Some(Siege {
            at,
            element,
            wave: 0,
            lull: 0.0,
        });
    }

    pub(super) fn step_siege(&mut self) {
        let ((broken, _), balance) = (self.seals(), self.tuning.balance);
        let Some(siege) = &mut self.siege else { return };
        let besieger = |foe: &&Foe| foe.is_fighting() && foe.body.at.distance(siege.at) < 25.0;
        // The next wave treads on the heels of the last; only the final one must be wiped out.
        let stragglers = usize::from(siege.wave < balance.waves);
        if self.foes.iter().filter(besieger).count() > stragglers {
            siege.lull = 0.0;
            return;
        }
        siege.lull += TICK;
        let Siege {
            at,
            element,
            wave,
            lull,
        } = *siege;
        if wave >= balance.waves {
            self.siege = None;
            self.events.push(Event::SealBroken(at));
            self.scatter(at + Vec2::Y * 1.5, LootKind::Gem, 6);
            self.scatter(at + Vec2::Y * 1.5, LootKind::Heart, 2);
        } else if lull > 1.5 {
            (siege.wave, siege.lull) = (wave + 1, 0.0);
            for _ in 0..balance.first_wave + wave + broken as u32 {
                let ranged = self.rng.gen_bool((0.2 + 0.1 * wave as f64).min(0.7));
                let breed = if ranged { Breed::Cultist } else { Breed::Brute };
                self.summon(breed, at, element == Element::Frost);
            }
        }
    }
}
