//! One walk of the graph that finds all that we draw in batches.

use super::transparent::{is_custom, is_transparent};
use crate::{
    Facing, Focus, Ground, GroundKind, Mark, Solid, Stage, ViewModel,
    nodes::{
        graph::{LOOK_AHEAD, node_of, prefetch},
        sprite::SpriteNode,
    },
    prelude::*,
};
use fyrox::{
    renderer::observer::ObserverPosition,
    scene::{camera::Camera, collider::BitMask, decal::Decal, light::BaseLight},
};

/// A card, a rig or a field, with what it takes from the nodes above it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub node: Handle<Node>,
    /// Whether another sprite is above it. Only then can it be an attachment.
    pub is_nested: bool,
    /// The nearest `Ground` above it, or none.
    pub ground: Handle<Node>,
}

#[derive(Default)]
pub(crate) struct SceneQuery {
    pub stage: Handle<Node>,
    pub sprites: List<Found>,
    /// Those of the sprites that are rigs.
    pub rigs: List<Handle<Node>>,
    /// A view keeps only those in view.
    pub marks: List<Handle<Node>>,
    /// A view keeps only those that its camera draws in first person.
    pub tools: List<Handle<Node>>,
    pub grounds: List<Handle<Node>>,
    pub lights: List<Handle<Node>>,
    pub cameras: List<Handle<Node>>,
    pub focuses: List<Handle<Node>>,
    /// The engine's own nodes that are transparent.
    pub transparent: List<Handle<Node>>,
    /// The other nodes that cast shadows, such as meshes and terrains.
    pub casters: List<Handle<Node>>,
    /// Nodes of a game's own types.
    pub custom: List<Handle<Node>>,
    pub has_solids: bool,
    pub has_decals: bool,
    /// By node index: whether a level-of-detail group leaves it out. The engine keeps its own list
    /// to itself.
    left_out: List<bool>,
}

impl SceneQuery {
    /// Walks all that is under `root`. Of what is under a further `ViewModel`, which draws its own
    /// sprites, it takes no sprite, mark or mesh.
    pub fn under(root: &Node, ctx: &RenderContext) -> Self {
        let mut query = Self::default();
        let (node, is_nested, ground) = (Handle::NONE, false, Handle::NONE);
        let above = Found {
            node,
            is_nested,
            ground,
        };
        query.visit_children(root, above, ctx.render_mask, ctx);
        query
    }

    pub fn leaves_out(&self, node: Handle<Node>) -> bool {
        self.left_out.get(node.index() as usize) == Some(&true)
    }

    /// `mask` is the camera's, or none within a tool.
    fn visit(&mut self, mut found: Found, mut mask: BitMask, ctx: &RenderContext) {
        let Ok(node) = ctx.graph.try_get_node(found.node) else {
            return;
        };
        let base: &Base = node;
        if self.leaves_out(found.node) || !base.global_visibility() || !base.is_globally_enabled() {
            return;
        }
        self.leave_out_levels_of_detail(base, ctx.graph, ctx.observer_position);
        let drawn = *base.render_mask & mask != BitMask::none();

        let sprite = SpriteNode::of(node);
        if drawn && sprite.is_none() && is_custom(node) {
            self.custom.push(found.node);
        }
        if let Some(sprite) = sprite {
            if drawn {
                self.sprites.push(found);
                self.rigs
                    .extend(matches!(sprite, SpriteNode::Rig(_)).then_some(found.node));
            }
            found.is_nested = true;
        } else if node.cast::<Mark>().is_some() {
            self.marks.extend(drawn.then_some(found.node));
        } else if node.cast::<Ground>().is_some() {
            self.grounds.push(found.node);
            found.ground = found.node;
        } else if node.cast::<Solid>().is_some() {
            self.has_solids = true;
        } else if node.cast::<ViewModel>().is_some() {
            self.tools.push(found.node);
            mask = BitMask::none();
        } else if node.cast::<Stage>().is_some() && self.stage.is_none() {
            self.stage = found.node;
        } else if node.component_ref::<BaseLight>().is_some() {
            self.lights.push(found.node);
        } else if node.cast::<Camera>().is_some() {
            self.cameras.push(found.node);
        } else if node.cast::<Focus>().is_some() {
            self.focuses.push(found.node);
        } else if node.cast::<Decal>().is_some() {
            self.has_decals = true;
        } else if drawn && is_transparent(node) {
            self.transparent.push(found.node);
        } else if drawn && base.cast_shadows() && !found.is_water(ctx.graph) {
            self.casters.push(found.node);
        }
        self.visit_children(base, found, mask, ctx);
    }

    fn visit_children(&mut self, parent: &Base, found: Found, mask: BitMask, ctx: &RenderContext) {
        let children = parent.children();
        for (n, &node) in children.iter().enumerate() {
            if let Some(&later) = children.get(n + LOOK_AHEAD)
                && let Ok(later) = ctx.graph.try_get_node(later)
            {
                prefetch(later);
            }
            self.visit(Found { node, ..found }, mask, ctx);
        }
    }

    fn leave_out_levels_of_detail(
        &mut self,
        node: &Base,
        graph: &Graph,
        observer: &ObserverPosition,
    ) {
        for level in node.lod_group().iter().flat_map(|group| &group.levels) {
            for &handle in &level.objects {
                let Ok(object) = graph.try_get_node(handle) else {
                    continue;
                };
                let distance = observer
                    .translation
                    .metric_distance(&object.global_position());
                let share = (distance - observer.z_near) / (observer.z_far - observer.z_near);
                if !(level.begin()..=level.end()).contains(&share) {
                    self.left_out.resize(graph.capacity() as usize, false);
                    self.left_out[handle.index() as usize] = true;
                }
            }
        }
    }
}

impl Found {
    fn is_water(&self, graph: &Graph) -> bool {
        node_of::<Ground>(graph, self.ground)
            .is_some_and(|ground| *ground.kind == GroundKind::Water)
    }

    /// The kind of ground that this is a tile of, if it is one.
    pub fn tile_of<'a>(
        &self,
        facing: Facing,
        graph: &'a Graph,
    ) -> Option<(GroundKind, &'a Ground)> {
        let ground = node_of::<Ground>(graph, self.ground)?;
        (facing == Facing::Flat).then_some((*ground.kind, ground))
    }
}
