//! How our resources look in the asset browser and in the inspector's fields.

use super::widgets;
use crate::{Art, Card, Clouds, Rig, StatusOverlay, prelude::*};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    engine::Engine,
    scene::{base::BaseBuilder, camera::Camera},
};
use fyroxed_base::{
    Editor,
    asset::preview::{AssetPreviewGenerator, AssetPreviewTexture},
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
        let art = resource.try_cast::<Art>();
        if art.as_ref().is_some_and(|art| {
            art.state()
                .data()
                .is_some_and(|art| art.skeleton().is_some())
        }) {
            let mut rig = Rig::new(BaseBuilder::new());
            *rig.art = art;
            rig.look.lit = false;
            return scene.graph.add_node(Node::new(rig));
        }
        let mut card = Card::new(BaseBuilder::new());
        card.picture.texture = (self.0)(resource);
        card.picture.art = art;
        card.look.lit = false;
        scene.graph.add_node(Node::new(card))
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        _: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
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
