//! What a `Stage` does to the finished frame: glow, depth of field, the grade, and buffer views.
//!
//! The engine's tone map moves an artist's colours by up to 41 of 255, and cannot be switched off.
//! So its result is painted over with ours, made from the same linear frame.

mod blur;
mod canvas;
mod lines;
mod views;

use crate::{
    BufferView, Stage, Technique,
    frame::{Frame, node_of},
    prelude::*,
    shading::{Library, Program, Uniforms, no_depth_test},
    warm_up::Shaders,
};
use canvas::{Canvas, Outcome, Targets};
use fyrox::{
    core::ImmutableString,
    graphics::gpu_texture::{GpuTexture, PixelKind},
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
        make_viewport_matrix,
    },
};

pub(crate) const BAND_LIBRARY: Library = Library::plain("band.glsl", include_str!("band.glsl"));
const SHADER: &str = include_str!("post.shader");
static KEEP_PIXEL_ART: Program = Program::new(SHADER, "KeepPixelArt", no_depth_test);
static GRADE: Program = Program::new(SHADER, "Grade", no_depth_test);

#[derive(Default)]
pub(crate) struct Post {
    targets: Targets,
    lines: lines::Lines,
    /// What `gather` leaves for `finish`.
    gathered: Option<Gathered>,
}

struct Gathered {
    frame: GpuTexture,
    glow: Option<GpuTexture>,
    blurred: Option<GpuTexture>,
}

pub(crate) fn warm_up(shaders: &mut Shaders) {
    shaders.add(&[&GRADE, &KEEP_PIXEL_ART], "Post");
    shaders.add(&blur::PROGRAMS, "Post");
}

/// A reflection probe draws to a cube, and keeps the engine's own look.
fn stage_of<'a>(ctx: &SceneRenderPassContext<'_, 'a>, frame: &Frame) -> Option<&'a Stage> {
    node_of(&ctx.scene.graph, frame.survey.stage)
        .filter(|_| ctx.observer.reflection_probe_data.is_none())
}

impl Post {
    /// Before the engine's tone map: draws the glow and the blur, from the linear frame.
    pub fn gather(&mut self, ctx: &mut SceneRenderPassContext, frame: &Frame) -> Outcome {
        self.gathered = None;
        let Some(stage) = stage_of(ctx, frame) else {
            return Ok(Default::default());
        };
        let linear = ctx.framebuffer.color_attachments()[0].texture.clone();
        let mut canvas = Canvas::new(ctx, &mut self.targets, frame);

        let glows = frame.glowing && (stage.glow.meshes || !frame.glow.borrow().is_empty());
        let glow = glows
            .then(|| blur::glow(&mut canvas, &linear, stage.glow.meshes))
            .transpose()?;
        let radius = stage.depth_of_field.blur;
        let blurs = radius > 0.0 && frame.on(Technique::Dof);
        let blurred = blurs
            .then(|| blur::depth_of_field(&mut canvas, &linear, radius, &band(stage, frame)))
            .transpose()?;
        self.gathered = Some(Gathered {
            frame: linear,
            glow,
            blurred,
        });
        Ok(canvas.statistics)
    }

    /// After it: puts them together over the engine's picture.
    pub fn finish(&mut self, ctx: &mut SceneRenderPassContext, frame: &Frame) -> Outcome {
        let (Some(stage), Some(gathered)) = (stage_of(ctx, frame), self.gathered.take()) else {
            return Ok(Default::default());
        };
        let screen = ctx.framebuffer.clone();
        let smooths = ctx.quality_settings.fxaa && *stage.view == BufferView::Picture;
        let mut canvas = Canvas::new(ctx, &mut self.targets, frame);
        let black = canvas.ctx.renderer_resources.black_dummy.clone();
        let glow = gathered.glow.unwrap_or_else(|| black.clone());

        let graded = if smooths {
            canvas.target("graded", 0, PixelKind::RGBA8)?
        } else {
            screen.clone()
        };
        let grade = Uniforms::default()
            .with("exposure", stage.grade.exposure)
            .with("saturation", stage.grade.saturation)
            .with("vignette", stage.grade.vignette)
            .with("glowStrength", stage.glow.strength)
            .with("blurs", gathered.blurred.is_some());
        let sources = [
            &gathered.frame,
            &glow,
            &gathered.blurred.unwrap_or(black),
            canvas.ctx.depth_texture,
        ];
        canvas.draw(
            &GRADE,
            &graded,
            &sources,
            &[("grade", &grade), ("band", &band(stage, frame))],
        )?;
        if smooths {
            smooth(&mut canvas, &graded.color_attachments()[0].texture)?;
        }
        views::draw(&mut canvas, *stage.view, &gathered.frame, &glow)?;
        self.lines.draw(&mut canvas)?;
        Ok(canvas.statistics)
    }
}

/// Where the frame is sharp: about the middle of the focus, or of the frame.
fn band(stage: &Stage, frame: &Frame) -> Uniforms {
    let middle = frame
        .focus
        .map(|foot| foot - frame.stance.position + frame.stance.up * 0.6);
    Uniforms::default()
        .vec4(
            "focus",
            middle.map_or(Vec4::ZERO, |middle| middle.extend(1.0)),
        )
        .with("halfHeight", stage.depth_of_field.sharp_band / 2.0)
}

/// The engine's own FXAA, which ran on the picture that we replace. It needs the linear filtering
/// that the engine does not give it, and would then round the corners of pixel art.
fn smooth(
    canvas: &mut Canvas,
    graded: &GpuTexture,
) -> Result<(), fyrox::graphics::error::FrameworkError> {
    let ctx = &mut *canvas.ctx;
    let (viewport, engine) = (ctx.observer.viewport, ctx.renderer_resources);
    let matrix = make_viewport_matrix(viewport);
    let texel = Vector2::new(1.0 / viewport.w() as f32, 1.0 / viewport.h() as f32);
    let properties = PropertyGroup::from([
        property("worldViewProjection", &matrix),
        property("inverseScreenSize", &texel),
    ]);
    let material = RenderMaterial::from([
        binding("screenTexture", (graded, &engine.linear_clamp_sampler)),
        binding("properties", &properties),
    ]);
    canvas.statistics += engine.shaders.fxaa.run_pass(
        1,
        &ImmutableString::new("Primary"),
        ctx.framebuffer,
        &engine.quad,
        viewport,
        &material,
        ctx.uniform_buffer_cache,
        Default::default(),
        None,
    )?;
    let (screen, sources) = (
        ctx.framebuffer,
        [graded, ctx.normal_texture, ctx.depth_texture],
    );
    canvas.draw(&KEEP_PIXEL_ART, screen, &sources, &[])
}
