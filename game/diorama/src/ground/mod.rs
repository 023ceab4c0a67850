//! Ground and water: what figures stand on, and marks lie on.

mod heights;
mod terrain;

use crate::{
    CloudsResource,
    frame::{
        self, Frame, Purpose, STENCIL_SHADER,
        order::Step,
        stencil::{GROUND, stamp},
        wrap,
    },
    prelude::*,
    shading::{Draw, Program, Uniforms, linear, over},
    warm_up::Shaders,
};
pub(crate) use terrain::{Footing, Terrain};

static STAMP: Program = Program::new(STENCIL_SHADER, "Stamp", |host| stamp(host, GROUND));
/// It writes no depth, so that the bank, not the surface, decides what of a wader is hidden.
static WATER: Program = Program::new(include_str!("water.shader"), "Surface", over);

/// What a [`Ground`] is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b61")]
#[non_exhaustive]
pub enum GroundKind {
    /// Its children keep their materials. They take marks, and never cut a figure's feet.
    #[default]
    Land,
    /// Its children are the water's surface. Figures and marks on it sink to the land below.
    Water,
}

/// Marks the meshes and flat cards under it as ground, or as water.
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b60")]
pub struct Ground {
    base: Base,
    /// Land or water.
    pub kind: InheritableVariable<GroundKind>,
    /// The water's colour. Its alpha is how much it hides at a depth of 30 cm.
    pub water_colour: InheritableVariable<Color>,
    /// The colour of the water's shoreline and ripples.
    pub foam_colour: InheritableVariable<Color>,
    /// The furthest that a figure sinks in the water, in metres.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub wading_depth: InheritableVariable<f32>,
    /// The cloud shadows while `Stage::focus` is on this ground, in place of the stage's own.
    pub clouds: InheritableVariable<Option<CloudsResource>>,
    #[reflect(hidden)]
    heights: heights::Cache,
}

node_plumbing!(Ground: kind, water_colour, foam_colour, wading_depth, clouds);

impl Default for Ground {
    fn default() -> Self {
        Self {
            base: Base::default(),
            kind: Default::default(),
            water_colour: Color::from_rgba(47, 127, 140, 190).into(),
            foam_colour: Color::from_rgba(220, 245, 240, 200).into(),
            wading_depth: 0.5.into(),
            clouds: None.into(),
            heights: Default::default(),
        }
    }
}

impl Ground {
    pub(crate) fn warm_up(&self, shaders: &mut Shaders, surface: &Draw) {
        match *self.kind {
            GroundKind::Land if !surface.is_opaque_surface() => {}
            GroundKind::Land => shaders.graft(surface, &[&STAMP], Step::GroundStamps),
            GroundKind::Water => shaders.graft(surface, &[&WATER], Step::Water),
        }
    }

    /// The water's surface, in the shape of a child's draw.
    fn water(&self, shape: &Draw, frame: &Frame) -> Option<Draw> {
        let colours = Uniforms::default()
            .vec4("body", linear(*self.water_colour))
            .vec4("foam", linear(*self.foam_colour));
        Some(
            shape
                .graft(&WATER, Step::Water.place(), &frame.shared)?
                .set("dioramaWater", &colours),
        )
    }
}

impl NodeTrait for Ground {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let frame = match (frame::enter(ctx), *self.kind) {
            (Purpose::Camera(frame), _) => frame,
            (Purpose::Shadow(_), GroundKind::Water) => return RdcControlFlow::Break,
            _ => return RdcControlFlow::Continue,
        };
        for draw in wrap::draws_under(ctx, &frame, self).take_all() {
            let ours = match *self.kind {
                GroundKind::Land if draw.is_opaque_surface() && frame.marked.is_some() => {
                    draw.graft(&STAMP, Step::GroundStamps.place(), &frame.shared)
                }
                GroundKind::Water if draw.place.is_engines() && draw.placed_by_matrix => {
                    self.water(&draw, &frame)
                        .into_iter()
                        .for_each(|water| water.submit(ctx.storage));
                    continue;
                }
                _ => None,
            };
            ours.into_iter()
                .chain([draw])
                .for_each(|draw| draw.submit(ctx.storage));
        }
        RdcControlFlow::Break
    }

    fn validate(&self, _: &Scene) -> Result<(), String> {
        if self.children().is_empty() {
            return Err(
                "A Ground does nothing until meshes or flat cards are put under it.".into(),
            );
        }
        Ok(())
    }
}
