//! The technique switches, which live on a scene's stage.

use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::{BufferView, Stage, Technique, Techniques};

/// What the command line asks of a stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Switches {
    /// The techniques to switch off, besides those that the scene has off.
    pub off: Techniques,
    /// The buffer to show.
    pub view: BufferView,
}

impl Switches {
    /// Sets the scene's stage. A scene of which nothing is asked is left as it is.
    pub fn apply(&self, graph: &mut Graph) {
        for technique in self.off.iter() {
            stage_mut(graph).off.set_member(technique, true);
        }
        if self.view != BufferView::default() {
            *stage_mut(graph).view = self.view;
        }
    }
}

/// The scene's stage, if it has one.
pub fn find_stage(graph: &Graph) -> Option<&Stage> {
    graph.linear_iter().find_map(|node| node.cast())
}

/// The scene's stage. One is added if it has none, since the switches live there.
pub fn stage_mut(graph: &mut Graph) -> &mut Stage {
    if find_stage(graph).is_none() {
        graph.add_node(Node::new(Stage::default()));
    }
    let stage = graph.linear_iter_mut().find_map(|node| node.cast_mut());
    stage.expect("a stage was just added")
}

/// Whether the scene's stage has `technique` switched off.
pub fn is_off(graph: &Graph, technique: Technique) -> bool {
    find_stage(graph).is_some_and(|stage| stage.off.contains(technique))
}
