//! Villagers stroll their routes, and stop for the player.

use super::walker::Walker;
use crate::common::{TICK, find};
use fyrox::scene::{graph::Graph, rigidbody::RigidBodyType};
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::{Rng, rngs::StdRng};

/// In metres a second.
const STROLL: f32 = 1.1;
/// They stop and turn when the player is this near, in metres.
const COURTESY: f32 = 1.7;

pub struct Villager {
    /// That of the node, which chooses what they say.
    pub name: String,
    pub walker: Walker,
    route: Vec<Vec2>,
    next: usize,
    /// Seconds until they walk on.
    rest: f32,
}

impl Villager {
    /// One for each child of `villagers`. Its route is the children of `NAME-route`, if any.
    pub fn all(graph: &mut Graph) -> Vec<Self> {
        let children = |graph: &Graph, name: &str| {
            find(graph, name).map_or(Vec::new(), |parent| graph[parent].children().to_vec())
        };
        let figures = children(graph, "villagers").into_iter();
        figures
            .map(|figure| {
                let name = graph[figure].name_owned();
                let route = children(graph, &format!("{name}-route"))
                    .into_iter()
                    .map(|stop| Vec3::from(graph[stop].global_position()).xz())
                    .collect();
                Self {
                    name,
                    walker: Walker::new(graph, figure, RigidBodyType::KinematicVelocityBased),
                    route,
                    next: 0,
                    rest: 0.0,
                }
            })
            .collect()
    }

    pub fn tick(&mut self, graph: &mut Graph, player: Vec2, chance: &mut StdRng) {
        let place = self.walker.place(graph);
        let mut velocity = Vec2::ZERO;
        self.rest -= TICK;
        if place.distance(player) < COURTESY {
            self.walker.facing = (player - place).normalize_or(Vec2::Y);
            self.rest = self.rest.max(0.6);
        } else if let Some(&stop) = self.route.get(self.next).filter(|_| self.rest <= 0.0) {
            velocity = (stop - place).normalize_or_zero() * STROLL;
            if place.distance(stop) < 0.05 {
                self.next = (self.next + 1) % self.route.len();
                self.rest = chance.gen_range(1.0..4.0);
            }
        }
        self.walker.walk(graph, velocity);
    }
}
