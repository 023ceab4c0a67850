//! What every level is made of: a bare scene, placed nodes, standard materials and lights.

use fyrox::{
    core::{color::Color, pool::Handle},
    material::{Material, MaterialResource},
    resource::texture::TextureResource,
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        graph::Graph,
        light::{
            BaseLightBuilder,
            directional::{
                CsmOptions, DirectionalLight, DirectionalLightBuilder, FrustumSplitOptions,
            },
            point::PointLightBuilder,
        },
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use glam::{Quat, Vec3};

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// A scene lit by one ambient colour, with no skybox.
pub fn empty_scene(ambient: Color) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let options = &mut *scene.rendering_options;
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    options.ambient_lighting_color = ambient;
    scene
}

pub fn at(name: &str, position: Vec3) -> BaseBuilder {
    posed(name, position, Quat::IDENTITY)
}

pub fn posed(name: &str, position: Vec3, rotation: Quat) -> BaseBuilder {
    BaseBuilder::new().with_name(name).with_local_transform(
        TransformBuilder::new()
            .with_local_position(position.into())
            .with_local_rotation(rotation.into())
            .build(),
    )
}

/// A place for `--at`. `yaw` is in degrees about Y; at 0 the node looks along +Z.
pub fn spot(graph: &mut Graph, name: &str, position: Vec3, yaw: f32) -> Handle<Node> {
    let rotation = Quat::from_rotation_y(yaw.to_radians());
    PivotBuilder::new(posed(name, position, rotation))
        .build(graph)
        .to_base()
}

/// The standard material, which discards texels under half alpha.
pub fn textured(texture: &TextureResource) -> MaterialResource {
    let mut material = Material::standard();
    material.bind("diffuseTexture", texture.clone());
    MaterialResource::new_embedded(material)
}

/// Adds emission, which the engine multiplies by the surface's colour. It needs a texture: without
/// one the standard shader emits nothing.
pub fn emitting(
    material: MaterialResource,
    emission: &TextureResource,
    strength: Vec3,
) -> MaterialResource {
    {
        let mut data = material.data_ref();
        data.bind("emissionTexture", emission.clone());
        data.set_property(
            "emissionStrength",
            fyrox::core::algebra::Vector3::from(strength),
        );
    }
    material
}

/// A directional light that casts shadows. `towards_sun` need not be of unit length.
pub fn sun(graph: &mut Graph, towards_sun: Vec3, colour: Color, intensity: f32) -> Handle<Node> {
    let rotation = Quat::from_rotation_arc(Vec3::Y, towards_sun.normalize());
    DirectionalLightBuilder::new(light(posed("sun", Vec3::ZERO, rotation), colour, intensity))
        .build(graph)
        .to_base()
}

/// `far_planes` are those of the cascades of a [`sun`]'s shadow, in metres from the camera.
pub fn cascades(graph: &mut Graph, sun: Handle<Node>, far_planes: [f32; 3]) -> &mut CsmOptions {
    let shadows = &mut graph[sun.to_variant::<DirectionalLight>()].csm_options;
    shadows.split_options = FrustumSplitOptions::Absolute { far_planes };
    shadows
}

/// A point light, `radius` in metres. It casts shadows, at six passes a frame, unless `base` says not.
pub fn lamp(
    graph: &mut Graph,
    base: BaseBuilder,
    colour: Color,
    intensity: f32,
    radius: f32,
) -> Handle<Node> {
    PointLightBuilder::new(light(base, colour, intensity))
        .with_radius(radius)
        .build(graph)
        .to_base()
}

fn light(base: BaseBuilder, colour: Color, intensity: f32) -> BaseLightBuilder {
    BaseLightBuilder::new(base)
        .with_color(colour)
        .with_intensity(intensity)
        .with_scatter_enabled(false)
}
