//! Status overlays: a gradient of light and a highlight picture, from an object's own bottom to
//! its top. Figures call status.glsl themselves; a mesh is drawn again with it.

use crate::{
    StatusResource,
    frame::{
        Frame,
        order::Step,
        stencil::{Stencil, TOOL},
    },
    prelude::*,
    shading::{Draw, Library, Program, Uniforms, group, linear, no_depth_test, over, texture},
};
use fyrox::{graphics::gpu_program::ShaderProperty as P, material::shader::SamplerFallback};

pub(crate) const LIBRARY: Library = Library {
    name: "status.glsl",
    source: include_str!("status.glsl"),
    resources: || {
        let colours = ["bottom", "top", "tint"].map(P::new_vector4);
        vec![
            group(
                "dioramaStatus",
                colours.into_iter().chain([P::new_vector2("scroll")]),
            ),
            texture("dioramaHighlight", SamplerFallback::White),
        ]
    },
};

pub(crate) static ON_MESH: Program = Program::new(include_str!("status.shader"), "Mesh", |host| {
    no_depth_test(over(host)).never_on(TOOL)
});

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

/// Lays `status` over `surface`, a part of an object that fills `bounds`.
pub(crate) fn on_mesh(
    surface: &Draw,
    status: &StatusResource,
    bounds: &AxisAlignedBoundingBox,
    frame: &Frame,
) -> Option<Draw> {
    let foot = Vec3::from(bounds.center()).with_y(bounds.min.y) - frame.stance.position;
    let object = Uniforms::default()
        .vec3("foot", foot)
        .with("height", bounds.max.y - bounds.min.y);
    let draw = surface.graft(&ON_MESH, Step::Overlays.place(), &frame.shared)?;
    Some(bind(draw, Some(status)).set("dioramaObject", &object))
}
