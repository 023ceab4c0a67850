//! How the drill spins, heats and cuts. The jet draws on the same heat.

use super::{
    cave::{Field, MAGMA_LEVEL},
    shift::{Shift, Upgrade},
};
use crate::common::TICK;
use glam::Vec3;

/// How far from the eye the drill bites, in metres.
const REACH: f32 = 2.7;
/// Of the tunnel that it cuts, in metres.
pub const BORE_RADIUS: f32 = 1.3;
/// Above this heat the bit cuts half as fast again, which tempts the player towards a stall.
pub const RED_HOT: f32 = 0.7;
/// A stalled drill starts again below this heat.
const RESTART: f32 = 0.45;

/// What the drill is asked to do in one tick.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub trigger: bool,
    pub on_rock: bool,
    pub jet: bool,
    /// Of the player, in metres.
    pub height: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Drill {
    /// From 0 to 1.
    pub spin: f32,
    /// From 0 to 1.
    pub heat: f32,
    pub stalled: bool,
    pub cutting: bool,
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
pub fn contact(field: &Field, eye: Vec3, aim: Vec3) -> Option<Contact> {
    // A level tunnel is sunk a little, so that its floor is level with the miner's feet.
    let sink = Vec3::NEG_Y * 0.27 * (1.0 - aim.y.abs());
    let probe = |offset: Vec3| {
        let face = field.cast(eye + offset, aim, REACH)?;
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

impl Drill {
    /// Returns how many metres of rock it wears away in this tick.
    pub fn tick(&mut self, demand: Demand, shift: &Shift) -> f32 {
        let running = demand.trigger && !self.stalled;
        let change = if running { TICK / 0.35 } else { -TICK / 0.9 };
        self.spin = (self.spin + change).clamp(0.0, 1.0);
        self.cutting = running && demand.on_rock && self.spin > 0.5;

        let depth = depth(demand.height);
        let cooler = 1.0 + 0.35 * shift.level(Upgrade::Cooler) as f32;
        let work = f32::from(self.cutting) * (0.16 + 0.1 * depth) + f32::from(demand.jet) * 0.15;
        if work > 0.0 {
            self.heat = (self.heat + work / cooler * TICK).min(1.0);
        } else {
            let air = 0.3 * depth;
            self.heat += (air - self.heat).clamp(-0.24 * cooler * TICK, 0.05 * TICK);
        }
        self.stalled = self.heat >= 1.0 || self.stalled && self.heat > RESTART;

        let sharpness = 1.0 + 0.35 * shift.level(Upgrade::Bit) as f32;
        let boost = if self.heat > RED_HOT { 1.5 } else { 1.0 };
        let speed = 0.8 * sharpness * boost / (1.0 + 0.9 * depth);
        f32::from(self.cutting) * self.spin * speed * TICK
    }

    /// What a blast or the magma does to it.
    pub fn scorch(&mut self) {
        (self.heat, self.stalled) = (1.0, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stalls_when_held_and_recovers_even_at_the_magma() {
        let (mut drill, shift) = (Drill::default(), Shift::default());
        let demand = Demand {
            trigger: true,
            on_rock: true,
            jet: false,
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
