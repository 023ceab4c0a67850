//! What a `Stage` does to the finished frame: glow, depth of field, the grade, and buffer views.
//!
//! The engine's tone map moves an artist's colours by up to 41 of 255, and cannot be switched off.
//! So ours is painted over it, from the same linear frame, and `pipeline/bypass.rs` makes it cost
//! little. A stage that keeps the engine's tone map grades the linear frame in place, before it.

mod focus;
mod glow;
mod lines;
mod views;

pub(crate) use views::BUFFER_VIEWS;

use super::{Effect, fog::FOG_GLSL, is, sway::SWAY_GLSL, view_model::SLICE_GLSL};
use crate::{
    BufferView, FocusMode, Stage, Technique,
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Uniforms,
        canvas::{Canvas, Outcome, colour, copy},
        glsl, no_depth_test, shader_file,
    },
    view::View,
};
use focus::{Blurred, DEFOCUS_GLSL};
use fyrox::{
    graphics::{
        DrawParameters,
        framebuffer::GpuFrameBuffer,
        gpu_texture::{GpuTexture, PixelKind},
    },
    renderer::SceneRenderPassContext,
};

static FXAA_GLSL: Include = glsl!("fxaa.glsl");
static SHADER: ShaderFile = shader_file!(
    "post.shader",
    FULL_SCREEN_GLSL,
    DEFOCUS_GLSL,
    FOG_GLSL,
    FXAA_GLSL,
    SLICE_GLSL,
    SWAY_GLSL
);
static GRADE: Program = program("Grade", no_depth_test);
/// The engine's own FXAA is for the picture that we replace, and would round the corners of pixel art.
static SMOOTH_GRADE: Program = program("Grade", no_depth_test).defining("FXAA");

/// The render pass draws it, through [`Post`].
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &glow::MESH_GLOW,
        &glow::DOWNSAMPLE,
        &glow::UPSAMPLE,
        &focus::MARK_TOOL,
        &focus::BAND,
        &focus::PREFILTER,
        &focus::WIDEST,
        &focus::GATHER,
        &GRADE,
        &SMOOTH_GRADE,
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
    /// The linear frame, which the engine shows a pass only before its tone map.
    linear: Option<GpuTexture>,
    /// The glow, if it was drawn before the tone map.
    glow: Option<GpuTexture>,
}

/// What the grade puts together.
struct Layers<'a> {
    linear: &'a GpuTexture,
    glow: Option<GpuTexture>,
    blurred: Option<Blurred>,
}

/// A reflection probe draws to a cube, and keeps the engine's own look.
fn stage_of<'a>(ctx: &SceneRenderPassContext<'_, 'a>, view: &View) -> Option<&'a Stage> {
    view.stage(&ctx.scene.graph)
        .filter(|_| ctx.observer.reflection_probe_data.is_none())
}

impl Post {
    /// Returns whether the result of the engine's tone map will be painted over.
    pub fn before_tone_map(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        sprite_glow: &[Draw],
    ) -> Outcome<bool> {
        (self.linear, self.glow) = (None, None);
        let Some(stage) = stage_of(canvas.ctx, view) else {
            return Ok(false);
        };
        let frame = canvas.ctx.framebuffer;
        let linear = self.linear.insert(colour(frame).clone());
        if !stage.grade.engine_tone_map {
            return Ok(true);
        }
        let layers = Layers::draw(canvas, linear, stage, view, sprite_glow)?;
        let grade = &*stage.grade;
        let is_neutral = [grade.exposure, grade.saturation, grade.vignette] == [1.0, 1.0, 0.0];
        if layers.glow.is_some() || layers.blurred.is_some() || !is_neutral {
            let graded = canvas.target("frame copy", 0, PixelKind::RGB10A2)?;
            layers.grade(canvas, &graded, stage, view)?;
            copy(&graded, frame);
        }
        self.glow = layers.glow;
        Ok(false)
    }

