//! Lets a node draw its children its own way, whatever they are.

use super::{Frame, order::Place, scratch};
use crate::{prelude::*, shading::Draw};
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

/// The draws of all that is under `parent`, within the camera's view.
pub(crate) fn draws_under(ctx: &mut RenderContext, frame: &Frame, parent: &Base) -> List<Draw> {
    intercept(ctx, true, |ctx| {
        for &child in parent.children() {
            collect_tree(ctx, frame, child);
        }
    })
}

/// Asks a node and its descendants for their draws, as the engine would.
pub(crate) fn collect_tree(ctx: &mut RenderContext, frame: &Frame, handle: Handle<Node>) {
    let graph = ctx.graph;
    if let Ok(node) = graph.try_get_node(handle)
        && !frame.survey.leaves_out(handle)
        && node.collect_render_data(ctx) == RdcControlFlow::Continue
    {
        for &child in node.children() {
            collect_tree(ctx, frame, child);
        }
    }
}

/// Calls `visit` with a node and its descendants, leaving out those of one for which it is false.
pub(crate) fn walk(graph: &Graph, handle: Handle<Node>, visit: &mut impl FnMut(&Node) -> bool) {
    if let Ok(node) = graph.try_get_node(handle)
        && visit(node)
    {
        for &child in node.children() {
            walk(graph, child, visit);
        }
    }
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
        let Some(surface) = scratch::surface(layout) else {
            return;
        };
        {
            let mut data = surface.data_ref();
            let data = &mut *data;
            fill(data.vertex_buffer.modify(), data.geometry_buffer.modify());
        }
        self.0.push(Draw {
            surface,
            material: material.clone(),
            place: Place { path, sort_index },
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
            place: Place { path, sort_index },
            placed_by_matrix: instance.node_handle.is_some(),
            instance,
        });
    }
}
