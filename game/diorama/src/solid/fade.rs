//! Dissolves the top of a solid that hides the player.
//!
//! It stays opaque and in the G-buffer, so it keeps its lighting, its shadow and its sorting. The
//! amount follows from where the player is, with no state, so the editor shows it too.

use super::Solid;
use crate::{
    Technique,
    frame::{
        Frame,
        order::Step,
        stencil::{NO_INK, stamp},
    },
    prelude::*,
    shading::{Draw, Library, Program, Uniforms, group},
    warm_up::Shaders,
};
use fyrox::graphics::{CullFace, DrawParameters, gpu_program::ShaderProperty as P};

/// A solid begins to fade this far from the line of sight to the player, and has faded this near.
const MARGINS: [f32; 2] = [1.45, 0.45];
/// The line begins this far before the player, in metres, so that a wall behind hardly counts.
const HEAD_START: f32 = 0.9;
/// The radius of the wholly clear window around the player, in metres.
const WINDOW: f32 = 1.15;

pub(crate) const FADE_LIBRARY: Library = Library {
    name: "fade.glsl",
    source: include_str!("fade.glsl"),
    resources: || {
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
    },
};

const SHADER: &str = include_str!("fade.shader");
static OUTSIDE: Program = Program::new(SHADER, "Outside", |host| host);
static INSIDE: Program = Program::new(SHADER, "Inside", |host| DrawParameters {
    cull_face: Some(CullFace::Front),
    ..host
});
static NO_INK_STAMP: Program = Program::new(SHADER, "NoInk", |host| stamp(host, NO_INK));

pub(super) struct Fade(Uniforms);

impl Fade {
    /// `None` unless the solid, which fills `bounds`, is near to hiding the focus.
    pub fn new(solid: &Solid, bounds: &AxisAlignedBoundingBox, frame: &Frame) -> Option<Self> {
        let foot = frame
            .focus
            .filter(|_| frame.on(Technique::Fade) && *solid.fade > 0.0)?;
        let camera = &frame.stance;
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

    pub fn warm_up(shaders: &mut Shaders, surface: &Draw) {
        shaders.graft(surface, &[&OUTSIDE, &INSIDE], Step::FadedInsides);
        shaders.graft(surface, &[&NO_INK_STAMP], Step::NoInkStamps);
    }

    /// Whether a solid further in has faded this draw already.
    pub fn is_on(draw: &Draw) -> bool {
        draw.binds("dioramaFade")
    }

    /// What is drawn in place of `surface`.
    pub fn draws(&self, surface: &Draw, frame: &Frame) -> [Option<Draw>; 3] {
        let graft = |program, place| {
            Some(
                surface
                    .graft(program, place, &frame.shared)?
                    .set("dioramaFade", &self.0),
            )
        };
        [
            graft(&OUTSIDE, surface.place),
            graft(&INSIDE, Step::FadedInsides.place()),
            graft(&NO_INK_STAMP, Step::NoInkStamps.place()),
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
    let a = (Vec3::from(bounds.min) - reach - from) / (to - from);
    let b = (Vec3::from(bounds.max) + reach - from) / (to - from);
    a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(1.0)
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
