//! The scene's lights, for what is drawn after the engine's lighting: transparent cards, decals and water.
//!
//! The engine offers forward shaders its first 16 lights, without their intensity. We gather our
//! own, and light with the engine's formula, so that a sprite matches the mesh beside it. Shadow
//! maps cannot be read here, so none falls on these.

use super::{VIEW_GLSL, in_view};
use crate::{
    gpu::{Include, Uniforms, glsl, group},
    prelude::*,
};
use fyrox::{
    graphics::gpu_program::ShaderProperty as P,
    scene::light::{BaseLight, directional::DirectionalLight, point::PointLight, spot::SpotLight},
};

/// With more in view, those furthest from the focus are left out.
const MOST_LIGHTS: usize = 64;

pub(crate) static LIGHTS_GLSL: Include = glsl!("lights.glsl", VIEW_GLSL).reading(|| {
    let arrays = ["place", "colour", "aim"].map(|name| P::new_vec4_f32_array(name, MOST_LIGHTS));
    vec![
        group(
            "dioramaLights",
            arrays.into_iter().chain([P::new_int("count")]),
        ),
        group(
            "fyrox_lightData",
            [
                P::new_vector3("lightPosition"),
                P::new_vector4("ambientLightColor"),
            ],
        ),
    ]
});

struct Light {
    position: Vec3,
    /// In metres; infinite for a sun.
    radius: f32,
    /// Linear, times the intensity.
    colour: Vec3,
    /// Towards the light, along its axis.
    axis: Vec3,
    /// Cosines of the half angles at which a spot's light ends and is full.
    cone: [f32; 2],
    shadow_bias: f32,
}

/// The lights in view, nearest first.
pub(crate) struct Lights(List<Light>);

impl Light {
    fn of(node: &Node) -> Option<Self> {
        const NO_CONE: [f32; 2] = [-3.0, -2.0];
        let base = node.component_ref::<BaseLight>()?;
        let (radius, cone, shadow_bias) = if let Some(point) = node.cast::<PointLight>() {
            (point.radius(), NO_CONE, point.shadow_bias())
        } else if let Some(spot) = node.cast::<SpotLight>() {
            let cone = [spot.full_cone_angle(), spot.hotspot_cone_angle()];
            (
                spot.distance(),
                cone.map(|angle| (angle / 2.0).cos()),
                spot.shadow_bias(),
            )
        } else {
            (
                f32::INFINITY,
                NO_CONE,
                node.cast::<DirectionalLight>()?.csm_options.shadow_bias(),
            )
        };
        Some(Self {
            position: node.global_position().into(),
            radius: radius * node.local_transform().scale().max(),
            colour: Vec3::from(base.color().srgb_to_linear_f32().xyz()) * base.intensity(),
            axis: Vec3::from(node.up_vector()).normalize_or(Vec3::Z),
            cone,
            shadow_bias,
        })
    }
}

impl Lights {
    pub fn new(ctx: &RenderContext, handles: &[Handle<Node>], focus: Vec3) -> Self {
        let shows = |light: &Light| {
            light.radius > 0.0 && in_view(ctx.frustum, light.position, light.radius)
        };
        let lights = handles
            .iter()
            .filter_map(|&handle| Light::of(ctx.graph.node(handle)));
        let mut lights: List<_> = lights.filter(shows).collect();
        let gap = |light: &Light| light.position.distance(focus) - light.radius;
        lights.sort_unstable_by(|a, b| gap(a).total_cmp(&gap(b)));
        Self(lights)
    }

    /// The place, colour and aim of each that shines, with positions measured from `origin`.
    pub fn packed(&self, origin: Vec3) -> impl Iterator<Item = [Vec4; 3]> {
        let shining = self.0.iter().filter(|light| light.colour != Vec3::ZERO);
        shining.take(MOST_LIGHTS).map(move |light| {
            let radius = Some(light.radius).filter(|radius| radius.is_finite());
            [
                (light.position - origin).extend(radius.unwrap_or(0.0)),
                light.colour.extend(light.cone[0]),
                light.axis.extend(light.cone[1]),
            ]
        })
    }

    /// The values of lights.glsl.
    pub fn uniforms(&self, origin: Vec3) -> Uniforms {
        let column = |n: usize| self.packed(origin).map(move |light| light[n]);
        Uniforms::default()
            .vec4s("place", column(0))
            .vec4s("colour", column(1))
            .vec4s("aim", column(2))
            .with("count", column(0).count() as i32)
    }

    /// The shadow bias of the lamp at `position` or, without one, the largest of any sun's.
    pub fn shadow_bias(&self, position: Option<Vec3>) -> f32 {
        let matches = |light: &&Light| match position {
            Some(position) => light.radius.is_finite() && light.position.distance(position) < 1e-3,
            None => light.radius.is_infinite(),
        };
        self.0
            .iter()
            .filter(matches)
            .map(|light| light.shadow_bias)
            .fold(0.0, f32::max)
    }
}
