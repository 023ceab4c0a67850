//! Glow: what emits light, blurred through a pyramid of ever smaller buffers.

use super::program;
use crate::{
    gpu::{
        Draw, Program,
        canvas::{Canvas, Outcome, area, colour},
        no_depth_test, over,
    },
    prelude::*,
};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};

pub(super) static MESH_GLOW: Program = program("MeshGlow", no_depth_test);
pub(super) static DOWNSAMPLE: Program = program("Downsample", no_depth_test);
pub(super) static UPSAMPLE: Program = program("Upsample", |state| no_depth_test(over(state)));

/// The glow is downsampled until it is about this many lines high, so it is as wide in any frame.
const COARSEST_GLOW: i32 = 24;
/// It is upsampled to no more lines than this. Finer levels would cost the most and show the least.
const FINEST_GLOW: i32 = 400;

/// Draws what emits light into a float buffer, since the frame clamps at 1, and spreads it.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: &GpuTexture,
    meshes: bool,
    sprites: &[Draw],
) -> Outcome<GpuTexture> {
    let height = area(canvas.ctx.framebuffer).h();
    let halvings = (height / COARSEST_GLOW).max(4).ilog2();
    let levels = (1..=halvings).map(|halvings| canvas.target("glow", halvings, PixelKind::RGBA16F));
    let levels: List<_> = levels.collect::<Outcome<_>>()?;
    // Blended sprites hide a glow as walls do.
    let depth = canvas.depth();

    if meshes {
        let ctx = &canvas.ctx;
        let sources = [
            frame,
            ctx.ambient_texture,
            depth,
            ctx.depth_texture,
            ctx.normal_texture,
        ];
        canvas.draw(&MESH_GLOW, &levels[0], &sources, &[])?;
    } else {
        levels[0].clear(area(&levels[0]), Some(Color::TRANSPARENT), None, None);
    }
    canvas.draw_all(&levels[0], sprites)?;
    for pair in levels.windows(2) {
        canvas.draw(&DOWNSAMPLE, &pair[1], &[colour(&pair[0])], &[])?;
    }
    let too_fine = |level| area(level).h() > FINEST_GLOW;
    let spread = &levels[levels.iter().filter(|&level| too_fine(level)).count()..];
    for pair in spread.windows(2).rev() {
        canvas.draw(&UPSAMPLE, &pair[0], &[colour(&pair[1])], &[])?;
    }
    Ok(colour(&spread[0]).clone())
}
