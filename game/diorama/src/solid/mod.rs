//! Solids: meshes that figures can be seen through.

mod fade;

use crate::{
    Stage, StatusResource, Technique,
    frame::{
        self, Purpose, STENCIL_SHADER, node_of,
        order::Step,
        stencil::{SOLID, stamp},
        view::Eye,
        wrap,
    },
    outline,
    prelude::*,
    shading::{Draw, Program},
    status,
    warm_up::Shaders,
};
pub(crate) use fade::FADE_LIBRARY;
use fade::{Fade, may_pass_within};
use fyrox::scene::mesh::Mesh;

static STAMP: Program = Program::new(STENCIL_SHADER, "Stamp", |host| stamp(host, SOLID));

/// Gives the meshes under it, whatever their materials, x-ray silhouettes, fading, a highlight
/// and a status overlay.
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b80")]
pub struct Solid {
    base: Base,
    /// How much of its top dissolves while it hides `Stage::focus`, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fade: InheritableVariable<f32>,
    /// How much of it never dissolves, in metres above the feet of `Stage::focus`.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub stump_height: InheritableVariable<f32>,
    /// The size of a dot of the dither, in metres.
    #[reflect(min_value = 0.001, max_value = 1.0, step = 0.01)]
    pub dither_size: InheritableVariable<f32>,
    /// The colour of its outline, for something that can be used. Transparent for none.
    pub highlight: InheritableVariable<Color>,
    /// An overlay such as fire or frost.
    pub status: InheritableVariable<Option<StatusResource>>,
}

node_plumbing!(Solid: fade, stump_height, dither_size, highlight, status);

impl Default for Solid {
    fn default() -> Self {
        Self {
            base: Base::default(),
            fade: 0.75.into(),
            stump_height: 0.6.into(),
            dither_size: 0.05.into(),
            highlight: Color::TRANSPARENT.into(),
            status: None.into(),
        }
    }
}

impl Solid {
    pub(crate) fn warm_up(shaders: &mut Shaders, surface: &Draw) {
        if surface.is_opaque_surface() {
            shaders.graft(
                surface,
                &[&STAMP, &status::ON_MESH, &outline::HIGHLIGHT],
                Step::Overlays,
            );
            Fade::warm_up(shaders, surface);
        }
    }

    /// The box that holds every visible mesh under this node.
    fn bounds(&self, graph: &Graph) -> AxisAlignedBoundingBox {
        let mut bounds = AxisAlignedBoundingBox::default();
        wrap::walk(graph, self.handle(), &mut |node| {
            if node.cast::<Mesh>().is_some() && node.global_visibility() {
                bounds.add_box(node.world_bounding_box());
            }
            true
        });
        bounds
    }
}

impl NodeTrait for Solid {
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
        let Purpose::Camera(frame) = frame::enter(ctx) else {
            // A faded solid keeps its whole shadow.
            return RdcControlFlow::Continue;
        };
        let mut draws = wrap::draws_under(ctx, &frame, self);
        if draws.is_empty() {
            return RdcControlFlow::Break;
        }
        let bounds = self.bounds(ctx.graph);
        let fade = Fade::new(self, &bounds, &frame);
        let eye = Eye::new(ctx.observer_position);
        let may_hide_xrayed = frame.xrayed.iter().any(|&(foot, reach)| {
            let end = foot + eye.seen_from(foot) * foot.distance(eye.position);
            may_pass_within(reach, &bounds, foot, end)
        });
        let status = self.status.as_ref().filter(|_| frame.on(Technique::Status));
        let highlighted = self.highlight.a > 0 && frame.on(Technique::Highlight);
        let stage = node_of::<Stage>(ctx.graph, frame.survey.stage);
        let ink = stage.map_or_else(Default::default, |stage| stage.outline.clone_inner());

        let mut submit =
            |draw: Option<Draw>| draw.into_iter().for_each(|draw| draw.submit(ctx.storage));
        for draw in draws.take_all() {
            if !draw.is_opaque_surface() {
                submit(Some(draw));
                continue;
            }
            if may_hide_xrayed {
                submit(draw.graft(&STAMP, Step::SolidStamps.place(), &frame.shared));
            }
            if let Some(status) = status {
                submit(status::on_mesh(&draw, status, &bounds, &frame));
            }
            if highlighted {
                submit(outline::highlight(&draw, *self.highlight, &ink, &frame));
            }
            match &fade {
                Some(fade) if !Fade::is_on(&draw) => {
                    fade.draws(&draw, &frame).into_iter().for_each(&mut submit)
                }
                _ => submit(Some(draw)),
            }
        }
        RdcControlFlow::Break
    }

    fn validate(&self, _: &Scene) -> Result<(), String> {
        if self.children().is_empty() {
            return Err("A Solid does nothing until meshes are put under it.".into());
        }
        Ok(())
    }
}
