//! The rules for a scene that has no player: it is shown as it is, and can be flown through.

use super::{Flight, active_camera, perspective_camera};
use crate::levels::*;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::Technique;
use glam::{Vec2, Vec3};

pub static INFO: LevelInfo = LevelInfo {
    name: "scene",
    title: "Your scene",
    blurb: "",
    landmarks: &[],
    main_technique: Technique::Upright,
    first_person: true,
    ambient_occlusion: true,
    controls: &[
        (Control::Move, "Fly"),
        (Control::Look, "Look"),
        (Control::Either(Action::Previous, Action::Next), "Down, up"),
    ],
    start,
};

struct Viewer {
    camera: Handle<Node>,
    /// None until the player moves: the camera keeps its parent and its roll until then.
    flight: Option<Flight>,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    if start.art.is_some() {
        return Err(LevelError::Art(
            "the scene is no level, so it has no place for art".into(),
        ));
    }
    let graph = &mut start.scene.graph;
    let camera = active_camera(graph).unwrap_or_else(|| add_overview_camera(graph));
    Ok(Box::new(Viewer {
        camera,
        flight: None,
    }))
}

fn add_overview_camera(graph: &mut Graph) -> Handle<Node> {
    let bounds = graph
        .aabb_of_descendants(graph.root(), |_, _| true)
        .unwrap_or_default();
    let (centre, radius) = match bounds.is_valid() && bounds.half_extents().norm().is_finite() {
        true => (
            bounds.center().into(),
            bounds.half_extents().norm().max(1.0),
        ),
        false => (Vec3::ZERO, 1.0),
    };
    let direction = Vec3::new(0.0, -0.6, -0.8);
    let camera = perspective_camera("overview", 75.0, 0.05..(radius * 4.0).max(100.0))
        .build(graph)
        .to_base();
    Flight::new(centre - direction * radius * 1.7, direction).place(&mut graph[camera]);
    camera
}

impl Viewer {
    fn fly_from(&mut self, graph: &mut Graph, node: Handle<Node>) {
        let node = &graph[node];
        self.flight = Some(Flight::new(
            node.global_position().into(),
            node.look_vector().into(),
        ));
        graph.link_nodes(self.camera, graph.root());
    }
}

impl Level for Viewer {
    fn tick(&mut self, tick: &mut Tick) {
        let (graph, input) = (&mut tick.scene.graph, tick.input);
        if !graph.is_valid_handle(self.camera) {
            return;
        }
        let moved = input.look != Vec2::ZERO || input.movement != Vec2::ZERO;
        if self.flight.is_none() && (moved || input.held != Default::default()) {
            self.fly_from(graph, self.camera);
        }
        if let Some(flight) = &mut self.flight {
            flight.steer(input);
            flight.place(&mut graph[self.camera]);
        }
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        self.fly_from(&mut scene.graph, spot);
        self.flight
            .inspect(|flight| flight.place(&mut scene.graph[self.camera]));
    }

    fn hud(&self) -> Hud {
        Hud {
            objective: "This scene has no player. Drag one in from data/prefabs to walk in it"
                .into(),
            ..Hud::default()
        }
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let at = self.player(graph);
        vec![("x", at.x), ("y", at.y), ("z", at.z)]
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        nodes::position(graph, self.camera).unwrap_or_default()
    }

    fn has_progress(&self) -> bool {
        false
    }

    fn player_is_lost(&self, _graph: &Graph) -> bool {
        false
    }
}
