//! The sprites' steps of the frame.

use super::{
    SHADER,
    batch::{Batch, Batches},
    characters,
    draws::BatchDraws,
    placed::Sprites,
    sorting::SortFor,
    style::{Class, Route},
    water,
};
use crate::{
    Technique,
    assets::skeleton::layers::LayerBlend,
    effects::Effect,
    gpu::{
        Draw, EnginePass, Program, SortKey, Step, Uniforms, blended, invisible, no_depth_test,
        over,
        stencil::{GROUND, NO_OUTLINE, SOLID, Stencil, TOOL, write_stencil},
        writing_depth,
    },
    nodes::sprite::SpriteNode,
    prelude::*,
    view::{SceneQuery, View, Viewpoint},
};
use fyrox::{
    graphics::{BlendFactor, DrawParameters},
    scene::mesh::RenderPath,
};

static CUTOUT: Program =
    Program::new(&SHADER, "Cutout", writing_depth).in_pass(EnginePass::GBuffer);
static PLAIN_CUTOUT: Program = Program::new(&SHADER, "Cutout", writing_depth)
    .defining("PLAIN")
    .in_pass(EnginePass::GBuffer);
static SOFT_PIXELS: Program = Program::new(&SHADER, "Soft", over).in_pass(EnginePass::GBuffer);
/// A tile may have nothing under it, and is then the surface that the engine lights.
static SOFT_TILE_PIXELS: Program =
    Program::new(&SHADER, "Soft", |state| writing_depth(over(state))).in_pass(EnginePass::GBuffer);
static OVERLAY: Program = Program::new(&SHADER, "Overlay", |state| {
    no_depth_test(over(state)).never_on(TOOL)
});
static GROUND_STENCIL: Program = Program::new(&SHADER, "GroundStencil", |state| {
    write_stencil(state, GROUND)
});
static NO_OUTLINE_STENCIL: Program = Program::new(&SHADER, "NoOutline", |state| {
    write_stencil(state, NO_OUTLINE)
});
static BLENDED: Program = Program::new(&SHADER, "Blended", over_world);
static PLAIN_BLENDED: Program = Program::new(&SHADER, "Blended", over_world).defining("PLAIN");
static UNLIT_BLENDED: Program =
    Program::new(&SHADER, "Blended", over_world).defining("PLAIN_UNLIT");
static WATER: Program = Program::new(&SHADER, "Blended", over_world).defining("WATER");
static MULTIPLIED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::DstColor, BlendFactor::OneMinusSrcAlpha).never_on(TOOL)
});
static SCREENED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::One, BlendFactor::OneMinusSrcColor).never_on(TOOL)
});
/// Sprites come from back to front, and their leaning depths may cross, so the last one wins.
static DEPTH: Program = Program::new(&SHADER, "Depth", |state| {
    writing_depth(no_depth_test(invisible(state)))
        .never_on(TOOL)
        .clearing()
});
pub(crate) static SILHOUETTE: Program = Program::new(&SHADER, "Xray", |state| {
    no_depth_test(over(state)).only_on(SOLID).clearing()
});
static GLOW: Program = Program::new(&SHADER, "Glow", |state| no_depth_test(over(state)));
static SUN_SHADOW: Program =
    Program::new(&SHADER, "SunShadow", writing_depth).in_pass(EnginePass::DirectionalShadow);
static SPOT_SHADOW: Program =
    Program::new(&SHADER, "LampShadow", writing_depth).in_pass(EnginePass::SpotShadow);
static POINT_SHADOW: Program =
    Program::new(&SHADER, "LampShadow", writing_depth).in_pass(EnginePass::PointShadow);

fn over_world(state: DrawParameters) -> DrawParameters {
    over(state).never_on(TOOL)
}

/// The pipeline places the sprites and calls [`submit`], since other steps need what they make.
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &CUTOUT,
        &PLAIN_CUTOUT,
        &SOFT_PIXELS,
        &SOFT_TILE_PIXELS,
        &OVERLAY,
        &GROUND_STENCIL,
        &NO_OUTLINE_STENCIL,
        &BLENDED,
        &PLAIN_BLENDED,
        &UNLIT_BLENDED,
        &WATER,
        &MULTIPLIED,
        &SCREENED,
        &DEPTH,
        &GLOW,
        &SUN_SHADOW,
        &SPOT_SHADOW,
        &POINT_SHADOW,
    ],
    serves: |node| SpriteNode::of(node).is_some(),
    ..Effect::NONE
};

/// The programs that read the art of any sprite with a shader of its own, of a cut-out, and of a blended one.
pub(super) static SHADED: [&Program; 5] =
    [&SILHOUETTE, &GLOW, &SUN_SHADOW, &SPOT_SHADOW, &POINT_SHADOW];
