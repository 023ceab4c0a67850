//! The scene's `templates`, and small edits to nodes that do nothing if a node is gone.

use crate::{
    common::{LevelError, find},
    wilds::rules::Element,
};
use fyrox::{
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{
        graph::Graph,
        node::{Node, NodeTrait},
    },
};
use fyrox_diorama::{Card, StatusResource};
use glam::{Vec2, Vec3, vec3};

/// A status preset, and the prefab that it brings.
#[derive(Clone, Default)]
pub struct Status {
    pub overlay: Option<StatusResource>,
    pub effect: Option<ModelResource>,
}

pub struct Stock {
    templates: Handle<Node>,
    statuses: [Status; 4],
}

impl Stock {
    pub fn new(graph: &Graph) -> Result<Self, LevelError> {
        let templates = find(graph, "templates")?;
        let statuses = Element::ALL.map(|element| {
            let holder = child(graph, templates, &format!("status-{}", element.name()));
            let card = graph.try_get_of_type::<Card>(holder).ok();
            let overlay = card.and_then(|card| block_on(card.look.status.clone()?).ok());
            let effect = overlay
                .as_ref()
                .and_then(|overlay| overlay.data_ref().effect.clone());
            Status {
                overlay,
                effect: effect.and_then(|effect| block_on(effect).ok()),
            }
        });
        Ok(Self {
            templates,
            statuses,
        })
    }

    pub fn status(&self, element: Element) -> &Status {
        &self.statuses[element as usize]
    }

    /// Copies a template to `position`. The handle is none if the scene has no such template.
    pub fn spawn(&self, graph: &mut Graph, name: &str, position: Vec3) -> Handle<Node> {
        let template = child(graph, self.templates, name);
        if template.is_none() {
            return Handle::NONE;
        }
        let copy = copy_tree(graph, template);
        put(graph, copy, position);
        copy
    }
}

/// The engine's `copy_node_inplace` copies every child twice.
fn copy_tree(graph: &mut Graph, original: Handle<Node>) -> Handle<Node> {
    let copy = graph.add_node(graph.copy_single_node(original));
    for index in 0..graph[original].children().len() {
        let child = copy_tree(graph, graph[original].children()[index]);
        graph.link_nodes(child, copy);
    }
    copy
}

/// The child of `parent` with this name, or none.
pub fn child(graph: &Graph, parent: Handle<Node>, name: &str) -> Handle<Node> {
    let children = graph
        .try_get(parent)
        .map_or(&[][..], |parent| parent.children());
    let found = children.iter().find(|&&child| graph[child].name() == name);
    found.copied().unwrap_or_default()
}

pub fn edit<T: NodeTrait>(graph: &mut Graph, node: Handle<Node>, change: impl FnOnce(&mut T)) {
    if let Ok(node) = graph.try_get_mut_of_type::<T>(node) {
        change(node);
    }
}

/// Moves a node, unless it is there: the engine recomputes whatever is touched.
pub fn put(graph: &mut Graph, node: Handle<Node>, position: Vec3) {
    if let Ok(node) = graph.try_get_mut(node)
        && Vec3::from(**node.local_transform().position()) != position
    {
        node.local_transform_mut().set_position(position.into());
    }
}

pub fn stretch(graph: &mut Graph, node: Handle<Node>, scale: Vec3) {
    if let Ok(node) = graph.try_get_mut(node) {
        node.local_transform_mut().set_scale(scale.into());
    }
}

pub fn show(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if let Ok(node) = graph.try_get_mut(node)
        && node.visibility() != visible
    {
        node.set_visibility(visible);
    }
}

pub fn remove(graph: &mut Graph, node: Handle<Node>) {
    if graph.is_valid_handle(node) {
        graph.remove_node(node);
    }
}

/// A point of the map, at a height.
pub fn lift(at: Vec2, y: f32) -> Vec3 {
    vec3(at.x, y, at.y)
}
