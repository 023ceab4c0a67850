//! The space that a tool takes up.

use crate::{
    ViewModel,
    nodes::{graph::walk, sprite::SpriteNode, view_model::lens::Lens},
    prelude::*,
};
use fyrox::scene::mesh::Mesh;

/// The box that holds the eye and the tool, in the camera's view space: metres right, up and back.
pub(super) fn of(tool: &ViewModel, lens: &Lens, graph: &Graph) -> AxisAlignedBoundingBox {
    let mut volume = AxisAlignedBoundingBox::from_point(Vector3::zeros());
    let proxy = tool.proxy(graph);
    walk(graph, tool.handle(), &mut |node| {
        let counts = node.handle() != proxy && node.global_visibility();
        let mesh = node.cast::<Mesh>();
        let is_skinned =
            mesh.is_some_and(|mesh| mesh.surfaces().iter().any(|it| !it.bones.is_empty()));
        let (bounds, to_view) = match is_skinned {
            // Only its box in the world follows its bones.
            true => (node.world_bounding_box(), lens.view),
            false => (
                node.local_bounding_box(),
                lens.view * Mat4::from(node.global_transform()),
            ),
        };
        if counts && (mesh.is_some() || SpriteNode::of(node).is_some()) && bounds.is_valid() {
            volume.add_box(bounds.transform(&to_view.into()));
        }
        counts
    });
    volume
}
