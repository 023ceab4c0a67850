//! The boss. Each third of its health is a phase, opened by a roar, with more attacks than the last.

use super::{Attack, Breed, Element, Event, Foe, LootKind, Mind, World};
use glam::Vec2;
use rand::Rng;
use std::f32::consts::TAU;

/// Each phase's attacks, in turn.
const REPERTOIRE: [&[Attack]; 3] = {
    use Attack::*;
    [
        &[Lash, Rings, Lash],
        &[Spiral, Lash, Rain, Lash, Rings],
        &[Rain, Lash, Spiral, Lash, Rings, Lash],
    ]
};

impl World {
    pub fn boss(&self) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.breed == Breed::Boss)
    }

    pub(super) fn step_boss(&mut self, index: usize) {
        let (boss, wizard) = (&mut self.foes[index], self.wizard.body.at);
        let at = boss.body.at;
        let due_phase = (((1.0 - boss.body.health_share()) * 3.0) as u32).min(2);
        match boss.mind {
            Mind::Asleep if at.distance(wizard) < boss.stats.notice => {
                self.roar(index);
            }
            Mind::Hunting if due_phase > boss.phase => {
                boss.phase = due_phase;
                self.roar(index);
            }
            Mind::Hunting if boss.seconds * boss.body.pace() > boss.patience => {
                let attacks = REPERTOIRE[boss.phase as usize];
                let attack = attacks[boss.attacks_made % attacks.len()];
                boss.attacks_made += 1;
                boss.patience = self.rng.gen_range(1.0..1.5) - 0.35 * boss.phase as f32;
                boss.turn_to(Mind::Attacking(attack));
            }
            Mind::Hunting => {
                let haunt = boss.home + (wizard - boss.home).clamp_length_max(3.0);
                boss.body.velocity = (haunt - at).clamp_length_max(boss.stats.speed.abs());
            }
            Mind::Attacking(attack) if boss.seconds > attack.seconds() => {
                boss.turn_to(Mind::Hunting);
            }
            Mind::Attacking(attack) => self.press_attack(index, attack),
            Mind::Asleep | Mind::Arriving | Mind::Dying => {}
        }
        if self.foes[index].body.touches(wizard, 0.6) {
            self.wizard.body.shove = (wizard - at).normalize_or(Vec2::Y) * 7.0;
        }
    }

    fn roar(&mut self, index: usize) {
        let boss = &mut self.foes[index];
        boss.turn_to(Mind::Attacking(Attack::Roar));
        boss.attacks_made = 0;
        let (home, phase) = (boss.home, boss.phase as usize);
        self.events.push(Event::Roared);
        self.shots.clear();
        self.scatter(home + Vec2::Y * 4.0, LootKind::Heart, phase as u32);
        let (brute, cultist) = (Breed::Brute, Breed::Cultist);
        for &breed in [&[][..], &[brute, brute], &[brute, cultist, brute]][phase] {
            self.summon(breed, home, phase == 2);
        }
    }

    fn press_attack(&mut self, index: usize, attack: Attack) {
        let (boss, wizard) = (&self.foes[index], &self.wizard.body);
        let (id, at, phase, seconds) = (boss.body.id, boss.body.at, boss.phase, boss.seconds);
        let heading = (wizard.at - at).normalize_or(Vec2::Y);
        let beat = |first: f32, gap: f32, count: u32| {
            (0..count).find(|&beat| boss.reached(first + gap * beat as f32))
        };
        match attack {
            Attack::Lash if boss.reached(0.0) => {
                let arms: &[f32] =
                    [&[0.0][..], &[-0.8, 0.0, 0.8], &[-1.7, -0.8, 0.0, 0.8, 1.7]][phase as usize];
                for (&angle, link) in arms.iter().flat_map(|arm| (0..4).map(move |n| (arm, n))) {
                    let along = Vec2::from_angle(angle).rotate(heading) * (2.6 + 2.1 * link as f32);
                    self.threaten(id, at + along, 1.3, 0.8).left += 0.1 * link as f32;
                }
            }
            Attack::Rings => {
                let Some(ring) = beat(0.6, 0.55, 2 + phase / 2) else {
                    return;
                };
                let count = 12 + 2 * phase;
                for orb in 0..count {
                    let turn = (orb as f32 + ring as f32 / 2.0) / count as f32 * TAU;
                    let heading = Vec2::from_angle(turn).rotate(heading);
                    self.loose_orb(at + heading, heading * 5.0);
                }
                self.events.push(Event::OrbsLoosed);
            }
            Attack::Spiral if beat(0.6, 0.2, 13).is_some() => {
                let arms = 2 + phase;
                for arm in 0..arms {
                    let heading = Vec2::from_angle(seconds * 1.5 + arm as f32 / arms as f32 * TAU);
                    self.loose_orb(at + heading, heading * 4.6);
                }
                self.events.push(Event::OrbsLoosed);
            }
            Attack::Rain if beat(0.2, 0.35, 5).is_some() => {
                let ahead = wizard.at + wizard.velocity.clamp_length_max(5.0) * 0.35;
                let astray = at + self.any_direction() * self.rng.gen_range(3.0..7.0);
                for spot in [ahead, astray] {
                    self.threaten(id, spot, 1.5, 1.0).element = Some(Element::Poison);
                }
            }
            _ => {}
        }
    }
}
