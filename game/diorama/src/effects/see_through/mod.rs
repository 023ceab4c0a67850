//! Seeing through a `Solid`: x-ray silhouettes of what it hides, and the fade of its top.
//!
//! A solid writes a stencil bit where it is the nearest surface. A hidden sprite then draws its
//! silhouette on that bit and clears it, so that each pixel is tinted once.

mod cover;
mod fade;

use super::{
    Effect, SolidSurface, is,
    sprites::{self, Sprites},
    stencil,
};
use crate::{
    BufferView, Solid, Technique,
    gpu::{
        Draw, Program, Step, Wraps,
        stencil::{SOLID, write_stencil},
    },
    prelude::*,
    view::{View, Viewpoint},
};
pub(crate) use fade::FADE;
use fade::{Fade, may_pass_within};
use fyrox::core::math::frustum::Frustum;

static STENCIL: Program =
    Program::new(&stencil::SHADER, "Write", |base| write_stencil(base, SOLID))
        .wrapping(Wraps::Opaque);

pub(crate) static XRAY: Effect = Effect {
    programs: &[&STENCIL, &sprites::SILHOUETTE],
    serves: is::<Solid>,
    is_drawn: |view| view.nodes.has_solids,
    ..Effect::NONE
};

/// The foot and radius of each sprite in view that has an x-ray colour. Only a solid that may hide
/// one of them needs to write the stencil.
pub(crate) struct Xrayed(List<(Vec3, f32)>);

impl Xrayed {
    pub fn find(view: &View, sprites: &Sprites, frustum: Option<&Frustum>) -> Self {
        let mut spheres = List::default();
        if view.buffer == BufferView::Stencil {
            // The stencil view shows every solid, as if a sprite were behind each.
            spheres.push((Vec3::ZERO, f32::INFINITY));
        } else if view.on(Technique::Xray) && view.nodes.has_solids {
            spheres.extend(sprites.xrayed(frustum));
        }
        Self(spheres)
    }

    fn may_be_behind(&self, bounds: &AxisAlignedBoundingBox, camera: &Viewpoint) -> bool {
        self.0.iter().any(|&(foot, radius)| {
            let end = foot + camera.seen_from(foot) * foot.distance(camera.position);
            may_pass_within(radius, bounds, foot, end)
        })
    }
}

/// Submits the children of `solid`, and what each of `effects` draws over them.
pub(crate) fn submit_children(
    solid: &Solid,
    ctx: &mut RenderContext,
    view: &View,
    xrayed: &Xrayed,
    effects: &[&Effect],
) {
    let mut draws = view.draws_under(ctx, solid);
    if draws.is_empty() {
        return;
    }
    let (graph, bounds) = (ctx.graph, &solid.bounds(ctx.graph));
    let fade = Fade::new(solid, graph, bounds, view);
    let hides = xrayed.may_be_behind(bounds, &Viewpoint::new(ctx.observer_position));

    let mut submit =
        |draw: Option<Draw>| draw.into_iter().for_each(|draw| draw.submit(ctx.storage));
    for draw in draws.take_all() {
        if !draw.is_opaque_surface() {
            submit(Some(draw));
            continue;
        }
        if hides {
            submit(draw.wrap(&STENCIL, Step::SolidStencil.key(), &view.uniforms));
        }
        let surface = SolidSurface {
            graph,
            solid,
            bounds,
            draw: &draw,
        };
        for effect in effects {
            submit((effect.on_solid)(&surface, view));
        }
        match &fade {
            Some(fade) if !Fade::is_on(&draw) => {
                fade.draws(&draw, view).into_iter().for_each(&mut submit)
            }
            _ => submit(Some(draw)),
        }
    }
}
