//! Foliage sways in the wind, and bends away from a fading trail that characters leave.
//!
//! The trail is a small picture of the ground around the focus, rather than of the screen, so a
//! card reads it at its root and bends as one, from any camera.

use super::Effect;
use crate::{
    Technique,
    gpu::{Include, Uniforms, ViewUniforms, glsl, group, scratch, texture},
    nodes::stage::trail::Trail,
    prelude::*,
    view::{VIEW_GLSL, View},
};
use fyrox::{
    graphics::gpu_program::ShaderProperty as P, material::shader::SamplerFallback,
    resource::texture::TexturePixelKind,
};

/// Texels along a side of the trail buffer.
const SIDE: usize = 160;
/// In metres.
const TEXEL: f32 = 0.25;
/// How far from a foot foliage bends, in metres.
const FOOT_RADIUS: f32 = 0.9;

pub(crate) static SWAY_GLSL: Include = glsl!("sway.glsl", VIEW_GLSL).reading(|| {
    let scalars = ["strength", "frequency", "trample", "trailWidth"].map(P::new_float);
    vec![
        group(
            "dioramaWind",
            scalars.into_iter().chain([P::new_vector3("trailCorner")]),
        ),
        texture("dioramaTrail", SamplerFallback::Black),
    ]
});

/// It draws nothing: the sprites' vertex shader reads what it prepares.
pub(crate) static EFFECT: Effect = Effect {
    prepare,
    ..Effect::NONE
};

thread_local! {
    /// Painted afresh for each view, and uploaded if it has changed.
    static BUFFER: TextureResource = scratch::blank(SIDE, SIDE, TexturePixelKind::RGBA8);
}

/// The square that begins at `corner`: red and green are the way to bend along X and Z,
/// and blue is how hard.
fn painted(trail: &Trail, corner: Vec2) -> List<[u8; 4]> {
    let mut texels = List::from_iter(std::iter::repeat_n([128, 128, 0, 255], SIDE * SIDE));
    for (place, strength) in trail.presses() {
        let centre = (place - corner) / TEXEL;
        let reach = FOOT_RADIUS / TEXEL;
        let span =
            |centre: f32| (centre - reach) as usize..((centre + reach + 1.0) as usize).min(SIDE);
        for (x, y) in span(centre.y).flat_map(|y| span(centre.x).map(move |x| (x, y))) {
            let away = (Vec2::new(x as f32, y as f32) + 0.5 - centre) / reach;
            let force = (1.0 - away.length_squared()).max(0.0) * strength;
            let way = away.normalize_or_zero() * 127.0 + 128.0;
            let painted = [way.x as u8, way.y as u8, (force * 255.0) as u8, 255];
            let texel = &mut texels[y * SIDE + x];
            // The strongest wins, whatever the order in which walkers are met.
            if painted[2] > 0 && (painted[2], painted) > (texel[2], *texel) {
                *texel = painted;
            }
        }
    }
    texels
}

/// Gives the view its wind and its trail.
fn prepare(view: &View, graph: &Graph, uniforms: &mut ViewUniforms) {
    let Some(stage) = view.stage(graph).filter(|_| view.on(Technique::Sway)) else {
        return;
    };
    let camera = &view.billboard;
    let width = SIDE as f32 * TEXEL;
    let centre = view
        .focus
        .unwrap_or(camera.position + camera.ahead() * width / 4.0)
        .xz();
    let corner = (centre / TEXEL).round() * TEXEL - width / 2.0;
    if stage.wind.trample > 0.0 && stage.trail.presses().next().is_some() {
        let buffer = BUFFER.with(Clone::clone);
        scratch::fill(&buffer, painted(&stage.trail, corner).as_flattened());
        uniforms.bind("dioramaTrail", buffer);
    }
    let wind = Uniforms::default()
        .with("strength", stage.wind.strength)
        .with("frequency", stage.wind.frequency)
        .with("trample", stage.wind.trample)
        .with("trailWidth", width)
        .vec3(
            "trailCorner",
            Vec3::new(corner.x, 0.0, corner.y) - camera.position,
        );
    uniforms.set("dioramaWind", wind);
}
