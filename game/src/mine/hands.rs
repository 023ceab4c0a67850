//! What the mine adds to the player's hands: a camera that shakes, a bit that glows and smokes, and
//! the lamp and the flash.

use super::{
    Paint,
    drill::DrillState,
    effects::jitter,
    miner::Miner,
    swarm::{Kind, Mote, Swarm},
};
use crate::{
    common::{
        TICK,
        nodes::{self, show},
        script::prelude::*,
    },
    scripts::{Drill, Handling, first_person::Head},
};
use fyrox::{
    asset::Resource,
    core::{algebra::Vector3, color::Color},
    graph::SceneGraphNode,
    scene::{light::BaseLight, mesh::Mesh},
};
use fyrox_diorama::ViewModel;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// The lamp shines from this share of the way from the eye to its glass. It is seen to leave the
/// glass, yet stays inside the miner's own clearance, and so out of the rock.
const LAMP_REACH: f32 = 0.3;

pub struct Hands {
    head: Head,
    parts: Drill,
    flash: Handle<Node>,
    smoke: Swarm,
    chance: StdRng,
    /// How hard the camera shakes, from 0 to 1.
    quake: f32,
    /// How hot the bit is painted, from 0 to 1.
    glow: f32,
    pub lamp_on: bool,
    /// From 0, facing a wall, to 1 in the open. The lamp dips, or a near wall would dazzle.
    pub room_ahead: f32,
    /// Whether to hold the tool out of the way.
    pub lowered: bool,
}

impl Hands {
    pub fn new(
        graph: &mut Graph,
        head: Head,
        parts: Drill,
        flash: Handle<Node>,
        seed: u64,
    ) -> Self {
        let smoke = Swarm::smoke(graph);
        graph.link_nodes(smoke.mesh, *head.script.tool);
        // The prefab's own materials outlive this level, and must not be left glowing.
        for part in [*parts.bit, *parts.body] {
            nodes::edit(graph, part, |part: &mut Mesh| {
                let surfaces = part.surfaces_mut().iter_mut();
                for surface in surfaces.filter(|surface| surface.material().is_ok()) {
                    let copy = surface.material().data_ref().clone();
                    surface.set_material(Resource::new_embedded(copy));
                }
            });
        }
        Self {
            head,
            parts,
            flash,
            smoke,
            chance: StdRng::seed_from_u64(seed),
            quake: 0.0,
            glow: 0.0,
            lamp_on: true,
            room_ahead: 1.0,
            lowered: false,
        }
    }

    pub fn rest(&mut self, graph: &mut Graph) {
        self.head.rest(graph);
        self.quake = 0.0;
        self.smoke.clear();
    }

    /// Shakes the camera, as a blast does.
    pub fn quake(&mut self) {
        self.quake = 1.0;
    }

    /// Follows the miner for one tick, who turned by `look`. Returns whether a foot came down.
    pub fn follow(
        &mut self,
        graph: &mut Graph,
        miner: &Miner,
        drill: &DrillState,
        look: Vec2,
    ) -> bool {
        self.quake *= 1.0 - 3.5 * TICK;
        self.smoke.tick(Vec3::ZERO, None);
        let handling = Handling {
            rise: miner.velocity.y,
            look,
            spin: drill.spin,
            cutting: drill.cutting,
            lowered: self.lowered,
            ..Handling::default()
        };
        let pace = miner.velocity.xz().length() * f32::from(miner.grounded);
        self.head.step(graph, pace, handling)
    }

    /// Poses the nodes. `face` is where the bit is cutting.
    pub fn pose(
        &mut self,
        graph: &mut Graph,
        miner: &Miner,
        drill: &DrillState,
        face: Option<Vec3>,
    ) {
        let rattle = jitter(&mut self.chance) * (drill.spin * 0.3 + f32::from(drill.cutting));
        let tremor = rattle * 0.0016 + jitter(&mut self.chance) * self.quake * 0.05;
        self.head.pose(graph, miner.feet, miner.gaze, tremor);
        self.heat_bit(graph, drill.heat);
        self.vent(graph, drill);
        self.light(graph, miner, face);
    }

