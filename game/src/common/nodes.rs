//! Small edits to nodes. Each does nothing to a node that is gone, since most handles are optional.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        graph::Graph,
        node::{Node, NodeTrait},
    },
    script::ScriptTrait,
};
use glam::{Mat4, Quat, Vec3};

/// Where a node is in the world, as of the last scene update.
pub fn position(graph: &Graph, node: Handle<Node>) -> Option<Vec3> {
    Some(graph.try_get_node(node).ok()?.global_position().into())
}

/// A node's script of type `S`.
pub fn script<S: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&S> {
    graph.try_get_node(node).ok()?.try_get_script()
}

/// A node's script of type `S`, to change.
pub fn script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut S> {
    graph.try_get_node_mut(node).ok()?.try_get_script_mut()
}

/// Changes a node, if it is of type `T`.
pub fn edit<T: NodeTrait>(graph: &mut Graph, node: Handle<Node>, change: impl FnOnce(&mut T)) {
    if let Ok(node) = graph.try_get_mut_of_type::<T>(node) {
        change(node);
    }
}

/// Moves a node within its parent, unless it is there: the engine recomputes whatever is touched.
pub fn put(graph: &mut Graph, node: Handle<Node>, position: Vec3) {
    if let Ok(node) = graph.try_get_mut(node)
        && Vec3::from(**node.local_transform().position()) != position
    {
        node.local_transform_mut().set_position(position.into());
    }
}

/// Moves a node to a point of the world, whatever it is grouped under.
pub fn put_in_world(graph: &mut Graph, node: Handle<Node>, position: Vec3) {
    let parent = graph
        .try_get_node(node)
        .and_then(|node| graph.try_get_node(node.parent()));
    let to_world = parent.map_or(Mat4::IDENTITY, |parent| parent.global_transform().into());
    put(graph, node, to_world.inverse().transform_point3(position));
}

/// Sets a node's rotation within its parent.
pub fn turn(graph: &mut Graph, node: Handle<Node>, rotation: Quat) {
    if let Ok(node) = graph.try_get_mut(node) {
        node.local_transform_mut().set_rotation(rotation.into());
    }
}

/// Sets a node's scale.
pub fn stretch(graph: &mut Graph, node: Handle<Node>, scale: Vec3) {
    if let Ok(node) = graph.try_get_mut(node) {
        node.local_transform_mut().set_scale(scale.into());
    }
}

/// Shows or hides a node.
pub fn show(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if let Ok(node) = graph.try_get_mut(node)
        && node.visibility() != visible
    {
        node.set_visibility(visible);
    }
}

/// Removes a node and all under it.
pub fn remove(graph: &mut Graph, node: Handle<Node>) {
    if graph.is_valid_handle(node) {
        graph.remove_node(node);
    }
}

/// A node, its parent, and so on up to the root.
pub fn ancestors(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    })
}
