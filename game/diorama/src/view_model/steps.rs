//! The tool's steps of the frame.

use super::{ViewModel, lens::Lens};
use crate::{
    frame::{
        Frame,
        order::Step,
        stencil::{Stencil, TOOL},
    },
    prelude::*,
    shading::{Draw, Library, Program, Uniforms, blended, invisible, no_depth_test, writing_depth},
    warm_up::Shaders,
};
use fyrox::{
    core::algebra::Matrix4,
    graphics::{BlendFactor, CompareFunc, DrawParameters, StencilAction, StencilOp},
    scene::mesh::RenderPath,
};

pub(crate) const SLICE_LIBRARY: Library = Library::plain("slice.glsl", include_str!("slice.glsl"));
pub(crate) const LENS_LIBRARY: Library = Library::plain("lens.glsl", include_str!("lens.glsl"));
const SHADER: &str = include_str!("view_model.shader");

/// Empties the tool's slice of depth, by pushing whatever is in it to its far end. Hardly anything
/// is, so the GPU rejects nearly all of this at a glance.
static MASK: Program = Program::new(SHADER, "Mask", |state| {
    writing_depth(testing(CompareFunc::Greater, invisible(state)))
});
static COLOUR: Program = Program::new(SHADER, "Part", |host| {
    testing(CompareFunc::LessOrEqual, host)
});
/// The engine's decals read the layer of the pixel above and to the right, and so would colour the
/// tool's edge. This extends its layer by that pixel: blending keeps every buffer as it is but the
/// layer's, which holds integers and so ignores it.
static DECAL_RIM: Program = Program::new(SHADER, "Part", |host| {
    let mut state = no_depth_test(blended(
        without_stencil(host),
        BlendFactor::Zero,
        BlendFactor::One,
    ));
    state.color_write.alpha = false;
    state
});
static FORWARD: Program = Program::new(SHADER, "Part", |host| without_stencil(host).setting(TOOL));
/// It also zeroes the rest of the stencil, which the engine's lights leave dirty.
static GUARD: Program = Program::new(SHADER, "Guard", |state| {
    let mut state = writing_depth(testing(CompareFunc::Less, invisible(state))).setting(TOOL);
    state.stencil_op.zfail = StencilAction::Zero;
    state
});
static RESTORE: Program = Program::new(SHADER, "Restore", |host| {
    writing_depth(testing(CompareFunc::Always, invisible(host))).only_on(TOOL)
});

/// With this test of depth, and none of the stencil.
fn testing(depth: CompareFunc, host: DrawParameters) -> DrawParameters {
    DrawParameters {
        depth_test: Some(depth),
        ..without_stencil(host)
    }
}

fn without_stencil(host: DrawParameters) -> DrawParameters {
    DrawParameters {
        stencil_test: None,
        stencil_op: StencilOp::default(),
        ..host
    }
}

pub(crate) fn warm_up(shaders: &mut Shaders, part: &Draw, tool: &ViewModel) {
    shaders.add(&[&MASK], "GBuffer");
    shaders.add(&[&GUARD], "Forward");
    let (programs, step) = match part.place.path {
        RenderPath::Forward => (&[&RESTORE, &FORWARD][..], Step::ToolForward),
        RenderPath::Deferred => (&[&COLOUR, &DECAL_RIM][..], Step::ToolColour),
    };
    shaders.graft_mirrored(part, programs, step, *tool.left_handed);
}

/// Submits `parts`, the draws of the tool's children, in first person. `pixel` is the size of a
/// pixel, in half-frames.
pub(super) fn submit(
    ctx: &mut RenderContext,
    frame: &Frame,
    lens: &Lens,
    pixel: Vec2,
    parts: &mut List<Draw>,
) {
    if !parts.is_empty() && !frame.guarded.replace(true) {
        frame.cover(ctx, &MASK, Step::ToolMask);
        frame.cover(ctx, &GUARD, Step::ToolGuard);
    }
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
        if part.place.path == RenderPath::Deferred {
            // The engine's occlusion culling would find the part inside the wall.
            part.instance.node_handle = Handle::NONE;
        }

        let mut submit = |program, step: Step, nudge: Vec2| {
            let place = step.holding(part.place);
            let Some(mut draw) = part.graft_mirrored(program, place, &frame.shared, mirrored)
            else {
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
        if part.place.path == RenderPath::Forward {
            submit(&RESTORE, Step::ToolDepth, Vec2::ZERO);
            submit(&FORWARD, Step::ToolForward, Vec2::ZERO);
            continue;
        }
        submit(&COLOUR, Step::ToolColour, Vec2::ZERO);
        if frame.survey.has_decals {
            for way in [Vec2::X, Vec2::Y, Vec2::ONE] {
                submit(&DECAL_RIM, Step::ToolColour, way * pixel);
            }
        }
    }
}
