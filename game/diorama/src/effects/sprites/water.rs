//! The reflections on flat cards of water. `ground/reflections.rs` has the method.

use super::{SHADER, draws::BatchDraws};
use crate::{
    Ground,
    effects::{
        Effect,
        ground::reflections::{REFLECTIONS, replacing, uniforms, zeroing_alpha},
    },
    gpu::{
        Draw, Program, Step,
        stencil::{Stencil, TOOL},
    },
    nodes::graph::node_of,
    prelude::*,
};

static BODY: Program = Program::new(&SHADER, "WaterBody", |state| {
    zeroing_alpha(state).never_on(TOOL)
});
static SURFACE: Program = Program::new(&SHADER, "WaterSurface", replacing);

pub(crate) static WATER: Effect = Effect {
    programs: &[&BODY, &SURFACE],
    serves: |node| (REFLECTIONS.serves)(node),
    ..Effect::NONE
};

/// A batch's draw among the forward steps, and its draw for the render pass. `None` unless it mirrors.
pub(super) fn draws(batch: &BatchDraws, graph: &Graph) -> Option<[Draw; 2]> {
    let values = uniforms(node_of::<Ground>(graph, batch.batch.key.mirror)?);
    let draw = |program| {
        let draw = batch.unshaded(program, Step::OpenWater)?;
        Some(draw.set("dioramaWater", &values))
    };
    Some([draw(&BODY)?, draw(&SURFACE)?])
}
