//! The frame: what one camera sees of a scene, and all that is submitted for it at once.
//!
//! The engine asks each node in turn for its draws. The first of our nodes that it asks, for each
//! camera and each shadow map, submits every figure, mark and full-screen step of the scene. That
//! is how separate nodes batch, and why a scene without them costs nothing.

pub(crate) mod order;
pub(crate) mod scratch;
pub(crate) mod stencil;
pub(crate) mod survey;
pub(crate) mod view;
pub(crate) mod wrap;

use crate::{
    BufferView, Mark, Stage, Technique, clouds, figure,
    ground::Terrain,
    lights::Lights,
    mark, outline,
    prelude::*,
    shading::{self, Draw, Library, Program, Shared, invisible, no_depth_test, texture},
    sway,
    warm_up::Shaders,
};
use fyrox::{
    core::math::frustum::Frustum,
    material::{
        Material, MaterialResource,
        shader::{SamplerFallback, Shader, ShaderResource},
    },
    renderer::{bundle::SurfaceInstanceData, is_shadow_pass, observer::ObserverPosition},
    scene::{
        camera::Camera,
        mesh::surface::{SurfaceData, SurfaceResource},
    },
};
use order::Step;
use std::cell::{Cell, OnceCell, Ref, RefCell};
use stencil::Stencil;
use survey::Survey;
use view::Eye;

pub(crate) const SCENE_LIBRARY: Library = Library {
    name: "scene.glsl",
    source: include_str!("scene.glsl"),
    resources: || vec![texture("fyrox_sceneDepth", SamplerFallback::White)],
};
pub(crate) const COVER_LIBRARY: Library = Library::plain("cover.glsl", include_str!("cover.glsl"));
pub(crate) const STENCIL_SHADER: &str = include_str!("stencil.shader");

static ZERO_STENCIL: Program = Program::new(STENCIL_SHADER, "Zero", |state| {
    no_depth_test(invisible(state)).clearing()
});

/// What one camera sees. It lasts while the engine draws for that camera, shadow maps included.
pub(crate) struct Frame {
    /// The camera for which figures stand: the one that looks, unless the stage froze another.
    pub stance: Eye,
    /// In seconds.
    pub time: f32,
    pub survey: Survey,
    pub terrain: Terrain,
    pub lights: Lights,
    /// The bindings that any shader may ask for.
    pub shared: Shared,
    /// The feet of `Stage::focus`.
    pub focus: Option<Vec3>,
    /// Whether outlines are drawn, and so whether anything need keep them off.
    pub inked: bool,
    /// Where the ground bit is read, if anywhere. A field of tiles is stamped only there.
    pub marked: Option<Frustum>,
    /// Every figure of the world, in view or not.
    pub figures: figure::Figures,
    /// Those of the tool that is being collected.
    pub on_tool: RefCell<figure::Figures>,
    /// The foot and reach of each figure in view that has an x-ray colour. Only a solid that may
    /// hide one need be stamped.
    pub xrayed: List<(Vec3, f32)>,
    /// Whether the stage has glow.
    pub glowing: bool,
    /// What the render pass draws into the glow buffer.
    pub glow: RefCell<List<Draw>>,
    /// Every figure that casts a shadow, built for the first shadow map and shared by the rest.
    pub casters: OnceCell<Option<figure::Batch>>,
    /// Whether a tool has submitted the full-screen steps, which serve every tool.
    pub guarded: Cell<bool>,
    off: u64,
}

/// Why the engine is asking a node for its draws.
pub(crate) enum Purpose {
    Camera(Ref<'static, Frame>),
    Shadow(Ref<'static, Frame>),
    /// The editor wants this node alone, to pick it or to outline it.
    Alone,
}

/// Tells `node` why it is asked, having submitted the batches if it is the first to be.
pub(crate) fn enter(ctx: &mut RenderContext) -> Purpose {
    let pass = ctx.render_pass_name.as_str();
    if pass == "GBuffer" {
        return Purpose::Camera(current().unwrap_or_else(|| begin(ctx)));
    }
    let Some(frame) = current().filter(|_| is_shadow_pass(pass)) else {
        shading::reclaim_materials();
        return Purpose::Alone;
    };
    if !SHADOW_TOKEN.with(Token::is_lent) {
        SHADOW_TOKEN.with(|token| token.lend(ctx));
        figure::submit_shadows(ctx, &frame);
    }
    Purpose::Shadow(frame)
}

fn begin(ctx: &mut RenderContext) -> Ref<'static, Frame> {
    let current = CURRENT.with(|&current| current);
    shading::reclaim_materials();
    current.replace(Some(Frame::new(ctx)));
    CAMERA_TOKEN.with(|token| token.lend(ctx));
    let frame = Ref::map(current.borrow(), |frame| {
        frame.as_ref().expect("set just above")
    });
    frame.submit(ctx);
    frame
}

/// The frame that the engine is drawing, if any of our nodes is in it.
pub(crate) fn current() -> Option<Ref<'static, Frame>> {
    let current = CURRENT.with(|&current| current);
    if !CAMERA_TOKEN.with(Token::is_lent) && current.take().is_some() {
        // Or they would hold the textures of a scene that is gone.
        shading::reclaim_materials();
    }
    Ref::filter_map(current.borrow(), Option::as_ref).ok()
}

pub(crate) fn warm_up(shaders: &mut Shaders) {
    shaders.add(&[&ZERO_STENCIL], "Forward");
}