pub(super) static SHADED_CUTOUT: [&Program; 2] = [&CUTOUT, &OVERLAY];
pub(super) static SHADED_BLENDED: [&Program; 2] = [&BLENDED, &DEPTH];

/// The draws that the render pass makes.
#[derive(Default)]
pub(crate) struct LateDraws {
    pub glow: List<Draw>,
    /// Empty unless a character is on the checkerboard.
    pub coverage: List<Draw>,
    /// The surfaces of water that mirrors.
    pub mirrors: List<Draw>,
    /// The depth of the unlit characters that it may mirror.
    pub mirrored: List<Draw>,
}

/// Submits the world's sprites that are in view.
pub(crate) fn submit(ctx: &mut RenderContext, view: &View, sprites: &Sprites) -> LateDraws {
    let mut late = LateDraws::default();
    let Some(batches) = batch_in_view(ctx, view, &view.nodes, sprites) else {
        return late;
    };
    let is_checkered = batches.list.iter().any(characters::is_checkered);
    for draws in batches.draws(view, ctx.frustum) {
        let Batch { key, needs, .. } = draws.batch;
        let mut submit = |draws: &mut [Option<Draw>]| {
            draws
                .iter_mut()
                .filter_map(Option::take)
                .for_each(|draw| draw.submit(ctx.storage))
        };
        match (key.class, key.route) {
            (Class::Tile | Class::Cutout, _) => submit(&mut cutout_draws(&draws)),
            (_, Route::Deferred) => submit(&mut characters::draws(&draws)),
            _ => submit(&mut forward_draws(&draws)),
        }
        if needs.xray
            && key.blend == LayerBlend::Normal
            && view.on(Technique::Xray)
            && view.nodes.has_solids
        {
            submit(&mut [draws.at(&SILHOUETTE, Step::Xray)]);
        }
        if let Some([body, surface]) = water::draws(&draws, ctx.graph) {
            body.submit(ctx.storage);
            late.mirrors.push(surface);
        }
        if key.route != Route::Deferred && draws.batch.writes_depth() {
            late.mirrored.extend(water::mirror_depth(&draws, ctx.graph));
        }
        late.glow.extend(glow(&draws));
        if is_checkered {
            late.coverage.extend(characters::coverage(&draws));
        }
    }
    late
}

fn cutout_draws(draws: &BatchDraws) -> [Option<Draw>; 5] {
    let (batch, view) = (draws.batch, draws.view);
    let when = |needed: bool, program, step| needed.then(|| draws.at(program, step)).flatten();
    let mut near_decals = *draws;
    near_decals.frustum = view
        .decal_bounds
        .as_ref()
        .filter(|_| batch.key.class == Class::Tile);
    let soft = match batch.key.class {
        Class::Tile => &SOFT_TILE_PIXELS,
        _ => &SOFT_PIXELS,
    };
    [
        draws.at(batch.cutting_out(), Step::Cutouts),
        when(batch.needs.soft, soft, Step::SoftPixels),
        when(
            batch.needs.unlit || batch.key.status.is_some(),
            &OVERLAY,
            Step::Overlays,
        ),
        near_decals
            .frustum
            .and_then(|_| near_decals.unshaded(&GROUND_STENCIL, Step::GroundStencil)),
        (batch.key.class == Class::Cutout && view.outlined)
            .then(|| draws.unshaded(&NO_OUTLINE_STENCIL, Step::NoOutlineStencil))
            .flatten(),
    ]
}

fn forward_draws(draws: &BatchDraws) -> [Option<Draw>; 2] {
    let batch = draws.batch;
    [
        match batch.key.class {
            Class::Water => draws.at(batch.blending(), Step::Water),
            Class::Transparent => draws.with_key(batch.blending(), batch.engine_sorted()),
            _ => draws.at(batch.blending(), Step::BlendedColour),
        },
        batch
            .writes_depth()
            .then(|| draws.at(&DEPTH, Step::BlendedDepth))
            .flatten(),
    ]
}

fn glow(draws: &BatchDraws) -> Option<Draw> {
    let glows = draws.batch.needs.glow && draws.view.glowing;
    glows
        .then(|| draws.at(&GLOW, Step::BlendedColour))
        .flatten()
}

