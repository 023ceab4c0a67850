//! Writes prefabs, and places their instances as the editor would.

use crate::{
    level::{self, rgb},
    output::{Output, Result, resource},
};
use fyrox::{
    asset::{Resource, untyped::ResourceKind},
    core::pool::Handle,
    graph::{NodeMapping, SceneGraph},
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::{Quat, Vec3};
use std::collections::BTreeMap;

/// The prefabs that a target has made, by their paths under `data/prefabs`.
#[derive(Default)]
pub struct Prefabs(BTreeMap<String, ModelResource>);

impl Prefabs {
    /// Saves the node that `build` returns, with all under it, as `data/prefabs/NAME.rgs`.
    pub fn write(
        &mut self,
        output: &mut Output,
        name: &str,
        build: impl FnOnce(&mut Graph, &Self) -> Handle<Node>,
    ) -> Result {
        let mut workshop = Graph::new();
        let root = build(&mut workshop, self);
        let mut scene = level::empty_scene(rgb(0xd0d0d0));
        scene.graph = Graph::from_hierarchy(root, &workshop);
        let path = format!("data/prefabs/{name}.rgs");
        output.scene(&path, &mut scene)?;
        let model = Model::new(NodeMapping::UseHandles, scene);
        let uuid = resource::<Model>(&path).resource_uuid();
        self.0.insert(
            name.to_owned(),
            Resource::new_ok(uuid, ResourceKind::External, model),
        );
        Ok(())
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// For a script's field.
    pub fn get(&self, name: &str) -> Option<ModelResource> {
        Some(self.0[name].clone())
    }

    /// Adds an instance under `parent`, turned by `yaw` degrees.
    pub fn place(
        &self,
        graph: &mut Graph,
        parent: Handle<Node>,
        name: &str,
        position: Vec3,
        yaw: f32,
    ) -> Handle<Node> {
        // The engine instantiates only into a scene.
        let mut scene = level::empty_scene(rgb(0));
        std::mem::swap(&mut scene.graph, graph);
        let node = self.0[name].instantiate(&mut scene);
        std::mem::swap(&mut scene.graph, graph);
        graph[node]
            .local_transform_mut()
            .set_position(position.into())
            .set_rotation(Quat::from_rotation_y(yaw.to_radians()).into());
        graph.link_nodes(node, parent);
        node
    }
}

/// The node with this name under `top`, or none. The forge wires by name what the game holds by handle.
pub fn part(graph: &Graph, top: Handle<Node>, name: &str) -> Handle<Node> {
    graph
        .find_by_name(top, name)
        .map_or(Handle::NONE, |found| found.0)
}

/// The script of an instance, whose changed fields then overrule its prefab's.
pub fn script<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> &mut S {
    graph[node]
        .try_get_script_mut()
        .expect("the prefab has this script")
}
