//! A shorter way through the steps, for the parts of a tool that are plain meshes.
//!
//! Their mask and their guard need no material, so each is one draw for them all. And they lie
//! beyond the near plane, so their colour takes its depth from the vertices, as any mesh's does,
//! and the GPU rejects hidden pixels before it shades them.

use super::{
    SHADER, SLICE_GLSL,
    steps::{self, Held, is_opaque},
};
use crate::{
    gpu::{Draw, EnginePass, Hull, Program, ShaderFile, Step, Wraps, shader_file},
    nodes::graph::node_of,
    prelude::*,
};
use fyrox::{
    graphics::{CullFace, DrawParameters},
    scene::mesh::Mesh,
};
use glam::Vec4Swizzles;

static HULL_SHADER: ShaderFile = shader_file!("hull.shader", SLICE_GLSL);

/// For the right hand, and for the left, which shows the other faces.
pub(super) static MASKS: [Program; 2] = [
    hull(|state| steps::masking(culling(CullFace::Back, state))).in_pass(EnginePass::GBuffer),
    hull(|state| steps::masking(culling(CullFace::Front, state))).in_pass(EnginePass::GBuffer),
];
pub(super) static GUARDS: [Program; 2] = [
    hull(|state| steps::guarding(culling(CullFace::Back, state))),
    hull(|state| steps::guarding(culling(CullFace::Front, state))),
];
pub(super) static COLOUR: Program = Program::new(&SHADER, "PlainColour", steps::colouring)
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::Opaque);

const fn hull(state: fn(DrawParameters) -> DrawParameters) -> Program {
    Program::new(&HULL_SHADER, "Hull", state)
}

fn culling(face: CullFace, state: DrawParameters) -> DrawParameters {
    DrawParameters {
        cull_face: Some(face),
        ..state
    }
}

/// Submits those of `parts` that are plain, and takes them out. Returns the least and the greatest
/// corner of a rectangle that holds them, in half-frames from the frame's centre.
pub(super) fn submit(
    parts: &mut List<Draw>,
    held: &Held,
    hull: &Hull,
    ctx: &mut RenderContext,
) -> [Vec2; 2] {
    let (lens, observer) = (held.lens, ctx.observer_position);
    // As the engine multiplies them, to the last bit.
    let to_clip = observer.projection_matrix * observer.view_matrix;
    let (mut min, mut max) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    let is_plain = |part: &mut Draw| {
        let corners = corners(part, ctx.graph, to_clip.into());
        // The nearest depths are kept for what is before the near plane: see `D_RealDepth`.
        let is_clear = |corner: &Vec4| corner.w > observer.z_near * 1.01;
        let corners = corners.filter(|corners| corners.iter().all(is_clear));
        let corners = corners.filter(|_| is_opaque(part) && hull.can_hold(part));
        for corner in corners.into_iter().flatten() {
            let seen = corner.xy() / corner.w * lens.zoom + Vec2::X * lens.shift;
            (min, max) = (min.min(seen), max.max(seen));
        }
        corners.is_some()
    };
    let plain = parts.extract_if(.., is_plain).take(Hull::MOST_MESHES);
    let plain: List<_> = plain.collect();
    if plain.is_empty() {
        return [min, max];
    }

    for part in plain.iter() {
        held.submit_colour(part, &COLOUR, ctx);
    }
    if let Some((surface, matrices)) = hull.merge(&plain, &to_clip) {
        let uniforms = held.uniforms(1.0, Vec2::ZERO).matrices("toClip", &matrices);
        let hand = usize::from(lens.hand < 0.0);
        for (programs, step) in [(&MASKS, Step::ToolMask), (&GUARDS, Step::ToolGuard)] {
            let (program, view) = (&programs[hand], &held.view.uniforms);
            Draw::new(surface.clone(), program, step.key(), view)
                .set("dioramaLens", &uniforms)
                .submit(ctx.storage);
        }
    }
    [min, max]
}

/// The corners of the box of a part's mesh, in the camera's clip space.
fn corners(part: &Draw, graph: &Graph, to_clip: Mat4) -> Option<[Vec4; 8]> {
    let mesh = node_of::<Mesh>(graph, part.instance.node_handle)?;
    let to_clip = to_clip * Mat4::from(part.instance.world_transform);
    let corners = NodeTrait::local_bounding_box(mesh).corners();
    Some(corners.map(|corner| to_clip * Vec3::from(corner).extend(1.0)))
}
