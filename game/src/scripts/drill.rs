//! The drill: how it cuts, and how it moves in the hand.
//!
//! The tick says how it is handled. The bob, lag and rattle that follow decide nothing, so they run
//! in `on_update`.

use crate::common::{Sounds, TICK, nodes, script::prelude::*};
use fyrox::scene::mesh::Mesh;
use fyrox_diorama::{Panel, ViewModel};
use glam::{EulerRot, Quat, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// A tool in the first-person player's hands. It spins anywhere, and cuts in a mine.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "24a62c41-6c4e-55ef-9186-c89fd02cf5af")]
#[visit(optional)]
pub struct Drill {
    /// How long the bit takes to reach full speed, in seconds.
    #[reflect(min_value = 0.02, max_value = 10.0, step = 0.05)]
    pub spin_up: InheritableVariable<f32>,
    /// How long it takes to stop, in seconds.
    #[reflect(min_value = 0.02, max_value = 10.0, step = 0.05)]
    pub spin_down: InheritableVariable<f32>,
    /// How far from the eye it bites, in metres.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Of the tunnel that it cuts, in metres.
    #[reflect(min_value = 0.3, max_value = 3.0, step = 0.1)]
    pub bore_radius: InheritableVariable<f32>,
    /// How fast it wears rock away at the surface, in metres a second.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub cut_speed: InheritableVariable<f32>,
    /// How fast cutting heats it at the surface, in shares of the gauge a second.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub heating: InheritableVariable<f32>,
    /// How fast it cools at rest, in shares of the gauge a second.
    #[reflect(min_value = 0.01, max_value = 2.0, step = 0.01)]
    pub cooling: InheritableVariable<f32>,
    /// Above this share of the gauge it cuts half as fast again.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub red_hot: InheritableVariable<f32>,
    /// A stalled drill starts again below this share of the gauge.
    #[reflect(min_value = 0.35, max_value = 0.95, step = 0.05)]
    pub restart_heat: InheritableVariable<f32>,
    /// Carries the whole tool, and rests at the origin. It bobs and lags.
    pub sway: InheritableVariable<Handle<Node>>,
    /// All of the drill, which is hidden when `--art` puts a model in the hand.
    pub model: InheritableVariable<Handle<Node>>,
    /// The mesh of the housing, whose material is given `heat`.
    pub body: InheritableVariable<Handle<Node>>,
    /// The mesh that spins about its Z, and glows with heat.
    pub bit: InheritableVariable<Handle<Node>>,
    /// Spins about its X. Optional.
    pub fan: InheritableVariable<Handle<Node>>,
    /// Pumps along its Z. Optional.
    pub piston: InheritableVariable<Handle<Node>>,
    /// Where sparks fly from.
    pub tip: InheritableVariable<Handle<Node>>,
    /// Where smoke rises from. Optional.
    pub exhaust: InheritableVariable<Handle<Node>>,
    /// Where the player's lamp is seen to shine from. Optional.
    pub lamp_glass: InheritableVariable<Handle<Node>>,
    /// The panel that shows heat and load. Optional.
    pub gauges: InheritableVariable<Handle<Node>>,
    /// What the last tick did with it.
    #[visit(skip)]
    #[reflect(hidden)]
    pub handling: Handling,
    #[visit(skip)]
    #[reflect(hidden)]
    motion: Motion,
}

impl Default for Drill {
    fn default() -> Self {
        Self {
            spin_up: 0.35.into(),
            spin_down: 0.9.into(),
            reach: 2.7.into(),
            bore_radius: 1.3.into(),
            cut_speed: 0.8.into(),
            heating: 0.16.into(),
            cooling: 0.24.into(),
            red_hot: 0.7.into(),
            restart_heat: 0.45.into(),
            sway: Default::default(),
            model: Default::default(),
            body: Default::default(),
            bit: Default::default(),
            fan: Default::default(),
            piston: Default::default(),
            tip: Default::default(),
            exhaust: Default::default(),
            lamp_glass: Default::default(),
            gauges: Default::default(),
            handling: Default::default(),
            motion: Default::default(),
        }
    }
}

/// What the player is doing with the drill.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    /// Half a turn for each footfall, in radians.
    pub stride: f32,
    /// From 0 at rest to 1 at a walk.
    pub bob: f32,
    /// The player's upward speed, in metres a second.
    pub rise: f32,
    /// How far the player has just turned, in radians.
    pub look: Vec2,
    /// The bit's speed, from 0 to 1.
    pub spin: f32,
    /// Whether the bit is in rock.
    pub cutting: bool,
    /// Whether it is held out of the way.
    pub lowered: bool,
}

