use super::*;
use crate::{Blend, Card, CardField, Facing, Ground, GroundKind};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use fyrox::core::math::Rect;
use fyrox::scene::{
    base::PropertyValue,
    dim2::collider::{Collider, ColliderShape},
};
use serde_json::json;
use std::io::Write;

/// Six tiles of 16 pixels in two rows, with a margin of 1 and a spacing of 2.
pub(super) const TILESET: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset name="land" tilewidth="16" tileheight="16" margin="1" spacing="2">
 <image source="tiles.png"/>
 <tile id="1" type="wall"><objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup></tile>
 <tile id="2"><animation><frame tileid="2" duration="50"/><frame tileid="4" duration="70"/></animation></tile>
 <tile id="3"><properties><property name="facing" value="Upright"/><property name="tint" type="color" value=""/></properties></tile>
</tileset>"#;

pub(super) fn tiles_png() -> Vec<u8> {
    png(RgbaImage::from_pixel(54, 36, RED.into()))
}

pub(super) fn map_text(attributes: &str, body: &str) -> String {
    format!(
        r#"<map {attributes} width="2" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../sets/land.tsx"/>{body}</map>"#
    )
}

pub(super) fn map_with(folder: &Folder, attributes: &str, body: &str) -> PathBuf {
    folder.write("sets/tiles.png", tiles_png());
    folder.write("sets/land.tsx", TILESET);
    folder.write("maps/town.tmx", map_text(attributes, body))
}

