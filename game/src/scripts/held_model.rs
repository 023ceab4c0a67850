//! Puts a user's own model in the hand, in place of the drill.

use super::Drill;
use crate::common::{LevelError, nodes};
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene, animation::AnimationPlayer, base::BaseBuilder, graph::Graph, mesh::Mesh, node::Node,
        pivot::PivotBuilder,
    },
};
use glam::{Quat, Vec3, vec3};
use std::f32::consts::PI;

/// The box that the model is scaled to fit, in metres.
const ROOM: Vec3 = vec3(0.46, 0.33, 0.7);
/// The middle of that box, from the eye.
const HAND: Vec3 = vec3(-0.36, -0.26, 0.92);

/// Fits `model` into the hand, whatever its size and origin, and loops its first clip.
pub fn hold(scene: &mut Scene, drill: &Drill, model: &ModelResource) -> Result<(), LevelError> {
    let root = model.instantiate(scene);
    let graph = &mut scene.graph;
    graph.update_hierarchical_data();
    let parts: Vec<_> = graph.traverse_handle_iter(root).collect();

    let bounds = bounds(graph, &parts);
    let size = Vec3::from(bounds.max - bounds.min);
    let scale = (ROOM / size).min_element();
    if !(scale.is_normal() && scale > 0.0) {
        return Err(LevelError::Art("the model has no triangles to hold".into()));
    }
    // A model's front is +Z. What is long points ahead; what is wide is turned to be looked at.
    let yaw = if size.x > size.z { PI - 0.4 } else { 0.4 };
    let rotation = Quat::from_rotation_y(yaw);
    let position = HAND - rotation * Vec3::from(bounds.center()) * scale;
    let mount = PivotBuilder::new(BaseBuilder::new().with_name("held model")).build(graph);
    graph[mount]
        .local_transform_mut()
        .set_position(position.into())
        .set_rotation(rotation.into())
        .set_scale(Vec3::splat(scale).into());
    graph.link_nodes(root, mount);
    graph.link_nodes(mount, *drill.sway);
    nodes::show(graph, *drill.model, false);

    let mut first = true;
    for part in parts {
        if let Some(player) = graph[part].cast_mut::<AnimationPlayer>() {
            for clip in player.animations_mut().iter_mut() {
                clip.set_enabled(std::mem::take(&mut first)).set_loop(true);
            }
        }
    }
    Ok(())
}

fn bounds(graph: &Graph, parts: &[Handle<Node>]) -> AxisAlignedBoundingBox {
    let meshes = parts.iter().filter_map(|&part| graph[part].cast::<Mesh>());
    let mut bounds = AxisAlignedBoundingBox::default();
    meshes
        .map(|mesh| mesh.accurate_world_bounding_box(graph))
        .filter(|part| part.min.x <= part.max.x)
        .for_each(|part| bounds.add_box(part));
    bounds
}
