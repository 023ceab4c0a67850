//! What the player sees of themselves: the camera, and a drill that bobs, lags, shakes and smokes.

use super::{
    Paint,
    drill::{Drill, RED_HOT},
    effects::jitter,
    miner::{EYE_HEIGHT, Miner},
    swarm::{Kind, Mote, Swarm},
};
use crate::common::{LevelError, TICK, find};
use fyrox::{
    asset::Resource,
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::{SceneGraph, SceneGraphNode},
    material::Material,
    scene::{
        graph::Graph,
        light::BaseLight,
        mesh::{Mesh, RenderPath},
        node::Node,
    },
};
use fyrox_diorama::ViewModel;
use glam::{EulerRot, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::f32::consts::{PI, TAU};

/// The lamp shines from this share of the way from the eye to its glass. It is seen to leave the
/// glass, yet stays inside the miner's own clearance, and so out of the rock.
const LAMP_REACH: f32 = 0.3;

pub struct Hands {
    player: Handle<Node>,
    camera: Handle<Node>,
    tool: Handle<Node>,
    /// Carries the whole tool, and rests at the origin.
    sway: Handle<Node>,
    bit: Handle<Node>,
    fan: Handle<Node>,
    piston: Handle<Node>,
    tip: Handle<Node>,
    exhaust: Handle<Node>,
    lamp_glass: Handle<Node>,
    lamp: Handle<Node>,
    flash: Handle<Node>,
    smoke: Swarm,
    chance: StdRng,
    motion: Motion,
    /// How hot the bit is painted, from 0 to 1.
    glow: f32,
    pub lamp_on: bool,
    /// From 0, facing a wall, to 1 in the open. The lamp dips, or a near wall would dazzle.
    pub room_ahead: f32,
    /// Whether to hold the tool out of the way.
    pub lowered: bool,
}

/// All that is zero when the miner is at rest.
#[derive(Default)]
struct Motion {
    /// Half a turn for each footfall.
    stride: f32,
    bob: f32,
    lag: Vec2,
    lift: f32,
    thrust: f32,
    stowed: f32,
    bit_angle: f32,
    quake: f32,
}

impl Hands {
    pub fn new(graph: &mut Graph, seed: u64) -> Result<Self, LevelError> {
        let mut material = Material::standard();
        material.set_property("diffuseColor", Color::from_rgba(120, 112, 124, 70));
        let material = Resource::new_embedded(material);
        let smoke = Swarm::new(graph, "smoke", material, RenderPath::Forward);
        let tool = find(graph, "tool")?;
        graph.link_nodes(smoke.mesh, tool);
        Ok(Self {
            player: find(graph, "player")?,
            camera: find(graph, "camera")?,
            tool,
            sway: find(graph, "sway")?,
            bit: find(graph, "bit")?,
            fan: find(graph, "fan")?,
            piston: find(graph, "piston")?,
            tip: find(graph, "tip")?,
            exhaust: find(graph, "exhaust")?,
            lamp_glass: find(graph, "lamp glass")?,
            lamp: find(graph, "lamp")?,
            flash: find(graph, "flash")?,
            smoke,
            chance: StdRng::seed_from_u64(seed),
            motion: Motion::default(),
            glow: 0.0,
            lamp_on: true,
            room_ahead: 1.0,
            lowered: false,
        })
    }

    pub fn rest(&mut self) {
        self.motion = Motion::default();
        self.smoke.clear();
    }

    /// Shakes the camera, as a blast does.
    pub fn quake(&mut self) {
        self.motion.quake = 1.0;
    }

    /// Follows the miner for one tick, who turned by `look`. Returns whether a foot came down.
    pub fn follow(&mut self, miner: &Miner, drill: &Drill, look: Vec2) -> bool {
        let ease =
            |value: &mut f32, target: f32, rate: f32| *value += (target - *value) * rate * TICK;
        let motion = &mut self.motion;
        let pace = miner.velocity.xz().length() * f32::from(miner.grounded);
        let steps = (motion.stride / PI) as u32;
        motion.stride += pace * TICK * 1.9;
        let footfall = (motion.stride / PI) as u32 != steps;
        motion.stride %= TAU;
        ease(&mut motion.bob, pace / 4.4, 8.0);
        ease(&mut motion.lift, miner.velocity.y.clamp(-9.0, 6.0), 9.0);
        ease(
            &mut motion.thrust,
            drill.spin * 0.4 + f32::from(drill.cutting) * 0.6,
            10.0,
        );
        ease(&mut motion.stowed, f32::from(self.lowered), 8.0);
        ease(&mut motion.quake, 0.0, 3.5);
        motion.lag = ((motion.lag + look * 0.3) * (1.0 - 11.0 * TICK)).clamp_length_max(0.1);
        motion.bit_angle = (motion.bit_angle + drill.spin * 26.0 * TICK) % TAU;
        self.smoke.tick(Vec3::ZERO);
        footfall
    }

    /// Poses the nodes. `face` is where the bit is cutting.
    pub fn pose(&mut self, graph: &mut Graph, miner: &Miner, drill: &Drill, face: Option<Vec3>) {
        let motion = &self.motion;
        let rattle = jitter(&mut self.chance) * (drill.spin * 0.3 + f32::from(drill.cutting));
        let tremor = rattle * 0.0016 + jitter(&mut self.chance) * motion.quake * 0.05;
        let (swing, dip) = (motion.stride.cos(), motion.stride.sin().abs());

        place(
            graph,
            self.player,
            miner.feet,
            Quat::from_rotation_y(miner.yaw),
        );
        let head = Vec3::Y * (EYE_HEIGHT + dip * motion.bob * 0.03);
        let gaze = Quat::from_euler(EulerRot::YXZ, tremor.y, tremor.x - miner.pitch, tremor.z);
        place(graph, self.camera, head, gaze);

        let offset = vec3(swing * 0.011, dip * 0.012, 0.0) * motion.bob
            + vec3(0.035, 0.008, 0.05) * motion.thrust
            + vec3(0.0, -0.003, 0.0) * motion.lift
            + vec3(-0.1, -0.07, -0.02) * motion.stowed
            + rattle * 0.0035;
        // A left-handed tool is mirrored, but must still trail behind the turn.
        let mirrored = graph[self.tool]
            .cast::<ViewModel>()
            .is_some_and(|tool| *tool.left_handed);
        let trail = if mirrored {
            -motion.lag.x
        } else {
            motion.lag.x
        };
        let roll = trail * 0.5 + swing * motion.bob * 0.012;
        let turn = Quat::from_euler(EulerRot::YXZ, trail, motion.lag.y, roll);
        place(graph, self.sway, offset, turn);

        let spin = |axis, turns: f32| Quat::from_axis_angle(axis, motion.bit_angle * turns).into();
        let stroke = vec3(1.0, 1.0, 1.0 + 0.25 * (motion.bit_angle * 2.0).sin()).into();
        graph[self.bit]
            .local_transform_mut()
            .set_rotation(spin(Vec3::Z, 1.0));
        graph[self.fan]
            .local_transform_mut()
            .set_rotation(spin(Vec3::X, 1.0));
        graph[self.piston].local_transform_mut().set_scale(stroke);

        self.heat_bit(graph, drill.heat);
        self.vent(graph, drill);
        self.light(graph, miner, face);
    }

    fn heat_bit(&mut self, graph: &Graph, heat: f32) {
        // In steps, so that the material is seldom touched.
        let glow = ((heat - 0.35).max(0.0) / 0.65 * 24.0).round() / 24.0;
        if std::mem::replace(&mut self.glow, glow) == glow {
            return;
        }
        let emission = Vector3::new(glow * 2.0, glow * glow * 1.4, 0.0);
        let tint = Color::WHITE.lerp(Color::opaque(255, 118, 36), (glow * 1.5).min(1.0));
        let surfaces = graph[self.bit].cast::<Mesh>().map(Mesh::surfaces);
        for surface in surfaces.unwrap_or_default() {
            if let Some(material) = surface.material().state().data() {
                material.set_property("emissionStrength", emission);
                material.set_property("diffuseColor", tint);
            }
        }
    }

    fn vent(&mut self, graph: &mut Graph, drill: &Drill) {
        let to_tool = Mat4::from(graph[self.tool].global_transform()).inverse();
        let sources = [
            (self.exhaust, drill.spin * 0.3, 0.014),
            (
                self.tip,
                (drill.heat - RED_HOT) + f32::from(drill.stalled) * 0.5,
                0.028,
            ),
        ];
        for (source, odds, radius) in sources {
            if self.chance.r#gen::<f32>() < odds {
                let from = to_tool.transform_point3(graph[source].global_position().into());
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
        let to_camera = Mat4::from(graph[self.camera].global_transform()).inverse();
        let glass = to_camera.transform_point3(self.seen_at(graph, self.lamp_glass));
        if glass.is_finite() {
            let position = (glass * LAMP_REACH).clamp_length_max(0.22);
            graph[self.lamp]
                .local_transform_mut()
                .set_position(position.into());
        }
        show(graph, self.lamp, self.lamp_on);
        shine(graph, self.lamp, 0.9 + 2.0 * self.room_ahead);

        show(graph, self.flash, face.is_some());
        if let Some(face) = face {
            let position = face.move_towards(miner.eye(), 0.45);
            place(graph, self.flash, position, Quat::IDENTITY);
            shine(graph, self.flash, self.chance.gen_range(0.5..1.3));
        }
    }

    /// Where in the world the tip of the bit is seen to be, at any field of view and in either hand.
    pub fn tip(&self, graph: &Graph) -> Vec3 {
        self.seen_at(graph, self.tip)
    }

    fn seen_at(&self, graph: &Graph, part: Handle<Node>) -> Vec3 {
        let position = graph[part].global_position();
        let tool = graph[self.tool].cast::<ViewModel>();
        tool.map_or(position, |tool| tool.to_world(graph, position))
            .into()
    }
}

fn place(graph: &mut Graph, node: Handle<Node>, position: Vec3, rotation: Quat) {
    graph[node]
        .local_transform_mut()
        .set_position(position.into())
        .set_rotation(rotation.into());
}

fn shine(graph: &mut Graph, light: Handle<Node>, intensity: f32) {
    if let Some(light) = graph[light].component_mut::<BaseLight>() {
        light.set_intensity(intensity);
    }
}

fn show(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if graph[node].visibility() != visible {
        graph[node].set_visibility(visible);
    }
}
