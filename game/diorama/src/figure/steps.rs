//! The figures' steps of the frame.

use super::{
    Batch,
    batch::Run,
    placed::{Class, Figures, Placed},
};
use crate::{
    Technique,
    assets::skeleton::layers::LayerBlend,
    frame::{
        Frame,
        order::{Place, Step},
        stencil::{GROUND, NO_INK, SOLID, Stencil, TOOL, stamp},
        survey::Survey,
        view::Eye,
    },
    prelude::*,
    shading::{Draw, Program, Uniforms, blended, invisible, no_depth_test, over, writing_depth},
    status,
    warm_up::Shaders,
};
use fyrox::{core::math::frustum::Frustum, graphics::BlendFactor, scene::mesh::RenderPath};

pub(super) const SHADER: &str = include_str!("figure.shader");

static CUTOUT: Program = Program::new(SHADER, "Cutout", writing_depth);
static PLAIN_CUTOUT: Program = Program::new(SHADER, "Cutout", writing_depth).defining("PLAIN");
static OVERLAY: Program = Program::new(SHADER, "Overlay", |state| {
    no_depth_test(over(state)).never_on(TOOL)
});
static GROUND_STAMP: Program = Program::new(SHADER, "Stamp", |state| stamp(state, GROUND));
static NO_INK_STAMP: Program = Program::new(SHADER, "NoInk", |state| stamp(state, NO_INK));
static BLENDED: Program = Program::new(SHADER, "Blended", over);
static PLAIN_BLENDED: Program = Program::new(SHADER, "Blended", over).defining("PLAIN");
static UNLIT_BLENDED: Program = Program::new(SHADER, "Blended", over).defining("PLAIN_UNLIT");
static MULTIPLIED: Program = Program::new(SHADER, "Blended", |state| {
    blended(state, BlendFactor::DstColor, BlendFactor::OneMinusSrcAlpha)
});
static SCREENED: Program = Program::new(SHADER, "Blended", |state| {
    blended(state, BlendFactor::One, BlendFactor::OneMinusSrcColor)
});
/// Beings come from back to front, and their leaning depths may cross: the nearest being wins.
static DEPTH: Program = Program::new(SHADER, "Depth", |state| {
    writing_depth(no_depth_test(invisible(state)))
        .never_on(TOOL)
        .clearing()
});
static XRAY: Program = Program::new(SHADER, "Xray", |state| {
    no_depth_test(over(state)).only_on(SOLID).clearing()
});
static GLOW: Program = Program::new(SHADER, "Glow", |state| no_depth_test(over(state)));
static SUN_SHADOW: Program = Program::new(SHADER, "SunShadow", writing_depth);
static LAMP_SHADOW: Program = Program::new(SHADER, "LampShadow", writing_depth);

static SHADOW_PASSES: [(&str, &Program); 3] = [
    ("DirectionalShadow", &SUN_SHADOW),
    ("SpotShadow", &LAMP_SHADOW),
    ("PointShadow", &LAMP_SHADOW),
];

pub(crate) fn warm_up(shaders: &mut Shaders) {
    shaders.add(&[&CUTOUT, &PLAIN_CUTOUT], "GBuffer");
    shaders.add(
        &[&OVERLAY, &GROUND_STAMP, &NO_INK_STAMP, &DEPTH, &XRAY, &GLOW],
        "Forward",
    );
    shaders.add(
        &[
            &BLENDED,
            &PLAIN_BLENDED,
            &UNLIT_BLENDED,
            &MULTIPLIED,
            &SCREENED,
        ],
        "Forward",
    );
    for (pass, program) in SHADOW_PASSES {
        shaders.add(&[program], pass);
    }
}

/// Submits the world's figures that are in view.
pub(crate) fn submit(ctx: &mut RenderContext, frame: &Frame) {
    let Some(batch) = batch_in_view(ctx, frame, &frame.survey, &frame.figures) else {
        return;
    };
    for (n, run) in batch.runs.iter().enumerate() {
        let draw_within = |frustum, program, place| {
            batch.draw(run, frustum, |surface| {
                Draw::new(surface, program, place, &frame.shared)
            })
        };
        let draw = |program, place| draw_within(ctx.frustum, program, place);
        let overlaid = |program, place| {
            Some(status::bind(
                draw(program, place)?,
                run.paint.status.as_ref(),
            ))
        };
        let at = |step: Step| step.nth(n as u64);
        let class = run.paint.class;
        let opaque = matches!(class, Class::Tile | Class::Cutout);
        let xrayed = run.needs.xray && frame.on(Technique::Xray) && frame.survey.has_solids;

        let colour = match class {
            Class::Tile | Class::Cutout => draw(run.cutting_out(), at(Step::Cutouts)),
            Class::Being => overlaid(run.blending(), at(Step::BeingColour)),
            Class::Water => overlaid(run.blending(), at(Step::Water)),
            Class::Blended => overlaid(run.blending(), run.among_engines()),
        };
        let when = |needed: bool, program, step| needed.then(|| draw(program, at(step))).flatten();
        let overlay = opaque && (run.needs.unlit || run.paint.status.is_some());
        let marked = frame.marked.as_ref().filter(|_| class == Class::Tile);
        let draws = [
            colour,
            overlay
                .then(|| overlaid(&OVERLAY, at(Step::Overlays)))
                .flatten(),
            marked.and_then(|it| draw_within(Some(it), &GROUND_STAMP, at(Step::GroundStamps))),
            when(
                class == Class::Cutout && frame.inked,
                &NO_INK_STAMP,
                Step::NoInkStamps,
            ),
            when(
                class == Class::Being && run.needs.depth && run.paint.blend == LayerBlend::Normal,
                &DEPTH,
                Step::BeingDepth,
            ),
            when(
                xrayed && run.paint.blend == LayerBlend::Normal,
                &XRAY,
                Step::Xray,
            ),
        ];
        frame.glow.borrow_mut().extend(when(
            run.needs.glow && frame.glowing,
            &GLOW,
            Step::BeingColour,
        ));
        draws
            .into_iter()
            .flatten()
            .for_each(|draw| draw.submit(ctx.storage));
    }
}

