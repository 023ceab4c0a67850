//! Maps that stand up.

use super::*;
use crate::{Blend, Card, CardField, Facing, import::MapOptions};
use glam::{IVec2, Vec2, ivec2, vec2};
use proptest::{collection::vec, prelude::any};
use std::collections::HashMap;

/// The tileset, in tiles of 4 pixels: grass, water, a flower, a shadow and a fence; a tree of two
/// rows; and a house of three, whose middle row and column can be repeated.
const KEY: [&str; 4] = ["gwfs=", "T.123", "t.456", "..789"];

fn tileset() -> RgbaImage {
    RgbaImage::from_fn(20, 16, |x, y| {
        let (letter, x, y) = (KEY[y as usize / 4].as_bytes()[x as usize / 4], x % 4, y % 4);
        let is_middle = (1..3).contains(&x);
        let colour = match letter {
            b'g' => GREEN,
            b'w' => BLUE,
            b'f' if is_middle && (1..3).contains(&y) => [255, 255, 0, 255],
            b's' => [0, 0, 0, 90],
            b'=' if y > 0 => [90, 60, 0, 255],
            b'T' if is_middle && y > 0 => [0, 90, 0, 255],
            b't' if is_middle && y < 3 => [60, 40, 0, 255],
            b'1'..=b'3' if y == 0 => CLEAR,
            b'1'..=b'6' => [200, letter, 0, 255],
            b'7'..=b'9' => [240, 240, letter + 150, 255],
            _ => CLEAR,
        };
        colour.into()
    })
}

/// A layer of a map of 10 by 8 cells, from the top left corner of its picture in `KEY`'s letters.
fn layer(name: &str, picture: &[&str]) -> String {
    let gid = |cell: usize| {
        let letter = picture
            .get(cell / 10)
            .and_then(|row| row.chars().nth(cell % 10));
        let place = letter
            .filter(|&it| it != '.')
            .and_then(|it| KEY.concat().find(it));
        place.map_or(0, |place| place + 1).to_string()
    };
    let cells: Vec<_> = (0..80).map(gid).collect();
    format!(
        r#"<layer name="{name}" width="10" height="8"><data encoding="csv">{}</data></layer>"#,
        cells.join(",")
    )
}

fn with_property(layer: String, property: &str) -> String {
    layer.replace(
        "<data",
        &format!("<properties><property {property}/></properties><data"),
    )
}

