//! A tool with a shader of your own.
//!
//! `ViewModel` derives what it needs from the shader that a part has, so `stripes.shader` knows
//! nothing of it, and the slots that it discards show the wall. Space shows the fault.

mod window;

use fyrox::{
    graph::SceneGraph,
    material::{
        Material,
        shader::{Shader, ShaderResource},
    },
    scene::{camera::CameraBuilder, node::Node},
};
use fyrox_diorama::{Technique, ViewModel};
use window::{at, block, plain};

fn main() -> window::Outcome {
    window::show(Some(Technique::ViewModel), |scene| {
        let graph = &mut scene.graph;
        block(
            graph,
            [0.0, 1.5, 0.85],
            [6.0, 3.0, 1.0],
            plain(120, 125, 140),
        );

        let shader = Shader::from_string(include_str!("stripes.shader"))
            .map_err(|error| error.to_string())?;
        let stripes = Material::from_shader(ShaderResource::new_embedded(shader));
        let barrel = block(graph, [-0.18, -0.16, 0.6], [0.12, 0.12, 0.6], stripes);
        let tool = graph.add_node(Node::new(ViewModel::new(at([0.0; 3]).with_child(barrel))));

        CameraBuilder::new(at([0.0, 1.6, 0.0]).with_child(tool)).build(graph);
        Ok(tool)
    })
}
