//! What a `Stage` does to the finished frame: glow, depth of field, the grade, and buffer views.
//!
//! The engine's tone map moves an artist's colours by up to 41 of 255, and cannot be switched off.
//! So its result is painted over with ours, made from the same linear frame.

mod blur;
mod lines;
mod views;

pub(crate) use views::BUFFER_VIEWS;

use super::{Effect, is, sway::SWAY_GLSL, view_model::SLICE_GLSL};
use crate::{
    BufferView, Stage, Technique,
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Uniforms,
        canvas::{Canvas, Outcome, colour, copy},
        glsl, no_depth_test, shader_file,
    },
    prelude::*,
    view::{VIEW_GLSL, View},
};
use fyrox::{
    core::ImmutableString,
    graphics::{
        DrawParameters,
        gpu_texture::{GpuTexture, PixelKind},
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
        make_viewport_matrix,
    },
};

static DEFOCUS_GLSL: Include = glsl!("defocus.glsl", VIEW_GLSL);
static SHADER: ShaderFile = shader_file!(
    "post.shader",
    FULL_SCREEN_GLSL,
    DEFOCUS_GLSL,
    SLICE_GLSL,
    SWAY_GLSL
);
static KEEP_PIXEL_ART: Program = program("KeepPixelArt", no_depth_test);
static GRADE: Program = program("Grade", no_depth_test);

/// The render pass draws it, through [`Post`].
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &blur::MESH_GLOW,
        &blur::DOWNSAMPLE,
        &blur::UPSAMPLE,
        &blur::DEFOCUS,
        &GRADE,
        &KEEP_PIXEL_ART,
    ],
    serves: is::<Stage>,
    ..Effect::NONE
};

const fn program(pass: &'static str, state: fn(DrawParameters) -> DrawParameters) -> Program {
    Program::new(&SHADER, pass, state).in_pass(EnginePass::Post)
}

#[derive(Default)]
pub(crate) struct Post {
    lines: lines::Lines,
    /// What `gather` leaves for `finish`.
    gathered: Option<Gathered>,
}

struct Gathered {
    frame: GpuTexture,
    glow: Option<GpuTexture>,
    blurred: Option<GpuTexture>,
}

/// A reflection probe draws to a cube, and keeps the engine's own look.
fn stage_of<'a>(ctx: &SceneRenderPassContext<'_, 'a>, view: &View) -> Option<&'a Stage> {
    view.stage(&ctx.scene.graph)
        .filter(|_| ctx.observer.reflection_probe_data.is_none())
}

impl Post {
    /// Before the engine's tone map: draws the glow and the blur, from the linear frame.
    pub fn gather(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        sprite_glow: &[Draw],
    ) -> Outcome<()> {
        self.gathered = None;
        let Some(stage) = stage_of(canvas.ctx, view) else {
            return Ok(());
        };
        let linear = colour(canvas.ctx.framebuffer).clone();

        let glows = view.glowing && (stage.glow.meshes || !sprite_glow.is_empty());
        let glow = glows
            .then(|| blur::glow(canvas, &linear, stage.glow.meshes, sprite_glow))
            .transpose()?;
        let radius = stage.depth_of_field.blur;
        let blurs = radius > 0.0 && view.on(Technique::Dof);
        let blurred = blurs
            .then(|| blur::depth_of_field(canvas, &linear, radius, &sharp_band(stage, view)))
            .transpose()?;
        self.gathered = Some(Gathered {
            frame: linear,
            glow,
            blurred,
        });
        Ok(())
    }

    /// After it: puts them together over the engine's picture.
    pub fn finish(&mut self, canvas: &mut Canvas, view: &View) -> Outcome<()> {
        let (Some(stage), Some(gathered)) = (stage_of(canvas.ctx, view), self.gathered.take())
        else {
            return Ok(());
        };
        let screen = canvas.ctx.framebuffer.clone();
        let smooths = canvas.ctx.quality_settings.fxaa && *stage.view == BufferView::Picture;
        let black = canvas.ctx.renderer_resources.black_dummy.clone();
        let glow = gathered.glow.unwrap_or_else(|| black.clone());

        // The tool is known by the frame's depth, which cannot be read while the screen is the target.
        let spares_tool = gathered.blurred.is_some() && view.first_person();
        let depth = if spares_tool {
            canvas.depth()
        } else {
            canvas.ctx.depth_texture
        };
        let graded = if smooths || spares_tool {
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
            depth,
        ];
        canvas.draw(
            &GRADE,
            &graded,
            &sources,
            &[("grade", &grade), ("defocus", &sharp_band(stage, view))],
        )?;
        if smooths {
            smooth(canvas, colour(&graded))?;
        } else if spares_tool {
            copy(&graded, &screen);
        }
        views::draw(canvas, view, &gathered.frame, &glow)?;
        self.lines.draw(canvas)?;
        Ok(())
    }
}

/// Where the frame is sharp: about the middle of the focus, or of the frame.
fn sharp_band(stage: &Stage, view: &View) -> Uniforms {
    let middle = view
        .focus
        .map(|foot| foot - view.billboard.position + view.billboard.up * 0.6);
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
