//! Catches the draws that nodes submit, so that an effect can submit others in their place.

use super::{Draw, SortKey, scratch};
use crate::prelude::*;
use fyrox::{
    material::MaterialResource,
    renderer::{
        bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData},
        cache::DynamicSurfaceCache,
    },
    scene::mesh::{
        RenderPath,
        buffer::{TriangleBufferRefMut, VertexAttributeDescriptor, VertexBufferRefMut},
        surface::SurfaceResource,
    },
};

/// Returns the draws that `collect` submits, which never reach the engine. With `cull` false, that
/// includes those outside the camera's view.
pub(crate) fn intercept(
    ctx: &mut RenderContext,
    cull: bool,
    collect: impl FnOnce(&mut RenderContext),
) -> List<Draw> {
    let mut draws = Intercepted(List::default());
    collect(&mut RenderContext {
        storage: &mut draws,
        frustum: ctx.frustum.filter(|_| cull),
        dynamic_surface_cache: ctx.dynamic_surface_cache,
        ..*ctx
    });
    draws.0
}

struct Intercepted(List<Draw>);

impl RenderDataBundleStorageTrait for Intercepted {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        material: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        node_handle: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let Some(surface) = scratch::surface(layout, 0) else {
            return;
        };
        {
            let mut data = surface.data_ref();
            let data = &mut *data;
            data.vertex_buffer.modify().clear();
            data.geometry_buffer.modify().clear();
            fill(data.vertex_buffer.modify(), data.geometry_buffer.modify());
        }
        self.0.push(Draw {
            surface,
            material: material.clone(),
            key: SortKey { path, sort_index },
            instance: SurfaceInstanceData {
                node_handle,
                ..Default::default()
            },
            placed_by_matrix: false,
        });
    }

    fn push(
        &mut self,
        surface: &SurfaceResource,
        material: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        instance: SurfaceInstanceData,
    ) {
        self.0.push(Draw {
            surface: surface.clone(),
            material: material.clone(),
            key: SortKey { path, sort_index },
            placed_by_matrix: instance.node_handle.is_some(),
            instance,
        });
    }
}
