//! What the wizard and its foes have in common.

use super::{Ailments, Element, Floor, Id, Terrain, Thing, terrain::push_out};
use crate::common::TICK;
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Body {
    pub id: Id,
    pub at: Vec2,
    /// In metres a second, as it last walked.
    pub velocity: Vec2,
    /// Knock-back in metres a second. It dies away.
    pub shove: Vec2,
    pub radius: f32,
    pub health: f32,
    pub full_health: f32,
    pub ailments: Ailments,
    /// Seconds since it was last struck.
    pub since_hit: f32,
    pub faces_left: bool,
    pub wading: bool,
}

impl Body {
    pub fn new(id: Id, at: Vec2, radius: f32, health: f32) -> Self {
        Self {
            id,
            at,
            velocity: Vec2::ZERO,
            shove: Vec2::ZERO,
            radius,
            health,
            full_health: health,
            ailments: Ailments::default(),
            since_hit: f32::MAX,
            faces_left: false,
            wading: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn health_share(&self) -> f32 {
        (self.health / self.full_health).max(0.0)
    }

    pub fn touches(&self, centre: Vec2, radius: f32) -> bool {
        self.at.distance_squared(centre) < (self.radius + radius).powi(2)
    }

    /// The share of its speed that sludge and frost leave it.
    pub fn pace(&self) -> f32 {
        let slowed = |by: bool, share: f32| if by { share } else { 1.0 };
        slowed(self.wading, 0.65) * slowed(self.ailments.has(Element::Frost), 0.65)
    }

    pub fn face(&mut self, target: Vec2) {
        if (target.x - self.at.x).abs() > 0.15 {
            self.faces_left = target.x < self.at.x;
        }
    }

    /// Moves for a tick, and suffers its ailments.
    pub fn advance(&mut self, terrain: &Terrain, things: &[Thing]) {
        let mut goal = self.at + (self.velocity + self.shove) * TICK;
        for thing in things.iter().filter(|thing| thing.blocks_near(self.at)) {
            goal = push_out(goal, self.radius, |point| thing.footprint.distance(point));
        }
        self.at = terrain.slide(self.at, goal - self.at, self.radius);
        self.shove *= 0.85;
        self.since_hit += TICK;
        self.wading = terrain.floor(self.at) == Floor::Sludge;
        if self.wading {
            self.ailments.cure(Element::Fire);
        }
        self.health -= self.ailments.tick();
    }
}
