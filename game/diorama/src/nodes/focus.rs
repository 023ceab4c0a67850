//! Where the player is, for a scene with no stage or with several players.

use super::{graph::node_of, node_plumbing};
use crate::prelude::*;
use fyrox::scene::camera::Camera;

/// Marks a player's feet, as `Stage::focus` does: solids fade before it, and it stays sharp. Put
/// one under the player in a scene with no `Stage`, or one under each player of a split screen.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # let camera = fyrox::scene::camera::CameraBuilder::new(BaseBuilder::new()).build(graph);
/// # let player = fyrox_diorama::CardBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox::graph::SceneGraph;
/// use fyrox_diorama::FocusBuilder;
///
/// // Walls fade before this player in this camera's picture alone.
/// let focus = FocusBuilder::new(BaseBuilder::new())
///     .with_camera(camera)
///     .build(graph);
/// graph.link_nodes(focus, player);
/// ```
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b9a")]
#[doc(alias("player"))]
pub struct Focus {
    base: Base,
    /// The camera whose focus this is, in place of `Stage::focus`. With none, it is the focus of
    /// each camera that has no other.
    pub camera: InheritableVariable<Handle<Node>>,
}

node_plumbing!(Focus: camera);

impl Focus {
    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, scene: &Scene) -> Result<(), String> {
        if self.camera.is_some() && node_of::<Camera>(&scene.graph, *self.camera).is_none() {
            return Err("`camera` is not a Camera, so this is the focus of none.".into());
        }
        Ok(())
    }
}
