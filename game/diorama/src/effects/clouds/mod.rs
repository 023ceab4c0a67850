//! Cloud shadows. One full-screen pass shades what the G-buffer holds, and what is drawn later calls
//! the same function. Near a border the two biomes' patterns cross-fade: blending their sizes and
//! speeds instead would make the pattern race as the player walks.

use super::{Effect, is, noise::NOISE_GLSL};
use crate::{
    CloudsResource, Ground, Stage, Technique,
    gpu::{
        FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, ViewUniforms, blended,
        glsl, group, linear, no_depth_test, shader_file,
        stencil::{Stencil, TOOL},
    },
    nodes::graph::node_of,
    prelude::*,
    view::{SCENE_GLSL, VIEW_GLSL, View},
};
use fyrox::graphics::{BlendFactor, gpu_program::ShaderProperty as P};

/// The radius around the focus within which the ground chooses the clouds, in metres.
const BORDER: f32 = 5.0;
/// How many points within that radius are sampled.
const SAMPLES: usize = 96;
/// How many biomes' clouds can show at once.
const MOST_LAYERS: usize = 3;

pub(crate) static CLOUDS_GLSL: Include =
    glsl!("clouds.glsl", NOISE_GLSL, VIEW_GLSL).reading(|| {
        let arrays =
            ["shape", "drift", "shade"].map(|name| P::new_vec4_f32_array(name, MOST_LAYERS));
        vec![group(
            "dioramaClouds",
            arrays.into_iter().chain([P::new_int("count")]),
        )]
    });

static SHADER: ShaderFile =
    shader_file!("clouds.shader", FULL_SCREEN_GLSL, SCENE_GLSL, CLOUDS_GLSL);
static SHADE: Program = Program::new(&SHADER, "Shade", |state| {
    no_depth_test(blended(state, BlendFactor::DstColor, BlendFactor::Zero)).never_on(TOOL)
});

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&SHADE],
    serves: is::<Stage>,
    prepare,
    is_drawn: |view| view.uniforms.group("dioramaClouds").is_some(),
    submit: |ctx, view| view.full_screen(&SHADE, Step::Clouds).submit(ctx.storage),
    ..Effect::NONE
};

/// Gives the view the clouds over the focus, if there are any.
fn prepare(view: &View, graph: &Graph, uniforms: &mut ViewUniforms) {
    let Some(stage) = view.stage(graph).filter(|_| view.on(Technique::Clouds)) else {
        return;
    };
    let mut votes = List::<(Option<CloudsResource>, f32)>::default();
    for (offset, weight) in samples() {
        let Some(ground) = view
            .focus
            .and_then(|focus| view.terrain.ground_at(focus + offset))
        else {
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
    let clouds = Uniforms::default()
        .vec4s("shape", shape)
        .vec4s("drift", drift)
        .vec4s("shade", shade);
    uniforms.set("dioramaClouds", clouds.with("count", layers.len() as i32));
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