    pub fn after_tone_map(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        sprite_glow: &[Draw],
    ) -> Outcome<()> {
        let (Some(stage), Some(linear)) = (stage_of(canvas.ctx, view), self.linear.take()) else {
            return Ok(());
        };
        let black = &canvas.ctx.renderer_resources.black_dummy;
        if stage.grade.engine_tone_map {
            return views::draw(
                canvas,
                view,
                &linear,
                self.glow.take().as_ref().unwrap_or(black),
            );
        }
        let layers = Layers::draw(canvas, &linear, stage, view, sprite_glow)?;
        let screen = canvas.ctx.framebuffer;
        // The frame's depth cannot be read while the screen, which has it attached, is the target.
        if layers.needs_frame_depth(view) {
            let graded = canvas.target("graded", 0, PixelKind::RGBA8)?;
            layers.grade(canvas, &graded, stage, view)?;
            copy(&graded, screen);
        } else {
            layers.grade(canvas, screen, stage, view)?;
        }
        views::draw(canvas, view, &linear, layers.glow.as_ref().unwrap_or(black))?;
        self.lines.draw(canvas)
    }
}

impl<'a> Layers<'a> {
    fn draw(
        canvas: &mut Canvas,
        linear: &'a GpuTexture,
        stage: &Stage,
        view: &View,
        sprite_glow: &[Draw],
    ) -> Outcome<Self> {
        let glows = view.glowing && (stage.glow.meshes || !sprite_glow.is_empty());
        let glow = glows.then(|| glow::draw(canvas, linear, stage.glow.meshes, sprite_glow));
        let lens = &*stage.depth_of_field;
        let blurs = lens.blur > 0.0 && view.on(Technique::Dof) && !view.is_aside;
        let blurs = blurs && view.buffer == BufferView::Picture;
        let blurred = blurs.then(|| focus::blur(canvas, linear, lens, view));
        Ok(Self {
            linear,
            glow: glow.transpose()?,
            blurred: blurred.transpose()?,
        })
    }

    fn blurs_by(&self, mode: FocusMode) -> bool {
        self.blurred.as_ref().is_some_and(|it| it.mode == mode)
    }

    /// Only that depth has the tool and unlit characters in it.
    fn needs_frame_depth(&self, view: &View) -> bool {
        self.blurs_by(FocusMode::Depth) || self.blurred.is_some() && view.first_person()
    }

    /// The one full-size step of FXAA, glow, depth of field and the grade.
    fn grade(
        &self,
        canvas: &mut Canvas,
        target: &GpuFrameBuffer,
        stage: &Stage,
        view: &View,
    ) -> Outcome<()> {
        let grade = Uniforms::default()
            .with("exposure", stage.grade.exposure)
            .with("saturation", stage.grade.saturation)
            .with("vignette", stage.grade.vignette * f32::from(!view.is_aside))
            .with(
                "glowStrength",
                stage.glow.strength * f32::from(self.glow.is_some()),
            )
            .with("blursByLine", self.blurs_by(FocusMode::Band))
            .with("blursByDepth", self.blurs_by(FocusMode::Depth))
            .with("staysLinear", stage.grade.engine_tone_map);
        let (black, sharp) = (
            &canvas.ctx.renderer_resources.black_dummy,
            Uniforms::default(),
        );
        let blurred = self.blurred.as_ref();
        let (blurred, defocus) = blurred.map_or((black, &sharp), |it| (&it.texture, &it.defocus));
        let depth = match self.needs_frame_depth(view) {
            true => canvas.depth(),
            false => canvas.ctx.depth_texture,
        };
        let sources = [
            self.linear,
            self.glow.as_ref().unwrap_or(black),
            blurred,
            depth,
            canvas.ctx.normal_texture,
        ];
        let smooths = canvas.ctx.quality_settings.fxaa
            && view.buffer == BufferView::Picture
            && !stage.grade.engine_tone_map;
        canvas.draw(
            if smooths { &SMOOTH_GRADE } else { &GRADE },
            target,
            &sources,
            &[("grade", &grade), ("defocus", defocus)],
        )
    }
}