fn walls(boxes: &[[u32; 4]]) -> String {
    let object = |cells: &[u32; 4]| {
        let [x, y, width, height] = cells.map(|cells| 4 * cells);
        format!(r#"<object x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
    };
    let objects: String = boxes.iter().map(object).collect();
    format!(r#"<objectgroup name="Collisions">{objects}</objectgroup>"#)
}

fn bare_map(folder: &Folder, body: &str) -> PathBuf {
    folder.write("tiles.png", png(tileset()));
    let text = format!(
        r##"<map orientation="orthogonal" width="10" height="8" tilewidth="4" tileheight="4" backgroundcolor="#102030">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>{body}</map>"##
    );
    folder.write("town.tmx", text)
}

/// A map with grass under `layers`.
pub(super) fn town(folder: &Folder, layers: &[String]) -> PathBuf {
    bare_map(folder, &(layer("1", &["gggggggggg"; 8]) + &layers.concat()))
}

pub(super) fn street() -> [String; 3] {
    let things = ["", ".......T", ".4556..t.f", ".4556", ".7889", "", "====="];
    [
        layer("2", &things),
        layer("Above player", &["", ".1223"]),
        walls(&[[1, 2, 4, 3], [7, 2, 1, 1], [0, 6, 5, 1]]),
    ]
}

pub(super) fn stood_up(path: &Path) -> Scene {
    let options = MapOptions {
        stand_up: true,
        ..MapOptions::default()
    };
    instantiate(options.load(path).unwrap().asset)
}

fn fields(scene: &Scene) -> impl Iterator<Item = &CardField> {
    let shown = scene
        .graph
        .linear_iter()
        .filter(|node| node.global_visibility());
    shown.filter_map(Node::cast::<CardField>)
}

/// Each prop's foot in metres, and how many tiles it has.
pub(super) fn props(scene: &Scene) -> Vec<([f32; 2], usize)> {
    let upright = fields(scene).filter(|field| *field.facing == Facing::Upright);
    let mut feet: Vec<[f32; 2]> = upright
        .flat_map(|field| field.cards.iter().map(|card| card.position.xz().into()))
        .collect();
    feet.sort_by(|a, b| a.partial_cmp(b).unwrap());
    (feet.chunk_by(PartialEq::eq))
        .map(|same| (same[0], same.len()))
        .collect()
}

/// The texel on top at each of the map's pixels, as a camera straight above sorts the fields.
pub(super) fn from_above(scene: &Scene) -> HashMap<IVec2, [u8; 4]> {
    let mut cards: Vec<_> = fields(scene)
        .flat_map(|field| field.cards.iter().map(move |card| (field, card)))
        .collect();
    cards.sort_by_key(|(field, card)| match *field.facing {
        Facing::Flat => (0, field.look.sort_order, card.order),
        _ => (1, (card.position.z * 1024.0) as i32, card.order),
    });
    let mut picture = HashMap::new();
    for (field, card) in cards {
        let cell = &field.cells[usize::from(card.cell)];
        let (region, pivot) = (cell.regions[0], cell.pivot.unwrap());
        let size = ivec2(region.w() as i32, region.h() as i32);
        let corner = Vec2::from(card.position.xz()) * field.picture.pixels_per_metre
            - vec2(pivot.x, 1.0 - pivot.y) * size.as_vec2();
        let texture = field.picture.texture.as_ref().unwrap().data_ref();
        let width = texture.kind().rectangle_size().unwrap().x as i32;
        for at in (0..size.element_product()).map(|n| ivec2(n % size.x, n / size.x)) {
            let from = IVec2::select([card.flip_x, card.flip_y].into(), size - 1 - at, at);
            let from = if card.transpose {
                ivec2(from.y, from.x)
            } else {
                from
            };
            let index = (region.y() as i32 + from.y) * width + region.x() as i32 + from.x;
            let texel = texture.data().as_chunks::<4>().0[index as usize];
            if texel[3] >= 8 {
                picture.insert(corner.round().as_ivec2() + at, texel);
            }
        }
    }
    picture
}

#[test]
fn a_house_is_one_prop_on_its_lowest_row_and_a_flower_lies() {
    let folder = Folder::new();
    let path = town(&folder, &street());
    let posts = (0..5).map(|x| ([x as f32 + 0.5, 7.0], 1));
    let mut expected: Vec<_> = posts.chain([([3.0, 5.0], 16), ([7.5, 2.75], 2)]).collect();
    expected.sort_by(|a, b| a.partial_cmp(b).unwrap());
    assert_eq!(props(&stood_up(&path)), expected);
    assert_eq!(report(&path)["standing"], 7);
    assert_eq!(props(&instance(&path)), [], "without the option it is flat");
}

#[test]
fn without_collision_shapes_a_tall_picture_stands_and_a_pond_lies() {
    let folder = Folder::new();
    let path = town(
        &folder,
        &[layer("2", &["T.123.ww", "t.456.ww", "..789..f"])],
    );
    assert_eq!(props(&stood_up(&path)), [([0.5, 1.75], 2), ([3.5, 3.0], 9)]);
    let fenced = [layer("2", &["ww.T.T", "ww.t.t"]), walls(&[[0, 0, 4, 2]])];
    let trees = [([3.5, 1.75], 2), ([5.5, 1.75], 2)];
    assert_eq!(props(&stood_up(&town(&folder, &fenced))), trees);
}

#[test]
fn properties_overrule_each_guess() {
    let folder = Folder::new();
    let feet = |picture: &[&str], property: &str| {
        let layer = with_property(layer("2", picture), property);
        props(&stood_up(&town(&folder, &[layer])))
    };
    let (stand, lie) = (
        r#"name="stand" value="true""#,
        r#"name="stand" value="false""#,
    );
    assert_eq!(feet(&["f"], stand), [([0.5, 0.75], 1)]);
    assert_eq!(feet(&["T", "t"], lie), []);
    assert_eq!(feet(&["T", "t"], r#"name="facing" value="flat""#), []);
    let joined = r#"name="prop" value="bush"/><property name="stand" value="true""#;
    assert_eq!(feet(&["f", "f"], joined), [([0.5, 1.75], 2)]);

    let path = town(&folder, &street());
    let option = r#"<properties><property name="stand_up" type="bool" value="true"/></properties>"#;
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(
        &path,
        text.replace("<tileset", &format!("{option}<tileset")),
    )
    .unwrap();
    assert_eq!(props(&instance(&path)).len(), 7);
}

#[test]
fn from_above_any_map_is_as_it_was_flat() {
    let (folder, letters) = (Folder::new(), format!("{}{}", KEY.concat(), ".".repeat(12)));
    let picture = vec(proptest::sample::select(letters.into_bytes()), 30);
    let raised = std::cell::Cell::new(0);
    for_all(
        (vec(picture, 3), any::<[bool; 2]>()),
        |(pictures, [is_above, has_walls])| {
            let names = ["2", "3", if is_above { "roofs" } else { "4" }];
            let mut layers: Vec<_> = (names.iter().zip(&pictures))
                .map(|(name, cells)| {
                    let rows: Vec<_> = cells
                        .chunks(5)
                        .map(|row| str::from_utf8(row).unwrap())
                        .collect();
                    layer(name, &rows)
                })
                .collect();
            layers.extend(has_walls.then(|| walls(&[[1, 1, 3, 4]])));
            let path = town(&folder, &layers);
            let scene = stood_up(&path);
            raised.set(raised.get() + props(&scene).len());
            assert!(
                from_above(&scene) == from_above(&instance(&path)),
                "{layers:?}"
            );
        },
    );
    assert!(raised.get() > 1000, "only {} props stood", raised.get());
}

#[test]
fn the_player_starts_on_dry_ground_in_the_open() {
    let folder = Folder::new();
    let start = |layers: &[String]| {
        let place = node(&stood_up(&town(&folder, layers)), "start").global_position();
        [place.x, place.z]
    };
    // The middle is a house, and all to its left is a lake.
    let rows = [
        "wwww", "wwww", "wwww123", "wwww456", "wwww789", "wwww", "wwww", "wwww",
    ];
    let lake = [layer("2", &rows), walls(&[[4, 3, 3, 2]])];
    let [x, z] = start(&lake);
    assert!(x > 7.0 || x > 4.0 && z > 5.0, "{x}, {z}");
    let marker =
        r#"<objectgroup><object name="Player Spawn" x="22" y="19"><point/></object></objectgroup>"#;
    assert_eq!(start(&[lake.concat(), marker.into()]), [5.5, 5.5]);
}

#[test]
fn objects_alone_get_a_floor_and_keep_the_order_of_their_layers() {
    let folder = Folder::new();
    let body = r#"<objectgroup><object name="hill" gid="1" width="24" height="24" y="24"/></objectgroup>
        <objectgroup><object name="sign" gid="2" x="4" y="8"/><object name="free" gid="2" x="32" y="8"/></objectgroup>"#;
    let scene = stood_up(&bare_map(&folder, body));
    let floor = named::<CardField>(&scene, "floor tiles");
    assert_eq!((floor.cards.len(), floor.look.tint.b), (18 * 16, 0x30));
    let [hill, sign, free] = ["hill", "sign", "free"].map(|name| named::<Card>(&scene, name));
    let (foot, pivot) = (sign.global_position(), sign.pivot.unwrap());
    assert!(foot.z > hill.global_position().z);
    // It is a metre square, and its bottom left corner has not moved.
    assert_near([foot.x - pivot.x, 0.0, foot.z + pivot.y], [1.0, 0.0, 2.0]);
    assert_near(free.global_position(), [8.5, 0.0, 2.0]);
}

#[test]
fn half_clear_pixels_make_a_field_blend_at_any_size() {
    let folder = Folder::new();
    let cut = with_property(layer("cut", &["s"]), r#"name="blend" value="cutout""#);
    let wide = format!(
        r#"<layer name="mist" opacity="0.5" width="101" height="100"><data encoding="csv">{}</data></layer>"#,
        ["1"; 10_100].join(",")
    );
    let path = town(&folder, &[layer("shade", &["fs"]), cut, wide]);
    let scene = instance(&path);
    let field = |name| named::<CardField>(&scene, &format!("{name} tiles"));
    assert_eq!(
        ["1", "shade", "cut", "mist"].map(|name| *field(name).blend),
        [Blend::Cutout, Blend::Alpha, Blend::Cutout, Blend::Alpha]
    );
    assert_eq!(field("mist").look.tint.a, 128);
    assert_eq!(report(&path)["warnings"], serde_json::json!([]));
}

#[test]
fn a_map_that_is_too_large_to_stand_up_stays_flat() {
    let folder = Folder::new();
    let [things, ..] = street();
    let path = town(
        &folder,
        &[things.clone(), walls(&[[0, 0, 100_000, 100_000]])],
    );
    assert_eq!(
        report(&path)["warnings"],
        serde_json::json!([]),
        "a shape counts only on the map"
    );
    let sky = r#"<objectgroup><object gid="1" width="40000" height="40000"/></objectgroup>"#;
    let report = report(&town(&folder, &[things, sky.into()]));
    assert_eq!(report["standing"], 1);
    let warnings = report["warnings"].to_string();
    assert!(warnings.contains("too large to stand up"), "{warnings}");
}