/// All that is zero at rest.
#[derive(Clone, Copy, Debug, Default)]
struct Motion {
    lag: Vec2,
    lift: f32,
    thrust: f32,
    stowed: f32,
    bit_angle: f32,
    /// Turns slowly, as the chest rises and falls.
    breath: f32,
}

impl Drill {
    /// The bit's speed a tick later, from 0 to 1.
    pub(crate) fn spun(&self, spin: f32, running: bool) -> f32 {
        let change = if running {
            TICK / *self.spin_up
        } else {
            -TICK / *self.spin_down
        };
        (spin + change).clamp(0.0, 1.0)
    }

    /// The motor's sound. `strain` raises or lowers its pitch.
    pub(crate) fn hum(spin: f32, strain: f32, sounds: &mut Sounds) {
        if spin > 0.0 {
            sounds.keep_playing("drill-motor", 0.5 * spin, 0.5 + 0.6 * spin + strain);
        }
    }

    /// Brings the drill on `tool` to rest at once.
    pub(crate) fn rest(graph: &mut Graph, tool: Handle<Node>) {
        if let Some(drill) = nodes::script_mut::<Self>(graph, tool) {
            (drill.handling, drill.motion) = Default::default();
            drill.clone().pose(graph, tool);
        }
    }

    fn pose(&self, graph: &mut Graph, tool: Handle<Node>) {
        let (held, motion) = (&self.handling, &self.motion);
        let shake = (vec3(37.0, 59.0, 83.0) * motion.bit_angle).map(f32::sin);
        let (swing, dip) = (held.stride.cos(), held.stride.sin().abs());
        let offset = vec3(swing * 0.011, dip * 0.012, 0.0) * held.bob
            + Vec3::Y * motion.breath.sin() * 0.0025
            + vec3(0.035, 0.008, 0.05) * motion.thrust
            + vec3(0.0, -0.003, 0.0) * motion.lift
            + vec3(-0.17, -0.11, -0.02) * motion.stowed
            + shake * (held.spin * 0.3 + f32::from(held.cutting)) * 0.003;
        // A left-handed tool is mirrored, but must still trail behind the turn.
        let mirrored = graph[tool]
            .cast::<ViewModel>()
            .is_some_and(|tool| *tool.left_handed);
        let trail = if mirrored {
            -motion.lag.x
        } else {
            motion.lag.x
        };
        let roll = trail * 0.5 + swing * held.bob * 0.012;
        nodes::put(graph, *self.sway, offset);
        nodes::turn(
            graph,
            *self.sway,
            Quat::from_euler(EulerRot::YXZ, trail, motion.lag.y, roll),
        );
        nodes::turn(graph, *self.bit, Quat::from_rotation_z(motion.bit_angle));
        nodes::turn(graph, *self.fan, Quat::from_rotation_x(motion.bit_angle));
        let stroke = 1.0 + 0.25 * (motion.bit_angle * 2.0).sin();
        nodes::stretch(graph, *self.piston, Vec3::ONE.with_z(stroke));
    }
}

impl ScriptTrait for Drill {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (held, motion) = (&mut self.handling, &mut self.motion);
        let ease =
            |value: &mut f32, target: f32, rate: f32| *value += (target - *value) * rate * ctx.dt;
        ease(&mut motion.lift, held.rise.clamp(-9.0, 6.0), 9.0);
        ease(
            &mut motion.thrust,
            held.spin * 0.4 + f32::from(held.cutting) * 0.6,
            10.0,
        );
        ease(&mut motion.stowed, f32::from(held.lowered), 8.0);
        let turned = std::mem::take(&mut held.look);
        motion.lag = ((motion.lag + turned * 0.3) * (1.0 - 11.0 * ctx.dt)).clamp_length_max(0.1);
        motion.bit_angle = (motion.bit_angle + held.spin * 26.0 * ctx.dt) % TAU;
        motion.breath = (motion.breath + 1.6 * ctx.dt) % TAU;
        self.pose(&mut ctx.scene.graph, ctx.handle);
        Ok(())
    }
}

impl Inspect for Drill {
    fn inspect(&self, check: &mut Inspection) {
        check.needs(
            "sway",
            *self.sway,
            Wanted::any("the node that carries the tool"),
        );
        check.needs("body", *self.body, Wanted::node::<Mesh>());
        check.needs("bit", *self.bit, Wanted::node::<Mesh>());
        check.needs("tip", *self.tip, Wanted::any("a node at the bit's tip"));
        check.may_have("gauges", *self.gauges, Wanted::node::<Panel>());
    }
}
