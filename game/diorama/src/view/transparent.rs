//! Where other nodes' transparent draws fall in the engine's order. A batch of our transparent
//! cards has one place in that order, so it must end wherever one of them lies between two cards.

use crate::{Panel, prelude::*};
use fyrox::{
    material::MaterialResource,
    renderer::{
        bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData},
        cache::DynamicSurfaceCache,
    },
    scene::{
        dim2::rectangle::Rectangle,
        mesh::{
            Mesh, RenderPath,
            buffer::{TriangleBufferRefMut, VertexAttributeDescriptor, VertexBufferRefMut},
            surface::SurfaceResource,
        },
        particle_system::ParticleSystem,
        sprite::Sprite,
        tilemap::TileMap,
    },
};

/// Whether `node` is of a known type that is drawn forward, and sorted by its pivot.
pub(super) fn is_transparent(node: &Node) -> bool {
    node.cast::<Mesh>()
        .is_some_and(|mesh| mesh.render_path() == RenderPath::Forward)
        || node.cast::<ParticleSystem>().is_some()
        || node.cast::<Sprite>().is_some()
        || node.cast::<Rectangle>().is_some()
        || node.cast::<TileMap>().is_some()
        || node.cast::<Panel>().is_some()
}

/// Whether the type of `node` is a game's own, which may draw anything.
pub(super) fn is_custom(node: &Node) -> bool {
    !matches!(node.assembly_name(), "fyrox-impl" | env!("CARGO_PKG_NAME"))
}

impl super::query::SceneQuery {
    pub fn may_draw_transparent(&self) -> bool {
        !self.transparent.is_empty() || !self.custom.is_empty()
    }

    /// The sort index of every transparent draw that is not a sprite's, in order.
    pub fn transparent_sort_indices(&self, ctx: &RenderContext) -> List<u64> {
        let at_pivot = |node: &Node| ctx.calculate_sorting_index(node.global_position());
        let known = self
            .transparent
            .iter()
            .map(|&node| at_pivot(&ctx.graph[node]));
        let mut indices = SortIndices(known.collect());
        for node in self.custom.iter().map(|&node| &ctx.graph[node]) {
            // One with children may draw them too, and ours cannot be asked while the view is made.
            if !node.children().is_empty() {
                indices.0.push(at_pivot(node));
                continue;
            }
            node.collect_render_data(&mut RenderContext {
                storage: &mut indices,
                dynamic_surface_cache: &mut DynamicSurfaceCache::new(),
                ..*ctx
            });
        }
        indices.0.sort_unstable();
        indices.0
    }
}

/// Takes a node's draws, and keeps only where the forward ones would be sorted.
struct SortIndices(List<u64>);

impl RenderDataBundleStorageTrait for SortIndices {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        _: &[VertexAttributeDescriptor],
        _: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        _: Handle<Node>,
        _: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        self.0
            .extend((path == RenderPath::Forward).then_some(sort_index));
    }

    fn push(
        &mut self,
        _: &SurfaceResource,
        _: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        _: SurfaceInstanceData,
    ) {
        self.0
            .extend((path == RenderPath::Forward).then_some(sort_index));
    }
}
