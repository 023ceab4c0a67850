//! The ally. It casts the element that the wizard held last, which sets up reactions.

use super::{Id, World};
use crate::common::TICK;
use glam::Vec2;

pub struct Owl {
    pub id: Id,
    pub at: Vec2,
    pub free: bool,
    pub faces_left: bool,
    pub speed: f32,
    /// How near the wizard a foe must be for it to attack, in metres.
    range: f32,
    /// Between its attacks, in seconds.
    seconds: f32,
    /// Seconds since its last attack began.
    pub since_attack: f32,
}

impl Owl {
    /// When the shot leaves, as in its `attack` clip.
    const STRIKE: f32 = 0.3;
}

impl World {
    pub fn add_owl(&mut self, at: Vec2, range: f32, seconds: f32) -> Id {
        let id = self.new_id();
        self.owl = Some(Owl {
            id,
            at,
            free: false,
            faces_left: false,
            speed: 0.0,
            range,
            seconds,
            since_attack: f32::MAX,
        });
        id
    }

    pub(super) fn step_owl(&mut self) {
        let wizard = self.wizard.body.at;
        let range = self.owl.as_ref().map_or(0.0, |owl| owl.range);
        let target = self.nearest_foe(wizard, range).map(|foe| foe.body.at);
        let Some(owl) = self.owl.as_mut().filter(|owl| owl.free) else {
            return;
        };
        let perch = wizard + (owl.at - wizard).normalize_or(Vec2::X) * 1.9;
        let flight = (perch - owl.at) * 3.0;
        owl.at += flight * TICK;
        owl.speed = flight.length();
        owl.faces_left = target.unwrap_or(wizard).x < owl.at.x;
        owl.since_attack += TICK;

        let Some(target) = target else { return };
        if owl.since_attack > owl.seconds {
            owl.since_attack = 0.0;
        } else if (Owl::STRIKE..Owl::STRIKE + TICK).contains(&owl.since_attack) {
            let from = owl.at;
            self.cast(self.wizard.last_element, from, target);
        }
    }
}
