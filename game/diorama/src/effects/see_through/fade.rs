//! Dissolves the top of a solid that hides the player.
//!
//! It stays opaque and in the G-buffer, so it keeps its lighting, its shadow and its sorting. The
//! amount follows from where the player is, with no state, so the editor shows it too.

use super::cover::{BODY, cover};
use crate::{
    Solid, Technique,
    effects::{Effect, is, outline::RIM_GLSL},
    gpu::{
        Draw, EnginePass, Include, Program, ShaderFile, Step, Uniforms, Wraps, glsl, group,
        shader_file,
        stencil::{NO_OUTLINE, write_stencil},
    },
    prelude::*,
    view::{VIEW_GLSL, View},
};
use fyrox::{
    core::math::ray::Ray,
    graphics::{CullFace, DrawParameters, gpu_program::ShaderProperty as P},
};

/// The top begins to dissolve when this share of the player is hidden, and has gone at that.
const TOP_COVER: [f32; 2] = [0.3, 0.9];
/// The window around the player is open once this share of them is hidden.
const WINDOW_COVER: f32 = 0.33;
/// No part of the player is further than this from the line of sight to their middle, in metres.
const PLAYER_RADIUS: f32 = 1.3;

static FADE_GLSL: Include = glsl!("fade.glsl", VIEW_GLSL).reading(|| {
    let scalars = [
        "amount", "top", "width", "stump", "share", "dotSize", "window",
    ]
    .map(P::new_float);
    vec![group(
        "dioramaFade",
        scalars
            .into_iter()
            .chain(["foot", "centre", "anchor"].map(P::new_vector3)),
    )]
});

static SHADER: ShaderFile = shader_file!("fade.shader", FADE_GLSL, RIM_GLSL);
static OUTSIDE: Program = Program::new(&SHADER, "Outside", |base| base)
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::Opaque);
static INSIDE: Program = Program::new(&SHADER, "Inside", |base| DrawParameters {
    cull_face: Some(CullFace::Front),
    ..base
})
.in_pass(EnginePass::GBuffer)
.wrapping(Wraps::Opaque);
static NO_OUTLINE_STENCIL: Program =
    Program::new(&SHADER, "NoOutline", |base| write_stencil(base, NO_OUTLINE))
        .wrapping(Wraps::Opaque);

pub(crate) static FADE: Effect = Effect {
    programs: &[&OUTSIDE, &INSIDE, &NO_OUTLINE_STENCIL],
    serves: is::<Solid>,
    ..Effect::NONE
};

pub(super) struct Fade(Uniforms);

impl Fade {
    /// `None` unless the solid, which fills `bounds`, hides some of the focus.
    pub fn new(
        solid: &Solid,
        graph: &Graph,
        bounds: &AxisAlignedBoundingBox,
        view: &View,
    ) -> Option<Self> {
        let foot = view
            .focus
            .filter(|_| view.on(Technique::Fade) && *solid.fade > 0.0)?;
        let camera = &view.billboard;
        let stump = foot.y + *solid.stump_height;
        let middle = foot + camera.upright_axes().1;
        let eye = middle + camera.seen_from(middle) * middle.distance(camera.position);
        if bounds.max.y <= stump || !may_pass_within(PLAYER_RADIUS, bounds, middle, eye) {
            return None;
        }
        let cover = cover(solid, graph, camera, foot, stump);
        if cover <= 0.0 {
            return None;
        }
        // A post can never hide all of the player, and its top must go all the same.
        let width = 2.0 * bounds.half_extents().xz().norm();
        let of_most = cover / (width / BODY[1].x / 2.0).clamp(0.5, 1.0);
        let amount = ((of_most - TOP_COVER[0]) / (TOP_COVER[1] - TOP_COVER[0])).clamp(0.0, 1.0);
        Some(Self(
            Uniforms::default()
                .with("amount", amount)
                .with("top", bounds.max.y - camera.position.y)
                .with("width", width)
                .vec3("centre", Vec3::from(bounds.center()) - camera.position)
                .with("stump", stump - camera.position.y)
                .with("share", solid.fade.min(1.0))
                .with("dotSize", solid.dither_size.max(1e-3))
                .with("window", (cover / WINDOW_COVER).min(1.0))
                .vec3("foot", foot - camera.position)
                .vec3(
                    "anchor",
                    Vec3::from(solid.global_position()) - camera.position,
                ),
        ))
    }

    /// Whether a nested solid has already faded this draw.
    pub fn is_on(draw: &Draw) -> bool {
        draw.binds("dioramaFade")
    }

    /// What is drawn in place of `surface`.
    pub fn draws(&self, surface: &Draw, view: &View) -> [Option<Draw>; 3] {
        let wrap = |program, key| {
            Some(
                surface
                    .wrap(program, key, &view.uniforms)?
                    .set("dioramaFade", &self.0),
            )
        };
        [
            wrap(&OUTSIDE, surface.key),
            wrap(&INSIDE, Step::FadedInsides.key()),
            wrap(&NO_OUTLINE_STENCIL, Step::NoOutlineStencil.key()),
        ]
    }
}

/// Whether a line meets the box once that is grown by `reach`.
pub(super) fn may_pass_within(
    reach: f32,
    bounds: &AxisAlignedBoundingBox,
    from: Vec3,
    to: Vec3,
) -> bool {
    let margin = Vector3::repeat(reach);
    let ray = Ray::from_two_points(from.into(), to.into());
    ray.box_intersection(&(bounds.min - margin), &(bounds.max + margin))
        .is_some()
}
