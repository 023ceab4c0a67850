//! One walk of the graph that finds all that we draw in batches.

use crate::{
    Card, CardField, Facing, Ground, GroundKind, Mark, Panel, Rig, Solid, Stage, ViewModel,
    prelude::*,
};
use fyrox::{
    fxhash::FxHashSet,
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
    pub figures: Vec<Found>,
    pub marks: Vec<Handle<Node>>,
    pub grounds: Vec<Handle<Node>>,
    pub lights: Vec<Handle<Node>>,
    pub tools: Vec<Handle<Node>>,
    /// The engine's own nodes that are blended.
    pub blended: Vec<Handle<Node>>,
    pub has_solids: bool,
    pub has_decals: bool,
    /// Figures that are attached to another.
    pub attachments: FxHashSet<Handle<Node>>,
    /// Nodes that a level-of-detail group leaves out. The engine keeps its own list to itself.
    pub left_out: FxHashSet<Handle<Node>>,
}

impl Survey {
    /// Walks all that is under `root`. Of what is under a further `ViewModel`, which draws its own
    /// figures, it takes only the lights.
    pub fn under(root: &Node, graph: &Graph, observer: &ObserverPosition, mask: BitMask) -> Self {
        let mut survey = Self::default();
        let children =
            |node: &'_ Node, above: Found, in_tool: bool, stack: &mut Vec<(Found, bool)>| {
                let below = node.children().iter().rev();
                stack.extend(below.map(|&node| (Found { node, ..above }, in_tool)));
            };
        let mut stack = Vec::new();
        let top = Found {
            node: Handle::NONE,
            owner: Handle::NONE,
            ground: Handle::NONE,
        };
        children(root, top, false, &mut stack);

        while let Some((mut found, mut in_tool)) = stack.pop() {
            let Ok(node) = graph.try_get_node(found.node) else {
                continue;
            };
            if survey.left_out.contains(&found.node)
                || !node.global_visibility()
                || !node.is_globally_enabled()
            {
                continue;
            }
            survey.leave_out_levels_of_detail(node, graph, observer);
            let drawn = !in_tool && *node.render_mask & mask != BitMask::none();

            if let Some(facing) = facing_of(node) {
                let is_field = node.cast::<CardField>().is_some();
                let attaches = found.owner.is_some() && facing != Facing::Flat && !is_field;
                if drawn {
                    let owner = if attaches { found.owner } else { Handle::NONE };
                    survey.figures.push(Found { owner, ..found });
                }
                if attaches {
                    survey.attachments.insert(found.node);
                } else if facing == Facing::Upright && !is_field {
                    found.owner = found.node;
                }
            } else if node.cast::<Mark>().is_some() && drawn {
                survey.marks.push(found.node);
            } else if node.cast::<Ground>().is_some() {
                survey.grounds.push(found.node);
                found.ground = found.node;
            } else if node.cast::<Solid>().is_some() {
                survey.has_solids = true;
            } else if node.cast::<ViewModel>().is_some() {
                survey.tools.push(found.node);
                in_tool = true;
            } else if node.cast::<Stage>().is_some() && survey.stage.is_none() {
                survey.stage = found.node;
            } else if node.component_ref::<BaseLight>().is_some() {
                survey.lights.push(found.node);
            } else if node.cast::<Decal>().is_some() {
                survey.has_decals = true;
            } else if drawn && is_blended(node) {
                survey.blended.push(found.node);
            }
            children(node, found, in_tool, &mut stack);
        }
        survey
    }

    fn leave_out_levels_of_detail(
        &mut self,
        node: &Node,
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
                    self.left_out.insert(handle);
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

/// `None` for a node that is no figure.
fn facing_of(node: &Node) -> Option<Facing> {
    let card = node.cast::<Card>().map(|card| *card.facing);
    card.or_else(|| node.cast::<Rig>().map(|_| Facing::Upright))
        .or_else(|| node.cast::<CardField>().map(|field| *field.facing))
}

fn is_blended(node: &Node) -> bool {
    node.cast::<Mesh>()
        .is_some_and(|mesh| mesh.render_path() == RenderPath::Forward)
        || node.cast::<ParticleSystem>().is_some()
        || node.cast::<Sprite>().is_some()
        || node.cast::<Panel>().is_some()
}
