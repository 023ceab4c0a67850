//! The numbers that the game is balanced by. The inspector edits them, on the scripts that hold them.

use super::{Breed, Element};
use crate::common::script::prelude::*;

/// All of them, as a world reads them.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub balance: Balance,
    pub wizard: WizardStats,
    /// By element.
    pub spells: [Spell; 4],
    /// Of the brutes and cultists that are summoned.
    pub summoned: [FoeStats; 2],
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            balance: Balance::default(),
            wizard: WizardStats::default(),
            spells: Element::ALL.map(Spell::of),
            summoned: [Breed::Brute, Breed::Cultist].map(FoeStats::of),
        }
    }
}

/// What holds for a whole level.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "256ff6e6-6b9f-5533-84d6-6a02c82adca9")]
#[visit(optional)]
pub struct Balance {
    /// What a foe's orb takes from the wizard, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub orb_damage: f32,
    /// What a blow that was announced on the ground takes, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub blow_damage: f32,
    /// What exploding poison takes from a foe, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub blast_damage: f32,
    /// Of exploding poison, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub blast_radius: f32,
    /// How far storm leaps between foes, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub arc_range: f32,
    /// What a heart restores, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub heart_health: f32,
    /// Loot flies to the wizard from this near, in metres.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub loot_pull: f32,
    /// How many waves of foes a woken shrine calls.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 1.0)]
    pub waves: u32,
    /// How many foes come in the first. Each wave and each broken seal adds one.
    #[reflect(min_value = 1.0, max_value = 30.0, step = 1.0)]
    pub first_wave: u32,
    /// The share of its gems that a defeat costs the wizard.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub gems_lost: f32,
}

impl Default for Balance {
    fn default() -> Self {
        Self {
            orb_damage: 10.0,
            blow_damage: 16.0,
            blast_damage: 22.0,
            blast_radius: 2.5,
            arc_range: 4.0,
            heart_health: 20.0,
            loot_pull: 2.2,
            waves: 3,
            first_wave: 3,
            gems_lost: 0.5,
        }
    }
}

/// How the wizard moves and fights.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "b0031053-e0b1-5eaa-bed7-bc56000ea6bf")]
#[visit(optional)]
pub struct WizardStats {
    /// At the start.
    #[reflect(min_value = 1.0, max_value = 100000.0, step = 5.0)]
    pub health: f32,
    /// Of its walk, in metres a second.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub speed: f32,
    /// As a dodge begins, in metres a second.
    #[reflect(min_value = 0.0, max_value = 40.0, step = 0.5)]
    pub dodge_speed: f32,
    /// How long a dodge keeps it safe, in seconds.
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.02)]
    pub dodge_seconds: f32,
    /// The wait before the next dodge, in seconds.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub dodge_recovery: f32,
    /// How long a hit leaves it safe, in seconds.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub grace: f32,
    /// How far it hurls a flask, in metres.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
    pub flask_range: f32,
    /// The wait for the next flask, in seconds.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.5)]
    pub flask_refill: f32,
    /// Of a flask's burst, in metres.
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
    pub flask_radius: f32,
    /// What the burst takes from a foe, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub flask_damage: f32,
}

impl Default for WizardStats {
    fn default() -> Self {
        Self {
            health: 100.0,
            speed: 5.4,
            dodge_speed: 15.0,
            dodge_seconds: 0.42,
            dodge_recovery: 0.2,
            grace: 0.8,
            flask_range: 9.0,
            flask_refill: 5.0,
            flask_radius: 2.4,
            flask_damage: 18.0,
        }
    }
}

/// How an element is shot.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "4ac496ba-8910-5940-aeac-9f7077b0fcf4")]
#[visit(optional)]
pub struct Spell {
    /// Between shots, in seconds.
    #[reflect(min_value = 0.02, max_value = 10.0, step = 0.02)]
    pub seconds: f32,
    /// What a bolt takes from a foe, in health.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub damage: f32,
    /// In metres a second.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub speed: f32,
    /// In metres.
    #[reflect(min_value = 2.0, max_value = 60.0, step = 0.5)]
    pub range: f32,
    /// How many leave at once.
    #[reflect(min_value = 1.0, max_value = 16.0, step = 1.0)]
    pub bolts: u32,
    /// The angle between them, in radians.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.01)]
    pub spread: f32,
    /// The radius of the puddle where a bolt ends, in metres.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub splash: f32,
}

impl Spell {
    /// The usual spell of an element.
    pub fn of(element: Element) -> Self {
        let (seconds, damage, speed, range, bolts, splash) = match element {
            Element::Fire => (0.24, 7.0, 17.0, 10.0, 1, 0.55),
            Element::Poison => (0.48, 8.0, 13.0, 9.0, 1, 1.15),
            Element::Frost => (0.42, 5.0, 16.0, 7.0, 3, 0.45),
            Element::Storm => (0.62, 13.0, 28.0, 11.0, 1, 0.6),
        };
        Self {
            seconds,
            damage,
            speed,
            range,
            bolts,
            spread: 0.17,
            splash,
        }
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self::of(Element::Fire)
    }
}

/// How a foe moves and fights.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "34c37f90-ed92-505b-82e5-0faed4b3f6d1")]
#[visit(optional)]
pub struct FoeStats {
    /// When unhurt.
    #[reflect(min_value = 1.0, max_value = 100000.0, step = 5.0)]
    pub health: f32,
    /// Of its body, in metres.
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub radius: f32,
    /// As it closes in, in metres a second.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub speed: f32,
    /// It wakes when the wizard is this near, in metres.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.5)]
    pub notice: f32,
    /// It attacks from this near, in metres. The boss attacks from anywhere.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1)]
    pub reach: f32,
}

impl FoeStats {
    /// Those of a usual foe of this breed.
    pub fn of(breed: Breed) -> Self {
        let (health, radius, speed, notice, reach) = match breed {
            Breed::Brute => (95.0, 0.55, 3.3, 4.0, 2.3),
            Breed::Cultist => (58.0, 0.45, 2.6, 4.0, 7.5),
            Breed::Boss => (3200.0, 1.2, 1.3, 7.5, 0.0),
        };
        Self {
            health,
            radius,
            speed,
            notice,
            reach,
        }
    }
}

impl Default for FoeStats {
    fn default() -> Self {
        Self::of(Breed::Brute)
    }
}
