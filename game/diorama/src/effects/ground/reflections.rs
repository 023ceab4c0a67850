//! Water that mirrors, by a screen-space march over the water's own pixels.
//!
//! A forward shader cannot read the frame, so the surface is drawn twice. Among the forward steps it
//! tints its bed and zeroes the frame's alpha, which whatever is then blended over it raises again.
//! The render pass draws it once more from a copy of the frame, and that alpha says how much of
//! each pixel is still open water.

use crate::{
    Ground,
    effects::{Effect, clouds::CLOUDS_GLSL, fog::FOG_GLSL, noise::NOISE_GLSL},
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, Wraps,
        canvas::{Canvas, Outcome, colour, copy},
        glsl, group, linear, no_depth_test, shader_file, texture,
    },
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
    let textures = ["dioramaNormals", "dioramaOverview"];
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
static SURFACE: Program = Program::new(&SHADER, "Surface", replacing).wrapping(Wraps::Any);

static DEPTH_SHADER: ShaderFile = shader_file!("depth.shader", FULL_SCREEN_GLSL);
static COPY_DEPTH: Program =
    Program::new(&DEPTH_SHADER, "Copy", no_depth_test).in_pass(EnginePass::Post);
static OVERVIEW: Program =
    Program::new(&DEPTH_SHADER, "Overview", no_depth_test).in_pass(EnginePass::Post);

pub(crate) static REFLECTIONS: Effect = Effect {
    programs: &[&BODY, &SURFACE, &COPY_DEPTH, &OVERVIEW],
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

/// A mesh of `water`, as its draw among the forward steps and its draw for [`draw`].
pub(super) fn draws(water: &Ground, mesh: &Draw, view: &View) -> [Option<Draw>; 2] {
    let values = uniforms(water);
    [&BODY, &SURFACE].map(|program| {
        let draw = mesh.wrap(program, Step::OpenWater.key(), &view.uniforms)?;
        Some(draw.set("dioramaWater", &values))
    })
}

/// The values of `dioramaWater`.
pub(crate) fn uniforms(water: &Ground) -> Uniforms {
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

/// Draws the water's `surfaces` over the frame. They read the G-buffer's depth, where sprites
/// stand upright: a mirrored ray would pass over the leaning depth that the frame has.
/// `characters` add to a copy of it those that it lacks, which are the unlit ones.
pub(crate) fn draw(canvas: &mut Canvas, surfaces: &[Draw], characters: &[Draw]) -> Outcome<()> {
    if surfaces.is_empty() {
        return Ok(());
    }
    let mut depth = canvas.ctx.depth_texture.clone();
    if !characters.is_empty() {
        let whole = canvas.target("mirror depth", 0, PixelKind::R32F)?;
        canvas.draw(&COPY_DEPTH, &whole, &[&depth], &[])?;
        canvas.draw_with_depth(&whole, characters, &depth)?;
        depth = colour(&whole).clone();
    }
    let normals = canvas.ctx.normal_texture;
    let overview = canvas.target("mirror overview", 1, PixelKind::R32F)?;
    canvas.draw(&OVERVIEW, &overview, &[&depth, normals], &[])?;
    let copied = canvas.target("frame copy", 0, PixelKind::RGB10A2)?;
    copy(canvas.ctx.framebuffer, &copied);
    for (name, texture) in [
        ("dioramaFrame", colour(&copied)),
        ("dioramaNormals", normals),
        ("dioramaOverview", colour(&overview)),
    ] {
        let texture = canvas.as_resource(texture)?;
        for surface in surfaces {
            surface.material.data_ref().bind(name, texture.clone());
        }
    }
    canvas.draw_with_depth(canvas.ctx.framebuffer, surfaces, &depth)
}
