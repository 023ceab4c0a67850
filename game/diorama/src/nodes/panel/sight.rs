//! Whether anything opaque stands between two points.
//!
//! It asks the scene what it would draw for a very narrow camera, as the editor does to pick. So the
//! answer agrees with the picture for any kind of node, and needs no colliders.

use crate::{ViewModel, prelude::*};
use fyrox::{
    core::{math::ray::Ray, sstorage::ImmutableString},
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
    if super::cutouts::any_between(graph, eye, reach) {
        return false;
    }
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
            let ray = Ray::new(eye.into(), reach.into()).transform(inverse.into());
            let blocks = |surface| pierces(surface, &ray);
            rigid && on_tool.is_none() && state.data_ref().is_some_and(blocks)
        })
    })
}

fn pierces(surface: &SurfaceData, ray: &Ray) -> bool {
    let position = |index: u32| {
        let vertex = surface.vertex_buffer.get(index as usize)?;
        vertex.read_3_f32(VertexAttributeUsage::Position).ok()
    };
    surface.geometry_buffer.iter().any(|triangle| {
        let [Some(a), Some(b), Some(c)] = triangle.0.map(position) else {
            return false;
        };
        ray.triangle_intersection(&[a, b, c]).is_some()
    })
}
