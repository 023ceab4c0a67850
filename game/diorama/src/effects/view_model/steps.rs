//! The draws of each part of a tool.

use super::SHADER;
use crate::{
    gpu::{
        Draw, EnginePass, Program, SortKey, Step, Uniforms, Wraps, blended, invisible,
        stencil::{Stencil, TOOL},
        writing_depth,
    },
    nodes::view_model::lens::Lens,
    prelude::*,
    view::View,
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

pub(super) static MASK: Program = Program::new(&SHADER, "Mask", masking)
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::Opaque);
pub(super) static COLOUR: Program = Program::new(&SHADER, "Colour", colouring)
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::Opaque);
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
pub(super) static GUARD: Program = Program::new(&SHADER, "Guard", guarding).wrapping(Wraps::Opaque);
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

/// Marks the tool's pixels, whatever is before them, and clears the depth there.
pub(super) fn masking(base: DrawParameters) -> DrawParameters {
    writing_depth(invisible(testing(Always, base))).setting(TOOL)
}

/// On the mask, only the tool's other parts can hide a part.
pub(super) fn colouring(base: DrawParameters) -> DrawParameters {
    writing_depth(testing(LessOrEqual, base)).only_on(TOOL)
}

/// The engine clears the stencil before it lights, so the mask is drawn again.
pub(super) fn guarding(base: DrawParameters) -> DrawParameters {
    writing_depth(invisible(testing(LessOrEqual, base))).setting(TOOL)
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
    let (scale, offset) = (lens.projection.z_axis.z, lens.projection.w_axis.z);
    Uniforms::default().with("depthOf", Vector2::new(1.0 - scale, offset) / 2.0)
}

/// A tool that is drawn in first person.
pub(super) struct Held<'a> {
    pub view: &'a View,
    pub lens: &'a Lens,
    /// The size of a pixel, in half-frames.
    pub pixel: Vec2,
}

impl Held<'_> {
    /// Mirroring a mesh in the world, not in the picture, mirrors its normals too.
    pub fn mirror(&self, part: &mut Draw) {
        if part.placed_by_matrix && self.lens.hand < 0.0 {
            part.instance.world_transform =
                Matrix4::from(self.lens.mirror()) * part.instance.world_transform;
        }
    }

    /// Submits every step of a part, whatever its shader.
    pub fn submit(&self, part: &Draw, ctx: &mut RenderContext) {
        let mut submit = |program, key| self.submit_as(part, program, key, Vec2::ZERO, ctx);
        if is_opaque(part) {
            submit(&MASK, Step::ToolMask.holding(part.key));
            submit(&GUARD, Step::ToolGuard.key());
            self.submit_colour(part, &COLOUR, ctx);
        } else if part.key.is_engine_sorted() {
            submit(&FORWARD, Step::ToolForward.holding(part.key));
        } else {
            submit(&OVERLAY, Step::ToolForward.holding(part.key));
        }
    }

    pub fn submit_colour(&self, part: &Draw, program: &'static Program, ctx: &mut RenderContext) {
        let key = Step::ToolColour.holding(part.key);
        self.submit_as(part, program, key, Vec2::ZERO, ctx);
        if self.view.nodes.has_decals {
            for way in [Vec2::X, Vec2::Y, Vec2::ONE] {
                self.submit_as(part, &DECAL_RIM, key, way * self.pixel, ctx);
            }
        }
    }

    fn submit_as(
        &self,
        part: &Draw,
        program: &'static Program,
        key: SortKey,
        nudge: Vec2,
        ctx: &mut RenderContext,
    ) {
        if let Some(mut draw) = self.wrap(part, program, nudge) {
            draw.key = key;
            if is_opaque(part) {
                // The engine's occlusion culling would find the part inside the wall.
                draw.instance.node_handle = Handle::NONE;
            }
            draw.submit(ctx.storage);
        }
    }

    /// A sprite's draw for the glow buffer, seen through the lens.
    pub fn glow(&self, draw: &Draw) -> Option<Draw> {
        self.wrap(draw, &GLOW, Vec2::ZERO)
    }

    /// The values of lens.glsl. `hand` mirrors the picture, and `nudge` moves it, in half-frames.
    pub fn uniforms(&self, hand: f32, nudge: Vec2) -> Uniforms {
        depth_uniforms(self.lens)
            .with("zoom", Vector2::new(hand, 1.0) * self.lens.zoom)
            .with("shift", Vector2::from(Vec2::X * self.lens.shift + nudge))
    }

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
        Some(draw.set("dioramaLens", &self.uniforms(hand, nudge)))
    }
}
