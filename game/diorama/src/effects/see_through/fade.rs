//! Dissolves the top of a solid that hides the player.
//!
//! It stays opaque and in the G-buffer, so it keeps its lighting, its shadow and its sorting. The
//! amount follows from where the player is, with no state, so the editor shows it too.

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

/// A solid begins to fade this far from the line of sight to the player, and has faded this near.
const MARGINS: [f32; 2] = [1.45, 0.45];
/// The line begins this far before the player, in metres, so that a wall behind hardly counts.
const HEAD_START: f32 = 0.9;
/// The radius of the wholly clear window around the player, in metres.
const WINDOW: f32 = 1.15;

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
    /// `None` unless the solid, which fills `bounds`, is near to hiding the focus.
    pub fn new(solid: &Solid, bounds: &AxisAlignedBoundingBox, view: &View) -> Option<Self> {
        let foot = view
            .focus
            .filter(|_| view.on(Technique::Fade) && *solid.fade > 0.0)?;
        let camera = &view.billboard;
        let stump = foot.y + *solid.stump_height;
        let to_eye = camera.seen_from(foot);
        let start = foot + Vec3::Y * 0.2 + to_eye * HEAD_START / to_eye.xz().length().max(0.3);
        let end = start + to_eye * foot.distance(camera.position);
        if !may_pass_within(MARGINS[0], bounds, start, end) {
            return None;
        }
        let gap = gap(bounds, start, end);
        let amount = ((MARGINS[0] - gap) / (MARGINS[0] - MARGINS[1])).min(1.0);
        if amount <= 0.0 || bounds.max.y <= stump {
            return None;
        }
        Some(Self(
            Uniforms::default()
                .with("amount", amount)
                .with("top", bounds.max.y - camera.position.y)
                .with("width", 2.0 * bounds.half_extents().xz().norm())
                .vec3("centre", Vec3::from(bounds.center()) - camera.position)
                .with("stump", stump - camera.position.y)
                .with("share", solid.fade.min(1.0))
                .with("dotSize", solid.dither_size.max(1e-3))
                .with("window", WINDOW * amount)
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

/// Whether a line meets the box once that is grown by `reach`: a quick test that [`gap`] may be less.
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

/// The least distance between a box and a line. Along the line it falls and then rises, so each
/// round can drop a third.
fn gap(bounds: &AxisAlignedBoundingBox, mut from: Vec3, mut to: Vec3) -> f32 {
    let (min, max) = (Vec3::from(bounds.min), Vec3::from(bounds.max));
    let distance = |point: Vec3| point.distance(point.max(min).min(max));
    for _ in 0..24 {
        let (near, far) = (from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0));
        if distance(near) <= distance(far) {
            to = far
        } else {
            from = near
        }
    }
    distance(from)
}
