//! What one camera sees of a scene: the nodes found, the ground and the lights.
//!
//! A [`View`] is complete before any effect draws, and no effect can change it.

mod camera;
mod frame_part;
mod lights;
mod picture_plane;
mod query;
pub(crate) mod sight;
mod terrain;
mod transparent;
mod viewpoint;

pub(crate) use frame_part::FramePart;
pub(crate) use lights::LIGHTS_GLSL;
pub(crate) use picture_plane::PicturePlane;
pub(crate) use query::{Found, SceneQuery};
pub(crate) use terrain::{Footing, Terrain};
pub(crate) use viewpoint::{VIEW_GLSL, Viewpoint, depth_of_nearness, frustum_of_box, in_view};

use crate::{
    BufferView, Mark, Stage, Technique, ViewModel,
    gpu::{Draw, Include, Program, Step, ViewUniforms, glsl, intercept, scratch, texture},
    nodes::graph::node_of,
    prelude::*,
};
use fyrox::{
    core::math::frustum::Frustum, material::shader::SamplerFallback,
    renderer::observer::ObserverPosition, scene::camera::Camera,
};
use lights::Lights;

pub(crate) static SCENE_GLSL: Include = glsl!("scene.glsl", VIEW_GLSL)
    .reading(|| vec![texture("fyrox_sceneDepth", SamplerFallback::White)]);

/// It lasts while the engine draws for one camera, shadow maps included.
pub(crate) struct View {
    /// The camera that billboards face. It is the render camera, unless `Stage::frozen_camera` is set.
    pub billboard: Viewpoint,
    /// What the render camera sees.
    pub frustum: Option<Frustum>,
    /// In seconds.
    pub time: f32,
    pub nodes: SceneQuery,
    pub terrain: Terrain,
    pub lights: Lights,
    pub uniforms: ViewUniforms,
    /// The feet of `Stage::focus`, or of a `Focus`.
    pub focus: Option<Vec3>,
    /// Whether this is a picture beside the player's, such as a minimap. See `Stage::cameras`.
    pub is_aside: bool,
    /// Whether outlines are drawn. Sprites then write the stencil to keep them off.
    pub outlined: bool,
    /// Whether the stage has glow.
    pub glowing: bool,
    /// The buffer that is shown in place of the picture.
    pub buffer: BufferView,
    /// Where the ground's stencil bit is read, if anywhere. Tiles write it only there.
    pub decal_bounds: Option<Frustum>,
    /// A bit for each technique that is switched off.
    off: u64,
}

impl View {
    pub fn new(ctx: &RenderContext) -> Self {
        let graph = ctx.graph;
        let mut nodes = SceneQuery::under(graph.node(graph.root()), ctx);
        let stage = node_of::<Stage>(graph, nodes.stage);
        let off = stage.iter().flat_map(|stage| stage.off.iter());
        let off = off.fold(0, |bits, technique| bits | 1 << technique as u64);
        let on = |technique: Technique| off & 1 << technique as u64 == 0;

        let camera = Viewpoint::new(ctx.observer_position);
        let frozen = stage.and_then(|stage| node_of::<Camera>(graph, *stage.frozen_camera));
        let billboard = frozen.map_or(camera, |frozen| {
            Viewpoint::new(&ObserverPosition::from_camera(frozen))
        });
        let time = stage.and_then(Stage::clock).unwrap_or(ctx.elapsed_time);
        let observer = nodes.observer(ctx);
        let focus = nodes.focus(observer, graph);
        let terrain = Terrain::new(graph, &nodes.grounds, on(Technique::Water));
        nodes.marks.retain(|&mark| {
            node_of(graph, mark).is_some_and(|mark| shows(mark, ctx.frustum, &terrain))
        });
        let lights = Lights::new(ctx, &nodes.lights, focus.unwrap_or(camera.position));
        let is_held = |&tool: &Handle<Node>| {
            let tool = node_of::<ViewModel>(graph, tool);
            tool.is_some_and(|tool| tool.is_held_by(graph, ctx.observer_position))
        };
        nodes
            .tools
            .retain(|tool| on(Technique::ViewModel) && is_held(tool));
        let buffer = stage.map_or(BufferView::Picture, |stage| *stage.view);

        let mut uniforms = ViewUniforms::default();
        uniforms.set("dioramaView", camera.uniforms(&billboard, time));
        uniforms.set("dioramaLights", lights.uniforms(billboard.position));
        Self {
            outlined: stage.is_some_and(|stage| stage.outline.width > 0.0)
                && on(Technique::Outline),
            glowing: stage.is_some_and(|stage| stage.glow.strength > 0.0) && on(Technique::Glow),
            decal_bounds: match buffer {
                BufferView::Stencil => ctx.frustum.copied(),
                _ => bounds_of(graph, &nodes.marks).filter(|_| on(Technique::GroundMask)),
            },
            is_aside: observer.is_some_and(|camera| nodes.is_aside(camera, graph)),
            frustum: ctx.frustum.copied(),
            billboard,
            time,
            nodes,
            terrain,
            lights,
            uniforms,
            focus,
            buffer,
            off,
        }
    }

    /// Whether `technique` is switched on.
    pub fn on(&self, technique: Technique) -> bool {
        self.off & 1 << technique as u64 == 0
    }

    /// Whether this camera draws a tool in first person.
    pub fn first_person(&self) -> bool {
        !self.nodes.tools.is_empty()
    }

    pub fn stage<'a>(&self, graph: &'a Graph) -> Option<&'a Stage> {
        node_of(graph, self.nodes.stage)
    }

    /// A draw of `program` over the whole screen.
    pub fn full_screen(&self, program: &'static Program, step: Step) -> Draw {
        Draw::new(scratch::square(), program, step.key(), &self.uniforms)
    }

    /// The draws in view of all that is under `parent`. They do not reach the engine.
    pub fn draws_under(&self, ctx: &mut RenderContext, parent: &Base) -> List<Draw> {
        intercept(ctx, true, |ctx| {
            for &child in parent.children() {
                self.collect_tree(ctx, child);
            }
        })
    }

    /// Asks a node and its descendants for their draws, as the engine would.
    pub fn collect_tree(&self, ctx: &mut RenderContext, handle: Handle<Node>) {
        let graph = ctx.graph;
        if let Ok(node) = graph.try_get_node(handle)
            && !self.nodes.leaves_out(handle)
            && node.collect_render_data(ctx) == RdcControlFlow::Continue
        {
            for &child in node.children() {
                self.collect_tree(ctx, child);
            }
        }
    }
}

fn shows(mark: &Mark, frustum: Option<&Frustum>, terrain: &Terrain) -> bool {
    let size = mark.half_size();
    let centre = terrain.footing(mark.global_position().into()).foot;
    size.min_element() > 0.0 && in_view(frustum, centre, size.length() + *mark.reach)
}

/// The most that a mark sinks, in metres: the limit of `Ground::wading_depth`.
const DEEPEST_BED: f32 = 10.0;

/// A column that holds all of `marks`, on whatever ground. `None` if there are none.
fn bounds_of(graph: &Graph, marks: &[Handle<Node>]) -> Option<Frustum> {
    let marks = marks
        .iter()
        .filter_map(|&mark| node_of::<Mark>(graph, mark));
    let (min, max) = marks
        .map(|mark| {
            let (centre, reach) = (
                Vec3::from(mark.global_position()),
                mark.half_size().length(),
            );
            let half = Vec3::new(reach, *mark.reach + DEEPEST_BED, reach);
            (centre - half, centre + half)
        })
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    frustum_of_box(min, max)
}
