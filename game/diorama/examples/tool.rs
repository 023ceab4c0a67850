//! A first-person tool, pressed against a wall.
//!
//! As plain children of the camera, its meshes would sink into the wall. Under a `ViewModel` they
//! are drawn whole, with the materials that they have. Space shows the fault.

mod window;

use fyrox::{
    graph::SceneGraph,
    scene::{camera::CameraBuilder, node::Node},
};
use fyrox_diorama::{Technique, ViewModel};
use window::{at, block, plain};

fn main() -> window::Outcome {
    window::show(Some(Technique::ViewModel), |scene| {
        let graph = &mut scene.graph;
        // A camera looks along +Z, with its right towards -X. The wall is 35 cm away.
        block(
            graph,
            [0.0, 1.5, 0.85],
            [6.0, 3.0, 1.0],
            plain(120, 125, 140),
        );

        let body = block(
            graph,
            [-0.18, -0.16, 0.45],
            [0.1, 0.1, 0.35],
            plain(235, 150, 40),
        );
        let bit = block(
            graph,
            [-0.18, -0.15, 0.8],
            [0.04, 0.04, 0.4],
            plain(225, 230, 240),
        );
        let mut tool = ViewModel::new(at([0.0; 3]).with_child(body).with_child(bit));
        // The tool keeps this field of view, whatever the player chooses for the world.
        *tool.fov = Some(55.0);
        let tool = graph.add_node(Node::new(tool));

        CameraBuilder::new(at([0.0, 1.6, 0.0]).with_child(tool)).build(graph);
        Ok(tool)
    })
}
