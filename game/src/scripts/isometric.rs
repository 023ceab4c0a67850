//! The isometric player, and the rules of a scene that has no others: walk, and turn the camera.

use super::{IsometricCamera, Physics, Viewpoint, Walker, floor, guest};
use crate::common::{
    Action, Control, Hud, Input, Level, LevelError, LevelInfo, Start, Tick, script::prelude::*,
    the_script,
};
use fyrox_diorama::{Stage, Technique};
use glam::{Vec2, Vec3};

/// Makes a scene playable from above, with a sprite for a player.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "aefaf889-2b1a-5259-b0f1-511ec063a94c")]
#[visit(optional)]
pub struct IsometricPlayer {
    /// In metres a second.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub walk_speed: InheritableVariable<f32>,
    /// In metres a second.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub run_speed: InheritableVariable<f32>,
    /// The card or rig that walks. It plays clips such as `walk-left`, or the nearest that it has.
    pub figure: InheritableVariable<Handle<Node>>,
    /// The camera that follows it.
    pub camera: InheritableVariable<Handle<Node>>,
}

impl Default for IsometricPlayer {
    fn default() -> Self {
        Self {
            walk_speed: 3.4.into(),
            run_speed: 5.6.into(),
            figure: Default::default(),
            camera: Default::default(),
        }
    }
}

impl ScriptTrait for IsometricPlayer {}

impl Inspect for IsometricPlayer {
    fn inspect(&self, check: &mut Inspection) {
        check.needs(
            "figure",
            *self.figure,
            Wanted::any("the card or rig that walks"),
        );
        check.needs("camera", *self.camera, Wanted::script::<IsometricCamera>());
    }
}

impl IsometricPlayer {
    /// The scene's player, with its camera placed in the world's own space.
    pub(crate) fn take_over(graph: &mut Graph) -> Result<Self, LevelError> {
        let (_, script) = the_script::<Self>(graph, "data/prefabs/isometric-player.rgs")?;
        graph.link_nodes(*script.camera, graph.root());
        Ok(script)
    }

    /// The velocity on the ground that the keys ask for, in metres a second.
    pub(crate) fn wish(&self, input: &Input, view: &Viewpoint) -> Vec2 {
        let speed = if input.held(Action::Sprint) {
            *self.run_speed
        } else {
            *self.walk_speed
        };
        view.to_ground(input.movement) * speed
    }
}

/// A scene with an [`IsometricPlayer`] and no level's rules, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "scene",
    title: "Your scene",
    blurb: "",
    landmarks: &[],
    main_technique: Technique::Upright,
    first_person: false,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Press(Action::Sprint), "Run"),
        (Control::Press(Action::Use), "Use, talk"),
        (Control::Press(Action::View), "Top-down or tilted"),
        (
            Control::Either(Action::Previous, Action::Next),
            "Turn the camera",
        ),
    ],
    start,
};

struct Stroll {
    script: IsometricPlayer,
    walker: Walker,
    view: Viewpoint,
    /// Where the player starts, and is put back after falling off the world.
    home: Vec3,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let graph = &mut start.scene.graph;
    let script = IsometricPlayer::take_over(graph)?;
    let physics = Physics::of(graph);
    let home = floor::landing(graph, *script.figure, physics)?;
    let figure = match start.art {
        Some(art) => guest::wear(graph, *script.figure, art)?,
        None => *script.figure,
    };
    super::use_only_camera(graph, *script.camera);
    for stage in graph.linear_iter_mut().filter_map(Node::cast_mut::<Stage>) {
        if stage.focus.is_none() {
            *stage.focus = figure;
        }
    }
    let mut stroll = Stroll {
        walker: Walker::player(graph, figure, physics),
        view: Viewpoint::new(graph, *script.camera, start.fov),
        script,
        home,
    };
    stroll.stand(graph, home);
    Ok(Box::new(stroll))
}

impl Stroll {
    fn stand(&mut self, graph: &mut Graph, feet: Vec3) {
        self.walker.put(graph, feet);
        self.view.jump_to(graph, self.walker.feet(graph));
        self.walker.show(graph, self.view.to_ground(Vec2::Y), 0.0);
    }
}

impl Level for Stroll {
    fn tick(&mut self, tick: &mut Tick) {
        let graph = &mut tick.scene.graph;
        let feet = self.walker.feet(graph);
        if feet.y < self.home.y - floor::DEEPEST_FALL {
            return self.stand(graph, self.home);
        }
        if self
            .walker
            .walk(graph, self.script.wish(tick.input, &self.view))
        {
            tick.sounds.play_with("step-grass", 0.5, 1.0);
        }
        self.view.tick(graph, tick.input, feet);
        self.walker.show(graph, self.view.to_ground(Vec2::Y), 0.0);
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        let feet = scene.graph[spot].global_position().into();
        self.stand(&mut scene.graph, feet);
    }

    fn hud(&self) -> Hud {
        Hud::default()
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let Vec3 { x, y, z } = self.player(graph);
        vec![
            ("x", x),
            ("y", y),
            ("z", z),
            ("tilt", self.view.tilt()),
            ("yaw", self.view.yaw()),
        ]
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        self.walker.feet(graph)
    }

    fn has_progress(&self) -> bool {
        false
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        !self.player(graph).is_finite()
    }
}
