//! Ink lines on meshes, and the coloured outline of a highlighted one.
//!
//! Lines come from the G-buffer's depth alone, so normal maps draw none. They are drawn before all
//! that is blended, and write depth, so figures, particles and glass sort against them. A line
//! lies on the nearer side of its edge: it is then that object's own pixel, and one stencil test
//! keeps it off cards, the tool and faded parts, and from around them.

use crate::{
    Outline,
    frame::{
        Frame,
        order::Step,
        stencil::{NO_INK, Stencil, TOOL},
    },
    prelude::*,
    shading::{
        Draw, Library, Program, Uniforms, group, linear, no_depth_test, over, writing_depth,
    },
};
use fyrox::graphics::gpu_program::ShaderProperty as P;

pub(crate) const LIBRARY: Library = Library {
    name: "ink.glsl",
    source: include_str!("ink.glsl"),
    resources: || {
        let fields = [
            P::new_vector4("colour"),
            P::new_float("width"),
            P::new_float("creaseCosine"),
        ];
        vec![group("dioramaInk", fields)]
    },
};

pub(crate) const RIM_LIBRARY: Library = Library::plain("rim.glsl", include_str!("rim.glsl"));

const SHADER: &str = include_str!("outline.shader");
pub(crate) static INK: Program = Program::new(SHADER, "Ink", |state| {
    writing_depth(no_depth_test(over(state))).never_on(TOOL | NO_INK)
});
pub(crate) static HIGHLIGHT: Program = Program::new(SHADER, "Highlight", |host| {
    no_depth_test(over(host)).never_on(TOOL | NO_INK)
});

/// The values of ink.glsl.
pub(crate) fn uniforms(outline: &Outline) -> Uniforms {
    Uniforms::default()
        .vec4("colour", linear(outline.colour))
        .with("width", outline.width)
        .with("creaseCosine", outline.crease_angle.to_radians().cos())
}

pub(crate) fn submit(ctx: &mut RenderContext, frame: &Frame) {
    if frame.inked {
        frame.cover(ctx, &INK, Step::Outlines);
    }
}

/// Draws the edges of `surface` in `colour`, wide enough to cover the stage's own `ink`.
pub(crate) fn highlight(
    surface: &Draw,
    colour: Color,
    ink: &Outline,
    frame: &Frame,
) -> Option<Draw> {
    let outline = Outline {
        colour,
        width: ink.width.max(3.0) + 2.0,
        ..*ink
    };
    let draw = surface.graft(&HIGHLIGHT, Step::Highlights.place(), &frame.shared)?;
    Some(draw.set("dioramaInk", &uniforms(&outline)))
}
