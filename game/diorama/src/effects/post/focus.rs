//! Depth of field: the frame is blurred at half its size, and the grade mixes that with the sharp one.

use crate::{
    DepthOfField, FocusMode,
    effects::view_model::SLICE_GLSL,
    gpu::{
        EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Uniforms,
        canvas::{Canvas, Outcome, area, colour},
        glsl, group, invisible, no_depth_test, shader_file,
        stencil::{Stencil, TOOL},
        writing_depth,
    },
    prelude::*,
    view::{VIEW_GLSL, View, Viewpoint},
};
use fyrox::graphics::{
    DrawParameters,
    gpu_program::ShaderProperty as P,
    gpu_texture::{GpuTexture, PixelKind},
};

/// How far above its feet the focus is sharpest, in metres.
const WAIST: f32 = 0.6;

pub(super) static DEFOCUS_GLSL: Include = glsl!("defocus.glsl", VIEW_GLSL).reading(|| {
    let vectors = ["focus", "metresOfDepth"].map(P::new_vector4);
    let scalars = ["halfHeight", "distance", "halfDepth", "falloff", "radius"].map(P::new_float);
    let all = vectors.into_iter().chain(scalars);
    vec![group("defocus", all.chain([P::new_int("taps")]))]
});
static SHADER: ShaderFile =
    shader_file!("focus.shader", FULL_SCREEN_GLSL, DEFOCUS_GLSL, SLICE_GLSL);

pub(super) static MARK_TOOL: Program = program("MarkTool", |state| {
    writing_depth(no_depth_test(invisible(state))).only_on(TOOL)
});
pub(super) static BAND: Program = program("Band", no_depth_test);
pub(super) static PREFILTER: Program = program("Prefilter", no_depth_test);
pub(super) static WIDEST: Program = program("Widest", no_depth_test);
pub(super) static GATHER: Program = program("Gather", no_depth_test);

const fn program(pass: &'static str, state: fn(DrawParameters) -> DrawParameters) -> Program {
    Program::new(&SHADER, pass, state).in_pass(EnginePass::Post)
}

pub(super) struct Blurred {
    pub texture: GpuTexture,
    pub mode: FocusMode,
    /// The values of defocus.glsl.
    pub defocus: Uniforms,
}

pub(super) fn blur(
    canvas: &mut Canvas,
    frame: &GpuTexture,
    lens: &DepthOfField,
    view: &View,
) -> Outcome<Blurred> {
    let screen = canvas.ctx.framebuffer;
    // The tool's unlit sprites, glass and smoke write no depth, and would be taken for what is behind them.
    if view.first_person() {
        canvas.draw(&MARK_TOOL, screen, &[], &[])?;
    }
    let size = area(screen).size.cast::<f32>();
    let camera = Viewpoint::new(&canvas.ctx.observer.position);
    let defocus = defocus(lens, view, &camera, lens.blur * size.y / 1080.0);
    let first = canvas.target("defocus first", 1, PixelKind::RGBA16F)?;
    let second = canvas.target("defocus", 1, PixelKind::RGBA16F)?;

    let depth = canvas.depth();
    let values = ("defocus", &defocus);
    match lens.mode {
        FocusMode::Band => {
            let reach = lens.blur / 1080.0;
            let steps = [
                (frame, &first, [reach * size.y / size.x, 0.0]),
                (colour(&first), &second, [0.0, reach]),
            ];
            for (source, target, reach) in steps {
                let blur = Uniforms::default().with("reach", Vector2::from(reach));
                canvas.draw(&BAND, target, &[source], &[("blur", &blur), values])?;
            }
        }
        FocusMode::Depth => {
            let tiles = canvas.target("defocus tiles", 4, PixelKind::RGBA8)?;
            let halved = colour(&first);
            canvas.draw(&PREFILTER, &first, &[frame, depth], &[values])?;
            canvas.draw(&WIDEST, &tiles, &[halved], &[values])?;
            canvas.draw(&GATHER, &second, &[halved, colour(&tiles)], &[values])?;
        }
    }
    Ok(Blurred {
        texture: colour(&second).clone(),
        mode: lens.mode,
        defocus,
    })
}

/// `radius` is that of the fullest blur, in pixels.
fn defocus(lens: &DepthOfField, view: &View, camera: &Viewpoint, radius: f32) -> Uniforms {
    let waist = view.focus.map(|foot| foot + view.billboard.up * WAIST);
    let distance = match waist {
        Some(waist) if lens.distance <= 0.0 => (camera.position - waist).dot(camera.back),
        _ => lens.distance,
    };
    // How far ahead a depth is: the view's z and w for a depth of 0, and then their change with it.
    let to_view = camera.projection.as_dmat4().inverse();
    let (near, onward) = (to_view.w_axis - to_view.z_axis, to_view.z_axis * 2.0);
    let metres_of_depth = glam::dvec4(-near.z, near.w, -onward.z, onward.w).as_vec4();
    let focus = waist.map(|waist| (waist - view.billboard.position).extend(1.0));
    Uniforms::default()
        .vec4("focus", focus.unwrap_or(Vec4::ZERO))
        .vec4("metresOfDepth", metres_of_depth)
        .with("halfHeight", lens.sharp_band / 2.0)
        .with("distance", distance)
        .with("halfDepth", lens.sharp_depth / 2.0)
        .with("falloff", lens.falloff.max(0.01))
        .with("radius", radius)
        .with("taps", (radius * radius * 0.2).clamp(12.0, 64.0) as i32)
}
