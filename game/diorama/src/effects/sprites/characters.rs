//! Lit rigs and being cards, which go through the G-buffer and so take every light and shadow.
//!
//! A G-buffer has one surface in a pixel, and a soft edge needs two. So where a character is
//! see-through, at its rim or while it fades, it takes every other pixel, on a checkerboard. The
//! engine lights both surfaces, glass and particles sort against both, and the render pass mixes
//! them by the character's coverage. The method is that of inferred lighting's stippled alpha.

use super::{
    CHECKERBOARD_GLSL, SHADER,
    batch::Batches,
    draws::BatchDraws,
    placed::Sprites,
    style::{Class, Route, Style},
};
use crate::{
    assets::skeleton::layers::LayerBlend,
    effects::Effect,
    gpu::{
        Draw, EnginePass, FULL_SCREEN_GLSL, Program, ShaderFile, Step,
        canvas::{Canvas, Outcome, area, colour, copy_part},
        invisible, no_depth_test, over, shader_file,
        stencil::{CHARACTER, NO_OUTLINE, Stencil, TOOL, write_stencil},
        writing_depth,
    },
    nodes::sprite::SpriteNode,
    prelude::*,
    view::{FramePart, View, Viewpoint},
};
use fyrox::graphics::{DrawParameters, gpu_texture::PixelKind};

static CORE: [Program; 2] = variants("Core", |state| writing_depth(state).setting(CHARACTER));
/// It takes only pixels that no core has, so the G-buffer keeps the depth of an opaque surface.
static RIM: [Program; 2] = variants("Rim", |state| writing_depth(state).claiming(CHARACTER));
static LAYERS: [Program; 2] = [layers("PLANAR"), layers("PLANAR PLAIN")];
static STATUS: Program = Program::new(&SHADER, "BoxStatus", |state| {
    no_depth_test(over(state)).never_on(TOOL)
});
static NO_OUTLINE_STENCIL: Program = Program::new(&SHADER, "BoxNoOutline", |state| {
    write_stencil(state, NO_OUTLINE)
});
static DEPTH: Program = Program::new(&SHADER, "BoxDepth", |state| {
    writing_depth(no_depth_test(invisible(state))).never_on(TOOL)
});
static COVERAGE: Program = Program::new(&SHADER, "Coverage", |state| no_depth_test(over(state)));

static RESOLVE_SHADER: ShaderFile =
    shader_file!("resolve.shader", FULL_SCREEN_GLSL, CHECKERBOARD_GLSL);
static CLEAR: Program =
    Program::new(&RESOLVE_SHADER, "Clear", no_depth_test).in_pass(EnginePass::Post);
static RESOLVE: Program =
    Program::new(&RESOLVE_SHADER, "Resolve", no_depth_test).in_pass(EnginePass::Post);

pub(crate) static CHARACTERS: Effect = Effect {
    programs: &[
        &CORE[0],
        &CORE[1],
        &RIM[0],
        &RIM[1],
        &LAYERS[0],
        &LAYERS[1],
        &STATUS,
        &NO_OUTLINE_STENCIL,
        &DEPTH,
        &COVERAGE,
        &CLEAR,
        &RESOLVE,
    ],
    serves: |node, _| SpriteNode::of(node).is_some(),
    ..Effect::NONE
};

/// What the render pass needs to resolve the checkerboard.
#[derive(Default)]
pub(crate) struct Checkerboard {
    /// Where in the frame it is, if anywhere.
    pub(super) part: Option<FramePart>,
    /// The draws that [`coverage`] made.
    pub(super) coverage: List<Draw>,
}

/// Those that read the art of a character with a shader of its own.
pub(super) static SHADED: [&Program; 4] = [&CORE[0], &RIM[0], &LAYERS[0], &COVERAGE];

/// A pass for any art, and then for plain art. See `D_EXTRAS` in fragment.glsl.
const fn variants(pass: &'static str, state: fn(DrawParameters) -> DrawParameters) -> [Program; 2] {
    [
        Program::new(&SHADER, pass, state).in_pass(EnginePass::GBuffer),
        Program::new(&SHADER, pass, state)
            .in_pass(EnginePass::GBuffer)
            .defining("PLAIN"),
    ]
}

