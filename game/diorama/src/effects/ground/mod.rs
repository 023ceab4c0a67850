//! Draws what is under a `Ground`. Land writes the stencil bit on which decals land, and water
//! replaces its children's materials with its own.

pub(crate) mod reflections;

use self::reflections::Mirrors;
use super::{Effect, clouds::CLOUDS_GLSL, fog::FOG_GLSL, stencil};
use crate::{
    Ground, GroundKind, Technique,
    gpu::{
        Program, ShaderFile, Step, Uniforms, Wraps, linear, over, shader_file,
        stencil::{GROUND, write_stencil},
    },
    prelude::*,
    view::{LIGHTS_GLSL, SCENE_GLSL, View},
};

static SHADER: ShaderFile = shader_file!(
    "water.shader",
    SCENE_GLSL,
    CLOUDS_GLSL,
    FOG_GLSL,
    LIGHTS_GLSL
);
static STENCIL: Program = Program::new(&stencil::SHADER, "Write", |base| {
    write_stencil(base, GROUND)
})
.wrapping(Wraps::Opaque);
/// It writes no depth, so that the bank, not the surface, decides what of a wader is hidden.
static SURFACE: Program = Program::new(&SHADER, "Surface", over).wrapping(Wraps::Any);

pub(crate) static LAND: Effect = Effect {
    programs: &[&STENCIL],
    serves: |node, _| is_of(GroundKind::Land, node),
    ..Effect::NONE
};
pub(crate) static WATER: Effect = Effect {
    programs: &[&SURFACE],
    serves: |node, _| is_of(GroundKind::Water, node),
    ..Effect::NONE
};

fn is_of(kind: GroundKind, node: &Node) -> bool {
    node.cast::<Ground>()
        .is_some_and(|ground| *ground.kind == kind)
}

/// Submits the children of `ground`. Returns the draws of its water for [`reflections::draw`].
pub(crate) fn submit_children(ground: &Ground, ctx: &mut RenderContext, view: &View) -> Mirrors {
    let mirrors = ground.mirrors() && view.on(Technique::Reflections);
    let mut late = Mirrors::default();
    for draw in view.draws_under(ctx, ground).take_all() {
        let is_mesh = draw.key.is_engine_sorted() && draw.placed_by_matrix;
        let (ours, own) = match *ground.kind {
            GroundKind::Land if draw.is_opaque_surface() && view.decal_bounds.is_some() => (
                draw.wrap(&STENCIL, Step::GroundStencil.key(), &view.uniforms),
                Some(draw),
            ),
            GroundKind::Water if is_mesh && mirrors => (late.add_mesh(ground, &draw, view), None),
            GroundKind::Water if is_mesh => {
                let colours = Uniforms::default()
                    .vec4("body", linear(*ground.water_colour))
                    .vec4("foam", linear(*ground.foam_colour));
                let water = draw.wrap(&SURFACE, Step::Water.key(), &view.uniforms);
                (water.map(|water| water.set("dioramaWater", &colours)), None)
            }
            _ => (None, Some(draw)),
        };
        ours.into_iter()
            .chain(own)
            .for_each(|draw| draw.submit(ctx.storage));
    }
    late
}