    fn heat_bit(&mut self, graph: &Graph, heat: f32) {
        // In steps, so that the material is seldom touched.
        let glow = ((heat - 0.15).max(0.0) / 0.85 * 48.0).round() / 48.0;
        if std::mem::replace(&mut self.glow, glow) == glow {
            return;
        }
        let emission = Vector3::new(glow * 2.0, glow * glow * 1.4, 0.0);
        let tint = Color::WHITE.lerp(Color::opaque(255, 118, 36), (glow * 1.5).min(1.0));
        for part in [*self.parts.bit, *self.parts.body] {
            let surfaces = graph[part].cast::<Mesh>().map(Mesh::surfaces);
            for surface in surfaces.unwrap_or_default() {
                if let Some(material) = surface.material().state().data() {
                    material.set_property("heat", glow);
                    // The standard shader knows no heat, so a bit that has it glows all over.
                    if part == *self.parts.bit {
                        material.set_property("emissionStrength", emission);
                        material.set_property("diffuseColor", tint);
                    }
                }
            }
        }
    }

    fn vent(&mut self, graph: &mut Graph, drill: &DrillState) {
        let to_tool = Mat4::from(graph[*self.head.script.tool].global_transform()).inverse();
        let sources = [
            (*self.parts.exhaust, drill.spin * 0.3, 0.014),
            (
                *self.parts.tip,
                (drill.heat - *self.parts.red_hot) + f32::from(drill.stalled) * 0.5,
                0.028,
            ),
        ];
        for (source, odds, radius) in sources {
            if self.chance.r#gen::<f32>() < odds
                && let Some(source) = nodes::position(graph, source)
            {
                let from = to_tool.transform_point3(source);
                self.smoke.add(Mote {
                    kind: Kind::Puff,
                    paint: Paint::Cream,
                    position: from + jitter(&mut self.chance) * radius * 0.6,
                    velocity: vec3(-0.04, 0.36, 0.02) + jitter(&mut self.chance) * 0.06,
                    radius,
                    lifetime: self.chance.gen_range(0.5..0.9),
                });
            }
        }
        self.smoke.show(graph);
    }

    fn light(&mut self, graph: &mut Graph, miner: &Miner, face: Option<Vec3>) {
        let (camera, lamp) = (*self.head.script.camera, *self.head.script.lamp);
        let to_camera = Mat4::from(graph[camera].global_transform()).inverse();
        let glass = to_camera.transform_point3(self.seen_at(graph, *self.parts.lamp_glass));
        if glass.is_finite() {
            let position = (glass * LAMP_REACH).clamp_length_max(0.22);
            nodes::put(graph, lamp, position);
        }
        show(graph, lamp, self.lamp_on);
        shine(graph, lamp, 1.1 + 2.9 * self.room_ahead);

        show(graph, self.flash, face.is_some());
        if let Some(face) = face {
            let position = face.move_towards(miner.eye(), 0.45);
            nodes::put_in_world(graph, self.flash, position);
            shine(graph, self.flash, self.chance.gen_range(0.5..1.3));
        }
    }

    /// Where in the world the tip of the bit is seen to be, at any field of view and in either hand.
    pub fn tip(&self, graph: &Graph) -> Vec3 {
        self.seen_at(graph, *self.parts.tip)
    }

    fn seen_at(&self, graph: &Graph, part: Handle<Node>) -> Vec3 {
        let position = nodes::position(graph, part).unwrap_or(Vec3::NAN).into();
        let tool = graph[*self.head.script.tool].cast::<ViewModel>();
        tool.map_or(position, |tool| tool.to_world(graph, position))
            .into()
    }
}

fn shine(graph: &mut Graph, light: Handle<Node>, intensity: f32) {
    if let Some(light) = graph
        .try_get_node_mut(light)
        .ok()
        .and_then(|it| it.component_mut::<BaseLight>())
    {
        light.set_intensity(intensity);
    }
}
