//! All the state that outlives a call, and why each part must exist.
//!
//! The engine calls a node through a shared reference, with no renderer and no data of ours, and
//! calls the render pass separately. What they share therefore has to be thread-local.

use super::{DrawnView, draw_shadow_map, draw_view};
use crate::{
    gpu::{EnginePass, Step, release_pools, scratch},
    nodes::graph::ancestors,
    prelude::*,
};
use fyrox::{
    core::math::ray::Ray,
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    renderer::bundle::SurfaceInstanceData,
    scene::mesh::{BatchingMode, Mesh},
};
use std::cell::{Cell, Ref, RefCell};

#[derive(Default)]
struct State {
    /// The first node draws the view. Later nodes, the shadow maps and the render pass read it.
    view: RefCell<Option<DrawnView>>,
    /// The engine does not say when it begins to collect for a camera or for a shadow map.
    camera: Token,
    shadow_map: Token,
    /// Any rig or being card needs the render pass, but one of them is enough to add it. This is
    /// whether one has, since a view last ended without the pass.
    pass_is_asked_for: Cell<bool>,
    /// Whether the view that is being drawn has yet to reach the render pass.
    pass_is_due: Cell<bool>,
    /// A pass is not told of the others, and a script is. Until this many seconds, there is none.
    only_pass_until: Cell<Option<f32>>,
    /// Only a render pass can compile a shader, so `warm_up` leaves them here.
    warm: RefCell<Vec<ShaderResource>>,
    /// The editor asks nodes for triangles to pick, and does not say where the click was.
    click: Cell<Option<Ray>>,
}

thread_local! {
    /// Leaked, once for a thread, so that a borrow of it can be returned.
    static STATE: &'static State = Box::leak(Box::default());
}

fn state() -> &'static State {
    STATE.with(|&state| state)
}

/// Why the engine is asking a node for its draws.
pub(super) enum Purpose {
    Camera(Ref<'static, DrawnView>),
    ShadowMap(Ref<'static, DrawnView>, EnginePass),
    /// The editor wants this node by itself, to pick it or to outline it.
    Picking,
    /// A statically batched mesh above the node keeps whatever it submits, for good.
    Baking,
}

/// Tells `node` why it is asked. If it is the first to be, this draws the view or the shadow map.
pub(super) fn enter(node: &Base, ctx: &mut RenderContext) -> Purpose {
    // The engine gives a frustum except while it bakes, which spares most nodes the walk.
    if ctx.frustum.is_none() && static_batch_above(node, ctx.graph).is_some() {
        return Purpose::Baking;
    }
    match (ctx.render_pass_name.parse(), current()) {
        (Ok(EnginePass::GBuffer), drawn) => Purpose::Camera(drawn.unwrap_or_else(|| begin(ctx))),
        (Ok(pass), Some(drawn)) if fyrox::renderer::is_shadow_pass(ctx.render_pass_name) => {
            if !state().shadow_map.is_held() {
                state().shadow_map.submit(ctx);
                draw_shadow_map(ctx, &drawn, pass);
            }
            Purpose::ShadowMap(drawn, pass)
        }
        _ => {
            release_pools();
            Purpose::Picking
        }
    }
}

/// Whether a node has already drawn the camera's view that is being collected. It is a short cut for
/// the thousands of sprites that have nothing more to do.
pub(super) fn has_drawn(ctx: &RenderContext) -> bool {
    ctx.render_pass_name.as_str() == "GBuffer" && state().camera.is_held()
}

fn begin(ctx: &mut RenderContext) -> Ref<'static, DrawnView> {
    release_pools();
    if state().pass_is_due.replace(true) {
        state().pass_is_asked_for.set(false);
    }
    state().camera.submit(ctx);
    let drawn = draw_view(ctx);
    state().view.replace(Some(drawn));
    current().expect("the view was stored, and its token submitted")
}

/// The view that the engine is drawing, if any of our nodes is in it.
pub(super) fn current() -> Option<Ref<'static, DrawnView>> {
    if !state().camera.is_held() && state().view.take().is_some() {
        // Or they would hold the textures of a scene that is gone.
        release_pools();
    }
    Ref::filter_map(state().view.borrow(), Option::as_ref).ok()
}

/// The mesh that has baked `node` into its own batch, if there is one.
pub(super) fn static_batch_above<'a>(node: &Base, graph: &'a Graph) -> Option<&'a Mesh> {
    let mut meshes = ancestors(graph, node).filter_map(Node::cast::<Mesh>);
    meshes.find(|mesh| mesh.batching_mode() == BatchingMode::Static)
}

pub(super) fn note_pass() {
    state().pass_is_due.set(false);
}

/// True for the first to call it while the render pass may be missing.
pub(super) fn should_ask_for_pass() -> bool {
    !state().pass_is_asked_for.replace(true)
}

pub(super) fn set_only_pass_until(seconds: Option<f32>) {
    state().only_pass_until.set(seconds);
}

/// Whether the renderer is known to have no pass but ours, at this time in seconds.
pub(super) fn is_only_pass(now: f32) -> bool {
    state().only_pass_until.get().is_some_and(|end| now <= end)
}

/// The shaders that are kept compiled.
pub(super) fn warm_shaders() -> &'static RefCell<Vec<ShaderResource>> {
    &state().warm
}

/// Sets the ray of the click that the editor is about to handle.
#[cfg(feature = "editor")]
pub(crate) fn set_click(ray: Option<Ray>) {
    state().click.set(ray);
}

pub(super) fn click() -> Option<Ray> {
    state().click.get()
}

/// A material that draws nothing. The engine holds what was submitted until it has drawn it, so a
/// token that is still held means that the same collection is under way.
struct Token(MaterialResource);

impl Default for Token {
    fn default() -> Self {
        let mut shader = Shader::default();
        let passes = ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"];
        shader.definition.disabled_passes = passes.map(String::from).into();
        let material = Material::from_shader(ShaderResource::new_embedded(shader));
        Self(MaterialResource::new_embedded(material))
    }
}

impl Token {
    fn submit(&self, ctx: &mut RenderContext) {
        let (key, instance) = (Step::Cutouts.key(), SurfaceInstanceData::default());
        ctx.storage.push(
            &scratch::square(),
            &self.0,
            key.path,
            key.sort_index,
            instance,
        );
    }

    fn is_held(&self) -> bool {
        self.0.use_count() > 1
    }
}
