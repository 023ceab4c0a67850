//! Shows the state of things: lids, bars, seals, crystals, and the outline of what can be used.

use crate::{
    common::{
        TICK,
        nodes::{self, edit, put, remove, show, stretch, turn},
        script::prelude::*,
    },
    wilds::{
        parts,
        rules::{Thing, ThingKind, World},
    },
};
use fyrox::core::color::Color;
use fyrox_diorama::Solid;
use glam::{Quat, Vec3};

/// The outline of a thing that can be used.
pub const USABLE: Color = Color::opaque(255, 190, 60);
/// The outline of the one that would be used now.
const IN_REACH: Color = Color::opaque(255, 255, 240);

pub struct Prop {
    root: Handle<Node>,
    // It has one of these scripts. The others are empty.
    prop: parts::Prop,
    shrine: parts::Shrine,
    gate: parts::Gate,
    /// From 0 to 1, following `Thing::spent`.
    opening: f32,
}

impl Prop {
    pub fn new(graph: &Graph, root: Handle<Node>) -> Self {
        Self {
            root,
            prop: nodes::script(graph, root).cloned().unwrap_or_default(),
            shrine: nodes::script(graph, root).cloned().unwrap_or_default(),
            gate: nodes::script(graph, root).cloned().unwrap_or_default(),
            opening: 0.0,
        }
    }

    pub fn show(&mut self, graph: &mut Graph, world: &World, thing: &Thing, in_reach: bool) {
        let Self {
            prop, shrine, gate, ..
        } = self;
        let solid = if shrine.solid.is_some() {
            *shrine.solid
        } else {
            *prop.solid
        };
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
            ThingKind::Cage if moved => remove(graph, *prop.moving_part),
            ThingKind::Chest if moved => {
                turn(
                    graph,
                    *prop.moving_part,
                    Quat::from_rotation_x(-1.9 * self.opening),
                );
            }
            ThingKind::Shrine(_) => {
                let besieged = world.siege.is_some_and(|siege| siege.at == thing.at());
                let won = thing.spent && !besieged;
                let spin = world.tally.seconds * if besieged { 5.0 } else { 0.8 };
                turn(graph, *shrine.crystal, Quat::from_rotation_y(spin));
                turn(graph, *shrine.runes, Quat::from_rotation_y(spin * -0.15));
                if won {
                    for &spent in shrine.aura.iter().chain([&*shrine.runes, &*shrine.crystal]) {
                        remove(graph, spent);
                    }
                    edit(graph, solid, |solid: &mut Solid| *solid.status = None);
                }
            }
            ThingKind::Gate => {
                let bars = *gate.bars;
                put(graph, bars, Vec3::NEG_Y * *gate.travel * self.opening);
                show(graph, bars, self.opening < 1.0);
                for seal in gate
                    .seals
                    .iter()
                    .filter(|seal| world.conquered().any(|won| won == seal.element))
                {
                    remove(graph, seal.node);
                }
            }
            _ => {}
        }
    }
}
