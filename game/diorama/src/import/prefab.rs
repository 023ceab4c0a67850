//! The nodes that a map or a model becomes.

use super::limits::Limit;
use fyrox::{
    core::pool::Handle,
    graph::{NodeMapping, SceneGraph},
    resource::model::Model,
    scene::{Scene, graph::Graph, node::Node},
};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

pub(super) const NODES: Limit = Limit::new("nodes", 200_000);

/// A graph whose nodes all have different names. The engine matches a saved instance to its
/// source by name, which, unlike a handle, survives the artist's next export.
pub(super) struct Prefab {
    pub graph: Box<Graph>,
    names: HashSet<String>,
    /// The last number that was added to each name.
    repeats: HashMap<String, u32>,
}

impl Prefab {
    /// An empty prefab whose root is named after `file`.
    pub fn new(file: &Path) -> Self {
        let name = file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut graph = Box::new(Graph::new());
        let root = graph.get_root();
        graph[root].set_name(&name);
        Self {
            graph,
            names: [name].into(),
            repeats: HashMap::new(),
        }
    }

    pub fn root(&self) -> Handle<Node> {
        self.graph.get_root()
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Adds a node as `name`, or as `name 2`, `name 3` and so on if that is taken.
    pub fn add(
        &mut self,
        parent: Handle<Node>,
        name: &str,
        mut node: Node,
    ) -> Result<Handle<Node>, String> {
        NODES.check(self.names.len() + 1)?;
        let mut unique = name.to_owned();
        while !self.names.insert(unique.clone()) {
            let number = self.repeats.entry(name.to_owned()).or_insert(1);
            *number += 1;
            unique = format!("{name} {number}");
        }
        node.set_name(unique);
        // The engine adds a node under the root, and searches the root's children to move it.
        let root = self.root();
        self.graph.set_root(parent);
        let handle = self.graph.add_node(node);
        self.graph.set_root(root);
        Ok(handle)
    }
}

impl From<Prefab> for Model {
    fn from(prefab: Prefab) -> Self {
        let mut scene = Scene::new();
        scene.graph = *prefab.graph;
        scene.graph.update_hierarchical_data();
        Self::new(NodeMapping::UseNames, scene)
    }
}
