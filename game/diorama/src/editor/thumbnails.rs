//! How our resources look in the asset browser and in the inspector's fields.

use super::widgets;
use crate::{Art, Card, Clouds, Rig, StatusOverlay, prelude::*};
use fyrox::{
    asset::{Resource, manager::ResourceManager, untyped::UntypedResource},
    engine::Engine,
    graph::NodeMapping,
    resource::model::Model,
    scene::{base::BaseBuilder, camera::Camera},
};
use fyroxed_base::{
    Editor,
    asset::preview::{AssetPreviewGenerator, AssetPreviewTexture, ModelPreview},
};

pub(super) fn register(editor: &mut Editor) {
    let generators = &mut editor.asset_browser.preview_generators;
    generators.add(<Art as TypeUuidProvider>::type_uuid(), Thumbnail(art));
    generators.add(<Clouds as TypeUuidProvider>::type_uuid(), Thumbnail(clouds));
    generators.add(
        <StatusOverlay as TypeUuidProvider>::type_uuid(),
        Thumbnail(status),
    );
}

struct Thumbnail(fn(&UntypedResource) -> Option<TextureResource>);

impl AssetPreviewGenerator for Thumbnail {
    fn generate_scene(
        &mut self,
        resource: &UntypedResource,
        _: &ResourceManager,
        scene: &mut Scene,
        _: Handle<Camera>,
    ) -> Handle<Node> {
        if let Some(rig) = rig(resource) {
            return scene.graph.add_node(rig);
        }
        let mut card = Card::new(BaseBuilder::new());
        card.picture.texture = (self.0)(resource);
        card.picture.art = resource.try_cast::<Art>();
        card.look.lit = false;
        scene.graph.add_node(Node::new(card))
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        engine: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        if let Some(rig) = rig(resource) {
            // A skeleton has no picture of its own, so it is drawn as a prefab would be.
            let mut scene = Scene::new();
            scene.graph.add_node(rig);
            let prefab = Resource::new_embedded(Model::new(NodeMapping::UseHandles, scene));
            return ModelPreview.generate_preview(&prefab.into_untyped(), engine);
        }
        Some(AssetPreviewTexture {
            texture: (self.0)(resource)?,
            flip_y: false,
            color: Color::WHITE,
        })
    }

    fn simple_icon(
        &self,
        resource: &UntypedResource,
        _: &ResourceManager,
    ) -> Option<TextureResource> {
        (self.0)(resource)
    }
}

/// A rig in its setup pose, if the resource is a skeleton.
fn rig(resource: &UntypedResource) -> Option<Node> {
    let art = resource.try_cast::<Art>()?;
    art.state().data()?.skeleton()?;
    let mut rig = Rig::new(BaseBuilder::new());
    *rig.art = Some(art);
    rig.look.lit = false;
    Some(Node::new(rig))
}

/// A sheet's atlas.
fn art(resource: &UntypedResource) -> Option<TextureResource> {
    let art = resource.try_cast::<Art>()?;
    Some(art.state().data()?.sheet()?.texture.clone())
}

/// The gradient, added to grey.
fn status(resource: &UntypedResource) -> Option<TextureResource> {
    let status = resource
        .try_cast::<StatusOverlay>()?
        .state()
        .data()?
        .clone();
    let light = |colour: Color| Vec3::from(colour.as_frgb()) * f32::from(colour.a) / 255.0;
    swatch(|at| 0.2 + light(status.top).lerp(light(status.bottom), at.y))
}

/// A round shadow on white, over the share that the clouds cover.
fn clouds(resource: &UntypedResource) -> Option<TextureResource> {
    let clouds = resource.try_cast::<Clouds>()?.state().data()?.clone();
    let radius = (clouds.cover / std::f32::consts::PI).sqrt();
    swatch(|at| {
        let outside = (at.distance(Vec2::splat(0.5)) - radius) / (0.02 + 0.4 * clouds.softness);
        Vec3::from(clouds.shade.as_frgb()).lerp(Vec3::ONE, (0.5 + outside).clamp(0.0, 1.0))
    })
}

/// A small square, coloured from (0, 0) at its top left to (1, 1).
fn swatch(colour: impl Fn(Vec2) -> Vec3) -> Option<TextureResource> {
    const SIDE: u32 = 32;
    widgets::picture(SIDE, SIDE, |x, y| {
        let at = (glam::uvec2(x, y).as_vec2() + 0.5) / SIDE as f32;
        (colour(at).extend(1.0) * 255.0).as_u8vec4().to_array()
    })
}
