//! Outlines on meshes, and the coloured outline of a highlighted one.
//!
//! Lines come from the G-buffer's depth alone, so normal maps draw none. They are drawn before all
//! that is blended, and write depth, so sprites, particles and glass sort against them. A line
//! lies on the nearer side of its edge, on that object's own pixels. So one stencil test keeps it
//! off cards, the tool and faded parts, and from around them.

use super::{
    Effect, SolidSurface,
    fog::{self, SCENE_FOG_GLSL},
    is,
};
use crate::{
    Outline, Solid, Stage, Technique,
    gpu::{
        Draw, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, Wraps, glsl, group,
        linear, no_depth_test, over, shader_file,
        stencil::{NO_OUTLINE, Stencil, TOOL},
        writing_depth,
    },
    prelude::*,
    view::{SCENE_GLSL, View},
};
use fyrox::graphics::{DrawParameters, gpu_program::ShaderProperty as P};

static OUTLINE_GLSL: Include = glsl!("outline.glsl", SCENE_GLSL).reading(|| {
    let fields = [
        P::new_vector4("colour"),
        P::new_float("width"),
        P::new_float("creaseCosine"),
    ];
    vec![group("dioramaOutline", fields)]
});

pub(super) static RIM_GLSL: Include = glsl!("rim.glsl", OUTLINE_GLSL);

static SHADER: ShaderFile = shader_file!(
    "outline.shader",
    FULL_SCREEN_GLSL,
    OUTLINE_GLSL,
    SCENE_FOG_GLSL
);
static LINES: Program = Program::new(&SHADER, "Lines", lining);
/// Lines and fog are one pass over the frame: this takes the pixels that can have a line.
static LINES_AND_FOG: Program = Program::new(&SHADER, "LinesAndFog", lining);
/// This takes the rest.
static FOG_ALONE: Program = Program::new(&fog::SHADER, "Scene", |state| {
    no_depth_test(over(state)).on_any(TOOL | NO_OUTLINE)
});
static HIGHLIGHTED: Program = Program::new(&SHADER, "Highlight", |base| {
    no_depth_test(over(base)).never_on(TOOL | NO_OUTLINE)
})
.wrapping(Wraps::Opaque);

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&LINES, &LINES_AND_FOG, &FOG_ALONE],
    serves: is::<Stage>,
    prepare: |view, graph, all| {
        if let Some(stage) = view.stage(graph) {
            all.set("dioramaOutline", uniforms(&stage.outline));
        }
    },
    is_drawn: |view| view.outlined,
    submit,
    ..Effect::NONE
};

pub(crate) static HIGHLIGHT: Effect = Effect {
    programs: &[&HIGHLIGHTED],
    serves: is::<Solid>,
    is_drawn: |view| view.nodes.has_solids && view.on(Technique::Highlight),
    on_solid: highlight,
    ..Effect::NONE
};

fn lining(state: DrawParameters) -> DrawParameters {
    writing_depth(no_depth_test(over(state))).never_on(TOOL | NO_OUTLINE)
}

fn submit(ctx: &mut RenderContext, view: &View) {
    let mut submit = |program, step| view.full_screen(program, step).submit(ctx.storage);
    if fog::is_foggy(view) {
        submit(&LINES_AND_FOG, Step::Outlines);
        submit(&FOG_ALONE, Step::Fog);
    } else {
        submit(&LINES, Step::Outlines);
    }
}

/// The values of outline.glsl.
fn uniforms(outline: &Outline) -> Uniforms {
    Uniforms::default()
        .vec4("colour", linear(outline.colour))
        .with("width", outline.width)
        .with("creaseCosine", outline.crease_angle.to_radians().cos())
}

/// Draws the edges of a highlighted solid, wide enough to cover the stage's own outline.
fn highlight(surface: &SolidSurface, view: &View) -> Option<Draw> {
    let colour = Some(*surface.solid.highlight).filter(|colour| colour.a > 0)?;
    let stage = view.stage(surface.graph);
    let plain = stage.map_or_else(Outline::default, |stage| stage.outline.clone_inner());
    let outline = Outline {
        colour,
        width: plain.width.max(3.0) + 2.0,
        ..plain
    };
    let draw = surface
        .draw
        .wrap(&HIGHLIGHTED, Step::Highlights.key(), &view.uniforms)?;
    Some(draw.set("dioramaOutline", &uniforms(&outline)))
}
