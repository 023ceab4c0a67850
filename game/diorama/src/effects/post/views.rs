//! Shows a buffer in place of the picture.

use super::program;
use crate::{
    BufferView,
    effects::Effect,
    gpu::{
        Program, Uniforms,
        canvas::{Canvas, Outcome, colour},
        no_depth_test, over,
        stencil::{LEGEND, Stencil},
    },
    prelude::*,
    view::View,
};
use fyrox::graphics::gpu_texture::GpuTexture;

static DEPTH: Program = program("ViewDepth", no_depth_test);
static NORMALS: Program = program("ViewNormals", no_depth_test);
static SCALED: Program = program("ViewScaled", no_depth_test);
static SWAY: Program = program("ViewSway", no_depth_test);
static BITS: [Program; LEGEND.len()] = [
    program("ViewBit", |state| {
        no_depth_test(over(state)).only_on(LEGEND[0].0)
    }),
    program("ViewBit", |state| {
        no_depth_test(over(state)).only_on(LEGEND[1].0)
    }),
    program("ViewBit", |state| {
        no_depth_test(over(state)).only_on(LEGEND[2].0)
    }),
    program("ViewBit", |state| {
        no_depth_test(over(state)).only_on(LEGEND[3].0)
    }),
];

/// They are for debugging, so no node has them warmed up.
pub(crate) static BUFFER_VIEWS: Effect = Effect {
    programs: &[
        &DEPTH, &NORMALS, &SCALED, &SWAY, &BITS[0], &BITS[1], &BITS[2], &BITS[3],
    ],
    is_drawn: |view| view.buffer != BufferView::Picture,
    ..Effect::NONE
};

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View,
    frame: &GpuTexture,
    glow: &GpuTexture,
) -> Outcome<()> {
    let screen = canvas.ctx.framebuffer;
    let tint = |tint: Vec3| Uniforms::default().vec3("tint", tint);
    let g_buffer_depth = canvas.ctx.depth_texture;
    match view.buffer {
        BufferView::Picture => Ok(()),
        BufferView::Depth => {
            // Through a copy: the screen has that depth attached, and may not read it too.
            let depth = canvas.depth();
            let copy = canvas.target(
                "depth view",
                0,
                fyrox::graphics::gpu_texture::PixelKind::RGBA16F,
            )?;
            let scale = Uniforms::default().with("firstPerson", view.first_person());
            canvas.draw(&DEPTH, &copy, &[depth], &[("view", &scale)])?;
            canvas.draw(
                &SCALED,
                screen,
                &[colour(&copy)],
                &[("view", &tint(Vec3::ONE))],
            )
        }
        BufferView::Normals => canvas.draw(&NORMALS, screen, &[canvas.ctx.normal_texture], &[]),
        BufferView::Glow => canvas.draw(&SCALED, screen, &[glow], &[("view", &tint(Vec3::ONE))]),
        BufferView::Sway => canvas.draw(&SWAY, screen, &[frame, g_buffer_depth], &[]),
        BufferView::Stencil => {
            canvas.draw(
                &SCALED,
                screen,
                &[frame],
                &[("view", &tint(Vec3::splat(0.06)))],
            )?;
            BITS.iter().zip(LEGEND).try_for_each(|(bit, (_, legend))| {
                canvas.draw(bit, screen, &[], &[("view", &tint(legend.into()))])
            })
        }
    }
}
