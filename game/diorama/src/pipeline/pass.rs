//! Our one render pass, and how it reaches the renderer.

use super::{DrawnView, bypass::Bypass, state, warm_up};
use crate::{
    effects::{ground::reflections, panel, post::Post, sprites},
    gpu::canvas::{Canvas, Outcome, Targets},
    import,
    nodes::{graph::node_of, stage::diagnose_viewport},
    prelude::*,
};
use fyrox::{
    core::log::Log,
    engine::GraphicsContext,
    graphics::error::FrameworkError,
    plugin::{PluginRegistrationContext, error::GameResult},
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
    scene::camera::{Camera, Exposure},
    script::{ScriptContext, ScriptTrait},
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
struct Pass {
    targets: Targets,
    post: Post,
    bypass: Bypass,
    /// The cameras that have been warned of their viewport, and their scenes.
    warned: Vec<(Handle<Scene>, Handle<Node>)>,
}

/// Adds our render pass, unless it is there. A running game needs no call: the nodes that need the
/// pass add it. This is for a loop that runs no scripts, as an editor's does.
///
/// It goes before every other pass, so that what they draw is never painted over.
pub fn add_render_pass(renderer: &mut Renderer) {
    let is_ours = |pass: &Rc<RefCell<dyn SceneRenderPass>>| {
        pass.borrow().source_type_id() == TypeId::of::<Pass>()
    };
    if !renderer.render_passes().iter().any(is_ours) {
        Log::verify(import::fit_to_gpu(renderer));
        crate::gpu::compile_snippets_with(&renderer.server);
        let others = renderer.render_passes().to_vec();
        renderer.clear_render_passes();
        renderer.add_render_pass(Rc::<RefCell<Pass>>::default());
        for other in others {
            renderer.add_render_pass(other);
        }
    }
}

impl Pass {
    fn warn_of_viewport(&mut self, ctx: &SceneRenderPassContext) {
        let looking = (ctx.scene_handle, ctx.observer.handle);
        if let Some(camera) = node_of::<Camera>(&ctx.scene.graph, ctx.observer.handle)
            && state::current().is_some()
            && !self.warned.contains(&looking)
            && let Err(warning) = diagnose_viewport(camera)
        {
            Log::warn(warning);
            self.warned.push(looking);
        }
    }

    /// Calls `draw` if any of our nodes is in the view.
    fn with_canvas(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        draw: impl FnOnce(&mut Canvas, &mut Post, &DrawnView) -> Outcome<()>,
    ) -> RenderPassStatistics {
        let Some(drawn) = state::current() else {
            return RenderPassStatistics::default();
        };
        let mut canvas = Canvas::new(ctx, &mut self.targets, &drawn.view.uniforms);
        reported(draw(&mut canvas, &mut self.post, &drawn).map(|()| canvas.statistics))
    }
}

impl SceneRenderPass for Pass {
    fn on_hdr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        state::note_pass();
        warm_up::compile(&mut ctx);
        self.warn_of_viewport(&ctx);
        let mut statistics = reported(panel::paint(&mut ctx));
        let mut repaints = false;
        statistics += self.with_canvas(&mut ctx, |canvas, post, drawn| {
            let late = drawn.late.borrow();
            reflections::draw(canvas, &late.mirrors)?;
            sprites::resolve(canvas, &late.checkerboard)?;
            repaints = post.before_tone_map(canvas, &drawn.view, &late.glow)?;
            Ok(())
        });
        // An automatic exposure goes on adapting, for whenever the engine's tone map is next seen.
        let adapts = !matches!(ctx.observer.exposure, Exposure::Manual(_));
        if repaints && !adapts && state::is_only_pass(ctx.elapsed_time) {
            self.bypass.begin(ctx.server);
        }
        Ok(statistics)
    }

    fn on_ldr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        self.bypass.end(ctx.server);
        Ok(self.with_canvas(&mut ctx, |canvas, post, drawn| {
            post.after_tone_map(canvas, &drawn.view, &drawn.late.borrow().glow)
        }))
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// An error returned from a pass would end the game or the editor, so it is logged instead.
fn reported(result: Result<RenderPassStatistics, FrameworkError>) -> RenderPassStatistics {
    result.unwrap_or_else(|error| {
        fyrox::core::err_once!(0xD10_4A3A, "Diorama's render pass failed: {error}");
        RenderPassStatistics::default()
    })
}

/// There is no renderer yet when plugins register, and no node is ever shown it. A script is, so a
/// node that needs the pass carries this one.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3bc0")]
struct AddPass {}

impl ScriptTrait for AddPass {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            add_render_pass(&mut graphics.renderer);
            // A pass may be added at any time, so this holds only until the next tick is due.
            let is_alone = graphics.renderer.render_passes().len() == 1;
            state::set_only_pass_until(is_alone.then_some(context.elapsed_time + 1.5 * context.dt));
        }
        Ok(())
    }
}

pub(crate) fn register(context: &PluginRegistrationContext) {
    let scripts = &context.serialization_context.script_constructors;
    if scripts.try_create(&AddPass::type_uuid()).is_none() {
        scripts.add::<AddPass>("Diorama render pass");
    }
}

/// Sees to it that whichever renderer draws `node` has the pass. Call it from a node's `update`.
pub(super) fn request(node: &mut Base) {
    if !node.has_script::<AddPass>() {
        node.add_script(AddPass {});
    }
}
