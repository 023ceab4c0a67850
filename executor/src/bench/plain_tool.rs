//! A tool with no technique at all, as a baseline: ordinary children of the camera, shrunk about
//! the eye until they clear the wall. They cover the same pixels as the `ViewModel` does.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, camera::Camera, graph::Graph, node::Node, pivot::PivotBuilder},
};
use fyrox_diorama::ViewModel;
use glam::{Mat4, Vec3};

const SHRINK: f32 = 0.1;

/// Moves the children of `tool` to its camera. `None` unless it is a `ViewModel` under one.
///
/// A scale cannot stand in for the tool's anchor, so the pixels are the same only at 16:9.
pub fn install(graph: &mut Graph, tool: Handle<Node>) -> Option<()> {
    let (camera, _) = graph.find_component_up::<Camera>(tool)?;
    let to_world = Mat4::from(graph[camera].global_transform());
    let above = to_world.transform_point3(Vec3::Y);
    let seen = graph[tool]
        .cast::<ViewModel>()?
        .to_world(graph, above.into());
    let zoom = to_world.inverse().transform_point3(seen.into()).y;

    let lens = PivotBuilder::new(BaseBuilder::new()).build(graph);
    graph[lens].set_scale(Vector3::new(zoom, zoom, 1.0) * SHRINK);
    graph.link_nodes(lens, camera);
    let holder = PivotBuilder::new(BaseBuilder::new()).build(graph);
    *graph[holder].local_transform_mut() = graph[tool].local_transform().clone();
    graph.link_nodes(holder, lens);
    for part in graph[tool].children().to_vec() {
        graph.link_nodes(part, holder);
    }
    // A `ViewModel` casts no shadow either.
    for part in
        Vec::from_iter(graph.traverse_handle_iter(holder.to_base::<fyrox::scene::node::Node>()))
    {
        graph[part].set_cast_shadows(false);
    }
    let projection = graph[camera].cast_mut::<Camera>()?.projection_mut();
    projection.set_z_near(projection.z_near() * SHRINK);
    Some(())
}
