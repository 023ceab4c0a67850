//! Everything that flies or lies in wait, and what it does on arrival.

use super::{Breed, Element, Event, Floor, Id, Reaction, World};
use crate::common::TICK;
use glam::Vec2;

/// A bolt of the wizard's or the owl's, or a foe's orb.
#[derive(Clone, Copy)]
pub struct Shot {
    pub id: Id,
    pub at: Vec2,
    pub velocity: Vec2,
    /// An orb has none.
    pub element: Option<Element>,
    seconds_left: f32,
}

/// Lobbed over everything, to burst where it was aimed.
#[derive(Clone, Copy)]
pub struct Flask {
    pub id: Id,
    pub element: Element,
    pub from: Vec2,
    pub to: Vec2,
    /// From 0 to 1.
    pub progress: f32,
}

impl Flask {
    const SECONDS: f32 = 0.55;

    pub fn new(id: Id, element: Element, from: Vec2, to: Vec2) -> Self {
        Self {
            id,
            element,
            from,
            to,
            progress: 0.0,
        }
    }
}

/// A blow that is announced on the ground before it falls.
#[derive(Clone, Copy)]
pub struct Hazard {
    pub id: Id,
    pub at: Vec2,
    pub radius: f32,
    /// Seconds of warning in all, and those that are left. It shows once `left` is the smaller.
    pub warning: f32,
    pub left: f32,
    pub element: Option<Element>,
    /// Stunning, freezing or slaying this foe calls it off.
    pub owner: Id,
}

/// Ground that inflicts its element on the foes in it.
#[derive(Clone, Copy)]
pub struct Puddle {
    pub id: Id,
    pub at: Vec2,
    pub radius: f32,
    pub element: Element,
    pub age: f32,
    pub left: f32,
}

const SHOT_RADIUS: f32 = 0.25;

const MOST_PUDDLES: usize = 24;

impl World {
    pub(super) fn cast(&mut self, element: Element, from: Vec2, target: Vec2) {
        let spell = self.tuning.spells[element as usize];
        let heading = (target - from).normalize_or(Vec2::X);
        // Poison is for laying traps, so it comes down where it is aimed.
        let range = match element {
            Element::Poison => from.distance(target).max(2.0).min(spell.range),
            _ => spell.range,
        };
        for bolt in 0..spell.bolts {
            let angle = (bolt as f32 - (spell.bolts - 1) as f32 / 2.0) * spell.spread;
            let heading = Vec2::from_angle(angle).rotate(heading);
            let shot = Shot {
                id: self.new_id(),
                at: from + heading * 0.4,
                velocity: heading * spell.speed,
                element: Some(element),
                seconds_left: range / spell.speed,
            };
            self.shots.push(shot);
        }
    }

    pub(super) fn loose_orb(&mut self, at: Vec2, velocity: Vec2) {
        let orb = Shot {
            id: self.new_id(),
            at,
            velocity,
            element: None,
            seconds_left: 13.0 / velocity.length(),
        };
        self.shots.push(orb);
    }

    pub(super) fn threaten(
        &mut self,
        owner: Id,
        at: Vec2,
        radius: f32,
        warning: f32,
    ) -> &mut Hazard {
        let (id, index) = (self.new_id(), self.hazards.len());
        self.hazards.push(Hazard {
            id,
            at,
            radius,
            warning,
            left: warning,
            element: None,
            owner,
        });
        &mut self.hazards[index]
    }

