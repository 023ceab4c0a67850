//! What floats in the air. The scene holds one card for each cloud of particles; the rest are copies
//! of it. Where each is depends on the time alone, so the first frame is already full.

use crate::common::script::prelude::*;
use fyrox_diorama::Card;
use glam::{Vec2, Vec3, vec3};
use rand::{Rng, rngs::StdRng};
use std::f32::consts::{PI, TAU};

/// Multiplies its card into drifting particles, in a scene with a `VillageLevel`.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e8cd537f-fa90-58b8-b54c-f69ebac5e431")]
#[visit(optional)]
pub struct CardParticles {
    /// How they move.
    pub drift: InheritableVariable<Drift>,
    /// How many there are.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 1.0)]
    pub count: InheritableVariable<u32>,
}

impl Default for CardParticles {
    fn default() -> Self {
        Self {
            drift: Default::default(),
            count: 12.into(),
        }
    }
}

impl ScriptTrait for CardParticles {}

impl Inspect for CardParticles {
    fn inspect(&self, check: &mut Inspection) {
        if check.graph[check.node].cast::<Card>().is_none() {
            check.fault("its node is no Card. Move the script to one.");
        }
    }
}

/// How [`CardParticles`] move.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3ff23f1-6698-52e7-b37f-11798eaaf3c1")]
pub enum Drift {
    /// They rise, swell and fade.
    #[default]
    Smoke,
    /// They wander and blink, after dark.
    Firefly,
    /// They flutter to the ground.
    Leaf,
    /// They rise once the festival begins.
    SkyLantern,
    /// They drift in a slow ring on the water, after dark.
    Afloat,
}

struct Mote {
    card: Handle<Node>,
    kind: Drift,
    source: Vec3,
    /// Its place in the swarm's cycle, from 0 to 1.
    phase: f32,
    /// From -1 to 1 on each axis.
    scatter: Vec3,
}

pub struct Air(Vec<Mote>);

impl Air {
    pub fn new(graph: &mut Graph, chance: &mut StdRng) -> Self {
        let swarms =
            scripted::<CardParticles>(graph).map(|(node, it)| (node, *it.drift, *it.count));
        let mut motes = Vec::new();
        for (first, kind, count) in swarms.collect::<Vec<_>>() {
            let source = Vec3::from(**graph[first].local_transform().position());
            graph[first].remove_all_scripts();
            for index in 0..count {
                let card = match index {
                    0 => first,
                    _ => graph.copy_node_inplace(first, &mut |_, _| true).0,
                };
                let parent = graph[first].parent();
                graph.link_nodes(card, parent);
                motes.push(Mote {
                    card,
                    kind,
                    source,
                    phase: index as f32 / count as f32,
                    scatter: match kind {
                        // Rings of three sizes keep them from touching.
                        Drift::Afloat => Vec3::splat(1.0 - (index % 3) as f32 * 0.3),
                        _ => Vec3::from([(); 3].map(|()| chance.gen_range(-1.0..1.0))),
                    },
                });
            }
        }
        Self(motes)
    }

    /// `festival` is how long ago the sky lanterns were let go, in seconds.
    pub fn show(&self, graph: &mut Graph, seconds: f32, darkness: f32, festival: f32) {
        for mote in &self.0 {
            let age = |lifetime: f32| (seconds / lifetime + mote.phase).fract();
            let wander = |rate: f32| {
                let angles = mote.scatter * 9.0 + (mote.scatter * 0.3 + 1.0) * seconds * rate;
                angles.map(f32::sin)
            };
            let (offset, size, opacity) = match mote.kind {
                Drift::Smoke => {
                    let age = age(6.0);
                    let drift = vec3(age * age * 1.8, age * 2.6, 0.0) + wander(0.8) * age * 0.25;
                    (drift, 0.3 + age, (age * 9.0).min(1.0) * (1.0 - age) * 0.75)
                }
                Drift::Firefly => {
                    let glow = ((age(4.3) * TAU).sin() + darkness * 1.6 - 0.5).min(darkness * 4.0);
                    let home = mote.scatter * vec3(3.2, 0.4, 2.4);
                    (
                        home + wander(0.6) * vec3(0.8, 0.3, 0.8),
                        glow.min(1.0) * 0.8,
                        1.0,
                    )
                }
                Drift::Leaf => {
                    let age = age(9.0);
                    let fall = vec3(age * 5.0, -age * mote.source.y, 0.0);
                    let start = mote.scatter * vec3(1.8, 0.0, 1.4);
                    let flutter = wander(2.0) * vec3(0.25, 0.05, 0.1);
                    (
                        start + fall + flutter,
                        ((age * PI).sin() * 5.0).min(1.0),
                        1.0,
                    )
                }
                Drift::Afloat => {
                    let ring = Vec2::from_angle(age(150.0) * TAU) * mote.scatter.x;
                    let bob = (seconds * 1.3 + mote.phase * 40.0).sin() * 0.015;
                    let size = (darkness * 4.0 - 2.4 - mote.phase).clamp(0.0, 1.0);
                    (vec3(ring.x * 3.9, bob, ring.y * 2.2), size, 1.0)
                }
                Drift::SkyLantern => {
                    let flight = (festival - mote.phase * 7.0).max(0.0) % 16.0;
                    let start = mote.scatter * vec3(9.0, 0.0, 5.0);
                    let rise = vec3(0.12, 0.7 + mote.scatter.y * 0.15, 0.0) * flight;
                    (
                        start + rise + wander(0.7) * 0.15,
                        (flight * 2.0).min(1.0),
                        1.0,
                    )
                }
            };
            let node = &mut graph[mote.card];
            if node.visibility() != (size > 0.01) {
                node.set_visibility(size > 0.01);
            }
            if let Some(card) = node.cast_mut::<Card>().filter(|_| size > 0.01) {
                card.look.tint.a = (opacity * 255.0) as u8;
                card.local_transform_mut()
                    .set_position((mote.source + offset).into())
                    .set_scale(Vec3::splat(size).into());
            }
        }
    }
}
