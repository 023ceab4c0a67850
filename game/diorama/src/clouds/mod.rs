//! Cloud shadows. One full-screen step shades what the G-buffer holds, and beings and water call
//! the same function. Near a border the two biomes' patterns cross-fade: blending their sizes and
//! speeds instead would make the pattern race as the player walks.

use crate::{
    CloudsResource, Ground, Stage,
    frame::{
        Frame, node_of,
        order::Step,
        stencil::{Stencil, TOOL},
    },
    ground::Terrain,
    prelude::*,
    shading::{Library, Program, Shared, Uniforms, blended, group, linear, no_depth_test},
};
use fyrox::graphics::{BlendFactor, gpu_program::ShaderProperty as P};

/// How far around the focus the ground has a say, in metres.
const BORDER: f32 = 5.0;
/// How many places are asked.
const SAMPLES: usize = 96;
/// How many biomes' clouds can show at once.
const MOST_LAYERS: usize = 3;

pub(crate) const LIBRARY: Library = Library {
    name: "clouds.glsl",
    source: include_str!("clouds.glsl"),
    resources: || {
        let arrays =
            ["shape", "drift", "shade"].map(|name| P::new_vec4_f32_array(name, MOST_LAYERS));
        vec![group(
            "dioramaClouds",
            arrays.into_iter().chain([P::new_int("count")]),
        )]
    },
};

pub(crate) static SHADE: Program = Program::new(include_str!("clouds.shader"), "Shade", |state| {
    no_depth_test(blended(state, BlendFactor::DstColor, BlendFactor::Zero)).never_on(TOOL)
});

/// Gives the frame the clouds over `focus`, if there are any.
pub(crate) fn share(
    shared: &mut Shared,
    stage: &Stage,
    graph: &Graph,
    terrain: &Terrain,
    focus: Option<Vec3>,
) {
    let mut votes = List::<(Option<CloudsResource>, f32)>::default();
    for (offset, weight) in samples() {
        let Some(ground) = focus.and_then(|focus| terrain.ground_at(focus + offset)) else {
            continue;
        };
        let own = node_of::<Ground>(graph, ground).and_then(|ground| ground.clouds.clone_inner());
        let clouds = own.or_else(|| stage.clouds.clone_inner());
        match votes.iter_mut().find(|(other, _)| *other == clouds) {
            Some((_, total)) => *total += weight,
            None => votes.push((clouds, weight)),
        }
    }
    if votes.is_empty() {
        votes.push((stage.clouds.clone_inner(), 1.0));
    }
    votes.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    votes.truncate(MOST_LAYERS);
    let total: f32 = votes.iter().map(|(_, weight)| weight).sum();
    let loaded = |(clouds, weight): (Option<CloudsResource>, f32)| {
        Some((clouds?.state().data_ref()?.clone(), weight / total))
    };
    let layers: List<_> = votes.take_all().filter_map(loaded).collect();
    if layers.is_empty() {
        return;
    }
    let shape = layers
        .iter()
        .map(|(clouds, _)| Vec4::new(clouds.cover, clouds.size.max(0.01), clouds.softness, 0.0));
    let drift = layers
        .iter()
        .map(|(clouds, _)| Vec4::new(clouds.velocity.x, clouds.velocity.y, 0.0, 0.0));
    let shade = layers
        .iter()
        .map(|(clouds, weight)| linear(clouds.shade).with_w(*weight));
    let uniforms = Uniforms::default()
        .vec4s("shape", shape)
        .vec4s("drift", drift)
        .vec4s("shade", shade);
    shared.set("dioramaClouds", uniforms.with("count", layers.len() as i32));
}

/// A sunflower spiral, so that places cross a straight border one at a time, lighter at the rim.
fn samples() -> impl Iterator<Item = (Vec3, f32)> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    (0..SAMPLES).map(|i| {
        let share = (i as f32 + 0.5) / SAMPLES as f32;
        let offset = Vec2::from_angle(i as f32 * GOLDEN_ANGLE) * share.sqrt() * BORDER;
        (Vec3::new(offset.x, 0.0, offset.y), 1.0 - share)
    })
}

pub(crate) fn are_shared(shared: &Shared) -> bool {
    shared.group("dioramaClouds").is_some()
}

pub(crate) fn submit(ctx: &mut RenderContext, frame: &Frame) {
    if are_shared(&frame.shared) {
        frame.cover(ctx, &SHADE, Step::Clouds);
    }
}