    pub(super) fn step_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.at += shot.velocity * TICK;
            shot.seconds_left -= TICK;
            let spent = shot.seconds_left <= 0.0 || self.terrain.stops_shots(shot.at);
            match shot.element {
                Some(element) => !self.bolt_lands(shot, element, spent),
                None => {
                    // Orbs must be well on the wizard, so that a near miss looks like one.
                    let on_target = self.wizard.body.touches(shot.at, 0.05);
                    !(spent
                        || on_target
                            && self.hurt_wizard(self.tuning.balance.orb_damage, shot.at, None))
                }
            }
        });
        self.shots = shots;

        let mut flasks = std::mem::take(&mut self.flasks);
        flasks.retain_mut(|flask| {
            flask.progress += TICK / Flask::SECONDS;
            if flask.progress >= 1.0 {
                self.events.push(Event::Slammed(flask.to));
                let stats = self.wizard.stats;
                self.strike_all(
                    flask.to,
                    stats.flask_radius,
                    stats.flask_damage,
                    Some(flask.element),
                );
                self.splash(flask.to, stats.flask_radius, flask.element);
            }
            flask.progress < 1.0
        });
        self.flasks = flasks;
    }

    pub(super) fn step_ground(&mut self) {
        let mut hazards = std::mem::take(&mut self.hazards);
        hazards.retain_mut(|hazard| {
            hazard.left -= TICK;
            if hazard.left <= 0.0 {
                self.events.push(Event::Slammed(hazard.at));
                self.events.extend(
                    hazard
                        .element
                        .map(|element| Event::Burst(hazard.at, element)),
                );
                self.smash_things(hazard.at, hazard.radius);
                if self.wizard.body.at.distance(hazard.at) < hazard.radius {
                    self.hurt_wizard(self.tuning.balance.blow_damage, hazard.at, hazard.element);
                }
            }
            hazard.left > 0.0
        });
        self.hazards = hazards;

        self.puddles.retain_mut(|puddle| {
            puddle.age += TICK;
            puddle.left -= TICK;
            puddle.left > 0.0
        });
        if self.every(0.5) {
            for index in 0..self.foes.len() {
                let at = self.foes[index].body.at;
                let under = |puddle: &&Puddle| puddle.at.distance(at) < puddle.radius;
                if let Some(puddle) = self.puddles.iter().rfind(under) {
                    self.afflict(index, puddle.element);
                }
            }
        }
    }

    /// Hurts foes, sets off pods, and lights the poison around it.
    pub(super) fn explode(&mut self, at: Vec2) {
        self.events.push(Event::Exploded(at));
        self.strike_all(
            at,
            self.tuning.balance.blast_radius,
            self.tuning.balance.blast_damage,
            None,
        );
        self.ignite(at, self.tuning.balance.blast_radius / 2.0);
    }

    fn bolt_lands(&mut self, shot: &Shot, element: Element, spent: bool) -> bool {
        let spell = self.tuning.spells[element as usize];
        let victim = self.foes.iter().position(|foe| {
            foe.can_be_hurt() && foe.body.touches(shot.at, SHOT_RADIUS + foe.breed.bulk())
        });
        if let Some(victim) = victim {
            self.strike(victim, spell.damage, shot.at - shot.velocity, Some(element));
            if element == Element::Storm {
                self.arc_from(victim, spell.damage * 0.6);
            }
        }
        let lit = element == Element::Fire && self.ignite(shot.at, 0.0);
        let landed = victim.is_some() || self.smash_things(shot.at, SHOT_RADIUS) || lit || spent;
        if landed {
            self.splash(shot.at, spell.splash, element);
        }
        landed
    }

    /// Storm jumps to two foes near its victim, or through sludge to all who wade.
    fn arc_from(&mut self, victim: usize, damage: f32) {
        let (from, wading) = (self.foes[victim].body.at, self.foes[victim].body.wading);
        let mut jumps = 0;
        for index in (0..self.foes.len()).filter(|&index| index != victim) {
            let foe = &self.foes[index];
            let distance = foe.body.at.distance(from);
            let conducted =
                wading && foe.body.wading && distance < self.tuning.balance.arc_range * 3.0;
            if foe.can_be_hurt()
                && (conducted || jumps < 2 && distance < self.tuning.balance.arc_range)
            {
                jumps += 1;
                self.events.push(Event::Arced(from, foe.body.at));
                let damage = if conducted { damage * 3.0 } else { damage };
                self.strike(index, damage, from, Some(Element::Storm));
            }
        }
    }

    fn strike_all(&mut self, at: Vec2, radius: f32, damage: f32, element: Option<Element>) {
        for index in 0..self.foes.len() {
            if self.foes[index].can_be_hurt() && self.foes[index].body.touches(at, radius) {
                self.strike(index, damage, at, element);
            }
        }
        self.smash_things(at, radius);
    }

    fn strike(&mut self, victim: usize, mut damage: f32, from: Vec2, element: Option<Element>) {
        let foe = &mut self.foes[victim];
        if foe.wintry && element == Some(Element::Fire) {
            damage *= 1.5;
        }
        foe.wake();
        foe.body.health -= damage;
        foe.body.since_hit = 0.0;
        if foe.breed != Breed::Boss {
            foe.body.shove += (foe.body.at - from).normalize_or_zero() * damage * 0.3;
        }
        let at = foe.body.at;
        self.events.push(Event::Struck { at, damage });
        if let Some(element) = element {
            self.afflict(victim, element);
        }
    }

    fn afflict(&mut self, victim: usize, element: Element) {
        let body = &mut self.foes[victim].body;
        if !body.is_alive() {
            return;
        }
        let (at, reaction) = (body.at, body.ailments.inflict(element));
        match reaction {
            Some(Reaction::Blast) => self.explode(at),
            Some(other) => self.strike(victim, other.damage(), at, None),
            None if element == Element::Frost && body.wading => body.ailments.freeze(),
            None => {}
        }
        if let Some(reaction) = reaction {
            self.tally.reactions += 1;
            self.events.push(Event::Reacted(at, reaction));
        }
    }

    pub(super) fn splash(&mut self, at: Vec2, radius: f32, element: Element) {
        self.events.push(Event::Burst(at, element));
        if element == Element::Fire {
            self.ignite(at, radius);
        }
        if self.terrain.floor(at) != Floor::Land {
            return;
        }
        if self.puddles.len() == MOST_PUDDLES {
            self.puddles.remove(0);
        }
        let puddle = Puddle {
            id: self.new_id(),
            at,
            radius,
            element,
            age: 0.0,
            left: if radius > 1.0 { 6.0 } else { 1.6 },
        };
        self.puddles.push(puddle);
    }

    /// Blows up the poison that touches a disc. Returns whether there was any.
    fn ignite(&mut self, at: Vec2, radius: f32) -> bool {
        let catches = |puddle: &mut Puddle| {
            puddle.element == Element::Poison && puddle.at.distance(at) < puddle.radius + radius
        };
        // Puddles that overlap go up as one, or a stack of them would slay anything.
        let Some(puddle) = self.puddles.extract_if(.., catches).last() else {
            return false;
        };
        self.explode(puddle.at);
        true
    }
}
