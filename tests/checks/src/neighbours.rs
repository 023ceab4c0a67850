//! Our nodes beside the engine's less common ones, a game's own, and art as tools export it.

use crate::{Check, Verdict, cards::facing_as, ensure, picture::*, set::*};
use fyrox::{
    core::{
        algebra::Vector2, math::aabb::AxisAlignedBoundingBox, parking_lot::Mutex,
        reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    material::{Material, MaterialResource},
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::{Base, BaseBuilder},
        dim2::rectangle::RectangleBuilder,
        mesh::{RenderPath, surface::SurfaceResource},
        node::{Node, NodeTrait, RdcControlFlow},
        terrain::{Layer, Terrain, TerrainBuilder},
        tilemap::{TileCursorEffect, TileMapBuilder, tileset::TileSetResource},
    },
};
use fyrox_diorama::{
    ArtResource, Blend, Card, CardField, Facing, FieldCard, Solid, Technique,
    import::{self, Asset},
};
use glam::{Mat4, Vec3, vec3};
use image::{Rgba, RgbaImage, imageops};
use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

pub const CHECKS: &[Check] = &[
    Check::new("between-cards", between_cards, "is out of order"),
    Check::new("field-trim", field_trim, "pixels from a Card"),
    Check::new("fade-terrain", fade_terrain, "hides the player"),
];

/// A game's own node: a pane of glass that is drawn, and sorted, 5 m from its pivot.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
struct Hologram {
    base: Base,
    surface: SurfaceResource,
    material: MaterialResource,
}

const HOLOGRAM_OFFSET: Vec3 = vec3(0.0, 0.0, 5.0);

impl Deref for Hologram {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Hologram {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Hologram {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Uuid::nil()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let at = Vec3::from(self.global_position()) + HOLOGRAM_OFFSET;
        let instance = SurfaceInstanceData {
            world_transform: Mat4::from_translation(at).into(),
            ..Default::default()
        };
        let (path, index) = (RenderPath::Forward, ctx.calculate_sorting_index(at.into()));
        if self.global_visibility() {
            ctx.storage
                .push(&self.surface, &self.material, path, index, instance);
        }
        RdcControlFlow::Continue
    }
}

/// Adds something blue and half clear, of this kind, at Z = 1.
fn add_glass(set: &mut Set, kind: &str) -> Id {
    let blue = plain(BLUE.with_new_alpha(128));
    let flat = |mut material: Material| {
        material.bind("diffuseTexture", blue.clone());
        MaterialResource::new_embedded(material)
    };
    match kind {
        "Rectangle" => {
            let rectangle = RectangleBuilder::new(BaseBuilder::new());
            set.add(
                rectangle
                    .with_material(flat(Material::standard_2d()))
                    .build_node(),
                Vec3::Z,
            )
        }
        "TileMap" => {
            let tile = TileCursorEffect {
                position: Some(Vector2::zeros()),
                material: Some(flat(Material::standard_2d())),
            };
            let map = TileMapBuilder::new(BaseBuilder::new().with_frustum_culling(false))
                .with_tile_set(TileSetResource::new_embedded(Default::default()))
                .with_before_effect(Arc::new(Mutex::new(tile)))
                .build(&mut set.scene.graph)
                .to_base();
            set.place(map, Vec3::Z);
            map
        }
        _ => {
            let hologram = Hologram {
                base: BaseBuilder::new().build_base(),
                surface: cuboid(vec3(1.0, 1.0, 0.0)),
                material: material(blue),
            };
            set.add(Node::new(hologram), Vec3::Z - HOLOGRAM_OFFSET)
        }
    }
}

/// Two cards of one atlas must draw as two of different atlases, which can never share a draw.
/// The control has the glass before both, as it would be drawn if they did.
fn between_cards(control: bool) -> Verdict {
    let red = || plain(RED.with_new_alpha(128));
    for kind in ["Rectangle", "TileMap", "custom node"] {
        let shoot = |textures: [_; 2], depths: [f32; 2]| {
            let mut set = Set::level();
            let glass = add_glass(&mut set, kind);
            for (texture, z) in textures.into_iter().zip(depths) {
                let mut card = facing_as(card(texture), Facing::Billboard);
                (*card.blend, card.look.lit) = (Blend::Alpha, false);
                card.picture.pixels_per_metre = 0.02;
                set.add(card, Vec3::Z * z);
            }
            (set.shoot_without(&[glass]), set.shoot())
        };
        let (bare, apart) = shoot([red(), red()], [0.0, 2.0]);
        ensure!(apart.unlike(&bare).len() > 100, "the {kind} does not show");
        let shared = red();
        let (_, together) = shoot(
            [shared.clone(), shared],
            [0.0, if control { 0.5 } else { 2.0 }],
        );
        let wrong = together.further_than(2, &apart).len();
        ensure!(wrong == 0, "the {kind} is out of order in {wrong} pixels");
    }
    Ok(())
}

/// One frame of 32x32 with a pivot at (6, 28), whose art is 10x14 at (2, 5).
fn sheet(trimmed: bool, has_pivot: bool) -> ArtResource {
    let art = RgbaImage::from_fn(10, 14, |x, y| Rgba([x as u8 * 25, y as u8 * 18, 200, 255]));
    let mut canvas = RgbaImage::new(32, 32);
    imageops::replace(&mut canvas, &art, 2, 5);
    let (atlas, x, y) = if trimmed { (art, 2, 5) } else { (canvas, 0, 0) };
    let size = format!(r#""w": {}, "h": {}"#, atlas.width(), atlas.height());
    let slice = r#"{"name": "foot", "keys": [{"frame": 0,
        "bounds": {"x": 0, "y": 0, "w": 32, "h": 32}, "pivot": {"x": 6, "y": 28}}]}"#;
    let slice = if has_pivot { slice } else { "" };
    let json = format!(
        r#"{{"frames": [{{"filename": "0", "frame": {{"x": 0, "y": 0, {size}}}, "rotated": false,
            "trimmed": {trimmed}, "spriteSourceSize": {{"x": {x}, "y": {y}, {size}}},
            "sourceSize": {{"w": 32, "h": 32}}, "duration": 100}}],
          "meta": {{"image": "a.png", "size": {{{size}}}, "slices": [{slice}]}}}}"#
    );
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    atlas
        .save(folder.path().join("a.png"))
        .expect("the folder can be written");
    std::fs::write(folder.path().join("a.json"), json).expect("the folder can be written");
    match import::load(folder.path().join("a.json"))
        .expect("the sheet is sound")
        .asset
    {
        Asset::Sprite(art) => art,
        _ => unreachable!("a sheet is a sprite"),
    }
}

