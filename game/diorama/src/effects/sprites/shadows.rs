//! Submits sprites to the engine's shadow maps. shadow.glsl says what they cast.

use super::{batch::Batches, placed::Sprites, programs, sorting::SortFor};
use crate::{
    CardField, Technique,
    assets::skeleton::layers::LayerBlend,
    gpu::{EnginePass, Step, Uniforms, ViewUniforms},
    prelude::*,
    view::{View, Viewpoint},
};
use fyrox::{
    core::math::plane::Plane,
    scene::{mesh::Mesh, terrain::Terrain},
};
use std::cell::OnceCell;

/// How far the engine may blur a sun's shadow, as a share of its map.
const BLUR: f32 = 0.01;
/// How far the art of a standing sprite may lie below its foot, on a slope, in metres.
const BELOW_FOOT: f32 = 1.0;

/// Every sprite that casts a shadow, in view or not. It serves all the shadow maps of a view.
pub(crate) struct Casters {
    batches: Batches,
    /// The height of the lowest surface that a shadow can fall on. Only fields are culled by it.
    lowest: OnceCell<f32>,
}

impl Casters {
    /// `None` if there are none.
    pub fn new(ctx: &RenderContext, view: &View, sprites: &Sprites) -> Option<Self> {
        let casters = view
            .on(Technique::CardShadows)
            .then(|| sprites.casters(None))?;
        let batches = Batches::new(sprites, casters, ctx, view, SortFor::Depth)?;
        let lowest = OnceCell::new();
        Some(Self { batches, lowest })
    }

    /// Submits them to the shadow map that the engine is drawing.
    pub fn submit(
        &self,
        ctx: &mut RenderContext,
        view: &View,
        sprites: &Sprites,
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
        let has_field = self.batches.list.iter().any(|batch| batch.field.is_some());
        let lowest = (has_field && lamp.is_none()).then(|| {
            *self
                .lowest
                .get_or_init(|| lowest_surface(ctx.graph, view, sprites))
        });
        for mut draws in self.batches.draws(view, ctx.frustum) {
            // A layer that adds light or tints what is behind it casts nothing.
            if draws.batch.key.blend == LayerBlend::Normal && draws.triangles().is_some() {
                draws.uniforms = uniforms.get_or_init(|| seen_from(&light, lamp, lowest, view));
                if let Some(draw) = draws.with_key(program, Step::Cutouts.key()) {
                    draw.submit(ctx.storage);
                }
            }
        }
    }
}

/// The uniforms of a caster, with `light` as the observer. It is a sun, unless there is a `lamp`.
/// Fields are culled if the height of the `lowest` surface is given.
fn seen_from(
    light: &Viewpoint,
    lamp: Option<Vec3>,
    lowest: Option<f32>,
    view: &View,
) -> ViewUniforms {
    let mut shadow = Uniforms::default().with("bias", view.lights.shadow_bias(lamp));
    if let (Some(lowest), Some(frustum)) = (lowest, &view.frustum) {
        let origin = view.billboard.position;
        let zoom = Vec2::new(light.projection.x_axis.x, light.projection.y_axis.y);
        let blur = BLUR * 2.0 / zoom.abs().min_element();
        let widened =
            |side: &Plane| Vec3::from(side.normal).extend(side.dot(&origin.into()) + blur);
        shadow = shadow
            .vec4s("sides", frustum.planes().iter().map(widened))
            .with("lowest", lowest - origin.y - blur);
    }
    let mut uniforms = view.uniforms.with_only("dioramaWind");
    uniforms.set("dioramaView", light.uniforms(&view.billboard, view.time));
    uniforms.set("dioramaShadow", shadow);
    uniforms
}

fn lowest_surface(graph: &Graph, view: &View, sprites: &Sprites) -> f32 {
    let is_solid = |node: &&Node| node.cast::<Mesh>().is_some() || node.cast::<Terrain>().is_some();
    let custom = view.nodes.custom.iter().map(|&node| &graph[node]);
    let others = graph.linear_iter().filter(is_solid).chain(custom);
    let others = others.filter(|node| node.global_visibility());
    let others = others.map(|node| node.world_bounding_box().min.y);
    let sprites = sprites.all.iter().map(|sprite| {
        // Art below the foot of one that stands takes the ground's depth.
        let stands = sprites.style(sprite).facing.stands() && view.on(Technique::Ground);
        match graph[sprite.node].cast::<CardField>() {
            Some(field) if stands => field.lowest_foot() - BELOW_FOOT,
            Some(field) => NodeTrait::world_bounding_box(field).min.y,
            None if stands => sprite.foot.y - BELOW_FOOT,
            None => sprite.foot.y - sprite.radius,
        }
    });
    let lowest = others.chain(sprites).fold(f32::MAX, f32::min);
    // A box may be endless, which the shader's sums could not take.
    lowest.max(-1e9)
}
