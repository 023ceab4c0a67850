//! Nodes for what comes and goes: shots, flasks, warnings, puddles and loot.

use super::{
    puppet::on_screen,
    stock::{Stock, lift, part, spawn},
};
use crate::{
    common::{
        nodes::{edit, put, remove},
        script::prelude::*,
    },
    wilds::{
        parts,
        rules::{Id, Loot, LootKind, World},
    },
};
use fyrox_diorama::{Card, Mark};
use glam::{Quat, Vec2, Vec3};
use std::{collections::BTreeMap, f32::consts::PI};

/// How high shots fly, in metres.
pub const SHOT_HEIGHT: f32 = 0.8;

#[derive(Default)]
pub struct Passing {
    /// Each node, and whether the world still holds what it shows.
    nodes: BTreeMap<Id, (Handle<Node>, bool)>,
}

impl Passing {
    pub fn adopt(&mut self, id: Id, node: Handle<Node>) {
        self.nodes.insert(id, (node, false));
    }

    pub fn show(&mut self, graph: &mut Graph, stock: &Stock, world: &World) {
        let level = &stock.level;
        // Moves the node of `id`, which is an instance of `prefab` if it is new.
        let mut node = |graph: &mut Graph, id: Id, prefab: &Prefab, at: Vec2| {
            let spawn = || (spawn(graph, prefab, Vec3::ZERO), true);
            let (node, seen) = self.nodes.entry(id).or_insert_with(spawn);
            *seen = true;
            put(graph, *node, lift(at, 0.0));
            (
                *node,
                part(graph, *node, |shot: &parts::Shot| *shot.picture),
            )
        };

        for shot in &world.shots {
            let prefab = shot
                .element
                .map_or(&*level.orb, |element| &level.kit(element).bolt);
            let (_, picture) = node(graph, shot.id, prefab, shot.at);
            let angle = on_screen(shot.velocity).to_angle().to_degrees();
            edit(graph, picture, |card: &mut Card| *card.angle = angle);
        }
        for flask in &world.flasks {
            let at = flask.from.lerp(flask.to, flask.progress);
            let (_, picture) = node(graph, flask.id, &level.kit(flask.element).flask, at);
            let height = SHOT_HEIGHT * (1.0 - flask.progress) + 2.4 * (flask.progress * PI).sin();
            put(graph, picture, Vec3::Y * height);
            edit(graph, picture, |card: &mut Card| {
                *card.angle = flask.progress * -360.0
            });
        }
        for hazard in world
            .hazards
            .iter()
            .filter(|hazard| hazard.left <= hazard.warning)
        {
            let (ring, _) = node(graph, hazard.id, &level.warning, hazard.at);
            let burnt = 1.0 - hazard.left / hazard.warning;
            edit(graph, ring, |mark: &mut Mark| *mark.radius = hazard.radius);
            let fuse = part(graph, ring, |warning: &parts::Warning| *warning.fuse);
            edit(graph, fuse, |mark: &mut Mark| {
                *mark.radius = hazard.radius * burnt
            });
        }
        for puddle in &world.puddles {
            let (splash, _) = node(
                graph,
                puddle.id,
                &level.kit(puddle.element).splash,
                puddle.at,
            );
            edit(graph, splash, |mark: &mut Mark| {
                *mark.radius = puddle.radius * 1.15 * (0.5 + puddle.age * 5.0).min(1.0);
                mark.colour.a = (puddle.left * 500.0).min(235.0) as u8;
                // Any turn will do, so long as neighbours differ.
                let turn = Quat::from_rotation_y(puddle.at.element_sum() * 97.0);
                mark.local_transform_mut().set_rotation(turn.into());
            });
        }
        for loot in &world.loot {
            let prefab = if loot.kind == LootKind::Gem {
                &level.gem
            } else {
                &level.heart
            };
            let (root, _) = node(graph, loot.id, prefab, loot.at);
            let picture = part(graph, root, |loot: &parts::Loot| *loot.picture);
            let flight = (loot.age / Loot::SECONDS_TO_LAND).min(1.0);
            let bob = (loot.age * 3.0 + loot.at.x * 2.0).sin() * 0.07;
            put(
                graph,
                picture,
                Vec3::Y * (0.15 + bob + (flight * PI).sin() * 1.2),
            );
        }

        self.nodes.retain(|_, (node, seen)| {
            if !*seen {
                remove(graph, *node);
            }
            std::mem::take(seen)
        });
    }
}
