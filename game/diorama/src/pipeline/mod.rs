//! Draws a view, from top to bottom.
//!
//! The engine asks each node in turn for its draws (`hooks`). The first of our nodes that it asks
//! for a camera calls [`draw_view`], which submits every sprite, decal and full-screen pass of the
//! scene. That is how separate nodes batch, and why a scene without them costs nothing.
//!
//! The engine sorts what is submitted, so `gpu/order.rs` has the order in which it is drawn.

mod bypass;
mod effects;
#[cfg(test)]
mod excerpts;
mod hooks;
mod pass;
pub(crate) mod state;
mod warm_up;

pub use pass::add_render_pass;
pub(crate) use pass::register;
pub use warm_up::warm_up;

use crate::{
    effects::{
        Effect,
        see_through::Xrayed,
        sprites::{self, Casters, LateDraws, Sprites},
        stencil,
    },
    gpu::{EnginePass, Step, ViewUniforms},
    prelude::*,
    view::View,
};
use effects::EFFECTS;
use std::cell::{OnceCell, RefCell};

/// What drawing a view leaves for the nodes that the engine asks next, for the shadow maps, and
/// for the render pass.
pub(crate) struct DrawnView {
    view: View,
    /// The effects that draw in this view.
    effects: List<&'static Effect>,
    sprites: Sprites,
    xrayed: Xrayed,
    /// What the render pass draws. Tools and water add to it, when the engine reaches them.
    late: RefCell<LateDraws>,
    /// Batched for the first shadow map, and shared by the rest.
    casters: OnceCell<Option<Casters>>,
}

/// Submits all that is drawn once for a camera. A `ViewModel`, a `Solid`, a `Ground` and a sprite
/// submit their own children afterwards, when the engine reaches them.
fn draw_view(ctx: &mut RenderContext) -> DrawnView {
    // Find our nodes, the ground and the lights, and let each effect add its uniforms.
    let view = prepare(View::new(ctx), ctx.graph);
    let effects = EFFECTS.iter().copied();
    let effects: List<_> = effects.filter(|effect| (effect.is_drawn)(&view)).collect();

    // The engine's lights leave the stencil dirty.
    if effects.iter().any(|effect| effect.needs_clean_stencil()) {
        view.full_screen(&stencil::CLEAR, Step::ResetStencil)
            .submit(ctx.storage);
    }

    // Pose, place, sort and batch every card, rig and field.
    let sprites = Sprites::place(&view.nodes, ctx.graph, &view, false);
    let late = RefCell::new(sprites::submit(ctx, &view, &sprites));
    let xrayed = Xrayed::find(&view, &sprites, ctx.frustum);

    // Decals, and the full-screen passes.
    for effect in effects.iter() {
        (effect.submit)(ctx, &view);
    }
    DrawnView {
        view,
        effects,
        sprites,
        xrayed,
        late,
        casters: OnceCell::new(),
    }
}

/// Submits all that is drawn once for a shadow map of the view.
fn draw_shadow_map(ctx: &mut RenderContext, drawn: &DrawnView, pass: EnginePass) {
    let batch = || Casters::new(ctx, &drawn.view, &drawn.sprites);
    if let Some(casters) = drawn.casters.get_or_init(batch) {
        casters.submit(ctx, &drawn.view, &drawn.sprites, pass);
    }
    for effect in drawn.effects.iter() {
        (effect.submit_shadow)(ctx, &drawn.view, pass);
    }
}

fn prepare(mut view: View, graph: &Graph) -> View {
    let mut uniforms = ViewUniforms::default();
    for effect in EFFECTS {
        (effect.prepare)(&view, graph, &mut uniforms);
    }
    view.uniforms.append(uniforms);
    view
}
