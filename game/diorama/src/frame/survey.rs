//! One walk of the graph that finds all that we draw in batches.

use crate::{
    Facing, Ground, GroundKind, Mark, Panel, Solid, Stage, ViewModel, figure::Figure, prelude::*,
};
use fyrox::{
    renderer::observer::ObserverPosition,
    scene::{
        collider::BitMask,
        decal::Decal,
        light::BaseLight,
        mesh::{Mesh, RenderPath},
        particle_system::ParticleSystem,
        sprite::Sprite,
    },
};

/// A card, a rig or a field, with what it takes from the nodes above it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub node: Handle<Node>,
    /// The upright figure to which it is attached, or none.
    pub owner: Handle<Node>,
    /// The nearest `Ground` above it, or none.
    pub ground: Handle<Node>,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub stage: Handle<Node>,
    pub figures: List<Found>,
    /// Those of the figures that are rigs.
    pub rigs: List<Handle<Node>>,
    /// A frame keeps only those in view.
    pub marks: List<Handle<Node>>,
    pub grounds: List<Handle<Node>>,
    pub lights: List<Handle<Node>>,
    /// The engine's own nodes that are blended.
    pub blended: List<Handle<Node>>,
    pub has_solids: bool,
    pub has_decals: bool,
    /// By node index: whether a level-of-detail group leaves it out. The engine keeps its own list
    /// to itself.
    left_out: List<bool>,
}

impl Survey {
    /// Walks all that is under `root`. Of what is under a further `ViewModel`, which draws its own
    /// figures, it takes only the lights.
    pub fn under(root: &Node, ctx: &RenderContext) -> Self {
        let mut survey = Self::default();
        for &node in root.children() {
            let (owner, ground) = (Handle::NONE, Handle::NONE);
            survey.visit(
                Found {
                    node,
                    owner,
                    ground,
                },
                ctx.render_mask,
                ctx,
            );
        }
        survey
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

        if let Some(figure) = Figure::of(node) {
            let (facing, is_field) = (figure.facing(), matches!(figure, Figure::Field(_)));
            let attaches = found.owner.is_some() && facing != Facing::Flat && !is_field;
            if drawn {
                let owner = if attaches { found.owner } else { Handle::NONE };
                self.figures.push(Found { owner, ..found });
                self.rigs
                    .extend(matches!(figure, Figure::Rig(_)).then_some(found.node));
            }
            if !attaches && facing == Facing::Upright && !is_field {
                found.owner = found.node;
            }
        } else if node.cast::<Mark>().is_some() {
            self.marks.extend(drawn.then_some(found.node));
        } else if node.cast::<Ground>().is_some() {
            self.grounds.push(found.node);
            found.ground = found.node;
        } else if node.cast::<Solid>().is_some() {
            self.has_solids = true;
        } else if node.cast::<ViewModel>().is_some() {
            mask = BitMask::none();
        } else if node.cast::<Stage>().is_some() && self.stage.is_none() {
            self.stage = found.node;
        } else if node.component_ref::<BaseLight>().is_some() {
            self.lights.push(found.node);
        } else if node.cast::<Decal>().is_some() {
            self.has_decals = true;
        } else if drawn && is_blended(node) {
            self.blended.push(found.node);
        }
        for &node in base.children() {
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
    /// The kind of ground that this is a tile of, if it is one.
    pub fn tile_of<'a>(
        &self,
        facing: Facing,
        graph: &'a Graph,
    ) -> Option<(GroundKind, &'a Ground)> {
        let ground = graph.try_get_node(self.ground).ok()?.cast::<Ground>()?;
        (facing == Facing::Flat).then_some((*ground.kind, ground))
    }
}

fn is_blended(node: &Node) -> bool {
    node.cast::<Mesh>()
        .is_some_and(|mesh| mesh.render_path() == RenderPath::Forward)
        || node.cast::<ParticleSystem>().is_some()
        || node.cast::<Sprite>().is_some()
        || node.cast::<Panel>().is_some()
}
