//! A first-person tool that never clips.

mod lens;

use crate::prelude::*;
use fyrox::scene::camera::Camera;
use lens::Lens;

/// The part of the frame from which a tool keeps its distance, whatever the frame's shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Visit, TypeUuidProvider)]
#[derive(AsRefStr, EnumString, VariantNames)]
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
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3ba0")]
pub struct ViewModel {
    base: Base,
    /// The tool's own vertical field of view, in degrees. Without one, the camera's.
    #[reflect(min_value = 10.0, max_value = 140.0, step = 1.0)]
    pub fov: InheritableVariable<Option<f32>>,
    /// The part of the frame from which it keeps its distance.
    pub anchor: InheritableVariable<Anchor>,
    /// Mirrors it, anchor and all.
    pub left_handed: InheritableVariable<bool>,
    /// A child that casts a shadow in the tool's place, and is never seen.
    pub shadow_proxy: InheritableVariable<Handle<Node>>,
}

node_plumbing!(ViewModel: fov, anchor, left_handed, shadow_proxy);

impl ViewModel {
    /// Where to put a thing of the world, such as a beam or a lamp, so that it is seen at `point`
    /// of the tool. `point` is a global position, as of a child; the result is as far ahead.
    pub fn to_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        self.tool_to_world(graph).transform_point3(point.into()).into()
    }

    /// The inverse of [`to_world`](Self::to_world).
    pub fn from_world(&self, graph: &Graph, point: Vector3<f32>) -> Vector3<f32> {
        let world_to_tool = self.tool_to_world(graph).inverse();
        world_to_tool.transform_point3(point.into()).into()
    }

    fn tool_to_world(&self, graph: &Graph) -> Mat4 {
        let lens = self.holder(graph).and_then(|camera| Lens::new(self, camera));
        lens.map_or(Mat4::IDENTITY, |lens| lens.tool_to_world())
    }

    /// The nearest camera above this node.
    fn holder<'a>(&self, graph: &'a Graph) -> Option<&'a Camera> {
        let parent = |handle| graph.try_get_node(handle).ok();
        std::iter::successors(parent(self.parent()), |node| parent(node.parent()))
            .find_map(|node| node.cast())
    }
}

impl NodeTrait for ViewModel {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
