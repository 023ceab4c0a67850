//! Keeps plants rooted in rock that changes with the seed, and with every cut.

use super::{Frostcap, Undergrowth};
use crate::{
    common::{TICK, nodes, script::prelude::*},
    mine::cave::{CRUST_LEVEL, Field},
};
use fyrox_diorama::{Card, CardField, FieldCard};
use glam::{Mat4, Vec3};

/// How long a frostcap takes to go, and to grow, in seconds.
const FADE: f32 = 0.7;
/// How far the seed may move a floor or a roof, in metres.
const SHIFT: f32 = 1.2;

/// The rock in which a plant near `point` would root, looking along `down`.
pub fn root(rock: &Field, point: Vec3, down: Vec3) -> Option<Vec3> {
    let start = point - down * SHIFT;
    let found = rock.cast(start, down, 2.0 * SHIFT)?;
    (found != start && found.y > CRUST_LEVEL).then_some(found)
}

fn is_uprooted(rock: &Field, root: Vec3) -> bool {
    rock.distance(root) > 0.15
}

/// A frostcap in play.
pub struct Plant {
    node: Handle<Node>,
    pub script: Frostcap,
    pub foot: Vec3,
    /// Seconds since it was picked or dug out.
    since_picked: f32,
}

impl Plant {
    pub fn new(node: Handle<Node>, script: Frostcap, foot: Vec3) -> Self {
        Self {
            node,
            script,
            foot,
            since_picked: f32::MAX,
        }
    }

    pub fn is_ripe(&self) -> bool {
        self.since_picked >= *self.script.regrows_after + FADE
    }

    pub fn pick(&mut self) {
        self.since_picked = 0.0;
    }

    pub fn tick(&mut self, rock: &Field) {
        self.since_picked += TICK;
        if is_uprooted(rock, self.foot) {
            self.since_picked = if self.is_ripe() {
                0.0
            } else {
                self.since_picked.min(FADE)
            };
        }
    }

    pub fn show(&self, graph: &mut Graph) {
        let growing = self.since_picked - *self.script.regrows_after;
        let faded = (self.since_picked / FADE)
            .min(1.0 - growing / FADE)
            .clamp(0.0, 1.0);
        nodes::put_in_world(graph, self.node, self.foot);
        nodes::show(graph, self.node, faded < 1.0);
        nodes::edit(graph, self.node, |card: &mut Card| {
            card.look.set_property("amount", faded);
        });
    }
}

/// A field of undergrowth in play.
pub struct Bed {
    node: Handle<Node>,
    to_world: Mat4,
    cards: Vec<FieldCard>,
    /// Whether the node has yet to be given `cards`.
    changed: bool,
}

impl Bed {
    pub fn all(graph: &Graph, rock: &Field) -> Vec<Self> {
        let beds = scripted::<Undergrowth>(graph).filter_map(|(node, script)| {
            let field = graph[node].cast::<CardField>()?;
            let to_world = Mat4::from(field.global_transform());
            let down = if *script.hanging {
                Vec3::Y
            } else {
                Vec3::NEG_Y
            };
            let rooted = field.cards.iter().copied().filter_map(|mut card| {
                let root = root(rock, to_world.transform_point3(card.position.into()), down)?;
                card.position = to_world.inverse().transform_point3(root).into();
                Some(card)
            });
            Some(Self {
                node,
                to_world,
                cards: rooted.collect(),
                changed: true,
            })
        });
        beds.collect()
    }

    /// Removes the cards that have lost their rock.
    pub fn weed(&mut self, rock: &Field) {
        let before = self.cards.len();
        let root = |card: &FieldCard| self.to_world.transform_point3(card.position.into());
        self.cards.retain(|card| !is_uprooted(rock, root(card)));
        self.changed |= self.cards.len() < before;
    }

    pub fn show(&mut self, graph: &mut Graph) {
        if std::mem::take(&mut self.changed) {
            nodes::edit(graph, self.node, |field: &mut CardField| {
                *field.cards = self.cards.iter().copied().collect();
            });
        }
    }
}
