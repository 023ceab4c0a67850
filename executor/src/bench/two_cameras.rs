//! The usual way to keep a tool out of walls, as a baseline: a second camera draws the tool alone,
//! and its picture is laid over the first's.

use crate::{failure::Failure, studio::Studio};
use diorama_game::session::{Session, active_camera, perspective_camera, stage_mut};
use fyrox::{
    core::{ImmutableString, pool::Handle},
    graph::SceneGraph,
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{RenderMaterial, RenderPassContainer, binding},
    },
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, collider::BitMask, graph::Graph, node::Node},
};
use fyrox_diorama::{Stage, ViewModel};
use std::{any::TypeId, cell::RefCell, rc::Rc};

const WORLD: BitMask = BitMask(1);
const TOOL: BitMask = BitMask(2);

/// Keeps `tool` from every camera but one that asks for it.
pub fn mask_out(graph: &mut Graph, tool: Handle<Node>) {
    // Both cameras need the stage, or their pictures would be graded differently.
    for node in graph
        .linear_iter_mut()
        .filter(|node| node.cast::<Stage>().is_none())
    {
        *node.render_mask = WORLD;
    }
    for node in graph.traverse_handle_iter(tool).collect::<Vec<_>>() {
        *graph[node].render_mask = TOOL;
    }
}

pub fn install(studio: &mut Studio, session: &Session, tool: Handle<Node>) -> Result<(), Failure> {
    let [width, height] = studio.size;
    let graph = &mut studio.engine.scenes[session.scene].graph;
    let first = active_camera(graph).ok_or(Failure::file(
        &session.run.request.path(),
        "it has no camera",
    ))?;
    mask_out(graph, tool);

    let holder = graph
        .find_component_up::<ViewModel>(tool)
        .or(graph.find_component(tool));
    let (holder, fov) = holder.map_or((tool, None), |(holder, model)| (holder, *model.fov));
    *graph[holder].render_mask = TOOL;
    let second = perspective_camera(
        "tool camera",
        fov.or(session.authored.fov).unwrap_or(75.0),
        0.025..10.0,
    )
    .with_render_target(Some(TextureResource::new_render_target(width, height)))
    .build(graph);
    *graph[second].render_mask = TOOL;
    graph.link_nodes(second, first);
    // Otherwise it would pass for a minimap, which shows no tool.
    stage_mut(graph).cameras.push(second.to_base());

    // After the extension's pass, which finishes both pictures.
    studio.prepare(session);
    let renderer = studio.renderer();
    let shader =
        RenderPassContainer::from_str(renderer.graphics_server(), include_str!("overlay.shader"))
            .map_err(|error| {
            Failure::Check(format!("the overlay's shader does not compile: {error}"))
        })?;
    renderer.add_render_pass(Rc::new(RefCell::new(Overlay {
        scene: session.scene,
        shader,
        world: None,
    })));
    Ok(())
}

struct Overlay {
    scene: Handle<Scene>,
    shader: RenderPassContainer,
    /// The first camera's finished picture.
    world: Option<GpuFrameBuffer>,
}

impl SceneRenderPass for Overlay {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        if ctx.scene_handle != self.scene {
            return Ok(statistics);
        }
        if ctx.observer.render_target.is_none() {
            self.world = Some(ctx.framebuffer.clone());
        } else if let Some(world) = &self.world {
            let sampler = &ctx.renderer_resources.nearest_clamp_sampler;
            let material = RenderMaterial::from([
                binding(
                    "toolColour",
                    (&ctx.framebuffer.color_attachments()[0].texture, sampler),
                ),
                binding("toolDepth", (ctx.depth_texture, sampler)),
            ]);
            statistics += self.shader.run_pass(
                1,
                &ImmutableString::new("Primary"),
                world,
                &ctx.renderer_resources.quad,
                ctx.observer.viewport,
                &material,
                ctx.uniform_buffer_cache,
                Default::default(),
                None,
            )?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
