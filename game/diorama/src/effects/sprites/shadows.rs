//! Submits sprites to the engine's shadow maps. shadow.glsl says what they cast.

use super::{batch::Batches, placed::Sprites, programs, sorting::SortFor};
use crate::{
    Technique,
    assets::skeleton::layers::LayerBlend,
    gpu::{EnginePass, Step, Uniforms, ViewUniforms},
    prelude::*,
    view::{View, Viewpoint},
};
use std::cell::OnceCell;

/// How far the engine may blur a sun's shadow, as a share of its map.
const BLUR: f32 = 0.01;

/// Batches every sprite that casts a shadow, in view or not.
pub(crate) fn batch_casters(
    ctx: &RenderContext,
    view: &View,
    sprites: &Sprites,
) -> Option<Batches> {
    view.on(Technique::CardShadows)
        .then(|| Batches::new(sprites, sprites.casters(None), ctx, view, SortFor::Depth))?
}

/// Submits `batches` to the shadow map that the engine is drawing.
pub(crate) fn submit_shadows(
    ctx: &mut RenderContext,
    view: &View,
    batches: &Batches,
    pass: EnginePass,
) {
    let light = Viewpoint::new(ctx.observer_position);
    let (program, lamp) = match pass {
        EnginePass::SpotShadow => (&programs::SPOT_SHADOW, Some(light.position)),
        EnginePass::PointShadow => (&programs::POINT_SHADOW, Some(light.position)),
        _ => (&programs::SUN_SHADOW, None),
    };
    // Most faces of a lamp's map have no sprite in them.
    let uniforms = OnceCell::new();
    for mut draws in batches.draws(view, ctx.frustum) {
        // A layer that adds light or tints what is behind it casts nothing.
        if draws.batch.key.blend == LayerBlend::Normal && draws.triangles().is_some() {
            draws.uniforms = uniforms.get_or_init(|| seen_from(&light, lamp, view));
            if let Some(draw) = draws.with_key(program, Step::Cutouts.key()) {
                draw.submit(ctx.storage);
            }
        }
    }
}

/// The view's uniforms, with `light` as the observer. It is a sun, unless there is a `lamp`.
fn seen_from(light: &Viewpoint, lamp: Option<Vec3>, view: &View) -> ViewUniforms {
    let bounds = bounds_of_casters(light, view).filter(|_| lamp.is_none());
    let bounds: List<_> = bounds.collect();
    let shadow = Uniforms::default()
        .vec4s("bounds", bounds.iter().copied())
        .with("boundCount", bounds.len() as i32)
        .with("bias", view.lights.shadow_bias(lamp));
    let mut uniforms = view.uniforms.clone();
    uniforms.set("dioramaView", light.uniforms(&view.billboard, view.time));
    uniforms.set("dioramaShadow", shadow);
    uniforms
}

/// The sides of the view through which sunlight leaves it. Whatever is outside one of them casts its
/// shadow further out still. A map is a box around the view, and so holds much that is.
fn bounds_of_casters(sun: &Viewpoint, view: &View) -> impl Iterator<Item = Vec4> {
    let zoom = Vec2::new(sun.projection.x_axis.x, sun.projection.y_axis.y);
    let margin = BLUR * 2.0 / zoom.abs().min_element();
    let planes = view.frustum.iter().flat_map(|frustum| frustum.planes());
    planes
        .filter(|plane| sun.forward().dot(plane.normal.into()) <= 0.0)
        .map(move |plane| {
            Vec3::from(plane.normal).extend(plane.dot(&view.billboard.position.into()) + margin)
        })
}
