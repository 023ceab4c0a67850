//! Very many sprites, all in view on one square of ground: the engine's, and ours.

use super::cases::Animate;
use diorama_game::session::{Flight, perspective_camera, stage_mut};
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource,
    },
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        graph::Graph,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder, point::PointLightBuilder},
        node::Node,
        pivot::PivotBuilder,
        sprite::SpriteBuilder,
    },
};
use fyrox_diorama::{
    Card, CardBuilder, CardField, Cell, Facing, FieldCard, PanelBuilder, Picture,
    SpriteAnchorBuilder,
};
use glam::Vec3;
use image::{Rgba, RgbaImage};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// The side of the square, in metres.
const SIDE: f32 = 50.0;
/// The side of one sprite, in metres.
pub const SPRITE: f32 = 0.5;
/// The side of one of the atlas's cells, in pixels. They stand in a row.
pub const CELL: u32 = 16;
const COLOURS: [[u8; 3]; 3] = [[230, 60, 50], [70, 200, 70], [60, 90, 240]];

/// A camera and a sun. It casts no shadows, since stock sprites have none.
pub fn empty() -> (Scene, Animate) {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = Color::opaque(200, 200, 200);
    let graph = &mut scene.graph;
    let camera = perspective_camera("camera", 42.0, 1.0..200.0).build(graph);
    Flight::new(Vec3::new(0.0, 45.0, 42.0), Vec3::new(0.0, -45.0, -38.0))
        .place(&mut graph[camera.to_base::<Node>()]);
    DirectionalLightBuilder::new(BaseLightBuilder::new(
        BaseBuilder::new().with_cast_shadows(false),
    ))
    .build(graph);
    (scene, Box::new(|_, _| {}))
}

pub fn sprites(count: usize) -> (Scene, Animate) {
    let material = sprite_material();
    crowd(count, |graph, cell| sprite(graph, &material, cell))
}

/// Nodes that draw nothing: what the engine spends on any node.
pub fn pivots(count: usize) -> (Scene, Animate) {
    crowd(count, |graph, _| {
        PivotBuilder::new(BaseBuilder::new()).build(graph).to_base()
    })
}

pub fn cards(count: usize) -> (Scene, Animate) {
    let picture = picture();
    crowd(count, |graph, cell| {
        let mut card = Card::default();
        (*card.picture, *card.facing, *card.region) =
            (picture.clone(), Facing::Billboard, region(cell));
        graph.add_node(Node::new(card))
    })
}

/// Standing cards, each with a name over its head.
pub fn labelled(count: usize) -> (Scene, Animate) {
    let picture = picture();
    crowd(count, |graph, cell| {
        let name = format!("Guard {}", graph.node_count() / 3);
        let label = PanelBuilder::label(BaseBuilder::new(), name).build(graph);
        let anchor = SpriteAnchorBuilder::new(BaseBuilder::new().with_child(label)).build(graph);
        let card = CardBuilder::new(BaseBuilder::new().with_child(anchor))
            .with_picture(picture.clone())
            .with_region(region(cell));
        card.build(graph).to_base()
    })
}

pub fn field(count: usize) -> (Scene, Animate) {
    let mut field = CardField::default();
    *field.picture = picture();
    // The more there are, the smaller, so that they cover as many pixels as ten thousand sprites.
    field.picture.pixels_per_metre *= (count as f32 / 10_000.0).sqrt();
    field.look.sway = 1.0;
    *field.cells = (0..COLOURS.len())
        .map(|cell| Cell::new(region(cell)))
        .collect();
    let card = |(index, place): (usize, Vec3)| {
        FieldCard::new(place.into(), (index % COLOURS.len()) as u16)
    };
    *field.cards = places(count).enumerate().map(card).collect();
    let (mut scene, still) = empty();
    scene.graph.add_node(Node::new(field));
    // The wind is the stage's.
    stage_mut(&mut scene.graph);
    (scene, still)
}

/// Lets the sun cast shadows.
pub fn with_shadows((mut scene, animate): (Scene, Animate)) -> (Scene, Animate) {
    let nodes = scene.graph.linear_iter_mut();
    for sun in nodes.filter(|node| node.is_directional_light()) {
        sun.set_cast_shadows(true);
        // From straight above, an upright figure would have no shadow.
        sun.set_rotation_x(0.8);
    }
    (scene, animate)
}

/// Adds point lights that cast no shadows.
pub fn with_lamps((mut scene, animate): (Scene, Animate), count: usize) -> (Scene, Animate) {
    for place in places(count) {
        let base = BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(false));
        let lamp = PointLightBuilder::new(base.with_scatter_enabled(false)).with_radius(6.0);
        let lamp = lamp.build(&mut scene.graph);
        scene.graph[lamp].set_position((place + Vec3::ONE).into());
    }
    (scene, animate)
}

/// Separate nodes, of which every tenth walks in a circle.
fn crowd(count: usize, mut add: impl FnMut(&mut Graph, usize) -> Handle<Node>) -> (Scene, Animate) {
    let (mut scene, _) = empty();
    let mut walkers = Vec::new();
    for (index, place) in places(count).enumerate() {
        let node = add(&mut scene.graph, index % COLOURS.len());
        scene.graph[node].set_position(place.into());
        if index % 10 == 0 {
            walkers.push((node, place));
        }
    }
    let walk = move |graph: &mut Graph, seconds: f32| {
        for &(node, home) in &walkers {
            let (x, z) = (seconds + home.x).sin_cos();
            graph[node].set_position((home + Vec3::new(x, 0.0, z)).into());
        }
    };
    (scene, Box::new(walk))
}

pub fn places(count: usize) -> impl Iterator<Item = Vec3> {
    let mut chance = StdRng::seed_from_u64(0);
    (0..count).map(move |_| {
        Vec3::new(
            chance.gen_range(-0.5..0.5),
            0.0,
            chance.gen_range(-0.5..0.5),
        ) * SIDE
    })
}

pub fn sprite(graph: &mut Graph, material: &MaterialResource, cell: usize) -> Handle<Node> {
    let width = 1.0 / COLOURS.len() as f32;
    SpriteBuilder::new(BaseBuilder::new())
        .with_material(material.clone())
        .with_uv_rect(Rect::new(cell as f32 * width, 0.0, width, 1.0))
        .with_size(SPRITE)
        .build(graph)
        .to_base()
}

pub fn sprite_material() -> MaterialResource {
    let mut material = Material::standard_sprite();
    material.bind("diffuseTexture", texture());
    MaterialResource::new_embedded(material)
}

fn picture() -> Picture {
    let mut picture = Picture::default();
    (picture.texture, picture.pixels_per_metre) = (Some(texture()), CELL as f32 / SPRITE);
    picture
}

fn region(cell: usize) -> Rect<u32> {
    Rect::new(cell as u32 * CELL, 0, CELL, CELL)
}

/// A disc in each cell.
pub fn atlas() -> RgbaImage {
    RgbaImage::from_fn(CELL * COLOURS.len() as u32, CELL, |x, y| {
        let [r, g, b] = COLOURS[(x / CELL) as usize];
        let [x, y] = [x % CELL, y].map(|at| at as f32 + 0.5 - CELL as f32 / 2.0);
        Rgba([r, g, b, if x.hypot(y) < 7.0 { 255 } else { 0 }])
    })
}

fn texture() -> TextureResource {
    let atlas = atlas();
    let kind = TextureKind::Rectangle {
        width: atlas.width(),
        height: atlas.height(),
    };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, atlas.into_raw())
        .expect("the sizes agree");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_embedded(texture)
}
