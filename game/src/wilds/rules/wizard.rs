//! The player: walking, dodging, casting and being hurt.

use super::{Body, Boon, Element, Event, Flask, Id, WizardStats, World};
use crate::common::TICK;
use glam::Vec2;

/// What the player asks of the wizard in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orders {
    /// No longer than 1.
    pub walk: Vec2,
    /// The point of the ground that is aimed at.
    pub aim: Vec2,
    pub shoot: bool,
    pub hurl: bool,
    pub dodge: bool,
    pub interact: bool,
    /// Steps through the known elements.
    pub cycle: isize,
}

pub struct Wizard {
    pub body: Body,
    pub stats: WizardStats,
    pub aim: Vec2,
    pub element: Element,
    /// The element held before this one, which the owl casts.
    pub last_element: Element,
    pub known: Vec<Element>,
    pub boons: Vec<Boon>,
    pub since_shot: f32,
    since_dodge: f32,
    since_hurl: f32,
    /// A dodge pressed a moment too early still counts, for this many seconds.
    dodge_wanted: f32,
    dodge_heading: Vec2,
}

impl Wizard {
    pub fn new(id: Id, at: Vec2, stats: WizardStats) -> Self {
        Self {
            body: Body::new(id, at, 0.45, stats.health),
            stats,
            aim: at + Vec2::X,
            element: Element::Fire,
            last_element: Element::Fire,
            known: vec![Element::Fire],
            boons: Vec::new(),
            since_shot: f32::MAX,
            since_dodge: f32::MAX,
            since_hurl: f32::MAX,
            dodge_wanted: 0.0,
            dodge_heading: Vec2::X,
        }
    }

    pub fn is_dodging(&self) -> bool {
        self.since_dodge < self.stats.dodge_seconds
    }

    pub fn is_invulnerable(&self) -> bool {
        self.is_dodging() || self.body.since_hit < self.stats.grace
    }

    /// From 0 to 1, at which a flask can be hurled.
    pub fn flask_charge(&self) -> f32 {
        let seconds = self.stats.flask_refill * if self.has(Boon::Alchemy) { 0.5 } else { 1.0 };
        (self.since_hurl / seconds).min(1.0)
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.boons.contains(&boon)
    }

    pub fn hold(&mut self, element: Element) {
        if element != self.element {
            self.last_element = std::mem::replace(&mut self.element, element);
        }
    }

    pub fn heal(&mut self, health: f32) {
        self.body.health = (self.body.health + health).min(self.body.full_health);
    }

    fn cycle(&mut self, by: isize) {
        let place = self.known.iter().position(|&known| known == self.element);
        let next = (place.unwrap_or(0) as isize + by).rem_euclid(self.known.len() as isize);
        self.hold(self.known[next as usize]);
    }

    /// Returns whether a dodge began.
    fn walk(&mut self, orders: &Orders) -> bool {
        self.dodge_wanted = if orders.dodge {
            0.2
        } else {
            self.dodge_wanted - TICK
        };
        let begins = self.dodge_wanted > 0.0
            && self.since_dodge > self.stats.dodge_seconds + self.stats.dodge_recovery;
        if begins {
            let ahead = (self.aim - self.body.at).normalize_or(Vec2::X);
            self.dodge_heading = orders.walk.normalize_or(ahead);
            self.since_dodge = 0.0;
            self.body.ailments.cure(Element::Fire);
        }
        let body = &mut self.body;
        if self.since_dodge < self.stats.dodge_seconds {
            let slowing = 1.0 - 0.75 * self.since_dodge / self.stats.dodge_seconds;
            body.velocity = self.dodge_heading * self.stats.dodge_speed * slowing;
        } else {
            let wanted = orders.walk * self.stats.speed * body.pace();
            body.velocity = body.velocity.move_towards(wanted, 55.0 * TICK);
        }
        let aiming = self.since_shot < 0.6 && self.since_dodge >= self.stats.dodge_seconds;
        body.face(if aiming {
            self.aim
        } else {
            body.at + body.velocity
        });
        begins
    }
}

impl World {
    /// Puts the wizard at rest on the free ground nearest to `at`, with the owl beside it.
    pub fn send_wizard(&mut self, at: Vec2) {
        let body = &mut self.wizard.body;
        // A sunflower spiral: every point is a little further out than the last.
        let spiral = (0..20_000)
            .map(|seed| at + Vec2::from_angle(seed as f32 * 2.4) * (seed as f32).sqrt() * 0.2);
        let mut free = spiral.filter(|&point| self.terrain.clearance(point) >= body.radius);
        body.at = free.next().unwrap_or(body.at);
        (body.velocity, body.shove) = (Vec2::ZERO, Vec2::ZERO);
        self.wizard.since_dodge = f32::MAX;
        if let Some(owl) = self.owl.as_mut().filter(|owl| owl.free) {
            owl.at = body.at - Vec2::X * 1.9;
        }
    }

    pub(super) fn step_wizard(&mut self, orders: &Orders) {
        let idle = Orders {
            aim: self.wizard.aim,
            ..Orders::default()
        };
        let orders = if self.since_end.is_some() {
            &idle
        } else {
            orders
        };
        let wizard = &mut self.wizard;
        wizard.aim = orders.aim;
        wizard.since_shot += TICK;
        wizard.since_dodge += TICK;
        wizard.since_hurl += TICK;
        wizard.cycle(orders.cycle);
        if wizard.walk(orders) {
            self.events.push(Event::Dodged(wizard.body.at));
        }
        wizard.body.advance(&self.terrain, &self.things);
        if wizard.is_dodging() {
            return;
        }

        let (at, element) = (wizard.body.at, wizard.element);
        let haste = if wizard.has(Boon::Haste) { 0.75 } else { 1.0 };
        if orders.hurl && wizard.flask_charge() >= 1.0 {
            (wizard.since_hurl, wizard.since_shot) = (0.0, 0.0);
            let to = at + (orders.aim - at).clamp_length_max(wizard.stats.flask_range.abs());
            let flask = Flask::new(self.new_id(), element, at, to);
            self.flasks.push(flask);
            self.events.push(Event::Cast(element));
        } else if orders.shoot
            && wizard.since_shot >= self.tuning.spells[element as usize].seconds * haste
        {
            wizard.since_shot = 0.0;
            self.cast(element, at, orders.aim);
            self.events.push(Event::Cast(element));
        }
        if orders.interact {
            self.use_nearest();
        }
    }

    /// Returns whether the blow landed.
    pub(super) fn hurt_wizard(&mut self, damage: f32, from: Vec2, with: Option<Element>) -> bool {
        if self.wizard.is_invulnerable() || self.since_end.is_some() {
            return false;
        }
        let body = &mut self.wizard.body;
        body.health -= damage;
        body.since_hit = 0.0;
        body.shove = (body.at - from).normalize_or_zero() * 8.0;
        if let Some(element) = with {
            body.ailments.inflict(element);
        }
        self.tally.damage_taken += damage;
        self.events.push(Event::Hurt);
        true
    }
}
