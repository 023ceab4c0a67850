//! Shows the state of things: lids, bars, seals, crystals, and the outline of what can be used.

use super::stock::{child, edit, put, remove, show, stretch};
use crate::{
    common::TICK,
    wilds::rules::{Thing, ThingKind, World},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::Solid;
use glam::{Quat, Vec3};

/// The outline of a thing that can be used.
pub const USABLE: Color = Color::opaque(255, 190, 60);
/// The outline of the one that would be used now.
const IN_REACH: Color = Color::opaque(255, 255, 240);

/// How far a gate's bars sink, in metres.
const GATE_TRAVEL: f32 = 3.4;

pub struct Prop {
    root: Handle<Node>,
    /// From 0 to 1, following `Thing::spent`.
    opening: f32,
}

impl Prop {
    pub fn new(root: Handle<Node>) -> Self {
        Self { root, opening: 0.0 }
    }

    pub fn show(&mut self, graph: &mut Graph, world: &World, thing: &Thing, in_reach: bool) {
        let solid = child(graph, self.root, "solid");
        edit(graph, solid, |solid: &mut Solid| {
            *solid.highlight = match (in_reach, world.can_use(thing)) {
                (true, _) => IN_REACH,
                (false, true) => USABLE,
                (false, false) => Color::TRANSPARENT,
            };
        });
        let before = self.opening;
        self.opening = (before + if thing.spent { 3.0 } else { -3.0 } * TICK).clamp(0.0, 1.0);
        let moved = self.opening != before;

        match thing.kind {
            ThingKind::Urn | ThingKind::Pod if thing.spent => remove(graph, self.root),
            ThingKind::Pod if thing.fuse.is_some() => {
                stretch(
                    graph,
                    solid,
                    Vec3::splat(1.5 - thing.fuse.unwrap_or(0.0) * 2.0),
                );
            }
            ThingKind::Cage if moved => remove(graph, child(graph, self.root, "bars")),
            ThingKind::Chest if moved => {
                turn(
                    graph,
                    child(graph, solid, "lid"),
                    Quat::from_rotation_x(-1.9 * self.opening),
                );
            }
            ThingKind::Shrine(_) => {
                let besieged = world.siege.is_some_and(|siege| siege.at == thing.at());
                let won = thing.spent && !besieged;
                let spin = world.tally.seconds * if besieged { 5.0 } else { 0.8 };
                turn(
                    graph,
                    child(graph, solid, "crystal"),
                    Quat::from_rotation_y(spin),
                );
                turn(
                    graph,
                    child(graph, self.root, "runes"),
                    Quat::from_rotation_y(spin * -0.15),
                );
                if won {
                    for spent in ["runes", "particles", "light"] {
                        remove(graph, child(graph, self.root, spent));
                    }
                    remove(graph, child(graph, solid, "crystal"));
                    edit(graph, solid, |solid: &mut Solid| *solid.status = None);
                }
            }
            ThingKind::Gate => {
                let bars = child(graph, solid, "bars");
                put(graph, bars, Vec3::NEG_Y * GATE_TRAVEL * self.opening);
                show(graph, bars, self.opening < 1.0);
                for element in world.conquered() {
                    remove(graph, child(graph, solid, element.name()));
                }
            }
            _ => {}
        }
    }
}

fn turn(graph: &mut Graph, node: Handle<Node>, rotation: Quat) {
    if let Ok(node) = graph.try_get_mut(node) {
        node.local_transform_mut().set_rotation(rotation.into());
    }
}
