//! A first-person tool that never clips, and is lit as any mesh is.
//!
//! The usual cure, a second camera, runs a deferred renderer twice. Here one camera draws the tool
//! last in its G-buffer: first as a stencil mask, with depth test Always, and then in colour on that
//! mask. It keeps its real depth, so the engine lights and shadows it pixel by pixel.
//!
//! `steps` has those draws. `buried` keeps the tool lit inside a wall, and `shadow` draws its proxy.

mod buried;
mod shadow;
mod steps;
mod volume;

pub(crate) use shadow::{is_in_shadow_map, submit_proxy};

use super::{
    Effect, is,
    sprites::{self, Sprites},
};
use crate::{
    ViewModel,
    gpu::{Draw, Include, ShaderFile, glsl, intercept, shader_file},
    nodes::graph::walk,
    prelude::*,
    view::{SCENE_GLSL, SceneQuery, View},
};

pub(super) static SLICE_GLSL: Include = glsl!("slice.glsl");
static LENS_GLSL: Include = glsl!("lens.glsl", SLICE_GLSL);
static SHADER: ShaderFile = shader_file!("view_model.shader", SCENE_GLSL, LENS_GLSL);

/// Each `ViewModel` submits its own draws, through [`submit_children`] and [`submit_proxy`].
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &steps::MASK,
        &steps::COLOUR,
        &steps::UNCUT_COLOUR,
        &steps::DECAL_RIM,
        &buried::BURIED,
        &buried::BURIED_CLOSE,
        &steps::GUARD,
        &steps::FORWARD,
        &steps::OVERLAY,
        &steps::GLOW,
        &shadow::CLEARANCES[0],
        &shadow::CLEARANCES[1],
        &shadow::CLEARANCES[2],
    ],
    serves: is::<ViewModel>,
    is_drawn: View::first_person,
    ..Effect::NONE
};

/// Submits the children of `tool`. Returns their draws for the glow buffer.
pub(crate) fn submit_children(
    tool: &ViewModel,
    ctx: &mut RenderContext,
    view: &View,
    world: &Sprites,
) -> List<Draw> {
    if view.is_aside && !tool.is_held_by(ctx.graph, ctx.observer_position) {
        return List::default();
    }
    let (mut parts, glow) = parts(tool, ctx, view);
    let is_held = view.nodes.tools.contains(&tool.handle());
    let Some(lens) = tool.lens(ctx.graph).filter(|_| is_held) else {
        // To any other camera it is a thing of the world, and can be laid out as one.
        parts.take_all().for_each(|part| part.submit(ctx.storage));
        return glow;
    };
    let held = steps::Held {
        view,
        lens: &lens,
        pixel: tool.pixel,
    };
    let is_lit = parts.iter().any(steps::is_opaque);
    parts.take_all().for_each(|part| held.submit(part, ctx));
    if is_lit {
        buried::submit(ctx, view, world, &lens, &volume::of(tool, &lens, ctx.graph));
    }
    glow.iter().filter_map(|draw| held.glow(draw)).collect()
}

/// The draws of everything under `tool` but its proxy, and those for the glow buffer. None is
/// culled, since the tool's field of view is not the camera's.
fn parts(tool: &ViewModel, ctx: &mut RenderContext, view: &View) -> (List<Draw>, List<Draw>) {
    let mut proxy = List::default();
    walk(ctx.graph, tool.proxy(ctx.graph), &mut |node| {
        proxy.push(node.handle());
        true
    });
    let mut nodes = SceneQuery::under(ctx.graph.node(tool.handle()), ctx);
    nodes.sprites.retain(|sprite| !proxy.contains(&sprite.node));
    let mut glow = List::default();
    let mut parts = intercept(ctx, false, |ctx| {
        glow = sprites::submit_on_tool(ctx, view, &nodes);
        for &child in tool.children() {
            view.collect_tree(ctx, child);
        }
    });
    parts.retain(|part| !proxy.contains(&part.instance.node_handle));
    (parts, glow)
}
