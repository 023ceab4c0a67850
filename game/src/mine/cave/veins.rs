//! What the rock holds: ore that is worth more the deeper it lies, and gas beside the best of it.

use super::{
    field::{Field, MAGMA_LEVEL},
    plan::{Role, Shape},
};
use crate::common::script::prelude::*;
use fyrox::core::color::Color;
use glam::{Vec3, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// A kind of ore, cheapest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f613")]
pub enum Ore {
    /// Around the camp.
    #[default]
    Copper,
    /// In the walls of the great cavern.
    Azurite,
    /// Under its floor.
    Amethyst,
    /// Just above the magma.
    Starstone,
}

impl Ore {
    /// Every ore, cheapest first.
    pub const ALL: [Self; 4] = [Self::Copper, Self::Azurite, Self::Amethyst, Self::Starstone];

    /// As the player reads it.
    pub fn name(self) -> &'static str {
        ["Copper", "Azurite", "Amethyst", "Starstone"][self as usize]
    }

    /// The colour of its glow.
    pub fn colour(self) -> Color {
        match self {
            Self::Copper => Color::opaque(255, 150, 58),
            Self::Azurite => Color::opaque(50, 215, 255),
            Self::Amethyst => Color::opaque(208, 100, 255),
            Self::Starstone => Color::opaque(235, 240, 255),
        }
    }

    fn at_height(height: f32) -> Self {
        match height {
            -2.0.. => Self::Copper,
            -8.0.. => Self::Azurite,
            -16.0.. => Self::Amethyst,
            _ => Self::Starstone,
        }
    }
}

/// What a vein is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deposit {
    /// Something to sell.
    Ore(Ore),
    /// Firedamp, which the drill sets off.
    Gas,
}

impl Deposit {
    /// The colour of its glow.
    pub fn colour(self) -> Color {
        match self {
            Self::Ore(ore) => ore.colour(),
            Self::Gas => Color::opaque(140, 255, 40),
        }
    }
}

/// A capsule of ore or gas.
#[derive(Clone, Copy, Debug)]
pub struct Vein {
    pub deposit: Deposit,
    pub centre: Vec3,
    /// From the centre to the middle of one end.
    pub half: Vec3,
    pub radius: f32,
}

impl Vein {
    /// 1 along its heart, 0 at its edge, and negative outside.
    pub fn richness(&self, point: Vec3) -> f32 {
        let offset = point - self.centre;
        let along = offset.dot(self.half) / self.half.length_squared().max(1e-6);
        1.0 - offset.distance(self.half * along.clamp(-1.0, 1.0)) / self.radius
    }

    /// The corners of a box that holds it, were it `swell` times as thick.
    pub fn bounds(&self, swell: f32) -> (Vec3, Vec3) {
        let reach = self.half.abs() + self.radius * swell;
        (self.centre - reach, self.centre + reach)
    }
}

/// The vein that is richest at `point`, and how rich. Gas always wins, so that it is always seen.
pub fn richest(veins: &[Vein], point: Vec3) -> Option<(&Vein, f32)> {
    let rank = |&(vein, richness): &(&Vein, f32)| {
        richness + f32::from(vein.deposit == Deposit::Gas && richness > 0.0)
    };
    let all = veins.iter().map(|vein| (vein, vein.richness(point)));
    all.max_by(|a, b| rank(a).total_cmp(&rank(b)))
}

/// The plan's own veins, and others that show in the walls of its hollows or hide just behind them.
pub fn scatter(plan: &[Shape], field: &Field, seed: u64) -> Vec<Vein> {
    let mut chance = StdRng::seed_from_u64(seed);
    let mut veins = Vec::new();
    for shape in plan {
        if let Role::Vein(ore) = shape.role {
            veins.push(Vein {
                deposit: Deposit::Ore(ore),
                centre: shape.position,
                half: shape.rotation * Vec3::Z * shape.size.z,
                radius: shape.size.x,
            });
        }
    }
    let hollows = || plan.iter().filter(|shape| shape.role == Role::Hollow);
    // The second round lies out of sight, for those who tunnel on past a vein.
    for (cover, highest) in [(0.1..0.8, f32::MAX), (3.0..5.0, -6.0)] {
        for hollow in hollows() {
            let girth = (hollow.size.x + hollow.size.z) * hollow.size.y;
            let tries = girth / if hollow.position.y < -10.0 { 4.0 } else { 9.0 };
            for _ in 0..(tries as usize).min(64) {
                let direction = any_direction(&mut chance, -0.7..0.25);
                let Some(face) = field.cast(hollow.centre(), direction, 30.0) else {
                    continue;
                };
                let centre = face + direction * chance.gen_range(cover.clone());
                let crowded = |vein: &Vein| vein.centre.distance(centre) < 3.8;
                let fits = (MAGMA_LEVEL + 1.0..highest).contains(&centre.y)
                    && field.is_soft(centre)
                    && field.distance(centre) < 0.0;
                if fits && !veins.iter().any(crowded) {
                    veins.extend(lode(centre, field.normal(face), &mut chance));
                }
            }
        }
    }
    veins
}

/// A vein that runs along a wall which looks towards `out`, and perhaps a pocket of gas at its end.
fn lode(centre: Vec3, out: Vec3, chance: &mut StdRng) -> impl Iterator<Item = Vein> + use<> {
    let ore = Ore::at_height(centre.y);
    let along = out
        .cross(any_direction(chance, 1.0..3.0))
        .normalize_or(Vec3::X);
    let half = along * chance.gen_range(0.6..1.5);
    let vein = Vein {
        deposit: Deposit::Ore(ore),
        centre,
        half,
        radius: chance.gen_range(0.85..1.15),
    };
    let pocket = Vein {
        deposit: Deposit::Gas,
        centre: centre + half + along * 0.6 - out * chance.gen_range(0.0..0.9),
        half: Vec3::ZERO,
        radius: 1.0,
    };
    let gassy = chance.gen_bool([0.0, 0.2, 0.45, 0.65][ore as usize]);
    std::iter::once(vein).chain(gassy.then_some(pocket))
}

/// A unit vector in any compass direction, whose slope lies in `rise`.
fn any_direction(chance: &mut StdRng, rise: std::ops::Range<f32>) -> Vec3 {
    let (sin, cos) = chance.gen_range(0.0..std::f32::consts::TAU).sin_cos();
    vec3(sin, chance.gen_range(rise), cos).normalize()
}
