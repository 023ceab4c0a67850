//! Pixel art that stands up and casts shadows.

use super::{Control, Expect, Hud, Level, LevelError, LevelInfo, Start, Tick, Tour, find};
use fyrox::{
    core::pool::Handle,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::Technique;

/// This level, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "village",
    title: "The Village",
    blurb: "Pixel art that stands up and casts shadows.",
    landmarks: &["player", "well"],
    main_technique: Technique::Cutout,
    first_person: false,
    ambient_occlusion: false,
    controls: &[(Control::Move, "Walk")],
    start,
    tour,
};

struct Village {
    player: Handle<Node>,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let player = find(&start.scene.graph, "player")?;
    Ok(Box::new(Village { player }))
}

fn tour() -> Tour {
    Tour::new()
        .go_to("wall")
        .checkpoint("wall", [Expect::technique(INFO.main_technique, 0.001)])
}

impl Level for Village {
    fn tick(&mut self, _tick: &mut Tick) {}

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        let position = scene.graph[spot].global_position();
        scene.graph[self.player]
            .local_transform_mut()
            .set_position(position);
    }

    fn hud(&self) -> Hud {
        Hud::default()
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let at = graph[self.player].global_position();
        vec![("x", at.x), ("y", at.y), ("z", at.z)]
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        graph[self.player].global_position().norm() > 1000.0
    }
}
