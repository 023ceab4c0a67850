//! A figure's child effects: particles, sprites and whatever else draws forward.
//!
//! They are authored to face the camera, so they lean back into walls and behind the figure's
//! upright depth. Grafted here, each of their pixels moves along the line of sight to just before
//! the figure, and their materials need no change.

use super::{Figures, sorting::base_lift};
use crate::{
    Technique,
    frame::{Frame, order::Step, wrap},
    prelude::*,
    shading::{Draw, Program, Uniforms},
    warm_up::Shaders,
};
use fyrox::{core::algebra::Matrix4, scene::mesh::RenderPath};

/// How far before the figure an effect is put, in metres. It clears the figure's attachments.
const CLEARANCE: f32 = 0.12;

static EFFECT: Program = Program::new(include_str!("effect.shader"), "Effect", |host| host);

pub(crate) fn warm_up(shaders: &mut Shaders, effect: &Draw) {
    if effect.place.path == RenderPath::Forward {
        shaders.graft(effect, &[&EFFECT], Step::BeingColour);
    }
}

pub(super) fn submit(figure: &Base, ctx: &mut RenderContext, frame: &Frame) -> RdcControlFlow {
    let among = |figures: &Figures| figures.footing_of_owner(figure.handle());
    let Some(footing) = among(&frame.figures).or_else(|| among(&frame.on_tool.borrow())) else {
        return RdcControlFlow::Continue;
    };
    let sinking = Vector3::from(footing.foot) - figure.global_position();
    let owner = Uniforms::default()
        .vec3("foot", footing.foot - frame.stance.position)
        .vec3("groundNormal", footing.normal)
        .with("lift", base_lift(&frame.stance) + CLEARANCE)
        .with("standsStraight", frame.on(Technique::Upright));

    for mut draw in wrap::draws_under(ctx, frame, figure).take_all() {
        if draw.place.is_engines() && draw.place.path == RenderPath::Forward {
            let Some(effect) = draw.graft(&EFFECT, draw.place, &frame.shared) else {
                continue;
            };
            draw = effect.set("dioramaOwner", &owner);
        }
        draw.instance.world_transform =
            Matrix4::new_translation(&sinking) * draw.instance.world_transform;
        draw.submit(ctx.storage);
    }
    RdcControlFlow::Break
}
