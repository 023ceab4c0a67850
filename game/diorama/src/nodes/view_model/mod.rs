//! A first-person tool. `effects/view_model` draws it.

pub(crate) mod lens;

use super::{graph::ancestors, node_plumbing};
use crate::prelude::*;
use fyrox::{renderer::observer::ObserverPosition, scene::camera::Camera};
use lens::Lens;

/// The part of the frame from which a tool keeps its distance, whatever the frame's shape.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3ba1")]
#[non_exhaustive]
pub enum Anchor {
    /// The left edge.
    Left,
    /// The centre.
    #[default]
    Centre,
    /// The right edge.
    Right,
}

/// Draws its children, whatever their materials, as a first-person tool that never clips. Put it
/// anywhere under a perspective camera, and lay the tool out for a 16:9 frame.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # let camera = fyrox::scene::camera::CameraBuilder::new(BaseBuilder::new()).build(graph);
/// # let gun = fyrox::scene::mesh::MeshBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox::{core::algebra::Vector3, graph::SceneGraph};
/// use fyrox_diorama::{Anchor, ViewModelBuilder};
///
/// let tool = ViewModelBuilder::new(BaseBuilder::new().with_child(gun))
///     .with_fov(55.0)
///     .with_anchor(Anchor::Right)
///     .build(graph);
/// graph.link_nodes(tool, camera);
///
/// // The tool has a narrower view than the camera, so a tracer must start further from the middle.
/// # graph.update(fyrox::core::algebra::Vector2::new(16.0, 9.0), 0.0, Default::default());
/// let muzzle = Vector3::new(-0.2, -0.15, 0.8);
/// let start = graph[tool].to_world(graph, muzzle);
/// assert!(start.y < muzzle.y);
/// ```
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3ba0")]
#[doc(alias("weapon"))]
pub struct ViewModel {
    base: Base,
    /// The tool's own vertical field of view, in degrees. Without one, the camera's.
    #[reflect(min_value = 10.0, max_value = 140.0, step = 1.0)]
    pub fov: InheritableVariable<Option<f32>>,
    /// The part of the frame from which it keeps its distance.
    pub anchor: InheritableVariable<Anchor>,
    /// Mirrors it, anchor and all.
    pub left_handed: InheritableVariable<bool>,
    /// A node under this one that casts a shadow in the tool's place, such as a whole body. It is
    /// never seen, and does not shade the tool.
    pub shadow_proxy: InheritableVariable<Handle<Node>>,
    /// The size of a pixel, in half-frames. Drawing is not told the frame's size.
    #[reflect(hidden)]
    pub(crate) pixel: Vec2,
}

node_plumbing!(ViewModel: fov, anchor, left_handed, shadow_proxy);

impl ViewModel {
    /// Where to put a thing of the world, such as a beam or a lamp, so that it is seen at `point`
    /// of the tool. `point` is a global position, as of a child; the result is as far ahead.
    pub fn to_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        self.tool_to_world(graph)
            .transform_point3(point.into())
            .into()
    }

    /// The inverse of [`to_world`](Self::to_world).
    pub fn from_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        let world_to_tool = self.tool_to_world(graph).inverse();
        world_to_tool.transform_point3(point.into()).into()
    }

    fn tool_to_world(&self, graph: &Graph) -> Mat4 {
        let lens = self.lens(graph);
        lens.map_or(Mat4::IDENTITY, |lens| lens.tool_to_world())
    }

    /// `None` unless it is under a perspective camera.
    pub(crate) fn lens(&self, graph: &Graph) -> Option<Lens> {
        Lens::new(self, self.holder(graph)?)
    }

    /// Whether the observer is the camera that holds this tool. The engine does not name the
    /// observer, so it is known by its matrices.
    pub(crate) fn is_held_by(&self, graph: &Graph, observer: &ObserverPosition) -> bool {
        self.lens(graph).is_some_and(|lens| {
            lens.view == observer.view_matrix.into()
                && lens.projection == observer.projection_matrix.into()
        })
    }

    /// The node that casts a shadow in the tool's place. One that is not under the tool is a part
    /// of the world, which the engine draws by itself.
    pub(crate) fn proxy(&self, graph: &Graph) -> Handle<Node> {
        let proxy = graph.try_get_node(*self.shadow_proxy).ok();
        let is_under =
            |proxy: &&Node| ancestors(graph, proxy).any(|above| above.handle() == self.handle());
        proxy
            .filter(is_under)
            .map_or(Handle::NONE, |proxy| proxy.handle())
    }

    /// The nearest camera above this node.
    fn holder<'a>(&self, graph: &'a Graph) -> Option<&'a Camera> {
        ancestors(graph, self).find_map(|node| node.cast())
    }

    pub(crate) fn tick(&mut self, context: &mut UpdateContext) {
        self.pixel = 2.0 / Vec2::from(context.frame_size).max(Vec2::ONE);
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, scene: &Scene) -> Result<(), String> {
        let camera = self
            .holder(&scene.graph)
            .ok_or("A ViewModel must be under a camera.")?;
        Lens::new(self, camera)
            .ok_or("A ViewModel's camera must have a perspective projection.")?;
        if self.shadow_proxy.is_some() && self.proxy(&scene.graph).is_none() {
            return Err("`shadow_proxy` is not under this ViewModel, so it is drawn as a part of the world. Move it under this node.".into());
        }
        Ok(())
    }
}
