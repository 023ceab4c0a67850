//! The space that a tool takes up.

use crate::{
    ViewModel,
    gpu::Draw,
    nodes::{
        graph::{node_of, walk},
        sprite::SpriteNode,
        view_model::lens::Lens,
    },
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

/// Whether `part` is a rigid mesh, with nothing in the picture that is before the camera's near plane.
pub(super) fn clears_near_plane(part: &Draw, lens: &Lens, ctx: &RenderContext) -> bool {
    let instance = &part.instance;
    let is_rigid = part.placed_by_matrix
        && instance.bone_matrices.is_empty()
        && instance.blend_shapes_weights.is_empty();
    let Some(mesh) = node_of::<Mesh>(ctx.graph, instance.node_handle).filter(|_| is_rigid) else {
        return false;
    };
    // A little further, since the nearest depths are kept for what is cut: see `D_RealDepth`.
    let near = ctx.observer_position.z_near * 1.01;
    let to_mesh = (lens.view * Mat4::from(instance.world_transform)).inverse();
    let focal = Vec2::new(lens.projection.x_axis.x, lens.projection.y_axis.y) * lens.zoom;
    let half = Vec2::new(1.0 + lens.shift.abs(), 1.0) / focal * near;
    let cut =
        AxisAlignedBoundingBox::from_min_max((-half).extend(-near).into(), half.extend(0.0).into());
    let (cut, bounds) = (
        cut.transform(&to_mesh.into()),
        NodeTrait::local_bounding_box(mesh),
    );
    (0..3).any(|axis| cut.max[axis] < bounds.min[axis] || bounds.max[axis] < cut.min[axis])
}
