//! Paints the interfaces of the panels in view to their textures.
//!
//! The engine has no hook before its forward pass, so a panel's quad shows what was painted in the
//! frame before. Nobody can see that in motion. But on a panel's first frame, or in a screenshot
//! taken after ticks that were not drawn, the texture is far out of date: the quad is then drawn
//! again, over any glass or smoke before it for that one frame.

use crate::{
    Panel,
    nodes::graph::node_of,
    nodes::panel::{interface::Interface, screen::Paper},
    prelude::*,
};
use fyrox::{
    core::sstorage::ImmutableString,
    graphics::{error::FrameworkError, framebuffer::Attachment, gpu_texture::PixelKind},
    gui::RenderMode,
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderDataBundle},
        ui_renderer::UiRenderContext,
    },
    scene::mesh::RenderPath,
};

/// A picture older than this many seconds is not shown, even for a frame.
const STALE: f32 = 0.1;

/// After this many seconds out of view, the engine may have dropped the texture from the GPU.
const FORGOTTEN: f32 = 1.0;

/// Call from `on_hdr_render`, before anything reads the frame.
pub(crate) fn paint(
    context: &mut SceneRenderPassContext,
) -> Result<RenderPassStatistics, FrameworkError> {
    let mut statistics = RenderPassStatistics::default();
    let mut stale = Vec::new();
    let scene = context.scene;
    for owner in context.bundle_storage.bundles.iter().filter_map(owner) {
        let Some(panel) = node_of::<Panel>(&scene.graph, owner) else {
            continue;
        };
        let screen = &mut *panel.screen();
        let Some(interface) = &mut screen.interface else {
            continue;
        };
        let now = context.elapsed_time;
        let last_seen = interface.last_seen.replace(now);
        let unseen = last_seen.map_or(f32::INFINITY, |then| (now - then).abs());
        interface.handle_messages();
        let animated = matches!(interface.ui.render_mode, RenderMode::EveryFrame);
        if interface.ui.need_render || animated || unseen > FORGOTTEN {
            statistics += paint_texture(interface, &screen.texture, screen.paper, context)?;
            // With a clock that stands still, there is no telling how old the picture was.
            if unseen > STALE || unseen == 0.0 && !animated {
                stale.push(owner);
            }
        }
    }
    if !stale.is_empty() {
        statistics += draw_again(&stale, context)?;
    }
    Ok(statistics)
}

/// Each panel has a material of its own, and so a bundle of its own.
fn owner(bundle: &RenderDataBundle) -> Option<Handle<Node>> {
    let instance = bundle.instances.first()?;
    (bundle.render_path == RenderPath::Forward).then_some(instance.node_handle)
}

fn paint_texture(
    interface: &mut Interface,
    texture: &TextureResource,
    paper: Paper,
    context: &mut SceneRenderPassContext,
) -> Result<RenderPassStatistics, FrameworkError> {
    // The editor never updates nodes, so the layout may not have been done.
    interface.advance(0.0);
    interface.ui.set_time(context.elapsed_time);
    interface.ui.need_render = false;

    let (server, resource_manager) = (context.server, context.resource_manager);
    let textures = &mut *context.texture_cache;
    let Some(target) = textures.get(server, resource_manager, texture) else {
        return Ok(RenderPassStatistics::default());
    };
    let (width, height) = (paper.pixels.x as usize, paper.pixels.y as usize);
    let drawing = &interface.ui.drawing_context;
    let mut commands = drawing.get_commands().iter();
    let stencil = commands
        .any(|command| command.clipping_geometry.is_some())
        .then(|| server.create_2d_render_target("PanelStencil", PixelKind::D24S8, width, height))
        .transpose()?;
    let frame_buffer = server.create_frame_buffer(
        stencil.map(Attachment::depth_stencil),
        vec![Attachment::color(target.gpu_texture.clone())],
    )?;

    let viewport = Rect::new(0, 0, width as i32, height as i32);
    frame_buffer.clear(viewport, Some(as_painted(paper.background)), None, None);
    context.ui_renderer.render(UiRenderContext {
        server,
        viewport,
        frame_buffer: &frame_buffer,
        frame_width: width as f32,
        frame_height: height as f32,
        drawing_context: drawing,
        renderer_resources: context.renderer_resources,
        texture_cache: textures,
        uniform_buffer_cache: context.uniform_buffer_cache,
        render_pass_cache: context.shader_cache,
        uniform_memory_allocator: context.uniform_memory_allocator,
        resource_manager,
    })
}

/// What the engine leaves when it paints `colour` on a clear texture: it multiplies all four
/// channels by alpha. The shader undoes that.
fn as_painted(colour: Color) -> Color {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(colour.a) + 127) / 255) as u8;
    let [red, green, blue, alpha] = [colour.r, colour.g, colour.b, colour.a].map(scale);
    Color::from_rgba(red, green, blue, alpha)
}

fn draw_again(
    panels: &[Handle<Node>],
    context: &mut SceneRenderPassContext,
) -> Result<RenderPassStatistics, FrameworkError> {
    context.bundle_storage.render_to_frame_buffer(
        context.server,
        context.geometry_cache,
        context.shader_cache,
        |bundle| owner(bundle).is_some_and(|node| panels.contains(&node)),
        |_| true,
        BundleRenderContext {
            texture_cache: context.texture_cache,
            render_pass_name: &ImmutableString::new("Forward"),
            frame_buffer: context.framebuffer,
            viewport: context.observer.viewport,
            uniform_memory_allocator: context.uniform_memory_allocator,
            resource_manager: context.resource_manager,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: context.scene.rendering_options.ambient_lighting_color,
            scene_depth: Some(context.depth_texture),
            renderer_resources: context.renderer_resources,
        },
    )
}
