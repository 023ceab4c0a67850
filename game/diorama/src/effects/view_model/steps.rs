//! The draws of each part of a tool.

use super::{SHADER, volume};
use crate::{
    gpu::{
        Draw, EnginePass, Program, Step, Uniforms, Wraps, blended, invisible,
        stencil::{Stencil, TOOL},
        writing_depth,
    },
    nodes::view_model::lens::Lens,
    prelude::*,
    view::{View, depth_of_nearness},
};
use fyrox::{
    core::algebra::Matrix4,
    graphics::{
        BlendFactor,
        CompareFunc::{self, Always, LessOrEqual},
        DrawParameters, StencilOp,
    },
    scene::mesh::RenderPath,
};

/// Marks the tool's pixels, whatever is before them, and pushes the depth there far back.
pub(super) static MASK: Program = Program::new(&SHADER, "Mask", |base| {
    writing_depth(invisible(testing(Always, base))).setting(TOOL)
})
.in_pass(EnginePass::GBuffer)
.wrapping(Wraps::Opaque);
pub(super) static COLOUR: Program = colour();
/// For a part that the camera's near plane does not cut. Its depth comes from its vertices, as any
/// mesh's does, so the GPU rejects its hidden pixels before it shades them.
pub(super) static UNCUT_COLOUR: Program = colour().defining("UNCUT");
/// The engine's decals read the layer of the pixel above and to the right, and so would colour the
/// tool's edge. This extends its layer by that pixel: blending keeps every buffer as it is but the
/// layer's, which holds integers and so ignores it.
pub(super) static DECAL_RIM: Program = Program::new(&SHADER, "Colour", |base| {
    let mut state = blended(testing(Always, base), BlendFactor::Zero, BlendFactor::One);
    state.color_write.alpha = false;
    state
})
.in_pass(EnginePass::GBuffer)
.wrapping(Wraps::Opaque);
/// The engine clears the stencil before it lights, so the mask is drawn again.
pub(super) static GUARD: Program = Program::new(&SHADER, "Guard", |base| {
    writing_depth(invisible(testing(LessOrEqual, base))).setting(TOOL)
})
.wrapping(Wraps::Opaque);
/// Glass, smoke and screens keep their own depth test.
pub(super) static FORWARD: Program = Program::new(&SHADER, "Forward", |base| {
    without_stencil(base).setting(TOOL)
})
.wrapping(Wraps::Transparent);
/// What one of our own steps draws on the tool, such as a blended sprite or a status.
pub(super) static OVERLAY: Program = Program::new(&SHADER, "Forward", |base| {
    testing(LessOrEqual, base).setting(TOOL)
})
.defining("ON_TOOL")
.wrapping(Wraps::Sprites);
pub(super) static GLOW: Program = Program::new(&SHADER, "Glow", |base| base)
    .defining("ON_TOOL")
    .wrapping(Wraps::Sprites);

/// On the mask, only the tool's other parts can hide a part.
const fn colour() -> Program {
    Program::new(&SHADER, "Colour", |base| {
        writing_depth(testing(LessOrEqual, base)).only_on(TOOL)
    })
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::Opaque)
}

/// With this test of depth, and none of the stencil.
pub(super) fn testing(depth: CompareFunc, base: DrawParameters) -> DrawParameters {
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

pub(super) fn is_opaque(part: &Draw) -> bool {
    part.key.path == RenderPath::Deferred
}

/// The values of lens.glsl that every step has.
pub(super) fn depth_uniforms(lens: &Lens) -> Uniforms {
    Uniforms::default().with("depthOf", Vector2::from(depth_of_nearness(lens.projection)))
}

/// A tool that is drawn in first person.
pub(super) struct Held<'a> {
    pub view: &'a View,
    pub lens: &'a Lens,
    /// The size of a pixel, in half-frames.
    pub pixel: Vec2,
}

impl Held<'_> {
    pub fn submit(&self, mut part: Draw, ctx: &mut RenderContext) {
        // Mirroring a mesh in the world, not in the picture, mirrors its normals too.
        if part.placed_by_matrix && self.lens.hand < 0.0 {
            part.instance.world_transform =
                Matrix4::from(self.lens.mirror()) * part.instance.world_transform;
        }
        let is_uncut = volume::clears_near_plane(&part, self.lens, ctx);
        if is_opaque(&part) {
            // The engine's occlusion culling would find the part inside the wall.
            part.instance.node_handle = Handle::NONE;
        }
        let mut submit = |program, step: Step, nudge| {
            let key = if step == Step::ToolGuard {
                step.key()
            } else {
                step.holding(part.key)
            };
            if let Some(mut draw) = self.wrap(&part, program, nudge) {
                draw.key = key;
                draw.submit(ctx.storage);
            }
        };
        if !is_opaque(&part) {
            let program = if part.key.is_engine_sorted() {
                &FORWARD
            } else {
                &OVERLAY
            };
            return submit(program, Step::ToolForward, Vec2::ZERO);
        }
        submit(&MASK, Step::ToolMask, Vec2::ZERO);
        let colour = if is_uncut { &UNCUT_COLOUR } else { &COLOUR };
        submit(colour, Step::ToolColour, Vec2::ZERO);
        submit(&GUARD, Step::ToolGuard, Vec2::ZERO);
        if self.view.nodes.has_decals {
            for way in [Vec2::X, Vec2::Y, Vec2::ONE] {
                submit(&DECAL_RIM, Step::ToolColour, way * self.pixel);
            }
        }
    }

    /// A sprite's draw for the glow buffer, seen through the lens.
    pub fn glow(&self, draw: &Draw) -> Option<Draw> {
        self.wrap(draw, &GLOW, Vec2::ZERO)
    }

    /// `nudge` moves the picture, in half-frames.
    fn wrap(&self, part: &Draw, program: &'static Program, nudge: Vec2) -> Option<Draw> {
        let lens = self.lens;
        let draw = part.wrap_mirrored(program, part.key, &self.view.uniforms, lens.hand < 0.0)?;
        // Stock particles fade by the gap to the G-buffer's depth, which may be a wall's.
        if !is_opaque(part) {
            draw.material
                .data_ref()
                .set_property("softBoundarySharpnessFactor", 1e6f32);
        }
        let hand = if part.placed_by_matrix {
            1.0
        } else {
            lens.hand
        };
        let uniforms = depth_uniforms(lens)
            .with("zoom", Vector2::new(hand, 1.0) * lens.zoom)
            .with("shift", Vector2::from(Vec2::X * lens.shift + nudge));
        Some(draw.set("dioramaLens", &uniforms))
    }
}
