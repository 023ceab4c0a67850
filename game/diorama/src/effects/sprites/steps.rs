//! The sprites' steps of the frame.

use super::{
    batch::{Batch, Batches},
    characters::{self, Checkerboard},
    draws::BatchDraws,
    placed::Sprites,
    programs::{self, Depth},
    sorting::SortFor,
    style::{Class, Route},
    water,
};
use crate::{
    Technique,
    assets::skeleton::layers::LayerBlend,
    effects::ground::reflections::Mirrors,
    gpu::{Draw, SortKey, Step},
    prelude::*,
    view::{SceneQuery, View},
};
use fyrox::scene::mesh::RenderPath;

/// The draws that the render pass makes.
#[derive(Default)]
pub(crate) struct LateDraws {
    pub glow: List<Draw>,
    pub checkerboard: Checkerboard,
    pub mirrors: Mirrors,
}

/// Submits the world's sprites that are in view.
pub(crate) fn submit(ctx: &mut RenderContext, view: &View, sprites: &Sprites) -> LateDraws {
    let mut late = LateDraws::default();
    let Some(batches) = batch_in_view(ctx, view, &view.nodes, sprites) else {
        return late;
    };
    late.checkerboard.part = characters::checkered_part(sprites, ctx, view);
    let among_transparent = sprites.has_transparent() || view.nodes.may_draw_transparent();
    for draw in characters::shared_draws(&batches, view, among_transparent) {
        draw.submit(ctx.storage);
    }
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
            submit(&mut [draws.at(&programs::SILHOUETTE, Step::Xray)]);
        }
        submit(&mut [water::body(&draws, ctx.graph, &mut late.mirrors)]);
        if key.route != Route::Deferred && draws.batch.writes_depth() {
            late.mirrors
                .characters
                .extend(water::mirror_depth(&draws, ctx.graph));
        }
        late.glow.extend(glow(&draws));
        if late.checkerboard.part.is_some() {
            late.checkerboard
                .coverage
                .extend(characters::coverage(&draws));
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
    let step = match batch.key.class {
        Class::Tile => Step::Tiles,
        _ => Step::Cutouts,
    };
    [
        draws.at(batch.cutting_out(batch.depth), step),
        when(batch.needs.soft, batch.softening(), Step::SoftPixels),
        when(
            batch.needs.unlit || batch.key.status.is_some(),
            batch.overlaying(),
            Step::Overlays,
        ),
        near_decals
            .frustum
            .and_then(|_| near_decals.unshaded(&programs::GROUND_STENCIL, Step::GroundStencil)),
        (batch.key.class == Class::Cutout && view.outlined)
            .then(|| draws.unshaded(&programs::NO_OUTLINE_STENCIL, Step::NoOutlineStencil))
            .flatten(),
    ]
}

fn forward_draws(draws: &BatchDraws) -> [Option<Draw>; 2] {
    let batch = draws.batch;
    let blending = batch.blending(batch.depth);
    [
        match batch.key.class {
            Class::Water => draws.at(blending, Step::Water),
            Class::Transparent => draws.with_key(blending, batch.engine_sorted()),
            _ => draws.at(blending, Step::BlendedColour),
        },
        batch
            .writes_depth()
            .then(|| draws.at(&programs::DEPTH, Step::BlendedDepth))
            .flatten(),
    ]
}

fn glow(draws: &BatchDraws) -> Option<Draw> {
    let glows = draws.batch.needs.glow && draws.view.glowing;
    glows
        .then(|| draws.at(&programs::GLOW, Step::BlendedColour))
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
        let blending = batch.blending(Depth::PerPixel);
        let draw = match batch.key.class {
            Class::Tile | Class::Cutout if !batch.needs.unlit => {
                draws.at(batch.cutting_out(Depth::PerPixel), Step::Cutouts)
            }
            Class::Transparent => draws.with_key(blending, batch.engine_sorted()),
            _ => draws.at(blending, Step::BlendedColour),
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
        let draw = draws.at(draws.batch.cutting_out(Depth::PerPixel), Step::Cutouts);
        draw.into_iter().for_each(|draw| draw.submit(ctx.storage));
    }
}

fn batch_in_view(
    ctx: &RenderContext,
    view: &View,
    nodes: &SceneQuery,
    sprites: &Sprites,
) -> Option<Batches> {
    let others = match sprites.has_transparent() {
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
    fn writes_depth(&self) -> bool {
        self.key.class == Class::Blended && self.needs.depth && self.key.blend == LayerBlend::Normal
    }

    fn engine_sorted(&self) -> SortKey {
        SortKey {
            path: RenderPath::Forward,
            sort_index: self.sort_index,
        }
    }
}
