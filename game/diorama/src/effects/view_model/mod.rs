//! A first-person tool that never clips.
//!
//! The usual cure, a second camera, runs a deferred renderer twice. Here one camera draws the tool
//! last in its G-buffer, so the engine lights it with everything else.
//!
//! Its depth is squeezed into a thin slice at the near plane, from which a mask has pushed the
//! world. No pixel moves, and the lighting finds the tool at the eye. At its real depth it would be
//! found inside the wall, and turn black.

use super::{Effect, is, sprites};
use crate::{
    ViewModel,
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, Wraps,
        blended, glsl, intercept, invisible, no_depth_test, shader_file,
        stencil::{Stencil, TOOL},
        writing_depth,
    },
    nodes::{graph::walk, view_model::lens::Lens},
    prelude::*,
    view::{SCENE_GLSL, SceneQuery, View},
};
use fyrox::{
    core::algebra::Matrix4,
    graphics::{BlendFactor, CompareFunc, DrawParameters, StencilAction, StencilOp},
    scene::mesh::RenderPath,
};

pub(super) static SLICE_GLSL: Include = glsl!("slice.glsl");
static LENS_GLSL: Include = glsl!("lens.glsl", SLICE_GLSL);
static SHADER: ShaderFile =
    shader_file!("view_model.shader", FULL_SCREEN_GLSL, SCENE_GLSL, LENS_GLSL);

/// Empties the tool's slice of depth, by pushing whatever is in it to its far end. Hardly anything
/// is, so the GPU rejects nearly all of this at a glance.
static MASK: Program = Program::new(&SHADER, "Mask", |state| {
    writing_depth(testing(CompareFunc::Greater, invisible(state)))
})
.in_pass(EnginePass::GBuffer);
static COLOUR: Program = Program::new(&SHADER, "Part", |base| {
    testing(CompareFunc::LessOrEqual, base)
})
.in_pass(EnginePass::GBuffer)
.wrapping(Wraps::Opaque);
/// The engine's decals read the layer of the pixel above and to the right, and so would colour the
/// tool's edge. This extends its layer by that pixel: blending keeps every buffer as it is but the
/// layer's, which holds integers and so ignores it.
static DECAL_RIM: Program = Program::new(&SHADER, "Part", |base| {
    let mut state = no_depth_test(blended(
        without_stencil(base),
        BlendFactor::Zero,
        BlendFactor::One,
    ));
    state.color_write.alpha = false;
    state
})
.in_pass(EnginePass::GBuffer)
.wrapping(Wraps::Opaque);
static FORWARD: Program = Program::new(&SHADER, "Part", |base| without_stencil(base).setting(TOOL))
    .wrapping(Wraps::Transparent);
/// It also zeroes the rest of the stencil, which the engine's lights leave dirty.
static GUARD: Program = Program::new(&SHADER, "Guard", |state| {
    let mut state = writing_depth(testing(CompareFunc::Less, invisible(state))).setting(TOOL);
    state.stencil_op.zfail = StencilAction::Zero;
    state
});
static RESTORE: Program = Program::new(&SHADER, "Restore", |base| {
    writing_depth(testing(CompareFunc::Always, invisible(base))).only_on(TOOL)
});

/// With this test of depth, and none of the stencil.
fn testing(depth: CompareFunc, base: DrawParameters) -> DrawParameters {
    DrawParameters {
        depth_test: Some(depth),
        ..without_stencil(base)
    }
}

fn without_stencil(base: DrawParameters) -> DrawParameters {
    DrawParameters {
        stencil_test: None,
        stencil_op: StencilOp::default(),
        ..base
    }
}

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&MASK, &COLOUR, &DECAL_RIM, &GUARD, &RESTORE, &FORWARD],
    serves: is::<ViewModel>,
    is_drawn: |view| view.first_person,
    submit: |ctx, view| {
        view.full_screen(&MASK, Step::ToolMask).submit(ctx.storage);
        view.full_screen(&GUARD, Step::ToolGuard)
            .submit(ctx.storage);
    },
    ..Effect::NONE
};

/// Submits the children of `tool`.
pub(crate) fn submit_children(tool: &ViewModel, ctx: &mut RenderContext, view: &View) {
    let mut parts = parts(tool, ctx, view);
    match tool
        .lens_for(ctx.graph, ctx.observer_position)
        .filter(|_| view.first_person)
    {
        Some(lens) => submit_held(ctx, view, &lens, tool.pixel, &mut parts),
        // To any other camera it is a thing of the world, and can be laid out as one.
        None => parts.take_all().for_each(|part| part.submit(ctx.storage)),
    }
}

/// The draws of everything under `tool` but its proxy. None is culled, since the tool's field of
/// view is not the camera's.
fn parts(tool: &ViewModel, ctx: &mut RenderContext, view: &View) -> List<Draw> {
    let mut proxy = List::default();
    walk(ctx.graph, tool.proxy(ctx.graph), &mut |node| {
        proxy.push(node.handle());
        true
    });
    let mut nodes = SceneQuery::under(ctx.graph.node(tool.handle()), ctx);
    nodes.sprites.retain(|sprite| !proxy.contains(&sprite.node));
    let mut parts = intercept(ctx, false, |ctx| {
        sprites::submit_on_tool(ctx, view, &nodes);
        for &child in tool.children() {
            view.collect_tree(ctx, child);
        }
    });
    parts.retain(|part| !proxy.contains(&part.instance.node_handle));
    parts
}

/// Submits `parts` in first person. `pixel` is the size of a pixel, in half-frames.
fn submit_held(
    ctx: &mut RenderContext,
    view: &View,
    lens: &Lens,
    pixel: Vec2,
    parts: &mut List<Draw>,
) {
    let mirrored = lens.hand < 0.0;
    for mut part in parts.take_all() {
        // Mirroring a mesh in the world, not in the picture, mirrors its normals too.
        let mut zoom = Vector2::repeat(lens.zoom);
        if !part.placed_by_matrix {
            zoom.x *= lens.hand;
        } else if mirrored {
            part.instance.world_transform =
                Matrix4::from(lens.mirror()) * part.instance.world_transform;
        }
        if part.key.path == RenderPath::Deferred {
            // The engine's occlusion culling would find the part inside the wall.
            part.instance.node_handle = Handle::NONE;
        }

        let mut submit = |program, step: Step, nudge: Vec2| {
            let key = step.holding(part.key);
            let Some(mut draw) = part.wrap_mirrored(program, key, &view.uniforms, mirrored) else {
                return;
            };
            if step == Step::ToolDepth {
                // A panel is painted for each draw that names it.
                draw.instance.node_handle = Handle::NONE;
            }
            // Stock particles fade by the gap to the surface behind, which the slice has closed.
            draw.material
                .data_ref()
                .set_property("softBoundarySharpnessFactor", 1e6f32);
            let shift = Vector2::from(Vec2::X * lens.shift + nudge);
            let lens = Uniforms::default().with("zoom", zoom).with("shift", shift);
            draw.set("dioramaLens", &lens).submit(ctx.storage);
        };
        if part.key.path == RenderPath::Forward {
            submit(&RESTORE, Step::ToolDepth, Vec2::ZERO);
            submit(&FORWARD, Step::ToolForward, Vec2::ZERO);
            continue;
        }
        submit(&COLOUR, Step::ToolColour, Vec2::ZERO);
        if view.nodes.has_decals {
            for way in [Vec2::X, Vec2::Y, Vec2::ONE] {
                submit(&DECAL_RIM, Step::ToolColour, way * pixel);
            }
        }
    }
}