/// The control's field has the sheet without its pivot.
fn field_trim(control: bool) -> Verdict {
    let shoot = |node: Node| {
        let mut set = Set::level();
        set.add(node, Vec3::NEG_Y);
        set.shoot()
    };
    let field = |art, flips: u8| {
        let (mut field, mut card) = (CardField::default(), FieldCard::new(Vec3::ZERO.into(), 0));
        (card.flip_x, card.flip_y, card.transpose) = (flips & 1 > 0, flips & 2 > 0, flips & 4 > 0);
        field.picture.art = Some(art);
        field.cards.push(card);
        shoot(field.into())
    };
    let (trimmed, whole) = (sheet(true, !control), sheet(false, true));
    let mut card = Card::default();
    card.picture.art = Some(whole.clone());
    let (card, empty) = (shoot(card.into()), Set::level().shoot());
    let shown = card.unlike(&empty);
    ensure!(shown.len() > 100, "the card shows {} pixels", shown.len());
    let off = field(trimmed.clone(), 0).unlike(&empty).differs(&shown);
    ensure!(off == 0, "the field is {off} pixels from a Card");
    for flips in 0..8 {
        let (trimmed, whole) = (field(trimmed.clone(), flips), field(whole.clone(), flips));
        let off = trimmed.further_than(8, &whole).len();
        ensure!(
            off == 0,
            "with flips {flips}, trimming changes {off} pixels"
        );
    }
    Ok(())
}

/// A ridge 5 m high, between the camera and the player.
fn fade_terrain(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Fade, control);
        let player = set.add(being(figure(RED)), Vec3::Z * -1.0);
        *set.stage().focus = player;
        let layer = Layer::default();
        layer
            .material
            .data_ref()
            .bind("diffuseTexture", plain(WHITE));
        let ridge = TerrainBuilder::new(BaseBuilder::new())
            .with_chunk_size(Vector2::new(12.0, 2.0))
            .with_width_chunks(0..1)
            .with_length_chunks(0..1)
            .with_height_map_size(Vector2::repeat(131))
            .with_layers(vec![layer]);
        let solid = set.add(Solid::default(), Vec3::ZERO);
        let ridge = set.add_under(solid, ridge.build_node(), Vec3::X * -6.0);
        set.node::<Terrain>(ridge)
            .for_each_height_map_pixel(|height, at| {
                *height = 5.0 * (1.0 - (at.y - 1.0).abs()).max(0.0);
            });

        let whole = set.shoot_without(&[solid]).of(RED);
        let (top, bottom) = (whole.bounds().0.y, whole.bounds().1.y);
        let head = whole.keep(|pixel| pixel.y < (top + bottom) / 2);
        let picture = set.shoot();
        let lost = head.without(&picture.of(RED)).len();
        ensure!(
            head.len() > 50 && lost == 0,
            "the ridge hides the player in {lost} pixels"
        );
        let foot = set.pixel(vec3(3.0, 0.25, 1.95));
        ensure!(picture.is(foot, WHITE), "the foot of the ridge has faded");
    }
    Ok(())
}
