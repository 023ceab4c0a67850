//! Our one render pass, and how it reaches the renderer.

use crate::{frame, import, panel, post::Post, prelude::*, warm_up};
use fyrox::{
    core::log::Log,
    engine::GraphicsContext,
    graphics::error::FrameworkError,
    plugin::{PluginRegistrationContext, error::GameResult},
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
    script::{ScriptContext, ScriptTrait},
};
use std::{
    any::TypeId,
    cell::RefCell,
    rc::{Rc, Weak},
};

#[derive(Default)]
struct Pass {
    post: Post,
}

thread_local! {
    /// Dead once the renderer that held it is gone.
    static ADDED: RefCell<Weak<RefCell<Pass>>> = RefCell::default();
}

/// Adds our render pass, unless it is there. A running game needs no call: the nodes that need the
/// pass add it. This is for a loop that runs no scripts, as an editor's does.
pub fn add_render_pass(renderer: &mut Renderer) {
    let is_ours = |pass: &Rc<RefCell<dyn SceneRenderPass>>| {
        pass.borrow().source_type_id() == TypeId::of::<Pass>()
    };
    if !renderer.render_passes().iter().any(is_ours) {
        Log::verify(import::fit_to_gpu(renderer));
        let pass = Rc::<RefCell<Pass>>::default();
        ADDED.set(Rc::downgrade(&pass));
        renderer.add_render_pass(pass);
    }
}

impl SceneRenderPass for Pass {
    fn on_hdr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        warm_up::compile(&mut ctx);
        let mut statistics = reported(panel::paint(&mut ctx));
        if let Some(frame) = frame::current() {
            statistics += reported(self.post.gather(&mut ctx, &frame));
        }
        Ok(statistics)
    }

    fn on_ldr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        Ok(frame::current()
            .map(|frame| reported(self.post.finish(&mut ctx, &frame)))
            .unwrap_or_default())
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
/// node that needs the pass carries this one until it has been added.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3bc0")]
struct AddPass {}

impl ScriptTrait for AddPass {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            add_render_pass(&mut graphics.renderer);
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

/// Sees to it that the pass is added. Call it from a node's `update`.
pub(crate) fn request(node: &mut Base) {
    let added = ADDED.with_borrow(|pass| pass.strong_count() > 0);
    let is_ours = |index: &usize| {
        node.script(*index)
            .is_some_and(|script| script.cast::<AddPass>().is_some())
    };
    match (0..node.script_count()).find(is_ours) {
        None if !added => node.add_script(AddPass {}),
        Some(index) if added => node.remove_script(index),
        _ => {}
    }
}
