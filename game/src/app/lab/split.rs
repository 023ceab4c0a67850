//! The split screen. The scene is drawn once with a technique flipped, and kept; the left of that
//! picture is then copied over the real frame.

use crate::session::{is_off, stage_mut};
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
    },
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
    scene::Scene,
};
use fyrox_diorama::Technique;
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Split(Rc<RefCell<SplitPass>>);

#[derive(Default)]
struct SplitPass {
    /// The other picture, and its size.
    kept: Option<(GpuFrameBuffer, [i32; 2])>,
    /// The share of the width to paste it over. None while it is being drawn.
    paste: Option<f32>,
}

/// The frame that is about to be drawn.
pub struct NextFrame<'a> {
    pub renderer: &'a mut Renderer,
    pub handle: Handle<Scene>,
    pub scene: &'a mut Scene,
    pub resources: &'a ResourceManager,
    /// The engine's clock, in seconds.
    pub time: f32,
}

impl Split {
    /// Makes the left `share` of the next frame show `technique` the other way.
    pub fn prepare(&self, frame: NextFrame, technique: Technique, share: f32) {
        let NextFrame {
            renderer,
            handle,
            scene,
            resources,
            time,
        } = frame;
        // It must be the last pass, to copy a finished picture.
        renderer.remove_render_pass(self.0.clone());
        if share == 0.0 {
            self.0.borrow_mut().kept = None;
            return;
        }
        renderer.add_render_pass(self.0.clone());

        let off = is_off(&scene.graph, technique);
        stage_mut(&mut scene.graph).off.set_member(technique, !off);
        self.0.borrow_mut().paste = None;
        // These still hold the last frame's sprites and uniforms.
        renderer.dynamic_surface_cache.clear();
        renderer.uniform_buffer_cache.mark_all_unused();
        Log::verify(renderer.render_scene(handle, scene, time, 0.0, resources));
        stage_mut(&mut scene.graph).off.set_member(technique, off);
        self.0.borrow_mut().paste = Some(share);
    }
}

impl SceneRenderPass for SplitPass {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if ctx.observer.render_target.is_some() {
            return Ok(Default::default());
        }
        let size @ [width, height] = ctx.observer.viewport.right_bottom_corner().into();
        let kept = match self.kept.take() {
            Some((kept, old)) if old == size => kept,
            _ => {
                let (width, height) = (width as usize, height as usize);
                let texture = ctx.server.create_2d_render_target(
                    "LabSplit",
                    PixelKind::RGBA8,
                    width,
                    height,
                )?;
                ctx.server
                    .create_frame_buffer(None, vec![Attachment::color(texture)])?
            }
        };
        let (from, to, width) = match self.paste {
            None => (ctx.framebuffer, &kept, width),
            Some(share) => (
                &kept,
                ctx.framebuffer,
                (width as f32 * share).round() as i32,
            ),
        };
        from.blit_to(
            to, 0, 0, width, height, 0, 0, width, height, true, false, false,
        );
        self.kept = Some((kept, size));
        Ok(Default::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