const fn layers(words: &'static str) -> Program {
    Program::new(&SHADER, "Layers", |state| over(state).only_on(CHARACTER))
        .in_pass(EnginePass::GBuffer)
        .defining(words)
}

/// The draws of a batch of lit characters.
pub(super) fn draws(batch: &BatchDraws) -> [Option<Draw>; 4] {
    let variant = usize::from(batch.batch.is_plain());
    let has_status = batch.batch.key.status.is_some();
    [
        batch.at(&CORE[variant], Step::CharacterCores),
        batch.at(&RIM[variant], Step::CharacterRims),
        batch.at(&LAYERS[variant], Step::CharacterColour),
        has_status
            .then(|| batch.boxes(batch.batch.boxes.clone(), &STATUS, Step::Overlays))
            .flatten(),
    ]
}

/// The draws that read no art, and so serve the lit characters of every batch at once. They need
/// their leaning depth only `among_transparent` things.
pub(super) fn shared_draws(
    batches: &Batches,
    view: &View,
    among_transparent: bool,
) -> impl Iterator<Item = Draw> {
    let lit = || (batches.draws(view, None)).filter(|it| it.batch.key.route == Route::Deferred);
    let needs_depth = among_transparent && lit().any(|it| it.batch.needs.depth);
    let steps = [
        (view.outlined, &NO_OUTLINE_STENCIL, Step::NoOutlineStencil),
        (needs_depth, &DEPTH, Step::CharacterDepth),
    ];
    let draw = |(needed, program, step): (bool, _, _)| {
        let any = lit().next().filter(|_| needed)?;
        any.boxes(batches.boxes.clone(), program, step)
    };
    steps.map(draw).into_iter().flatten()
}

/// A batch's draw for the coverage buffer. Unlit characters are in it too, since they hide lit ones.
pub(super) fn coverage(batch: &BatchDraws) -> Option<Draw> {
    let key = &batch.batch.key;
    let covers = key.class == Class::Blended && key.blend == LayerBlend::Normal;
    covers
        .then(|| batch.at(&COVERAGE, Step::BlendedColour))
        .flatten()
}

/// The part of the frame that holds every character on the checkerboard. `None` if there is none.
pub(super) fn checkered_part(
    sprites: &Sprites,
    ctx: &RenderContext,
    view: &View,
) -> Option<FramePart> {
    let camera = Viewpoint::new(ctx.observer_position);
    let is_checkered = |style: &Style| style.batch_key.route != Route::Forward;
    // A sprite may be drawn outside its sphere when it is seen from the side, or trampled.
    let strays = camera.position != view.billboard.position
        || (sprites.styles.iter()).any(|style| is_checkered(style) && style.sway != 0.0);
    let part = |(foot, radius)| match strays {
        true => FramePart::WHOLE,
        false => camera.part_with(foot, radius),
    };
    let spheres = sprites.spheres(is_checkered, ctx.frustum);
    spheres.map(part).reduce(FramePart::union)
}

/// Turns the checkerboard into plain blending.
pub(crate) fn resolve(canvas: &mut Canvas, board: &Checkerboard) -> Outcome<()> {
    let Some(part) = board.part else {
        return Ok(());
    };
    let frame = canvas.ctx.framebuffer;
    // A pixel reads its neighbours.
    let part = part.pixels(area(frame).size, 2);
    let covered = canvas.target("coverage", 0, PixelKind::RGBA8)?;
    canvas.draw_part(&CLEAR, (&covered, part), &[], &[])?;
    canvas.draw_all(&covered, &board.coverage)?;
    let checkered = canvas.target("frame copy", 0, PixelKind::RGB10A2)?;
    copy_part(frame, &checkered, part);
    let sources = [colour(&checkered), colour(&covered)];
    canvas.draw_part(&RESOLVE, (frame, part), &sources, &[])
}
