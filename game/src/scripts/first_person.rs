//! The first-person player, and the rules of a scene that has no others: walk, jump and look.

use super::{Drill, Handling, Physics, body::Body, floor, held_model};
use crate::common::{
    Action, Control, Hud, Input, Level, LevelError, LevelInfo, Start, TICK, Tick, UserArt, nodes,
    script::prelude::*, the_script,
};
use fyrox::scene::{camera::Camera, rigidbody::RigidBodyType};
use fyrox_diorama::Technique;
use glam::{EulerRot, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::{PI, TAU};

/// Makes a scene playable in first person. Its node stands at the feet, and faces along its Z.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2b4ba513-eeab-53e3-9480-f5ba097d2d3e")]
#[visit(optional)]
pub struct FirstPersonPlayer {
    /// In metres a second.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub walk_speed: InheritableVariable<f32>,
    /// In metres a second.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub run_speed: InheritableVariable<f32>,
    /// How fast a jump leaves the floor, in metres a second.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub jump_speed: InheritableVariable<f32>,
    /// In metres a second squared.
    #[reflect(min_value = 0.1, max_value = 100.0, step = 0.5)]
    pub gravity: InheritableVariable<f32>,
    /// Above the feet, in metres.
    #[reflect(min_value = 0.3, max_value = 1.7, step = 0.05)]
    pub eye_height: InheritableVariable<f32>,
    /// The eye: a camera under this node.
    pub camera: InheritableVariable<Handle<Node>>,
    /// What is in the hand, under the camera. Optional, but a mine needs a Drill on it.
    pub tool: InheritableVariable<Handle<Node>>,
    /// The light that the lamp key switches. Optional.
    pub lamp: InheritableVariable<Handle<Node>>,
}

impl Default for FirstPersonPlayer {
    fn default() -> Self {
        Self {
            walk_speed: 4.4.into(),
            run_speed: 6.2.into(),
            jump_speed: 5.6.into(),
            gravity: 17.0.into(),
            eye_height: 1.55.into(),
            camera: Default::default(),
            tool: Default::default(),
            lamp: Default::default(),
        }
    }
}

impl ScriptTrait for FirstPersonPlayer {}

impl Inspect for FirstPersonPlayer {
    fn inspect(&self, check: &mut Inspection) {
        check.needs("camera", *self.camera, Wanted::node::<Camera>());
    }
}

impl FirstPersonPlayer {
    /// The level velocity that the keys ask for, in metres a second. `share` scales it.
    pub(crate) fn wish(&self, input: &Input, yaw: f32, share: f32) -> Vec3 {
        let pace = if input.held(Action::Sprint) {
            *self.run_speed
        } else {
            *self.walk_speed
        } * share;
        Quat::from_rotation_y(yaw) * (vec3(-input.movement.x, 0.0, input.movement.y) * pace)
    }
}

/// Where a first-person player looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gaze {
    /// In radians, anticlockwise from +Z as seen from above.
    pub yaw: f32,
    /// In radians, up from level.
    pub pitch: f32,
}

impl Gaze {
    /// Looking along `direction`.
    pub fn along(direction: Vec3) -> Self {
        let direction = direction.normalize_or(Vec3::Z);
        Self {
            yaw: direction.x.atan2(direction.z),
            pitch: direction.y.asin(),
        }
    }

    /// Follows the mouse.
    pub fn turn(&mut self, look: Vec2) {
        self.yaw = (self.yaw - look.x) % TAU;
        self.pitch = (self.pitch + look.y).clamp(-1.5, 1.5);
    }

    /// As a unit vector.
    pub fn direction(self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch) * Vec3::Z
    }
}

/// Poses the player's nodes: the camera that bobs, and the tool that follows it.
pub(crate) struct Head {
    pub script: FirstPersonPlayer,
    node: Handle<Node>,
    /// Half a turn for each footfall, in radians.
    stride: f32,
    bob: f32,
}

impl Head {
    pub fn new(graph: &mut Graph, node: Handle<Node>, script: FirstPersonPlayer) -> Self {
        // It is placed in the world's own space, whatever it was grouped under.
        graph.link_nodes(node, graph.root());
        Self {
            script,
            node,
            stride: 0.0,
            bob: 0.0,
        }
    }

    pub fn rest(&mut self, graph: &mut Graph) {
        (self.stride, self.bob) = (0.0, 0.0);
        Drill::rest(graph, *self.script.tool);
    }

    /// Walks on at `pace`, in metres a second, and hands the drill `handling`. Returns whether a foot
    /// came down.
    pub fn step(&mut self, graph: &mut Graph, pace: f32, handling: Handling) -> bool {
        let steps = (self.stride / PI) as u32;
        self.stride += pace * TICK * 1.9;
        let footfall = (self.stride / PI) as u32 != steps;
        self.stride %= TAU;
        self.bob += (pace / *self.script.walk_speed - self.bob) * 8.0 * TICK;
        if let Some(drill) = nodes::script_mut::<Drill>(graph, *self.script.tool) {
            drill.handling = Handling {
                stride: self.stride,
                bob: self.bob,
                ..handling
            };
        }
        footfall
    }

