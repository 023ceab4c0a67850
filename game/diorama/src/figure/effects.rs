//! A figure's child effects: particles, sprites and whatever else draws forward.
//!
//! They are authored to face the camera, so they lean back into walls and behind the figure's
//! upright depth. Grafted here, each of their pixels moves along the line of sight to just before
//! the figure, and their materials need no change.

use super::placed::{Placed, base_lift};
use crate::{
    Facing, Technique,
    frame::{Frame, survey::Found, wrap},
    prelude::*,
    shading::{Program, Uniforms},
};
use fyrox::{core::algebra::Matrix4, scene::mesh::RenderPath};

/// How far before the figure an effect is put, in metres. It clears the figure's attachments.
const CLEARANCE: f32 = 0.12;

static EFFECT: Program = Program::new(include_str!("effect.shader"), "Effect", |host| host);

pub(super) fn submit(figure: &Base, ctx: &mut RenderContext, frame: &Frame) -> RdcControlFlow {
    let found = Found {
        node: figure.handle(),
        owner: Handle::NONE,
        ground: Handle::NONE,
    };
    // An attachment's effects are its owner's.
    let is_owner = |placed: &Placed| {
        placed.facing == Facing::Upright && !frame.survey.attachments.contains(&found.node)
    };
    let placed = Placed::new(found, ctx.graph, frame).filter(is_owner);
    let Some(placed) = placed.filter(|placed| placed.radius().is_finite()) else {
        return RdcControlFlow::Continue;
    };
    let footing = placed.footing;
    let sinking = Vector3::from(footing.foot) - figure.global_position();
    let owner = Uniforms::default()
        .vec3("foot", footing.foot - frame.stance.position)
        .vec3("groundNormal", footing.normal)
        .with("lift", base_lift(&frame.stance) + CLEARANCE)
        .with("standsStraight", frame.on(Technique::Upright));

    for mut draw in wrap::draws_under(ctx, frame, figure) {
        if draw.place.is_engines() && draw.place.path == RenderPath::Forward {
            let Some(effect) = draw.graft(&EFFECT, draw.place, &frame.shared) else {
                continue;
            };
            draw = effect.bind("dioramaOwner", owner.clone());
        }
        draw.instance.world_transform =
            Matrix4::new_translation(&sinking) * draw.instance.world_transform;
        draw.submit(ctx.storage);
    }
    RdcControlFlow::Break
}
