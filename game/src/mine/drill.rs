//! How the drill spins, heats and cuts. The jet draws on the same heat.

use super::{
    cave::{Field, MAGMA_LEVEL},
    shift::{Shift, Upgrade},
};
use crate::{common::TICK, scripts::Drill};
use glam::Vec3;

/// What the drill is asked to do in one tick.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub trigger: bool,
    pub on_rock: bool,
    /// How fast the jet heats it, in shares of the gauge a second.
    pub jet: f32,
    /// Of the player, in metres.
    pub height: f32,
}

#[derive(Clone, Debug, Default)]
pub struct DrillState {
    /// Its tuning and its parts.
    pub script: Drill,
    /// From 0 to 1.
    pub spin: f32,
    /// From 0 to 1.
    pub heat: f32,
    pub stalled: bool,
    pub cutting: bool,
    /// Seconds for which it still takes no heat.
    pub frost: f32,
}

/// From 0 at the camp to 1 at the magma.
fn depth(height: f32) -> f32 {
    (height / MAGMA_LEVEL).clamp(0.0, 1.0)
}

/// Where the drill meets the rock.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// On the rock.
    pub face: Vec3,
    /// Of the ball that is cut.
    pub centre: Vec3,
    /// From the eye, in metres.
    pub distance: f32,
}

/// The rock under the crosshair or, failing that, around it: a hole is widened until the miner fits.
pub fn contact(field: &Field, eye: Vec3, aim: Vec3, reach: f32) -> Option<Contact> {
    // A level tunnel is sunk a little, so that its floor is level with the miner's feet.
    let sink = Vec3::NEG_Y * 0.27 * (1.0 - aim.y.abs());
    let probe = |offset: Vec3| {
        let face = field.cast(eye + offset, aim, reach)?;
        let distance = face.distance(eye + offset);
        let centre = eye + aim * distance + sink;
        (distance > 0.0).then_some(Contact {
            face,
            centre,
            distance,
        })
    };
    probe(Vec3::ZERO).or_else(|| {
        let side = aim.cross(Vec3::Y).normalize_or(Vec3::X);
        let rim = (0..8).map(|index| {
            let (sin, cos) = (index as f32 * std::f32::consts::FRAC_PI_4).sin_cos();
            side * cos * 0.8 + side.cross(aim) * sin
        });
        let found = rim.filter_map(|offset| probe(offset + sink));
        found.min_by(|a, b| a.distance.total_cmp(&b.distance))
    })
}

impl DrillState {
    pub fn is_red_hot(&self) -> bool {
        self.heat > *self.script.red_hot
    }

    /// Returns how many metres of rock it wears away in this tick.
    pub fn tick(&mut self, demand: Demand, shift: &Shift) -> f32 {
        let running = demand.trigger && !self.stalled;
        self.spin = self.script.spun(self.spin, running);
        self.cutting = running && demand.on_rock && self.spin > 0.5;

        let depth = depth(demand.height);
        let cooler = 1.0 + 0.35 * shift.level(Upgrade::Cooler) as f32;
        let work = f32::from(self.cutting) * (*self.script.heating + 0.1 * depth) + demand.jet;
        self.frost = (self.frost - TICK).max(0.0);
        if self.frost > 0.0 {
            self.heat = (self.heat - 3.0 * TICK).max(0.0);
        } else if work > 0.0 {
            self.heat = (self.heat + work / cooler * TICK).min(1.0);
        } else {
            let air = 0.3 * depth;
            self.heat +=
                (air - self.heat).clamp(-self.script.cooling.abs() * cooler * TICK, 0.05 * TICK);
        }
        self.stalled = self.heat >= 1.0 || self.stalled && self.heat > *self.script.restart_heat;

        let sharpness = 1.0 + 0.35 * shift.level(Upgrade::Bit) as f32;
        let boost = if self.is_red_hot() || self.frost > 0.0 {
            1.5
        } else {
            1.0
        };
        let speed = *self.script.cut_speed * sharpness * boost / (1.0 + 0.9 * depth);
        f32::from(self.cutting) * self.spin * speed * TICK
    }

    /// What a blast or the magma does to it.
    pub fn scorch(&mut self) {
        (self.heat, self.stalled, self.frost) = (1.0, true, 0.0);
    }

    /// Cools it at once. For `seconds` it takes no heat, and cuts as if it were red hot.
    pub fn chill(&mut self, seconds: f32) {
        self.frost = seconds.max(0.4);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stalls_when_held_and_recovers_even_at_the_magma() {
        let (mut drill, shift) = (DrillState::default(), Shift::new(Default::default()));
        let demand = Demand {
            trigger: true,
            on_rock: true,
            jet: 0.0,
            height: -20.0,
        };
        let mut ticks_until = |stalled| {
            (0..600).position(|_| {
                let cut = drill.tick(demand, &shift);
                assert!(stalled || cut == 0.0, "a stalled drill cut rock");
                drill.stalled == stalled
            })
        };
        assert!(ticks_until(true).is_some_and(|ticks| ticks > 180));
        assert!(ticks_until(false).is_some_and(|ticks| ticks > 60));
    }
}
