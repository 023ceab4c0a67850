//! Reflections on flat cards of water, and of unlit characters. `ground/reflections.rs` has the method.

use super::{SHADER, draws::BatchDraws, programs};
use crate::{
    Facing, Ground, GroundKind, Technique,
    effects::{
        Effect,
        ground::reflections::{Mirrors, REFLECTIONS, replacing, zeroing_alpha},
    },
    gpu::{
        Draw, Program, Step, no_depth_test,
        stencil::{Stencil, TOOL},
    },
    nodes::{
        graph::{ancestors, node_of},
        sprite::SpriteNode,
    },
    prelude::*,
};

static BODY: Program = Program::new(&SHADER, "WaterBody", |state| {
    zeroing_alpha(state).never_on(TOOL)
})
.defining("PLANAR");
static STEPS: Program = Program::new(&SHADER, "WaterSteps", replacing);
static SURFACE: Program = Program::new(&SHADER, "WaterSurface", replacing);
static MIRROR_DEPTH: Program = Program::new(&SHADER, "MirrorDepth", no_depth_test);

pub(crate) static WATER: Effect = Effect {
    programs: &[
        &programs::WATER,
        &programs::PLAIN_WATER,
        &BODY,
        &STEPS,
        &SURFACE,
    ],
    serves: |node, graph| {
        let mut grounds = ancestors(graph, node).filter_map(Node::cast::<Ground>);
        SpriteNode::of(node).is_some_and(|sprite| sprite.facing() == Facing::Flat)
            && grounds
                .next()
                .is_some_and(|it| *it.kind == GroundKind::Water)
    },
    ..Effect::NONE
};

pub(crate) static MIRRORED: Effect = Effect {
    programs: &[&MIRROR_DEPTH],
    serves: |node, graph| (REFLECTIONS.serves)(node, graph),
    ..Effect::NONE
};

/// A batch's draw among the forward steps, if it is water that mirrors. Its others go to `mirrors`.
pub(super) fn body(batch: &BatchDraws, graph: &Graph, mirrors: &mut Mirrors) -> Option<Draw> {
    let water = node_of::<Ground>(graph, batch.batch.key.mirror)?;
    let draw = |program| batch.unshaded(program, Step::OpenWater);
    mirrors.add(water, [&BODY, &STEPS, &SURFACE].map(draw))
}

/// The draw that lets water mirror a batch of unlit characters, if the scene has such water.
pub(super) fn mirror_depth(batch: &BatchDraws, graph: &Graph) -> Option<Draw> {
    let grounds = batch.view.nodes.grounds.iter();
    let mut grounds = grounds.filter_map(|&ground| node_of::<Ground>(graph, ground));
    let is_mirrored = batch.view.on(Technique::Reflections) && grounds.any(Ground::mirrors);
    is_mirrored.then(|| batch.at(&MIRROR_DEPTH, Step::BlendedDepth))?
}
