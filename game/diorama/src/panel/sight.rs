//! Whether anything opaque stands between two points.
//!
//! It asks the scene what it would draw for a very narrow camera, as the editor does to pick. So the
//! answer agrees with the picture for any kind of node, and needs no colliders.

use crate::{ViewModel, prelude::*};
use fyrox::{
    core::sstorage::ImmutableString,
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{
        collider::BitMask,
        mesh::{
            RenderPath,
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::SurfaceData,
        },
    },
};

/// What lies within this many metres of the target is its mount, not an obstacle.
const MOUNT: f32 = 0.002;

pub(super) fn is_clear(graph: &Graph, eye: Vec3, target: Vec3) -> bool {
    let (direction, distance) = (target - eye).normalize_and_length();
    if distance <= 2.0 * MOUNT {
        return true;
    }
    let reach = direction * (distance - MOUNT);
    let view = Mat4::look_to_rh(eye, direction, direction.any_orthonormal_vector());
    let projection = Mat4::orthographic_rh_gl(-0.01, 0.01, -0.01, 0.01, 0.0, distance);
    let observer = ObserverPosition {
        translation: eye.into(),
        z_near: 0.0,
        z_far: distance,
        view_matrix: view.into(),
        projection_matrix: projection.into(),
        view_projection_matrix: (projection * view).into(),
    };
    let seen = RenderDataBundleStorage::from_graph(
        graph,
        BitMask::all(),
        0.0,
        &observer,
        ImmutableString::default(),
        RenderDataBundleStorageOptions {
            collect_lights: false,
        },
        &mut DynamicSurfaceCache::new(),
    );
    let opaque = seen.bundles.iter();
    let mut opaque = opaque.filter(|bundle| bundle.render_path == RenderPath::Deferred);
    !opaque.any(|bundle| {
        let state = bundle.data.state();
        bundle.instances.iter().any(|instance| {
            // Skinned vertices are not where the buffer says.
            let rigid = instance.bone_matrices.is_empty();
            let on_tool = graph.find_component_up::<ViewModel>(instance.node_handle);
            let inverse = Mat4::from(instance.world_transform).inverse();
            let (eye, reach) = (
                inverse.transform_point3(eye),
                inverse.transform_vector3(reach),
            );
            let blocks = |surface| pierces(surface, eye, reach);
            rigid && on_tool.is_none() && state.data_ref().is_some_and(blocks)
        })
    })
}

fn pierces(surface: &SurfaceData, origin: Vec3, reach: Vec3) -> bool {
    let position = |index: u32| {
        let vertex = surface.vertex_buffer.get(index as usize)?;
        let position = vertex.read_3_f32(VertexAttributeUsage::Position);
        position.ok().map(Vec3::from)
    };
    surface.geometry_buffer.iter().any(|triangle| {
        let [Some(a), Some(b), Some(c)] = triangle.0.map(position) else {
            return false;
        };
        cross_plane(origin, reach, a, b - a, c - a)
            .is_some_and(|(_, share)| share.min_element() >= 0.0 && share.element_sum() <= 1.0)
    })
}

/// Solves `origin + t * reach = corner + u * first + v * second` for `t` from 0 to 1, and (u, v).
pub(super) fn cross_plane(
    origin: Vec3,
    reach: Vec3,
    corner: Vec3,
    first: Vec3,
    second: Vec3,
) -> Option<(f32, Vec2)> {
    let normal = first.cross(second);
    let (offset, slope) = (corner - origin, normal.dot(reach));
    let along = offset.dot(normal) / slope;
    (0.0..=1.0).contains(&along).then(|| {
        let moment = offset.cross(reach);
        let share = Vec2::new(moment.dot(second), -moment.dot(first));
        (along, share / slope)
    })
}
