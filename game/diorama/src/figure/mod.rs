//! Figures: what cards, fields of cards and rigs have in common, and how they are drawn.
//!
//! A figure is drawn facing the camera, as its artist saw it, and so leans back. Its depth is taken
//! from other planes (stance.glsl): one that stands straight, so that it never sinks into a wall
//! behind it, and the ground's, so that art below its pivot is never cut.
//!
//! `placed` decides where each figure stands and `sorting` in which order, `batch` joins them into
//! a few runs of triangles, and `steps` draws each run in the steps of the frame that it needs.

mod alone;
mod batch;
mod effects;
mod kind;
mod look;
mod mesh;
mod placed;
mod quad;
mod sorting;
mod steps;

pub(crate) use batch::Batch;
pub(crate) use effects::warm_up as warm_up_effect;
pub(crate) use kind::Figure;
pub use look::{Facing, Look, Picture};
pub(crate) use mesh::{Mesh, Vertex};
pub(crate) use placed::Figures;
pub(crate) use quad::{Quad, texture_size};
pub(crate) use steps::{submit, submit_in_tool, submit_shadows, warm_up};

use crate::{
    frame::{self, Purpose},
    prelude::*,
    shading::{Library, texture},
};
use fyrox::material::shader::SamplerFallback;

pub(crate) const RECORD_LIBRARY: Library = Library {
    name: "record.glsl",
    source: include_str!("record.glsl"),
    resources: || vec![texture("dioramaRecords", SamplerFallback::Black)],
};
pub(crate) const SAMPLE_LIBRARY: Library =
    Library::plain("sample.glsl", include_str!("sample.glsl"));
pub(crate) const SHADOW_LIBRARY: Library =
    Library::plain("shadow.glsl", include_str!("shadow.glsl"));
pub(crate) const STANCE_LIBRARY: Library =
    Library::plain("stance.glsl", include_str!("stance.glsl"));
pub(crate) const VERTEX_LIBRARY: Library =
    Library::plain("vertex.glsl", include_str!("vertex.glsl"));
pub(crate) const FRAGMENT_LIBRARY: Library =
    Library::plain("fragment.glsl", include_str!("fragment.glsl"));

/// `collect_render_data` for a card, a rig or a field. The figure itself is drawn in a batch.
pub(crate) fn collect(figure: &Base, ctx: &mut RenderContext) -> RdcControlFlow {
    match frame::enter(ctx) {
        Purpose::Camera(frame) if !figure.children().is_empty() => {
            effects::submit(figure, ctx, &frame)
        }
        Purpose::Camera(_) | Purpose::Shadow(_) => RdcControlFlow::Continue,
        Purpose::Alone => {
            alone::submit(figure.handle(), ctx);
            RdcControlFlow::Continue
        }
    }
}
