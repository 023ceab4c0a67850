//! A Spine character that walks on the spot, with its back to a wall.
//!
//! Its layers sort as one figure that stands upright. Space shows the fault. Name an export of
//! your own, with a clip called `walk`: `cargo run --example rig -- hero.json`.

mod window;

use fyrox::{graph::SceneGraph, scene::node::Node};
use fyrox_diorama::{
    Ground, Mark, Rig, Technique,
    import::{self, Asset},
};
use window::{at, block, plain};

fn main() -> window::Outcome {
    // In a game: `resource_manager.request::<Art>("data/hero.json")`, which also hot-reloads.
    let Asset::Rig(art) = import::load(window::file("data/characters/wizard.json"))?.asset else {
        return Err("that is not a Spine export".into());
    };
    window::show(Some(Technique::Upright), |scene| {
        let graph = &mut scene.graph;
        window::tilted_camera(graph, [0.0, 1.0, 0.0], 6.0);
        let floor = block(
            graph,
            [0.0, -0.1, 0.0],
            [8.0, 0.2, 5.0],
            plain(120, 150, 90),
        );
        graph.add_node(Node::new(Ground::new(at([0.0; 3]).with_child(floor))));
        block(
            graph,
            [0.0, 2.0, -0.8],
            [8.0, 4.0, 1.0],
            plain(150, 140, 150),
        );

        // A mark is a blob shadow unless it is told otherwise.
        graph.add_node(Node::new(Mark::new(at([0.0; 3]))));
        let mut rig = Rig::new(at([0.0; 3]));
        *rig.art = Some(art);
        rig.play("walk");
        Ok(graph.add_node(Node::new(rig)))
    })
}
