//! What the game's scripts share: how they are registered, found, and checked for faults.

use fyrox::{
    core::{pool::Handle, type_traits::TypeUuidProvider},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{
        graph::Graph,
        node::{Node, NodeTrait},
    },
    script::{ScriptTrait, constructor::ScriptConstructorContainer},
};

/// The names that a file with a script needs.
pub mod prelude {
    pub use super::{Inspect, Inspection, Prefab, ScriptType, Wanted, scripted};
    pub use fyrox::{
        core::{
            pool::Handle, reflect::prelude::*, type_traits::prelude::*,
            variable::InheritableVariable, visitor::prelude::*,
        },
        graph::SceneGraph,
        plugin::error::GameResult,
        scene::{Scene, graph::Graph, node::Node},
        script::{ScriptContext, ScriptTrait},
    };
    pub use strum_macros::{AsRefStr, EnumString, VariantNames};
}

/// A field that holds a prefab.
pub type Prefab = Option<ModelResource>;

/// Every enabled node that has a script of type `S`, in the scene's order.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &S)> {
    let enabled = graph
        .pair_iter()
        .filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node.try_get_script()?)))
}

/// A copy of the script of type `S` on a prefab's root.
pub fn script_of_prefab<S: ScriptTrait + Clone>(prefab: &Prefab) -> Option<S> {
    let mut state = prefab.as_ref()?.state();
    let graph = &state.data()?.get_scene().graph;
    graph[graph.root()].try_get_script().cloned()
}

/// A script that can say what it lacks.
pub trait Inspect: ScriptTrait + TypeUuidProvider + Default {
    /// Reports every fault, not only the first.
    fn inspect(&self, _: &mut Inspection) {}
}

/// One of the game's scripts, for lists of them.
pub struct ScriptType {
    /// Teaches the engine the script.
    pub register: fn(&ScriptConstructorContainer),
    /// Inspects every script of this type in a scene whose top node is given.
    pub inspect: fn(&Graph, Handle<Node>, &mut Vec<Fault>),
}

impl ScriptType {
    /// The entry for `S`.
    pub const fn of<S: Inspect>() -> Self {
        Self {
            register: |scripts| {
                scripts.add::<S>(short_name::<S>());
            },
            inspect: |graph, root, faults| {
                for (node, script) in scripted::<S>(graph) {
                    script.inspect(&mut Inspection {
                        graph,
                        node,
                        root,
                        script: short_name::<S>(),
                        faults,
                    });
                }
            },
        }
    }
}

fn short_name<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    path.rsplit("::").next().unwrap_or(path)
}

/// Something that keeps a scene from being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The node whose script lacks something.
    pub node: Handle<Node>,
    /// The node's name, what is wrong, and the cure.
    pub text: String,
}

/// What a handle must point at.
pub struct Wanted {
    description: String,
    accepts: fn(&Node) -> bool,
}

impl Wanted {
    /// Any node, described by what it is for.
    pub fn any(description: &str) -> Self {
        Self {
            description: description.to_owned(),
            accepts: |_| true,
        }
    }

    /// A node of type `N`.
    pub fn node<N: NodeTrait>() -> Self {
        Self {
            description: format!("a {} node", short_name::<N>()),
            accepts: |node| node.cast::<N>().is_some(),
        }
    }

    /// A node with a script of type `S`.
    pub fn script<S: ScriptTrait>() -> Self {
        Self {
            description: format!("a node with the script {}", short_name::<S>()),
            accepts: |node| node.has_script::<S>(),
        }
    }
}

/// The check of one script.
pub struct Inspection<'a> {
    /// The script's scene.
    pub graph: &'a Graph,
    /// The script's node.
    pub node: Handle<Node>,
    root: Handle<Node>,
    script: &'static str,
    faults: &'a mut Vec<Fault>,
}

impl Inspection<'_> {
    /// Reports a fault. `text` says what is wrong, and then what to do.
    pub fn fault(&mut self, text: impl AsRef<str>) {
        let (node, name) = (self.node, self.graph[self.node].name());
        let text = format!("`{name}` ({}): {}", self.script, text.as_ref());
        self.faults.push(Fault { node, text });
    }

    /// The handle in `field` must be set.
    pub fn needs(&mut self, field: &str, handle: Handle<Node>, wanted: Wanted) {
        let wrong = match self.graph.try_get_node(handle) {
            Ok(node) if (wanted.accepts)(node) => return,
            Ok(node) => format!("is `{}`", node.name()),
            Err(_) if handle.is_none() => "is empty".to_owned(),
            Err(_) => "is a node that was deleted".to_owned(),
        };
        self.fault(format!(
            "`{field}` {wrong}. Set it to {}.",
            wanted.description
        ));
    }

    /// The handle in `field` may be empty.
    pub fn may_have(&mut self, field: &str, handle: Handle<Node>, wanted: Wanted) {
        if handle.is_some() {
            self.needs(field, handle, wanted);
        }
    }

    /// The prefab in `field` must have a script of type `S` on its root, as `example` has.
    pub fn needs_prefab<S: ScriptTrait + Clone>(
        &mut self,
        field: &str,
        prefab: &Prefab,
        example: &str,
    ) {
        if script_of_prefab::<S>(prefab).is_none() {
            let script = short_name::<S>();
            self.fault(format!("`{field}` is no prefab with the script {script}. Set it to one, such as data/prefabs/{example}.rgs."));
        }
    }

    /// The scene must also have a script of type `S`, unless it is this script's own prefab.
    pub fn needs_in_scene<S: ScriptTrait>(&mut self, example: &str) {
        if self.node != self.root && scripted::<S>(self.graph).next().is_none() {
            let script = short_name::<S>();
            self.fault(format!(
                "the scene has no {script}. Drag data/prefabs/{example}.rgs into it."
            ));
        }
    }
}
