//! The sprites' steps of the frame.

use super::{
    SHADER,
    batch::{Batch, Batches},
    placed::{Class, PlacedSprite, Sprites},
};
use crate::{
    Technique,
    assets::skeleton::layers::LayerBlend,
    effects::{Effect, status},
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
use fyrox::{core::math::frustum::Frustum, graphics::BlendFactor, scene::mesh::RenderPath};

static CUTOUT: Program =
    Program::new(&SHADER, "Cutout", writing_depth).in_pass(EnginePass::GBuffer);
static PLAIN_CUTOUT: Program = Program::new(&SHADER, "Cutout", writing_depth)
    .defining("PLAIN")
    .in_pass(EnginePass::GBuffer);
static OVERLAY: Program = Program::new(&SHADER, "Overlay", |state| {
    no_depth_test(over(state)).never_on(TOOL)
});
static GROUND_STENCIL: Program = Program::new(&SHADER, "GroundStencil", |state| {
    write_stencil(state, GROUND)
});
static NO_OUTLINE_STENCIL: Program = Program::new(&SHADER, "NoOutline", |state| {
    write_stencil(state, NO_OUTLINE)
});
static BLENDED: Program = Program::new(&SHADER, "Blended", over);
static PLAIN_BLENDED: Program = Program::new(&SHADER, "Blended", over).defining("PLAIN");
static UNLIT_BLENDED: Program = Program::new(&SHADER, "Blended", over).defining("PLAIN_UNLIT");
static MULTIPLIED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::DstColor, BlendFactor::OneMinusSrcAlpha)
});
static SCREENED: Program = Program::new(&SHADER, "Blended", |state| {
    blended(state, BlendFactor::One, BlendFactor::OneMinusSrcColor)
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

/// The pipeline places the sprites and calls [`submit`], since other steps need what they make.
pub(crate) static EFFECT: Effect = Effect {
    programs: &[
        &CUTOUT,
        &PLAIN_CUTOUT,
        &OVERLAY,
        &GROUND_STENCIL,
        &NO_OUTLINE_STENCIL,
        &BLENDED,
        &PLAIN_BLENDED,
        &UNLIT_BLENDED,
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

/// Submits the world's sprites that are in view. Returns their draws for the glow buffer, which the
/// render pass fills.
pub(crate) fn submit(ctx: &mut RenderContext, view: &View, sprites: &Sprites) -> List<Draw> {
    let mut glow = List::default();
    let Some(batches) = batch_in_view(ctx, view, &view.nodes, sprites) else {
        return glow;
    };
    for (n, batch) in batches.list.iter().enumerate() {
        let draw_within = |frustum, program, key| {
            batches.draw(batch, frustum, |surface| {
                Draw::new(surface, program, key, &view.uniforms)
            })
        };
        let draw = |program, key| draw_within(ctx.frustum, program, key);
        let overlaid = |program, key| {
            Some(status::bind(
                draw(program, key)?,
                batch.batch_key.status.as_ref(),
            ))
        };
        let at = |step: Step| step.nth(n as u64);
        let class = batch.batch_key.class;
        let opaque = matches!(class, Class::Tile | Class::Cutout);
        let xrayed = batch.needs.xray && view.on(Technique::Xray) && view.nodes.has_solids;

        let colour = match class {
            Class::Tile | Class::Cutout => draw(batch.cutting_out(), at(Step::Cutouts)),
            Class::Blended => overlaid(batch.blending(), at(Step::BlendedColour)),
            Class::Water => overlaid(batch.blending(), at(Step::Water)),
            Class::Transparent => overlaid(batch.blending(), batch.engine_sorted()),
        };
        let when = |needed: bool, program, step| needed.then(|| draw(program, at(step))).flatten();
        let overlay = opaque && (batch.needs.unlit || batch.batch_key.status.is_some());
        let marked = view.decal_bounds.as_ref().filter(|_| class == Class::Tile);
        let draws = [
            colour,
            overlay
                .then(|| overlaid(&OVERLAY, at(Step::Overlays)))
                .flatten(),
            marked.and_then(|it| draw_within(Some(it), &GROUND_STENCIL, at(Step::GroundStencil))),
            when(
                class == Class::Cutout && view.outlined,
                &NO_OUTLINE_STENCIL,
                Step::NoOutlineStencil,
            ),
            when(
                class == Class::Blended
                    && batch.needs.depth
                    && batch.batch_key.blend == LayerBlend::Normal,
                &DEPTH,
                Step::BlendedDepth,
            ),
            when(
                xrayed && batch.batch_key.blend == LayerBlend::Normal,
                &SILHOUETTE,
                Step::Xray,
            ),
        ];
        glow.extend(when(
            batch.needs.glow && view.glowing,
            &GLOW,
            Step::BlendedColour,
        ));
        draws
            .into_iter()
            .flatten()
            .for_each(|draw| draw.submit(ctx.storage));
    }
    glow
}

/// Submits the sprites on a first-person tool. They need only their colour: the tool's own steps
/// do the rest.
pub(crate) fn submit_on_tool(ctx: &mut RenderContext, view: &View, nodes: &SceneQuery) {
    let sprites = Sprites::place(nodes, ctx.graph, view);
    let Some(batches) = batch_in_view(ctx, view, nodes, &sprites) else {
        return;
    };
    for (n, batch) in batches.list.iter().enumerate() {
        let (program, key) = match batch.batch_key.class {
            Class::Tile | Class::Cutout if !batch.needs.unlit => {
                (batch.cutting_out(), Step::Cutouts.nth(n as u64))
            }
            Class::Transparent => (batch.blending(), batch.engine_sorted()),
            _ => (batch.blending(), Step::BlendedColour.nth(n as u64)),
        };
        if let Some(draw) = batches.draw(batch, None, |surface| {
            Draw::new(surface, program, key, &view.uniforms)
        }) {
            status::bind(draw, batch.batch_key.status.as_ref()).submit(ctx.storage);
        }
    }
}

/// Batches every sprite that casts a shadow, in view or not.
pub(crate) fn batch_casters(
    ctx: &RenderContext,
    view: &View,
    sprites: &Sprites,
) -> Option<Batches> {
    let casts = |sprite: &PlacedSprite| sprite.casts_shadows && view.on(Technique::CardShadows);
    Batches::new(&sprites.all, casts, ctx, view, &[])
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
    for batch in batches.list.iter() {
        let new = |surface| Draw::new(surface, program, Step::Cutouts.key(), &view.uniforms);
        if let Some(draw) = batches.draw(batch, ctx.frustum, new) {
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
    let index = |&other| ctx.calculate_sorting_index(ctx.graph.node(other).global_position());
    let mut others: List<_> = nodes.transparent.iter().map(index).collect();
    others.sort_unstable();
    Batches::new(
        &sprites.all,
        |sprite| sprite.is_in(ctx.frustum),
        ctx,
        view,
        &others,
    )
}

impl Batch {
    /// See `D_EXTRAS` in fragment.glsl.
    fn is_plain(&self) -> bool {
        let batch_key = &self.batch_key;
        let has_maps = batch_key.normal_map.is_some() || batch_key.emission_map.is_some();
        !has_maps && batch_key.status.is_none() && !batch_key.premultiplied
    }

    fn cutting_out(&self) -> &'static Program {
        if self.is_plain() {
            &PLAIN_CUTOUT
        } else {
            &CUTOUT
        }
    }

    fn blending(&self) -> &'static Program {
        match self.batch_key.blend {
            LayerBlend::Multiply => &MULTIPLIED,
            LayerBlend::Screen => &SCREENED,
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

impl Batches {
    /// Completes the draw that `new` begins for a batch's surface. `None` for a field out of view.
    fn draw(
        &self,
        batch: &Batch,
        frustum: Option<&Frustum>,
        new: impl FnOnce(fyrox::scene::mesh::surface::SurfaceResource) -> Draw,
    ) -> Option<Draw> {
        let draw = match &batch.field {
            Some(field) => {
                let triangles = field
                    .baked
                    .triangles_in(frustum, field.transform, field.reach)?;
                new(field.baked.surface.clone())
                    .triangles(triangles)
                    .bind("cards", field.baked.cards.clone())
            }
            None => new(self.surface.clone()).triangles(batch.triangles.clone()),
        };
        let batch_key = &batch.batch_key;
        let uniforms = Uniforms::default()
            .with(
                "fieldInstance",
                batch.field.as_ref().map_or(-1, |field| field.instance),
            )
            .with("premultiplied", batch_key.premultiplied)
            .with("additive", batch_key.blend == LayerBlend::Additive)
            .with("multiplies", batch_key.blend == LayerBlend::Multiply)
            .with("hasNormalMap", batch_key.normal_map.is_some())
            .with("hasEmissionMap", batch_key.emission_map.is_some())
            .with("hasStatus", batch_key.status.is_some());
        Some(
            draw.set("batch", &uniforms)
                .bind("dioramaInstances", self.instances.clone())
                .bind("art", batch_key.texture.clone())
                .bind("normalMap", batch_key.normal_map.clone())
                .bind("emissionMap", batch_key.emission_map.clone()),
        )
    }
}
