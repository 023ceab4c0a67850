//! Where a ray first meets something opaque that is not a sprite.
//!
//! It asks the scene what it would draw for a very narrow camera, as the editor does to pick. So the
//! answer agrees with the picture for any kind of node, and needs no colliders.

use crate::{
    ViewModel,
    nodes::{
        graph::node_of,
        ground::{heights::meet_triangle, terrains::meet_terrain},
    },
    prelude::*,
};
use fyrox::{
    core::sstorage::ImmutableString,
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions, SurfaceInstanceData},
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
        terrain::Terrain,
    },
};

/// The name of the pass in which the scene is asked. Sprites submit nothing to it.
pub(crate) const PASS: &str = "DioramaSight";

/// The metres from `eye` to the first mesh or terrain before `eye + reach`, among the nodes that
/// `mask` lets a camera see. A first-person tool does not count.
pub(crate) fn first_obstacle(graph: &Graph, eye: Vec3, reach: Vec3, mask: BitMask) -> Option<f32> {
    let (direction, distance) = (reach.try_normalize()?, reach.length());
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
        mask,
        0.0,
        &observer,
        ImmutableString::new(PASS),
        RenderDataBundleStorageOptions {
            collect_lights: false,
        },
        &mut DynamicSurfaceCache::new(),
    );
    let (mut shares, mut terrains) = (Vec::new(), Vec::new());
    let opaque = seen.bundles.iter();
    for bundle in opaque.filter(|bundle| bundle.render_path == RenderPath::Deferred) {
        let state = bundle.data.state();
        for instance in &bundle.instances {
            let node = instance.node_handle;
            // A terrain's vertices are raised on the GPU.
            if let Some(terrain) = node_of::<Terrain>(graph, node) {
                if !terrains.contains(&node) {
                    terrains.push(node);
                    shares.extend(meet_terrain(terrain, eye, reach).map(|met| met.0));
                }
            } else if graph.find_component_up::<ViewModel>(node).is_none() {
                shares.extend(
                    state
                        .data_ref()
                        .and_then(|it| meet_mesh(it, instance, eye, reach)),
                );
            }
        }
    }
    Some(shares.into_iter().reduce(f32::min)? * distance)
}

fn meet_mesh(
    surface: &SurfaceData,
    instance: &SurfaceInstanceData,
    eye: Vec3,
    reach: Vec3,
) -> Option<f32> {
    let position = |index: u32| {
        let vertex = surface.vertex_buffer.get(index as usize)?;
        let position = Vec3::from(vertex.read_3_f32(VertexAttributeUsage::Position).ok()?);
        if instance.bone_matrices.is_empty() {
            return Some(position);
        }
        let bones = vertex.read_4_u8(VertexAttributeUsage::BoneIndices).ok()?;
        let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight).ok()?;
        let moved = |n: usize| {
            let bone = Mat4::from(*instance.bone_matrices.get(usize::from(bones[n]))?);
            Some(bone.transform_point3(position) * weights[n])
        };
        Some((0..4).filter_map(moved).sum())
    };
    let inverse = Mat4::from(instance.world_transform).inverse();
    let (eye, reach) = (
        inverse.transform_point3(eye),
        inverse.transform_vector3(reach),
    );
    let met = surface.geometry_buffer.iter().filter_map(|triangle| {
        let [a, b, c] = triangle.0.map(position);
        meet_triangle([a?, b?, c?], eye, reach)
    });
    met.reduce(f32::min)
}
