//! Where the engine calls our nodes: each public node's `impl NodeTrait`.
//!
//! A node's fields, tick and warnings are in `nodes/`. What draws it is in `effects/`.

use super::{
    pass,
    state::{self, Purpose},
};
use crate::{
    Blend, Card, CardField, Focus, Ground, GroundKind, Mark, Panel, Rig, Solid, SpriteAnchor,
    Stage, ViewModel,
    effects::{anchor, ground, panel, see_through, sprites, view_model},
    nodes::{
        graph::{LOOK_AHEAD, prefetch},
        sprite::SpriteNode,
    },
    prelude::*,
};
use RdcControlFlow::{Break, Continue};
use fyrox::scene::debug::SceneDrawingContext;

/// The methods that are the same for every node.
macro_rules! node_basics {
    () => {
        fn id(&self) -> Uuid {
            Self::type_uuid()
        }

        fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
            NodeTrait::local_bounding_box(self).transform(&self.global_transform())
        }

        fn validate(&self, scene: &Scene) -> Result<(), String> {
            self.diagnose(scene)?;
            refuse_faulty_shader(self, &scene.graph)?;
            refuse_static_batch(self, &scene.graph)
        }
    };
}

/// The sprite itself is drawn with all the others, by [`draw_view`](super::draw_view).
fn collect_sprite(kind: SpriteNode, ctx: &mut RenderContext) -> RdcControlFlow {
    let node = kind.base();
    if node.children().is_empty() && state::has_drawn(ctx) {
        return Continue;
    }
    match state::enter(node, ctx) {
        Purpose::Camera(drawn) => return sprites::submit_children(kind, node, ctx, &drawn.view),
        Purpose::Picking => sprites::submit_for_picking(node.handle(), ctx, state::click()),
        Purpose::ShadowMap(..) | Purpose::Baking => {}
    }
    Continue
}

fn refuse_faulty_shader(node: &Base, graph: &Graph) -> Result<(), String> {
    let sprite = graph.try_get_node(node.handle()).ok();
    let sprite = sprite.and_then(SpriteNode::of);
    sprite.map_or(Ok(()), |sprite| sprite.look().validate())
}

/// The engine never asks a node that is under a statically batched mesh. A sprite or a mark there
/// is still drawn, so long as some other node of ours is asked.
fn refuse_static_batch(node: &Base, graph: &Graph) -> Result<(), String> {
    let Some(mesh) = state::static_batch_above(node, graph) else {
        return Ok(());
    };
    let is_batched = |node: &Node| {
        SpriteNode::of(node).is_some()
            || node.cast::<Mark>().is_some()
            || node.cast::<Stage>().is_some()
    };
    let is_asked =
        |other: &Node| is_batched(other) && state::static_batch_above(other, graph).is_none();
    let cure = match graph.try_get_node(node.handle()).is_ok_and(is_batched) {
        true if graph.linear_iter().any(is_asked) => return Ok(()),
        true => "Add a Stage outside that mesh",
        false => "Move it out",
    };
    Err(format!(
        "It is under \"{}\", whose static batching keeps it from drawing. {cure}, or set that mesh's batching mode to None.",
        mesh.name()
    ))
}

impl NodeTrait for Card {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        SpriteNode::Card(self).local_bounds()
    }

    fn update(&mut self, context: &mut UpdateContext) {
        // The engine updates nodes in the order of their indices, and a card is seldom alone.
        if let Ok(later) = context.nodes.at(self.handle().index() + LOOK_AHEAD as u32) {
            prefetch(later);
        }
        let needs_pass = *self.blend == Blend::Alpha || self.look.shader.is_some();
        if needs_pass && state::should_ask_for_pass() {
            pass::request(self);
        }
        self.advance(context.dt);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        collect_sprite(SpriteNode::Card(self), ctx)
    }
}

impl NodeTrait for Rig {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        SpriteNode::Rig(self).local_bounds()
    }

    fn update(&mut self, context: &mut UpdateContext) {
        if state::should_ask_for_pass() {
            pass::request(self);
        }
        self.tick(context);
    }

    fn debug_draw(&self, lines: &mut SceneDrawingContext) {
        self.draw_stand_in(lines);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        collect_sprite(SpriteNode::Rig(self), ctx)
    }
}

impl NodeTrait for CardField {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        SpriteNode::Field(self).local_bounds()
    }

    fn update(&mut self, _: &mut UpdateContext) {
        if self.look.shader.is_some() && state::should_ask_for_pass() {
            pass::request(self);
        }
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        collect_sprite(SpriteNode::Field(self), ctx)
    }
}

impl NodeTrait for ViewModel {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }

    fn update(&mut self, context: &mut UpdateContext) {
        self.tick(context);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        match state::enter(self, ctx) {
            Purpose::Camera(drawn) => {
                let mut glow = view_model::submit_children(self, ctx, &drawn.view, &drawn.sprites);
                drawn.late.borrow_mut().glow.append(&mut glow);
            }
            Purpose::ShadowMap(drawn, pass) => {
                view_model::submit_proxy(self, ctx, &drawn.view, pass)
            }
            Purpose::Picking | Purpose::Baking => return Continue,
        }
        Break
    }
}

impl NodeTrait for Solid {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        // In a shadow map its children draw themselves, so a faded solid keeps its whole shadow.
        let Purpose::Camera(drawn) = state::enter(self, ctx) else {
            return Continue;
        };
        see_through::submit_children(self, ctx, &drawn.view, &drawn.xrayed, &drawn.effects);
        Break
    }
}

impl NodeTrait for Ground {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }

    fn update(&mut self, _: &mut UpdateContext) {
        if self.mirrors() {
            pass::request(self);
        }
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        match (state::enter(self, ctx), *self.kind) {
            (Purpose::Camera(drawn), _) => {
                let mirrors = ground::submit_children(self, ctx, &drawn.view);
                drawn.late.borrow_mut().mirrors.append(mirrors);
            }
            // Water casts no shadow.
            (Purpose::ShadowMap(..), GroundKind::Water) => {}
            _ => return Continue,
        }
        Break
    }
}

impl NodeTrait for Mark {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounds()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        state::enter(self, ctx);
        Continue
    }
}

impl NodeTrait for Focus {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }
}

impl NodeTrait for Stage {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }

    fn update(&mut self, context: &mut UpdateContext) {
        pass::request(self);
        self.tick(context);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        state::enter(self, ctx);
        Continue
    }
}

impl NodeTrait for SpriteAnchor {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        Base::local_bounding_box(self)
    }

    fn update(&mut self, context: &mut UpdateContext) {
        anchor::follow(self, context.nodes);
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        match state::enter(self, ctx) {
            Purpose::Camera(drawn) => anchor::submit_children(self, ctx, &drawn.view),
            _ => Continue,
        }
    }
}

impl NodeTrait for Panel {
    node_basics!();

    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounds()
    }

    fn update(&mut self, context: &mut UpdateContext) {
        if self.tick(context) {
            pass::request(self);
        }
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        if ctx.frustum.is_some() || state::static_batch_above(self, ctx.graph).is_none() {
            panel::submit(self, ctx);
        }
        Continue
    }
}
