//! Water that mirrors, by a screen-space march over the water's own pixels.
//!
//! A forward shader cannot read the frame, so the surface is drawn again. Among the forward steps it
//! tints its bed and zeroes the frame's alpha, which whatever is then blended over it raises again.
//! The render pass then draws it from a copy of the frame, and that alpha says how much of
//! each pixel is still open water.

use crate::{
    Ground,
    effects::{Effect, clouds::CLOUDS_GLSL, fog::FOG_GLSL, noise::NOISE_GLSL},
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, Wraps,
        canvas::{Canvas, Outcome, area, colour, copy},
        glsl, group, linear, no_depth_test, shader_file, texture,
    },
    prelude::*,
    view::{LIGHTS_GLSL, SCENE_GLSL, VIEW_GLSL, View},
};
use fyrox::graphics::{
    BlendFactor, BlendFunc, BlendParameters, DrawParameters, gpu_program::ShaderProperty as P,
    gpu_texture::PixelKind,
};
use fyrox::material::shader::SamplerFallback;

static RIPPLES_GLSL: Include = glsl!("ripples.glsl", NOISE_GLSL, VIEW_GLSL).reading(|| {
    let colours = ["body", "deepColour", "foam", "sky"].map(P::new_vector4);
    let scalars = ["strength", "ripples", "rippleSize", "deep", "foamWidth"].map(P::new_float);
    vec![group("dioramaWater", colours.into_iter().chain(scalars))]
});
static MIRROR_GLSL: Include = glsl!("mirror.glsl", SCENE_GLSL).reading(|| {
    let textures = ["dioramaNormals", "dioramaSteps"];
    Vec::from(textures.map(|name| texture(name, SamplerFallback::White)))
});
pub(crate) static SURFACE_GLSL: Include = glsl!(
    "surface.glsl",
    CLOUDS_GLSL,
    FOG_GLSL,
    LIGHTS_GLSL,
    MIRROR_GLSL,
    RIPPLES_GLSL
)
.reading(|| vec![texture("dioramaFrame", SamplerFallback::Black)]);
static SHADER: ShaderFile = shader_file!("reflections.shader", SURFACE_GLSL);

static BODY: Program = Program::new(&SHADER, "Body", zeroing_alpha).wrapping(Wraps::Any);
static STEPS: Program = Program::new(&SHADER, "Steps", replacing).wrapping(Wraps::Any);
static SURFACE: Program = Program::new(&SHADER, "Surface", replacing).wrapping(Wraps::Any);

static DEPTH_SHADER: ShaderFile = shader_file!("depth.shader", FULL_SCREEN_GLSL);
static COPY_DEPTH: Program =
    Program::new(&DEPTH_SHADER, "Copy", no_depth_test).in_pass(EnginePass::Post);

pub(crate) static REFLECTIONS: Effect = Effect {
    programs: &[&BODY, &STEPS, &SURFACE, &COPY_DEPTH],
    serves: |node, _| node.cast().is_some_and(Ground::mirrors),
    ..Effect::NONE
};

/// The draw state of the surface, in the render pass.
pub(crate) fn replacing(state: DrawParameters) -> DrawParameters {
    DrawParameters {
        blend: None,
        depth_write: false,
        ..no_depth_test(state)
    }
}

/// The draw state of the water among the forward steps.
pub(crate) fn zeroing_alpha(state: DrawParameters) -> DrawParameters {
    use BlendFactor::{One, OneMinusSrcAlpha, Zero};
    DrawParameters {
        blend: Some(BlendParameters {
            func: BlendFunc::new_separate(One, OneMinusSrcAlpha, Zero, Zero),
            ..BlendParameters::default()
        }),
        depth_write: false,
        ..state
    }
}

/// What the render pass draws for the water that mirrors.
#[derive(Default)]
pub(crate) struct Mirrors {
    steps: List<Draw>,
    surfaces: List<Draw>,
    /// The depth of the unlit characters, which the G-buffer lacks.
    pub characters: List<Draw>,
}

impl Mirrors {
    /// Keeps a water's draws for its steps and its surface, and returns the one for its body.
    pub fn add(&mut self, water: &Ground, draws: [Option<Draw>; 3]) -> Option<Draw> {
        let values = uniforms(water);
        let [body, steps, surface] = draws.map(|draw| Some(draw?.set("dioramaWater", &values)));
        self.steps.extend(steps);
        self.surfaces.extend(surface);
        body
    }

    /// As [`Self::add`], for a mesh.
    pub(super) fn add_mesh(&mut self, water: &Ground, mesh: &Draw, view: &View) -> Option<Draw> {
        let wrap = |program| mesh.wrap(program, Step::OpenWater.key(), &view.uniforms);
        self.add(water, [&BODY, &STEPS, &SURFACE].map(wrap))
    }

    pub fn append(&mut self, mut other: Self) {
        self.steps.append(&mut other.steps);
        self.surfaces.append(&mut other.surfaces);
    }
}

/// The values of `dioramaWater`.
fn uniforms(water: &Ground) -> Uniforms {
    let reflections = &*water.reflections;
    Uniforms::default()
        .vec4("body", linear(*water.water_colour))
        .vec4("deepColour", linear(reflections.deep_colour))
        .vec4("foam", linear(*water.foam_colour))
        .vec4("sky", linear(reflections.sky_colour))
        .with("strength", reflections.strength.min(1.0))
        .with("ripples", reflections.ripples)
        .with("rippleSize", reflections.ripple_size.max(0.01))
        .with("deep", reflections.deep.max(0.01))
        .with("foamWidth", reflections.foam_width)
}

/// Draws the water's surfaces over the frame. They read the G-buffer's depth, where sprites stand
/// upright: a mirrored ray would pass over the leaning depth that the frame has.
pub(crate) fn draw(canvas: &mut Canvas, mirrors: &Mirrors) -> Outcome<()> {
    if mirrors.surfaces.is_empty() {
        return Ok(());
    }
    let mut depth = canvas.ctx.depth_texture.clone();
    if !mirrors.characters.is_empty() {
        let whole = canvas.target("mirror depth", 0, PixelKind::R32F)?;
        canvas.draw(&COPY_DEPTH, &whole, &[&depth], &[])?;
        canvas.draw_with_depth(&whole, &mirrors.characters, &depth)?;
        depth = colour(&whole).clone();
    }
    let normals = canvas.ctx.normal_texture;
    let steps = canvas.target("mirror steps", 1, PixelKind::RGBA8)?;
    steps.clear(area(&steps), Some(Color::TRANSPARENT), None, None);
    canvas.bind(&mirrors.steps, "dioramaNormals", normals)?;
    canvas.draw_with_depth(&steps, &mirrors.steps, &depth)?;

    let copied = canvas.target("frame copy", 0, PixelKind::RGB10A2)?;
    copy(canvas.ctx.framebuffer, &copied);
    canvas.bind(&mirrors.surfaces, "dioramaFrame", colour(&copied))?;
    canvas.bind(&mirrors.surfaces, "dioramaNormals", normals)?;
    canvas.bind(&mirrors.surfaces, "dioramaSteps", colour(&steps))?;
    canvas.draw_with_depth(canvas.ctx.framebuffer, &mirrors.surfaces, &depth)
}