/// Submits the sprites on a first-person tool, and returns their draws for the glow buffer. They
/// need only their colour: the tool's own steps do the rest.
pub(crate) fn submit_on_tool(
    ctx: &mut RenderContext,
    view: &View,
    nodes: &SceneQuery,
) -> List<Draw> {
    let sprites = Sprites::place(nodes, ctx.graph, view, true);
    let batches = batch_in_view(ctx, view, nodes, &sprites);
    let mut glowing = List::default();
    for draws in batches.iter().flat_map(|batches| batches.draws(view, None)) {
        let batch = draws.batch;
        let draw = match batch.key.class {
            Class::Tile | Class::Cutout if !batch.needs.unlit => {
                draws.at(batch.cutting_out(), Step::Cutouts)
            }
            Class::Transparent => draws.with_key(batch.blending(), batch.engine_sorted()),
            _ => draws.at(batch.blending(), Step::BlendedColour),
        };
        draw.into_iter().for_each(|draw| draw.submit(ctx.storage));
        glowing.extend(glow(&draws));
    }
    glowing
}

/// Submits each sprite within the context's frustum that casts a shadow, as a cut-out.
pub(crate) fn submit_casters_as_cutouts(ctx: &mut RenderContext, view: &View, sprites: &Sprites) {
    let batches = Batches::new(
        sprites,
        sprites.casters(ctx.frustum),
        ctx,
        view,
        SortFor::Depth,
    );
    for draws in batches
        .iter()
        .flat_map(|batches| batches.draws(view, ctx.frustum))
    {
        let draw = draws.at(draws.batch.cutting_out(), Step::Cutouts);
        draw.into_iter().for_each(|draw| draw.submit(ctx.storage));
    }
}

/// Batches every sprite that casts a shadow, in view or not.
pub(crate) fn batch_casters(
    ctx: &RenderContext,
    view: &View,
    sprites: &Sprites,
) -> Option<Batches> {
    view.on(Technique::CardShadows)
        .then(|| Batches::new(sprites, sprites.casters(None), ctx, view, SortFor::Depth))?
}

/// Submits `batches` to the shadow map that the engine is drawing.
pub(crate) fn submit_shadows(
    ctx: &mut RenderContext,
    view: &View,
    batches: &Batches,
    pass: EnginePass,
) {
    let light = Viewpoint::new(ctx.observer_position);
    let (program, lamp) = match pass {
        EnginePass::SpotShadow => (&SPOT_SHADOW, Some(light.position)),
        EnginePass::PointShadow => (&POINT_SHADOW, Some(light.position)),
        _ => (&SUN_SHADOW, None),
    };
    let from_light = light.uniforms(&view.billboard, view.time);
    let shadow = Uniforms::default().with("bias", view.lights.shadow_bias(lamp));
    for draws in batches.draws(view, ctx.frustum) {
        // A layer that adds light or tints what is behind it casts nothing.
        if draws.batch.key.blend == LayerBlend::Normal
            && let Some(draw) = draws.with_key(program, Step::Cutouts.key())
        {
            draw.set("dioramaView", &from_light)
                .set("dioramaShadow", &shadow)
                .submit(ctx.storage);
        }
    }
}

fn batch_in_view(
    ctx: &RenderContext,
    view: &View,
    nodes: &SceneQuery,
    sprites: &Sprites,
) -> Option<Batches> {
    let mut classes = sprites.styles.iter().map(|style| style.batch_key.class);
    let others = match classes.any(|class| class == Class::Transparent) {
        true => nodes.transparent_sort_indices(ctx),
        false => List::default(),
    };
    Batches::new(
        sprites,
        sprites.within(ctx.frustum),
        ctx,
        view,
        SortFor::Colour(&others),
    )
}

impl Batch {
    /// See `D_EXTRAS` in fragment.glsl.
    pub(super) fn is_plain(&self) -> bool {
        let key = &self.key;
        let has_maps = key.normal_map.is_some() || key.emission_map.is_some();
        let has_effects = key.status.is_some() || key.shader.is_some();
        let has_odd_art = key.premultiplied || key.has_dark_tint || self.mipmaps.is_none();
        !has_maps && !has_effects && !has_odd_art
    }

    fn writes_depth(&self) -> bool {
        self.key.class == Class::Blended && self.needs.depth && self.key.blend == LayerBlend::Normal
    }

    fn cutting_out(&self) -> &'static Program {
        if self.is_plain() {
            &PLAIN_CUTOUT
        } else {
            &CUTOUT
        }
    }

    fn blending(&self) -> &'static Program {
        match self.key.blend {
            LayerBlend::Multiply => &MULTIPLIED,
            LayerBlend::Screen => &SCREENED,
            _ if self.key.class == Class::Water => &WATER,
            _ if !self.is_plain() => &BLENDED,
            _ if self.needs.lit => &PLAIN_BLENDED,
            _ => &UNLIT_BLENDED,
        }
    }

    fn engine_sorted(&self) -> SortKey {
        SortKey {
            path: RenderPath::Forward,
            sort_index: self.sort_index,
        }
    }
}
