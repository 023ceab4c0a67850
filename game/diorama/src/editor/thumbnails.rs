//! How our resources look in the asset browser and in the inspector's fields.

use super::widgets;
use crate::{Art, Card, Clouds, Rig, StatusOverlay, prelude::*};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    engine::{Engine, GraphicsContext},
    graphics::framebuffer::ReadTarget,
    resource::texture::TextureResourceExtension,
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, OrthographicProjection, Projection},
    },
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
        if let Some(rig) = rig(resource) {
            return scene.graph.add_node(Node::new(rig));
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
            return photograph(rig, engine);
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
fn rig(resource: &UntypedResource) -> Option<Rig> {
    let art = resource.try_cast::<Art>()?;
    art.state().data()?.skeleton()?;
    let mut rig = Rig::new(BaseBuilder::new());
    *rig.art = Some(art);
    rig.look.lit = false;
    Some(rig)
}

/// Draws a rig so that it fills a small square. The editor's own way frames a node's bounding box,
/// which for a rig is wide enough for any turn.
fn photograph(rig: Rig, engine: &mut Engine) -> Option<AssetPreviewTexture> {
    const SIDE: u32 = 96;
    let bounds = rig.bounds()?;
    let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else {
        return None;
    };
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(Color::repeat_opaque(12));
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(SIDE, SIDE));
    scene.graph.add_node(Node::new(rig));
    let half_height = bounds.size.max() * 0.55;
    let lens = OrthographicProjection {
        z_near: half_height,
        z_far: half_height * 8.0,
        vertical_size: half_height,
    };
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(lens))
        .build(&mut scene.graph);
    scene.graph[camera]
        .local_transform_mut()
        .set_position(bounds.center().push(half_height * 4.0))
        .set_rotation(glam::Quat::from_rotation_y(std::f32::consts::PI).into());
    scene.graph.update_hierarchical_data();
    scene.update(Vector2::repeat(SIDE as f32), 0.0, Default::default());

    // The handle that the editor's own thumbnails borrow.
    let (handle, renderer) = (Handle::new(u32::MAX, u32::MAX), &mut graphics.renderer);
    let drawn = renderer
        .render_scene(handle, &scene, 0.0, 0.0, &engine.resource_manager)
        .ok();
    let pixels = drawn.and_then(|it| {
        it.scene_data
            .ldr_scene_framebuffer
            .read_pixels(ReadTarget::Color(0))
    });
    renderer.scene_data_map.remove(&handle);
    let pixels = pixels?;
    let texture = widgets::picture(SIDE, SIDE, |x, y| {
        // OpenGL gives the bottom row first.
        let at = ((SIDE - 1 - y) * SIDE + x) as usize * 4;
        [pixels[at], pixels[at + 1], pixels[at + 2], 255]
    })?;
    Some(AssetPreviewTexture {
        texture,
        flip_y: false,
        color: Color::WHITE,
    })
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