impl Frame {
    fn new(ctx: &RenderContext) -> Self {
        let graph = ctx.graph;
        let root = graph.node(graph.root());
        let mut survey = Survey::under(root, ctx);
        let stage = node_of::<Stage>(graph, survey.stage);
        let off = stage.iter().flat_map(|stage| stage.off.iter());
        let off = off.fold(0, |bits, technique| bits | 1 << technique as u64);
        let on = |technique: Technique| off & 1 << technique as u64 == 0;

        let eye = Eye::new(ctx.observer_position);
        let frozen = stage.and_then(|stage| node_of::<Camera>(graph, *stage.frozen_camera));
        let stance = frozen.map_or(eye, |camera| {
            Eye::new(&ObserverPosition::from_camera(camera))
        });
        let time = stage.and_then(Stage::clock).unwrap_or(ctx.elapsed_time);
        let focus = stage.and_then(|stage| graph.try_get_node(*stage.focus).ok());
        let focus = focus.map(|node| Vec3::from(node.global_position()));
        let terrain = Terrain::new(graph, &survey.grounds, on(Technique::Water));
        survey.marks.retain(|&mark| {
            node_of::<Mark>(graph, mark).is_some_and(|mark| mark.is_in(ctx.frustum, &terrain))
        });
        let lights = Lights::new(ctx, &survey.lights, focus.unwrap_or(eye.position));

        let shows_stencil = stage.is_some_and(|stage| *stage.view == BufferView::Stencil);

        let mut shared = Shared::default();
        shared.set("dioramaView", eye.uniforms(&stance, time));
        shared.set("dioramaLights", lights.uniforms(stance.position));
        if let Some(stage) = stage {
            if on(Technique::Clouds) {
                clouds::share(&mut shared, stage, graph, &terrain, focus);
            }
            if on(Technique::Sway) {
                sway::share(&mut shared, stage, &stance, focus);
            }
            shared.set("dioramaInk", outline::uniforms(&stage.outline));
        }
        let mut frame = Self {
            stance,
            time,
            terrain,
            lights,
            shared,
            focus,
            inked: stage.is_some_and(|stage| stage.outline.width > 0.0) && on(Technique::Outline),
            glowing: stage.is_some_and(|stage| stage.glow.strength > 0.0) && on(Technique::Glow),
            marked: match shows_stencil {
                true => ctx.frustum.copied(),
                false => mark::extent(graph, &survey.marks).filter(|_| on(Technique::GroundMask)),
            },
            figures: figure::Figures::default(),
            on_tool: RefCell::default(),
            xrayed: List::default(),
            glow: RefCell::default(),
            casters: OnceCell::new(),
            guarded: Cell::new(false),
            survey,
            off,
        };
        frame.figures = figure::Figures::new(&frame.survey, graph, &frame);
        if shows_stencil {
            // To show every solid, pretend that a figure is everywhere.
            frame.xrayed.push((Vec3::ZERO, f32::INFINITY));
        } else if on(Technique::Xray) && frame.survey.has_solids {
            frame.xrayed.extend(frame.figures.xrayed(ctx.frustum));
        }
        frame
    }

    /// Every step that is not some wrapper's. See [`Step`] for their order.
    fn submit(&self, ctx: &mut RenderContext) {
        let has_bits = self.survey.has_solids || self.marked.is_some();
        if has_bits || self.inked || clouds::are_shared(&self.shared) {
            self.cover(ctx, &ZERO_STENCIL, Step::ResetStencil);
        }
        figure::submit(ctx, self);
        mark::submit(ctx, self);
        clouds::submit(ctx, self);
        outline::submit(ctx, self);
    }

    /// Whether `technique` is switched on.
    pub fn on(&self, technique: Technique) -> bool {
        self.off & 1 << technique as u64 == 0
    }

    /// Submits `program` over the whole frame.
    pub fn cover(&self, ctx: &mut RenderContext, program: &'static Program, step: Step) {
        Draw::new(square(), program, step.place(), &self.shared).submit(ctx.storage);
    }
}

/// From 0 to 1 in X and Y.
pub(crate) fn square() -> SurfaceResource {
    SQUARE.with(Clone::clone)
}

/// The node at `handle`, if there is one and it is a `T`.
pub(crate) fn node_of<T: NodeTrait>(graph: &Graph, handle: Handle<Node>) -> Option<&T> {
    graph.try_get_node(handle).ok()?.cast()
}

thread_local! {
    /// Leaked, once, so that a borrow of it can be returned.
 static CURRENT: &'static RefCell<Option<Frame>> = Box::leak(Box::default());
    static CAMERA_TOKEN: Token = Token::new();
    static SHADOW_TOKEN: Token = Token::new();
    static SQUARE: SurfaceResource = SurfaceResource::new_embedded(SurfaceData::make_unit_xy_quad());
}

/// A material that draws nothing. The engine does not say when it begins or ends a collection, but
/// it holds what was submitted for exactly as long, so a lent token means that one is under way.
struct Token(MaterialResource);

impl Token {
    fn new() -> Self {
        let mut shader = Shader::default();
        let passes = ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"];
        shader.definition.disabled_passes = passes.map(String::from).into();
        let material = Material::from_shader(ShaderResource::new_embedded(shader));
        Self(MaterialResource::new_embedded(material))
    }

    fn lend(&self, ctx: &mut RenderContext) {
        let place = Step::Cutouts.place();
        let instance = SurfaceInstanceData::default();
        SQUARE.with(|square| {
            ctx.storage
                .push(square, &self.0, place.path, place.sort_index, instance)
        });
    }

    fn is_lent(&self) -> bool {
        self.0.use_count() > 1
    }
}
