//! Fog, by distance and by height.
//!
//! One full-screen pass fogs what the G-buffer holds, before anything is blended over it. Blended
//! sprites and water have no depth there, so their own shaders call the same function. Where there
//! are outlines, their pass draws the fog too.

use super::{Effect, is, noise::NOISE_GLSL};
use crate::{
    Fog, Stage, Technique,
    gpu::{
        FULL_SCREEN_GLSL, Include, Program, ShaderFile, Step, Uniforms, ViewUniforms, glsl, group,
        linear, no_depth_test, over, shader_file,
    },
    prelude::*,
    view::{SCENE_GLSL, VIEW_GLSL, View},
};
use fyrox::graphics::gpu_program::ShaderProperty as P;

/// How many banks of mist can show at once: those in view that are nearest the focus.
const MOST_BANKS: usize = 4;
/// This many times `Fog::mist_falloff` above its height, no mist can be seen.
const THINNED_AWAY: f32 = 7.0;

pub(crate) static FOG_GLSL: Include = glsl!("fog.glsl", NOISE_GLSL, VIEW_GLSL).reading(|| {
    let vectors = [
        P::new_vec4_f32_array("banks", MOST_BANKS),
        P::new_vector4("haze"),
        P::new_vector4("mist"),
    ];
    let scalars = ["start", "sky", "height", "bottom", "falloff", "patchiness"].map(P::new_float);
    let all = vectors.into_iter().chain(scalars);
    vec![group("dioramaFog", all.chain([P::new_int("bankCount")]))]
});
pub(super) static SCENE_FOG_GLSL: Include = glsl!("scene_fog.glsl", FOG_GLSL, SCENE_GLSL);

pub(super) static SHADER: ShaderFile = shader_file!("fog.shader", FULL_SCREEN_GLSL, SCENE_FOG_GLSL);
static SCENE: Program = Program::new(&SHADER, "Scene", |state| no_depth_test(over(state)));

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&SCENE],
    serves: is::<Stage>,
    prepare,
    is_drawn: |view| is_foggy(view) && !view.outlined,
    submit: |ctx, view| view.full_screen(&SCENE, Step::Fog).submit(ctx.storage),
    ..Effect::NONE
};

pub(super) fn is_foggy(view: &View) -> bool {
    view.uniforms.group("dioramaFog").is_some()
}

/// Gives the view the stage's fog, if it has any.
fn prepare(view: &View, graph: &Graph, uniforms: &mut ViewUniforms) {
    let Some(stage) = view.stage(graph).filter(|_| view.on(Technique::Fog)) else {
        return;
    };
    let fog = &*stage.fog;
    let banks = nearest_banks(fog, view, graph);
    let has_mist = fog.mist_banks.is_empty() || !banks.is_empty();
    let haze = fog.density.max(0.0);
    let mist = fog.mist_density.max(0.0) * f32::from(has_mist);
    if haze + mist == 0.0 {
        return;
    }
    let height = fog.mist_height - view.billboard.position.y;
    let squaring = |bank: &Vec4| bank.with_z(bank.z.powi(2)).with_w(bank.z.powi(-2));
    let values = Uniforms::default()
        .vec4s("banks", banks.iter().map(squaring))
        .vec4("haze", linear(fog.colour).with_w(haze))
        .vec4("mist", linear(fog.mist_colour).with_w(mist))
        .with("start", fog.start)
        .with("sky", fog.sky.clamp(0.0, 1.0))
        .with("height", height)
        .with("bottom", height - fog.mist_depth.max(0.0))
        .with("falloff", fog.mist_falloff.max(0.01))
        .with("patchiness", fog.mist_patchiness.clamp(0.0, 1.0))
        .with("bankCount", banks.len() as i32);
    uniforms.set("dioramaFog", values);
}

/// Each bank's centre over the ground, its radius, and how far its edge is from the focus.
fn nearest_banks(fog: &Fog, view: &View, graph: &Graph) -> List<Vec4> {
    let origin = view.billboard.position;
    let focus = view.focus.unwrap_or(origin);
    let bank = |&bank: &Handle<Node>| {
        let node = graph.try_get_node(bank).ok()?;
        let centre = Vec3::from(node.global_position());
        let radius = Mat4::from(node.global_transform()).x_axis.length();
        let away = (centre - focus).xz().length() - radius;
        let shows =
            node.global_visibility() && radius > 0.0 && is_in_view(fog, centre, radius, view);
        shows.then(|| (centre - origin).xz().extend(radius).extend(away))
    };
    let mut banks: List<_> = fog.mist_banks.iter().filter_map(bank).collect();
    banks.sort_unstable_by(|a, b| a.w.total_cmp(&b.w));
    banks.truncate(MOST_BANKS);
    banks
}

/// Whether no plane of the view has the whole of a bank's cylinder outside it.
fn is_in_view(fog: &Fog, centre: Vec3, radius: f32, view: &View) -> bool {
    let heights = [-fog.mist_depth, THINNED_AWAY * fog.mist_falloff];
    let ends = heights.map(|above| centre.with_y(fog.mist_height + above));
    let mut planes = view.frustum.iter().flat_map(|frustum| frustum.planes());
    planes.all(|plane| {
        let reach = radius * Vec3::from(plane.normal).xz().length();
        ends.iter().any(|&end| plane.dot(&end.into()) >= -reach)
    })
}
