//! Status overlays: a gradient of light and a highlight picture, from an object's own bottom to
//! its top. Sprites call status.glsl themselves; a mesh is drawn again with it.

use super::{Effect, SolidSurface, is};
use crate::{
    Solid, StatusResource, Technique,
    gpu::{
        Draw, Include, Program, ShaderFile, Step, Uniforms, Wraps, glsl, group, linear,
        no_depth_test, over, shader_file,
        stencil::{Stencil, TOOL},
        texture,
    },
    prelude::*,
    view::{SCENE_GLSL, VIEW_GLSL, View},
};
use fyrox::{graphics::gpu_program::ShaderProperty as P, material::shader::SamplerFallback};

pub(crate) static STATUS_GLSL: Include = glsl!("status.glsl", VIEW_GLSL).reading(|| {
    let colours = ["bottom", "top", "tint"].map(P::new_vector4);
    vec![
        group(
            "dioramaStatus",
            colours.into_iter().chain([P::new_vector2("scroll")]),
        ),
        texture("dioramaHighlight", SamplerFallback::White),
    ]
});

static SHADER: ShaderFile = shader_file!("status.shader", SCENE_GLSL, STATUS_GLSL);
static ON_MESH: Program = Program::new(&SHADER, "Mesh", |base| {
    no_depth_test(over(base)).never_on(TOOL)
})
.wrapping(Wraps::Opaque);

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&ON_MESH],
    serves: is::<Solid>,
    is_drawn: |view| view.on(Technique::Status),
    on_solid,
    ..Effect::NONE
};

/// Gives `draw` the values of status.glsl. Without them it lays nothing over.
pub(crate) fn bind(draw: Draw, status: Option<&StatusResource>) -> Draw {
    let Some(status) = status.and_then(|status| status.state().data_ref().cloned()) else {
        return draw;
    };
    let tint = if status.highlight.is_some() {
        linear(status.highlight_tint)
    } else {
        Vec4::ZERO
    };
    let uniforms = Uniforms::default()
        .vec4("bottom", linear(status.bottom))
        .vec4("top", linear(status.top))
        .vec4("tint", tint)
        .with("scroll", status.highlight_scroll);
    draw.set("dioramaStatus", &uniforms)
        .bind("dioramaHighlight", status.highlight)
}

/// Lays a solid's status over one of its surfaces.
fn on_solid(surface: &SolidSurface, view: &View) -> Option<Draw> {
    let (status, bounds) = (surface.solid.status.as_ref()?, surface.bounds);
    let foot = Vec3::from(bounds.center()).with_y(bounds.min.y) - view.billboard.position;
    let object = Uniforms::default()
        .vec3("foot", foot)
        .with("height", bounds.max.y - bounds.min.y);
    let draw = surface
        .draw
        .wrap(&ON_MESH, Step::Overlays.key(), &view.uniforms)?;
    Some(bind(draw, Some(status)).set("dioramaObject", &object))
}