    /// `tremor` shakes the camera, in radians.
    pub fn pose(&self, graph: &mut Graph, feet: Vec3, gaze: Gaze, tremor: Vec3) {
        nodes::put(graph, self.node, feet);
        nodes::turn(graph, self.node, Quat::from_rotation_y(gaze.yaw));
        let dip = self.stride.sin().abs() * self.bob * 0.03;
        let camera = *self.script.camera;
        nodes::put(graph, camera, Vec3::Y * (*self.script.eye_height + dip));
        nodes::turn(
            graph,
            camera,
            Quat::from_euler(EulerRot::YXZ, tremor.y, tremor.x - gaze.pitch, tremor.z),
        );
    }
}

/// A scene with a [`FirstPersonPlayer`] and no level's rules, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "scene",
    title: "Your scene",
    blurb: "",
    landmarks: &[],
    main_technique: Technique::ViewModel,
    first_person: true,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Look, "Look"),
        (Control::Press(Action::Use), "Use, talk"),
        (Control::Press(Action::Jump), "Jump"),
        (Control::Press(Action::Sprint), "Run"),
        (Control::Press(Action::Primary), "Spin the drill"),
        (Control::Press(Action::Light), "Lamp"),
    ],
    start,
};

struct Walk {
    head: Head,
    body: Body,
    gaze: Gaze,
    /// Where the player starts, and is put back after falling off the world.
    home: (Vec3, Gaze),
    /// Of the drill's bit, from 0 to 1.
    spin: f32,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let graph = &mut start.scene.graph;
    let (node, script) =
        the_script::<FirstPersonPlayer>(graph, "data/prefabs/first-person-player.rgs")?;
    let physics = Physics::of(graph);
    let gaze = Gaze::along(graph[node].look_vector().into());
    let home = (floor::landing(graph, node, physics)?, gaze);
    let mut body = Body::new(graph, physics, RigidBodyType::Dynamic);
    body.gravity = *script.gravity;
    super::use_only_camera(graph, *script.camera);
    let drill = nodes::script::<Drill>(graph, *script.tool).cloned();
    let mut walk = Walk {
        head: Head::new(graph, node, script),
        body,
        gaze,
        home,
        spin: 0.0,
    };
    walk.stand(graph, home);
    match (&start.art, drill) {
        (Some(UserArt::Model(model)), Some(drill)) => held_model::hold(start.scene, &drill, model)?,
        (Some(_), _) => {
            return Err(LevelError::Art(
                "the first-person player takes a glTF model, in place of its drill".into(),
            ));
        }
        (None, _) => {}
    }
    Ok(Box::new(walk))
}

impl Walk {
    fn stand(&mut self, graph: &mut Graph, (feet, gaze): (Vec3, Gaze)) {
        self.gaze = gaze;
        self.body.put(graph, feet);
        self.head.rest(graph);
        self.head
            .pose(graph, self.body.feet(graph), gaze, Vec3::ZERO);
    }
}

impl Level for Walk {
    fn tick(&mut self, tick: &mut Tick) {
        let (graph, input) = (&mut tick.scene.graph, tick.input);
        if self.body.feet(graph).y < self.home.0.y - floor::DEEPEST_FALL {
            return self.stand(graph, self.home);
        }
        let script = &self.head.script;
        self.gaze.turn(input.look);
        let (was, wish) = (
            self.body.velocity(graph),
            script.wish(input, self.gaze.yaw, 1.0),
        );
        let grip = if self.body.grounded { 42.0 } else { 12.0 };
        self.body
            .walk(graph, was.xz().move_towards(wish.xz(), grip * TICK));
        if input.pressed(Action::Jump) {
            self.body.jump(graph, *script.jump_speed);
        }
        if let Ok(lamp) = graph.try_get_node_mut(*script.lamp)
            && input.pressed(Action::Light)
        {
            let lit = lamp.visibility();
            lamp.set_visibility(!lit);
        }
        if let Some(drill) = nodes::script::<Drill>(graph, *script.tool) {
            self.spin = drill.spun(self.spin, input.held(Action::Primary));
            Drill::hum(self.spin, 0.0, tick.sounds);
        }

        let handling = Handling {
            rise: was.y,
            look: input.look,
            spin: self.spin,
            ..Handling::default()
        };
        let pace = was.xz().length() * f32::from(self.body.grounded);
        if self.head.step(graph, pace, handling) {
            tick.sounds.play_with("step-rock", 0.35, 1.0);
        }
        self.head
            .pose(graph, self.body.feet(graph), self.gaze, Vec3::ZERO);
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        let spot = &scene.graph[spot];
        let pose = (
            spot.global_position().into(),
            Gaze::along(spot.look_vector().into()),
        );
        self.stand(&mut scene.graph, pose);
    }

    fn hud(&self) -> Hud {
        Hud {
            crosshair: true,
            ..Hud::default()
        }
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let Vec3 { x, y, z } = self.player(graph);
        vec![
            ("x", x),
            ("y", y),
            ("z", z),
            ("yaw", self.gaze.yaw),
            ("pitch", self.gaze.pitch),
        ]
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        self.body.feet(graph)
    }

    fn has_progress(&self) -> bool {
        false
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        !self.player(graph).is_finite()
    }
}
