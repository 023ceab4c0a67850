//! What flies off the rock.

use super::{
    Ore, Paint,
    cave::Field,
    swarm::{Kind, Mote, Swarm},
};
use glam::Vec3;
use rand::{Rng, SeedableRng, rngs::StdRng};

pub struct Effects {
    pub swarm: Swarm,
    chance: StdRng,
}

/// A point in the cube from -1 to 1.
pub fn jitter(chance: &mut StdRng) -> Vec3 {
    Vec3::from([(); 3].map(|()| chance.gen_range(-1.0..1.0)))
}

impl Effects {
    pub fn new(swarm: Swarm, seed: u64) -> Self {
        let chance = StdRng::seed_from_u64(seed);
        Self { swarm, chance }
    }

    /// One tick of the bit at `tip`, cutting a `face` that looks towards `out`.
    pub fn grind(&mut self, tip: Vec3, face: Vec3, out: Vec3) {
        // Along the rock, since one that flew at the eye would fill the picture.
        for paint in [Paint::Spark, Paint::Flame] {
            let along = jitter(&mut self.chance).reject_from(out) * 3.4;
            self.throw(
                Kind::Spark,
                paint,
                tip,
                along + out * 0.5 + Vec3::Y * 0.8,
                0.3,
            );
        }

        if self.chance.gen_bool(0.35) {
            let near = face + jitter(&mut self.chance) * 0.45;
            self.throw(Kind::Chip, stone_at(face), near, out + Vec3::Y, 1.5);
        }
    }

    /// One tick of grit falling from the roof ahead: now and then, and often while it is `shaken`.
    pub fn trickle(&mut self, rock: &Field, eye: Vec3, aim: Vec3, shaken: bool) {
        if !self.chance.gen_bool(if shaken { 0.05 } else { 0.006 }) {
            return;
        }
        let ahead = aim.with_y(0.0) * if shaken { 1.2 } else { 4.0 };
        let under = eye + ahead + jitter(&mut self.chance).with_y(0.0) * ahead.length() * 0.6;
        if let Some(roof) = rock.cast(under, Vec3::Y, 5.0).filter(|&roof| roof != under) {
            for _ in 0..4 {
                let near = roof + jitter(&mut self.chance) * 0.1 - Vec3::Y * 0.2;
                self.throw(Kind::Chip, stone_at(roof), near, Vec3::NEG_Y * 0.6, 0.5);
            }
        }
    }

    /// Ore that has gone into the hopper.
    pub fn gem(&mut self, ore: Ore, from: Vec3, out: Vec3) {
        self.throw(Kind::Gem, Paint::of(ore), from, out * 1.5 + Vec3::Y, 1.5);
    }

    /// Ore that is lost.
    pub fn spill(&mut self, ore: Ore, from: Vec3, towards: Vec3) {
        self.throw(
            Kind::Chip,
            Paint::of(ore),
            from,
            towards * 2.5 + Vec3::Y * 2.0,
            2.0,
        );
    }

    /// The bit on a creature that carries `ore`.
    pub fn strike(&mut self, ore: Ore, from: Vec3, out: Vec3) {
        for paint in [Paint::Spark, Paint::of(ore)].repeat(6) {
            self.throw(Kind::Spark, paint, from + out * 0.2, Vec3::Y * 2.0, 3.0);
        }
    }

    /// The spores of a frostcap.
    pub fn frost(&mut self, centre: Vec3) {
        for _ in 0..24 {
            let near = centre + jitter(&mut self.chance) * 0.3;
            self.throw(Kind::Spark, Paint::Starstone, near, Vec3::Y * 2.5, 2.0);
        }
    }

    pub fn blast(&mut self, centre: Vec3) {
        for _ in 0..30 {
            let near = centre + jitter(&mut self.chance);
            self.throw(Kind::Spark, Paint::Gas, near, Vec3::Y * 2.0, 9.0);
            self.throw(Kind::Chip, stone_at(centre), near, Vec3::Y * 2.0, 6.0);
            self.throw(Kind::Puff, Paint::Gas, near, Vec3::Y, 3.5);
        }
    }

    fn throw(&mut self, kind: Kind, paint: Paint, position: Vec3, velocity: Vec3, spread: f32) {
        let (radius, lifetime) = match kind {
            Kind::Spark => (0.006, 0.3),
            Kind::Chip => (0.04, 2.0),
            Kind::Gem => (0.045, 0.6),
            Kind::Puff => (0.11, 0.6),
        };
        self.swarm.add(Mote {
            kind,
            paint,
            position,
            velocity: velocity + jitter(&mut self.chance) * spread,
            radius: radius * self.chance.gen_range(0.6..1.3),
            lifetime: lifetime * self.chance.gen_range(0.7..1.3),
        });
    }
}

fn stone_at(point: Vec3) -> Paint {
    if point.y > -2.0 {
        Paint::Stone
    } else {
        Paint::DarkStone
    }
}