pub(super) fn map(folder: &Folder, body: &str) -> PathBuf {
    map_with(folder, r#"orientation="orthogonal""#, body)
}

pub(super) fn layer(name: &str, cells: &str) -> String {
    format!(
        r#"<layer name="{name}" width="2" height="2"><data encoding="csv">{cells}</data></layer>"#
    )
}

fn colliders(scene: &Scene) -> Vec<&Collider> {
    node(scene, "colliders")
        .children()
        .iter()
        .filter_map(|&child| scene.graph[child].cast())
        .collect()
}

#[test]
fn every_encoding_gives_the_same_cards() {
    let gids = [1, 0, 0xA000_0005_u32, 0x4000_0001];
    let raw: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Compression::fast()),
        GzEncoder::new(Vec::new(), Compression::fast()),
    );
    zlib.write_all(&raw).and(gzip.write_all(&raw)).unwrap();
    let packed = |name: &str, bytes: Vec<u8>| {
        format!(
            "<data encoding=\"base64\" {name}>\n {}\n</data>",
            BASE64_STANDARD.encode(bytes)
        )
    };
    for data in [
        format!(
            "<data encoding=\"csv\">\r\n{},{},\r\n{},{}\r\n</data>",
            gids[0], gids[1], gids[2], gids[3]
        ),
        format!(
            r#"<data><tile gid="1"/><tile/><tile gid="{}"/><tile gid="{}"/></data>"#,
            gids[2], gids[3]
        ),
        packed("", raw.clone()),
        packed(r#"compression="zlib""#, zlib.finish().unwrap()),
        packed(r#"compression="gzip""#, gzip.finish().unwrap()),
        packed(
            r#"compression="zstd""#,
            zstd::encode_all(&raw[..], 1).unwrap(),
        ),
    ] {
        let scene = instance(&map(
            &Folder::new(),
            &format!(r#"<layer name="grass" width="2" height="2">{data}</layer>"#),
        ));
        assert_eq!(*named::<Ground>(&scene, "grass").kind, GroundKind::Land);
        let field = named::<CardField>(&scene, "grass tiles");
        let cards = field.cards.iter().map(|card| {
            let region = field.cells[usize::from(card.cell)].regions[0];
            (
                card.position.x,
                card.position.z,
                region.x(),
                region.y(),
                [card.flip_x, card.flip_y, card.transpose],
            )
        });
        let expected = [
            (0.5, 0.5, 1, 1, [false; 3]),
            (0.5, 1.5, 19, 19, [true, false, true]),
            (1.5, 1.5, 1, 1, [false, true, false]),
        ];
        assert_eq!(cards.collect::<Vec<_>>(), expected, "{data}");
        assert_eq!(
            (*field.facing, field.picture.pixels_per_metre),
            (Facing::Flat, 16.0)
        );
    }
}

#[test]
fn groups_pass_down_their_offsets_and_later_layers_lie_on_top() {
    let folder = Folder::new();
    let pond = r#"<properties><property name="ground" value="water"/><property name="elevation" type="float" value="-0.25"/></properties>"#;
    let body = format!(
        r#"{}<group name="outer" offsetx="16" visible="0">{pond}<group name="inner" offsety="32" parallaxx="2">{}</group></group>"#,
        layer("bed", "1,1,1,1"),
        layer("pond", "3,0,0,0"),
    );
    let path = map(&folder, &body);
    let report = report(&path);
    assert_eq!(
        report["layers"],
        json!([{"name": "bed", "tiles": 4}, {"name": "pond", "tiles": 1}])
    );
    assert_eq!(
        report["warnings"],
        json!(["parallax is not drawn: the layer lies on the ground"])
    );
    let scene = instance(&path);
    let (bed, pond) = (
        named::<CardField>(&scene, "bed tiles"),
        named::<CardField>(&scene, "pond tiles"),
    );
    assert!(bed.global_visibility() && !pond.global_visibility());
    assert!(pond.look.sort_order > bed.look.sort_order);
    assert_eq!(*named::<Ground>(&scene, "pond").kind, GroundKind::Water);
    assert_near(
        pond.global_position() + pond.cards[0].position,
        [1.5, -0.25, 2.5],
    );
    assert_eq!(
        pond.cells[0].regions,
        [Rect::new(37, 1, 16, 16), Rect::new(19, 19, 16, 16)]
    );
    assert_eq!(pond.cells[0].frame_ms, [50, 70]);
}

#[test]
fn an_infinite_isometric_map_lies_as_tiled_draws_it() {
    let body = r#"<layer name="sand" width="2" height="2"><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">0,1</chunk>
        <chunk x="0" y="0" width="1" height="2">1,1</chunk></data></layer>
        <objectgroup><object id="1" name="tree" gid="1" x="16" y="16"/></objectgroup>"#;
    let scene = instance(&map_with(
        &Folder::new(),
        r#"orientation="isometric" infinite="1""#,
        body,
    ));
    let cards = &named::<CardField>(&scene, "sand tiles").cards;
    assert_near(cards[0].position, [-6.5, 0.0, -7.0]);
    assert_near(cards[1].position, [1.0, 0.0, 0.5]);
    assert_near(cards[2].position, [0.5, 0.0, 1.0]);
    assert_eq!(
        cards[2].order, cards[1].order,
        "tiles that fit their cells need no order"
    );
    assert_near(node(&scene, "tree").global_position(), [1.0, 0.0, 1.0]);
}

#[test]
fn a_tile_that_stands_is_not_ground_and_a_faint_layer_is_blended() {
    let faint = layer("shade", "1,0,0,0").replace("<layer", r#"<layer opacity="0.5""#);
    let scene = instance(&map(&Folder::new(), &(layer("grass", "0,4,0,0") + &faint)));
    let fence = named::<CardField>(&scene, "grass tiles");
    assert_eq!(
        (*fence.facing, scene.graph[fence.parent()].name()),
        (Facing::Upright, "town.tmx")
    );
    assert_near(fence.cards[0].position, [1.5, 0.0, 1.0]);
    let shade = named::<Card>(&scene, "shade 0,0");
    assert_eq!(
        (*shade.facing, *shade.blend, shade.look.tint.a),
        (Facing::Flat, Blend::Alpha, 128)
    );
}

#[test]
fn objects_become_cards_and_pivots_with_their_names_and_properties() {
    let folder = Folder::new();
    let template = r#"<template><tileset firstgid="1" source="land.tsx"/><object name="tree" gid="2" width="32" height="32">
        <properties><property name="age" type="int" value="3"/><property name="says">a &amp; b
c</property></properties></object></template>"#;
    folder.write("sets/tree.tx", template);
    let body = r#"<objectgroup name="props">
        <object id="1" template="..\sets\tree.tx" x="16" y="48"><properties><property name="age" type="int" value="9"/></properties></object>
        <object id="7" template="../SETS/Tree.tx" class="oak" x="0" y="0" gid="2147483651"/>
        <object id="2" name="rug" gid="1" x="0" y="0" rotation="90"><properties><property name="facing" value="flat"/></properties></object>
        <object id="3" name="start" x="8" y="24"><point/></object>
        <object id="4" name="sign" width="8" height="8"><text/></object>
    </objectgroup>"#;
    let path = map(&folder, body);
    assert_eq!(
        (&report(&path)["objects"], &report(&path)["warnings"]),
        (&json!(5), &json!(["text objects are not drawn"]))
    );
    let scene = instance(&path);

    let tree = named::<Card>(&scene, "tree");
    assert_eq!(
        (*tree.facing, tree.tag(), *tree.region),
        (Facing::Upright, "wall", Rect::new(19, 1, 16, 16))
    );
    assert_near(tree.global_position(), [2.0, 0.0, 3.0]);
    assert_near(**tree.local_transform().scale(), [2.0, 2.0, 1.0]);
    assert_eq!(*tree.pivot, Some([0.5, 0.0].into()));
    let values: Vec<_> = tree
        .properties
        .iter()
        .map(|property| property.value.clone())
        .collect();
    assert_eq!(
        values,
        [
            PropertyValue::I32(9),
            PropertyValue::String("a & b\nc".into())
        ]
    );
    assert_near(colliders(&scene)[0].global_position(), [2.0, 2.5, 0.0]);

    let oak = named::<Card>(&scene, "tree #7");
    assert!(oak.look.flip_x && oak.picture.art.is_some() && oak.tag() == "oak");
    let rug = named::<Card>(&scene, "rug");
    assert_eq!((*rug.facing, *rug.angle), (Facing::Flat, -90.0));
    assert_near(rug.global_position(), [0.5, 0.0, 0.5]);
    assert_near(node(&scene, "start").global_position(), [0.5, 0.0, 1.5]);
}

#[test]
fn walls_join_and_each_shape_collides() {
    let shapes = r#"<objectgroup name="Collisions"><object id="1" x="32" width="16" height="16"><ellipse/></object>
        <object id="2"><polygon points="0,0 16,0 16,16 8,4 0,16"/></object><object id="3"><polyline points="0,0 16,0"/></object></objectgroup>
        <objectgroup><object id="4" name="area" width="9" height="9"/>
        <object id="5" name="door" width="9" height="9"><properties><property name="sensor" type="bool" value="true"/></properties></object></objectgroup>"#;
    // The lower wall is upside down, so its shape meets that of the upper one.
    let scene = instance(&map(
        &Folder::new(),
        &(layer("walls", "2,2,1073741826,1073741826") + shapes),
    ));
    let colliders = colliders(&scene);
    assert_eq!(*colliders[0].shape(), ColliderShape::cuboid(1.0, 0.5));
    assert_near(colliders[0].global_position(), [1.0, 1.0, 0.0]);
    assert_eq!(*colliders[1].shape(), ColliderShape::ball(0.5));
    let kinds: Vec<&str> = colliders[2..]
        .iter()
        .map(|collider| collider.shape().as_ref())
        .collect();
    assert_eq!(
        kinds,
        ["Triangle", "Triangle", "Triangle", "Segment", "Cuboid"]
    );
    assert!(named::<Collider>(&scene, "door sensor").is_sensor());
}

#[test]
fn a_collection_has_parts_of_pictures_animations_across_files_and_its_own_alignment() {
    let folder = Folder::new();
    folder.write("maps/a.png", png(RgbaImage::from_pixel(32, 48, RED.into())));
    folder.write(
        "maps/b.png",
        png(RgbaImage::from_pixel(32, 48, BLUE.into())),
    );
    let body = r#"<tileset firstgid="100" name="props" tilewidth="32" tileheight="48" objectalignment="topleft">
        <properties><property name="emission" type="file" value="b.png"/></properties>
        <tile id="0" x="16" y="8" width="16" height="32"><image source="a.png" width="32" height="48"/></tile>
        <tile id="5"><image source="a.png" trans="ff0000"/><animation><frame tileid="5" duration="9"/><frame tileid="9" duration="9"/></animation></tile>
        <tile id="9"><image source="b.png"/></tile></tileset>
        <objectgroup><object id="1" name="lamp" gid="100"/><object id="2" name="fire" gid="105"/><object id="3" gid="103"/></objectgroup>"#;
    let path = map(&folder, body);
    assert!(
        report(&path)["warnings"][0]
            .as_str()
            .unwrap()
            .contains("\"props\" lacks tiles")
    );
    let scene = instance(&path);
    let lamp = named::<Card>(&scene, "lamp");
    assert_eq!(
        (*lamp.region, lamp.look.emission),
        (Rect::new(16, 8, 16, 32), 1.0)
    );
    assert_near(lamp.global_position(), [0.5, 0.0, 2.0]);
    let fire = named::<Card>(&scene, "fire")
        .picture
        .texture
        .clone()
        .unwrap();
    let top_row = fire.data_ref().data().as_chunks::<4>().0[..64].to_vec();
    assert_eq!(top_row, [[CLEAR; 32], [BLUE; 32]].concat());
}

#[test]
fn a_tileset_alone_shows_each_tile() {
    let folder = Folder::new();
    folder.write("tiles.png", tiles_png());
    let path = folder.write(
        "LAND.TSX",
        format!("\u{feff}{}", TILESET.replace('\n', "\r\n")),
    );
    assert_eq!(
        report(&path)["layers"],
        json!([{"name": "land", "tiles": 6}])
    );
}

#[test]
fn a_fault_is_named_with_the_file_that_has_it() {
    let folder = Folder::new();
    assert_refused(
        &map(&folder, &layer("short", "1,1,1")),
        "layer \"short\": its data does not hold 2x2 cells",
    );
    folder.write(
        "maps/a.tx",
        r#"<template><object template="b.tx"/></template>"#,
    );
    folder.write(
        "maps/b.tx",
        r#"<template><object template="../maps/a.tx"/></template>"#,
    );
    assert_refused(
        &map(
            &folder,
            r#"<objectgroup><object template="a.tx"/></objectgroup>"#,
        ),
        "a.tx: it refers to itself, in a cycle",
    );
    assert_refused(
        &map(&folder, r#"<objectgroup><object x="NaN"/></objectgroup>"#),
        "no valid \"x\"",
    );
    let infinite = map_with(
        &folder,
        r#"orientation="orthogonal" infinite="1""#,
        &layer("whole", "1,1,1,1"),
    );
    assert_refused(&infinite, "keeps its cells in chunks");
    let path = map(&folder, "");
    std::fs::remove_file(folder.0.path().join("sets/tiles.png")).unwrap();
    assert_refused(&path, "tiles.png: no such file");
    folder.write("sets/land.tsx", "<html></html>");
    assert_refused(&path, "land.tsx: not a Tiled tileset");
}

#[test]
fn tiles_larger_than_their_cells_lie_over_the_row_before() {
    let orders = |attributes| {
        let folder = Folder::new();
        let path = map(&folder, "");
        let text = map_text(attributes, &layer("cliff", "1,1,1,1")).replace("=\"16\"", "=\"8\"");
        std::fs::write(&path, text).unwrap();
        let scene = instance(&path);
        named::<CardField>(&scene, "cliff tiles")
            .cards
            .iter()
            .map(|card| card.order)
            .collect::<Vec<_>>()
    };
    assert_eq!(orders(r#"orientation="isometric""#), [0, 1, 1, 2]);
    assert_eq!(orders(r#"orientation="orthogonal""#), [0, 0, 1, 1]);
    assert_eq!(
        orders(r#"orientation="orthogonal" renderorder="right-up""#),
        [1, 1, 0, 0]
    );
}

#[test]
fn a_resized_tile_is_stretched_unless_its_tileset_keeps_its_aspect() {
    let with = |fill_mode: &str| {
        let folder = Folder::new();
        folder.write("maps/tall.png", png(RgbaImage::new(16, 32)));
        let body = format!(
            r#"<tileset firstgid="9" name="tall" tilewidth="16" tileheight="32" tilerendersize="grid" {fill_mode}><image source="tall.png"/></tileset>
            {}<objectgroup><object id="1" name="post" gid="9" width="32" height="32"/></objectgroup>"#,
            layer("row", "9,0,0,0")
        );
        instance(&map(&folder, &body))
    };
    let scale = |scene: &Scene, name: &str| **node(scene, name).local_transform().scale();
    let stretched = with("");
    assert_near(scale(&stretched, "row 0,0"), [1.0, 1.0, 0.5]);
    assert_near(
        node(&stretched, "row 0,0").global_position(),
        [0.5, 0.0, 0.5],
    );
    assert_near(scale(&stretched, "post"), [2.0, 1.0, 1.0]);

    let fitted = with(r#"fillmode="preserve-aspect-fit""#);
    let card = &named::<CardField>(&fitted, "row tiles").cards[0];
    assert_eq!(card.scale, 0.5);
    assert_near(card.position, [0.5, 0.0, 0.5]);
    assert_near(scale(&fitted, "post"), [1.0; 3]);
    assert_near(node(&fitted, "post").global_position(), [1.0, 0.0, 0.0]);
}

#[test]
fn flat_objects_lie_from_the_top_down_unless_their_layer_says_otherwise() {
    let orders = |draw_order: &str| {
        let body = format!(
            r#"<group><objectgroup id="4" {draw_order}><properties><property name="facing" value="flat"/></properties>
            <object id="1" name="low" gid="1" y="24"/><object id="2" name="high" gid="1" y="16"/></objectgroup></group>"#
        );
        let scene = instance(&map(&Folder::new(), &body));
        ["low", "high"].map(|name| named::<Card>(&scene, name).look.sort_order)
    };
    assert_eq!(orders(""), [1, 0]);
    assert_eq!(orders(r#"draworder="index""#), [0, 1]);
}

#[test]
fn a_property_needs_no_value_and_an_old_image_layer_keeps_its_place() {
    let body = r#"<imagelayer name="sky" x="5" y="14"><image source="../sets/tiles.png"/>
        <properties><property name="a" type="int"/><property name="b" type="bool"/></properties></imagelayer>"#;
    let scene = instance(&map(&Folder::new(), body));
    assert_near(
        node(&scene, "sky picture").global_position(),
        [2.0, 0.0, 2.0],
    );
    let values = node(&scene, "sky")
        .properties
        .iter()
        .map(|each| each.value.clone());
    assert_eq!(
        values.collect::<Vec<_>>(),
        [PropertyValue::I32(0), PropertyValue::U8(0)]
    );
}

#[test]
fn an_oblique_map_shears_its_grid_and_not_its_tiles() {
    let body = layer("floor", "0,1,1,0")
        + r#"<objectgroup><object id="1" name="start" x="16" y="32"><point/></object></objectgroup>"#;
    let attributes = r#"orientation="oblique" skewx="8" skewy="-4""#;
    let scene = instance(&map_with(&Folder::new(), attributes, &body));
    let cards = &named::<CardField>(&scene, "floor tiles").cards;
    assert_near(cards[0].position, [2.0, 0.0, 0.25]);
    assert_near(cards[1].position, [1.5, 0.0, 1.5]);
    assert_near(node(&scene, "start").global_position(), [2.0, 0.0, 1.75]);
}

#[test]
fn a_capsule_is_a_box_with_round_ends() {
    let body = r#"<objectgroup name="solid"><object id="1" width="16" height="48"><capsule/></object>
        <object id="2" x="64" width="16" height="16"><capsule/></object></objectgroup>"#;
    let scene = instance(&map(&Folder::new(), body));
    let shapes = colliders(&scene).into_iter().map(|collider| {
        (
            collider.shape().clone(),
            collider.global_position().xy().into(),
        )
    });
    let end = ColliderShape::ball(0.5);
    assert_eq!(
        shapes.collect::<Vec<_>>(),
        [
            (ColliderShape::cuboid(0.5, 1.0), [0.5, 1.5]),
            (end.clone(), [0.5, 0.5]),
            (end.clone(), [0.5, 2.5]),
            (end, [4.5, 0.5]),
        ]
    );
}

#[test]
fn an_object_has_its_own_opacity_and_a_layer_may_add() {
    let blended =
        |mode| layer(mode, "1,0,0,0").replace("<layer", &format!(r#"<layer mode="{mode}""#));
    let ghost = r#"<objectgroup opacity="0.5"><object id="1" name="ghost" gid="1" opacity="0.4"/></objectgroup>"#;
    let folder = Folder::new();
    let path = map(&folder, &(blended("add") + &blended("multiply") + ghost));
    assert_eq!(
        report(&path)["warnings"],
        json!(["the blend mode \"multiply\" is not drawn"])
    );
    let scene = instance(&path);
    assert_eq!(*named::<Card>(&scene, "add 0,0").blend, Blend::Additive);
    let ghost = named::<Card>(&scene, "ghost");
    assert_eq!((*ghost.blend, ghost.look.tint.a), (Blend::Alpha, 51));
}

#[test]
fn the_items_of_a_list_are_numbered() {
    let body = r##"<group name="chest"><properties><property name="loot" type="list">
        <item type="color" value="#ff102030"/><item type="color" value=""/>
        <item type="class"><properties><property name="gold" type="int" value="7"/></properties></item>
        </property></properties></group>"##;
    let scene = instance(&map(&Folder::new(), body));
    let properties = node(&scene, "chest").properties.iter();
    let properties = properties.map(|each| (each.name.as_str(), each.value.clone()));
    assert_eq!(
        properties.collect::<Vec<_>>(),
        [
            ("loot.0", PropertyValue::String("#ff102030".into())),
            ("loot.1", PropertyValue::String(String::new())),
            ("loot.2.gold", PropertyValue::I32(7)),
        ]
    );
}

#[test]
fn the_flag_that_turns_a_hexagon_means_nothing_on_another_map() {
    let gid = 1 << 28 | 1;
    let body = layer("grass", &format!("{gid},0,0,0"))
        + &format!(r#"<objectgroup><object id="1" name="tree" gid="{gid}"/></objectgroup>"#);
    let folder = Folder::new();
    let path = map(&folder, &body);
    assert_eq!(report(&path)["warnings"], json!([]));
    let region = *named::<Card>(&instance(&path), "tree").region;
    assert_eq!(region, Rect::new(1, 1, 16, 16));
    let hexagonal = map_with(&folder, r#"orientation="hexagonal""#, &body);
    assert_eq!(
        report(&hexagonal)["warnings"],
        json!(["turned hexagonal tiles are drawn unturned"])
    );
}

#[test]
fn layers_are_read_after_a_tileset_reference_that_is_not_empty() {
    let reference = r#"<tileset firstgid="7" source="../sets/land.tsx"><note/></tileset>"#;
    let body = reference.to_owned() + &layer("grass", "7,0,0,0");
    let layers = report(&map(&Folder::new(), &body))["layers"].take();
    assert_eq!(layers, json!([{"name": "grass", "tiles": 1}]));
}