/// Submits the figures on a first-person tool. They need only their colour: the tool's own steps
/// do the rest.
pub(crate) fn submit_in_tool(ctx: &mut RenderContext, frame: &Frame, survey: &Survey) {
    frame
        .on_tool
        .replace(Figures::new(survey, ctx.graph, frame));
    let Some(batch) = batch_in_view(ctx, frame, survey, &frame.on_tool.borrow()) else {
        return;
    };
    for (n, run) in batch.runs.iter().enumerate() {
        let (program, place) = match run.paint.class {
            Class::Tile | Class::Cutout if !run.needs.unlit => {
                (run.cutting_out(), Step::Cutouts.nth(n as u64))
            }
            Class::Blended => (run.blending(), run.among_engines()),
            _ => (run.blending(), Step::BeingColour.nth(n as u64)),
        };
        if let Some(draw) = batch.draw(run, None, |surface| {
            Draw::new(surface, program, place, &frame.shared)
        }) {
            status::bind(draw, run.paint.status.as_ref()).submit(ctx.storage);
        }
    }
}

/// Submits every cut-out to the shadow map that the engine is drawing.
pub(crate) fn submit_shadows(ctx: &mut RenderContext, frame: &Frame) {
    if !frame.on(Technique::CardShadows) {
        return;
    }
    let casts = |figure: &Placed| figure.casts_shadows;
    let casters = || Batch::new(&frame.figures.all, casts, ctx, frame, &[]);
    let pass = SHADOW_PASSES
        .into_iter()
        .find(|&(pass, _)| pass == ctx.render_pass_name.as_str());
    let (Some(batch), Some((pass, program))) = (frame.casters.get_or_init(casters), pass) else {
        return;
    };
    let light = Eye::new(ctx.observer_position);
    let lamp = (pass != "DirectionalShadow").then_some(light.position);
    let view = light.uniforms(&frame.stance, frame.time);
    let shadow = Uniforms::default().with("bias", frame.lights.shadow_bias(lamp));
    for run in batch.runs.iter() {
        let new =
            |surface| Draw::for_pass(surface, program, pass, Step::Cutouts.place(), &frame.shared);
        if let Some(draw) = batch.draw(run, ctx.frustum, new) {
            draw.set("dioramaView", &view)
                .set("dioramaShadow", &shadow)
                .submit(ctx.storage);
        }
    }
}

fn batch_in_view(
    ctx: &RenderContext,
    frame: &Frame,
    survey: &Survey,
    figures: &Figures,
) -> Option<Batch> {
    let index = |&other| ctx.calculate_sorting_index(ctx.graph.node(other).global_position());
    let mut others: List<_> = survey.blended.iter().map(index).collect();
    others.sort_unstable();
    Batch::new(
        &figures.all,
        |figure| figure.is_in(ctx.frustum),
        ctx,
        frame,
        &others,
    )
}

impl Run {
    /// See `D_EXTRAS` in fragment.glsl.
    fn is_plain(&self) -> bool {
        let paint = &self.paint;
        let has_maps = paint.normal_map.is_some() || paint.emission_map.is_some();
        !has_maps && paint.status.is_none() && !paint.premultiplied
    }

    fn cutting_out(&self) -> &'static Program {
        if self.is_plain() {
            &PLAIN_CUTOUT
        } else {
            &CUTOUT
        }
    }

    fn blending(&self) -> &'static Program {
        match self.paint.blend {
            LayerBlend::Multiply => &MULTIPLIED,
            LayerBlend::Screen => &SCREENED,
            _ if !self.is_plain() => &BLENDED,
            _ if self.needs.lit => &PLAIN_BLENDED,
            _ => &UNLIT_BLENDED,
        }
    }

    fn among_engines(&self) -> Place {
        Place {
            path: RenderPath::Forward,
            sort_index: self.sort_index,
        }
    }
}

impl Batch {
    /// Completes the draw that `new` begins for a run's surface. `None` for a field out of view.
    fn draw(
        &self,
        run: &Run,
        frustum: Option<&Frustum>,
        new: impl FnOnce(fyrox::scene::mesh::surface::SurfaceResource) -> Draw,
    ) -> Option<Draw> {
        let draw = match &run.field {
            Some(field) => {
                let triangles = field
                    .baked
                    .triangles_in(frustum, field.transform, field.reach)?;
                new(field.baked.surface.clone())
                    .triangles(triangles)
                    .bind("cards", field.baked.cards.clone())
            }
            None => new(self.surface.clone()).triangles(run.triangles.clone()),
        };
        let paint = &run.paint;
        let uniforms = Uniforms::default()
            .with(
                "fieldRecord",
                run.field.as_ref().map_or(-1, |field| field.record),
            )
            .with("premultiplied", paint.premultiplied)
            .with("additive", paint.blend == LayerBlend::Additive)
            .with("multiplies", paint.blend == LayerBlend::Multiply)
            .with("hasNormalMap", paint.normal_map.is_some())
            .with("hasEmissionMap", paint.emission_map.is_some())
            .with("hasStatus", paint.status.is_some());
        Some(
            draw.set("run", &uniforms)
                .bind("dioramaRecords", self.records.clone())
                .bind("art", paint.texture.clone())
                .bind("normalMap", paint.normal_map.clone())
                .bind("emissionMap", paint.emission_map.clone()),
        )
    }
}
