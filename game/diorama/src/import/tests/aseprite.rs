use super::*;
use flate2::{Compression, write::ZlibEncoder};
use serde_json::json;
use std::io::Write;

const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;
const GROUP: u16 = 1;
const TILEMAP: u16 = 2;
const MULTIPLY: u16 = 1;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords
        .iter()
        .flat_map(|dword| dword.to_le_bytes())
        .collect()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A chunk or a frame.
fn block(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

/// Frame `i` lasts `10 * (i + 1)` ms. Index 0 is the transparent one.
pub(super) fn sprite(
    [width, height]: [u16; 2],
    depth: u16,
    flags: u16,
    frames: &[Vec<Vec<u8>>],
) -> Vec<u8> {
    let mut file = words(&[
        0,
        0,
        0xA5E0,
        frames.len() as u16,
        width,
        height,
        depth,
        flags,
    ]);
    file.resize(128, 0);
    for (number, chunks) in frames.iter().enumerate() {
        file.extend(block(
            0xF1FA,
            &[
                words(&[chunks.len() as u16, 10 * (number as u16 % 99 + 1), 0, 0, 0]),
                chunks.concat(),
            ],
        ));
    }
    file
}

pub(super) fn layer(flags: u16, kind: u16, level: u16, mode: u16, opacity: u8) -> Vec<u8> {
    block(
        0x2004,
        &[
            words(&[flags, kind, level, 0, 0, mode, opacity.into(), 0]),
            text("layer"),
            dwords(&[0]),
        ],
    )
}

fn plain_layer() -> Vec<u8> {
    layer(VISIBLE, 0, 0, 0, 255)
}

fn cel_of_kind(layer: u16, x: i16, opacity: u8, z: i16, kind: u16, content: &[Vec<u8>]) -> Vec<u8> {
    block(
        0x2005,
        &[
            words(&[layer, x as u16, 0]),
            vec![opacity],
            words(&[kind, z as u16]),
            vec![0; 5],
            content.concat(),
        ],
    )
}

pub(super) fn sized_cel(layer: u16, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    cel_of_kind(layer, 0, 255, 0, 2, &[words(&size), deflated(pixels)])
}

/// One row of pixels.
fn cel(layer: u16, x: i16, opacity: u8, z: i16, pixels: &[[u8; 4]]) -> Vec<u8> {
    cel_of_kind(
        layer,
        x,
        opacity,
        z,
        2,
        &[words(&[pixels.len() as u16, 1]), deflated(&pixels.concat())],
    )
}

pub(super) fn link(x: i16, frame: u16) -> Vec<u8> {
    cel_of_kind(0, x, 255, 0, 1, &[words(&[frame])])
}

fn palette(first: u32, colours: &[[u8; 4]]) -> Vec<u8> {
    let entries = colours
        .iter()
        .flat_map(|colour| [&[0, 0], &colour[..]].concat());
    let last = first + colours.len() as u32 - 1;
    block(
        0x2019,
        &[dwords(&[last + 1, first, last, 0, 0]), entries.collect()],
    )
}

fn flattened(file: Vec<u8>) -> Vec<Vec<[u8; 4]>> {
    frames(&Folder::new().write("sprite.ASE", file))
}

/// A file with a little of everything: a group, a linked cel, tags and a slice with a pivot.
pub(super) fn example() -> Vec<u8> {
    let tag =
        |direction: u8, name| [words(&[0, 1]), vec![direction], vec![0; 12], text(name)].concat();
    let tags = block(
        0x2018,
        &[
            words(&[4, 0, 0, 0, 0]),
            tag(0, "a"),
            tag(1, "b"),
            tag(2, "<c>"),
            tag(3, "é\""),
        ],
    );
    let keys = dwords(&[0, 1, 0, 1, 1, 0, 1, 1, 2, 0, 1, 1, 1, 1]);
    let slice = block(0x2022, &[dwords(&[2, 2, 0]), text("feet"), keys]);
    let first = vec![
        plain_layer(),
        layer(VISIBLE, GROUP, 0, 0, 255),
        palette(0, &[RED]),
        tags,
        slice,
        cel(0, -1, 255, 0, &[BLUE, RED]),
    ];
    sprite([3, 1], 32, 1, &[first, vec![link(1, 0)]])
}

#[test]
fn durations_tags_pivots_and_linked_cels_are_read() {
    let folder = Folder::new();
    let path = folder.write("hero.aseprite", example());
    assert_eq!(frames(&path), [[RED, CLEAR, CLEAR], [CLEAR, BLUE, RED]]);
    let report = report(&path);
    assert_eq!(
        report["frames"],
        json!([{"ms": 10, "pivot": [1.0, 1.0]}, {"ms": 20, "pivot": [3.0, 1.0]}])
    );
    let directions = [0, 1, 2, 3].map(|tag| report["tags"][tag]["direction"].clone());
    assert_eq!(
        directions,
        ["forward", "reverse", "pingpong", "pingpong_reverse"]
    );
    assert_eq!(report["tags"][3]["name"], "é\"");
}

#[test]
fn hidden_layers_hidden_groups_and_references_are_left_out() {
    let layers = [
        layer(0, 0, 0, 0, 255),
        layer(0, GROUP, 0, 0, 255),
        layer(VISIBLE, 0, 1, 0, 255),
        layer(VISIBLE | REFERENCE, 0, 0, 0, 255),
        plain_layer(),
    ];
    let cels = [0, 2, 3, 4]
        .into_iter()
        .zip(0..)
        .map(|(layer, x)| cel(layer, x, 255, 0, &[RED]));
    let chunks = layers.into_iter().chain(cels).collect();
    assert_eq!(
        flattened(sprite([4, 1], 32, 1, &[chunks])),
        [[CLEAR, CLEAR, CLEAR, RED]]
    );
}

#[test]
fn opacities_multiply_and_a_blend_mode_needs_something_behind_it() {
    let chunks = vec![
        layer(VISIBLE, 0, 0, 0, 255),
        layer(VISIBLE, 0, 0, MULTIPLY, 255),
        layer(VISIBLE, 0, 0, 0, 128),
        cel(0, 0, 255, 0, &[[200, 100, 50, 255]]),
        cel(1, 0, 255, 0, &[[128, 128, 255, 255], GREEN]),
        cel(2, 2, 128, 0, &[RED]),
    ];
    assert_eq!(
        flattened(sprite([3, 1], 32, 1, &[chunks])),
        [[[100, 50, 50, 255], GREEN, [255, 0, 0, 64]]]
    );
}

#[test]
fn a_group_fades_as_one_only_where_the_file_says_so() {
    let child = || layer(VISIBLE, 0, 1, 0, 255);
    let chunks = [vec![
        layer(VISIBLE, GROUP, 0, 0, 128),
        child(),
        child(),
        cel(1, 0, 255, 0, &[RED]),
        cel(2, 0, 255, 0, &[BLUE]),
    ]];
    assert_eq!(
        flattened(sprite([1, 1], 32, 3, &chunks)),
        [[[0, 0, 255, 128]]]
    );
    assert_eq!(flattened(sprite([1, 1], 32, 1, &chunks)), [[BLUE]]);
}

#[test]
fn a_cel_can_rise_above_its_layer() {
    let first = vec![
        plain_layer(),
        plain_layer(),
        cel(0, 0, 255, 0, &[RED]),
        cel(1, 0, 255, 0, &[BLUE]),
    ];
    let second = vec![cel(0, 0, 255, 1, &[RED]), cel(1, 0, 255, 0, &[BLUE])];
    assert_eq!(
        flattened(sprite([1, 1], 32, 1, &[first, second])),
        [[BLUE], [RED]]
    );
}

#[test]
fn a_rising_cel_does_not_count_the_layers_of_a_hidden_group() {
    let under_group = |flags| {
        let chunks = vec![
            plain_layer(),
            layer(flags, GROUP, 0, 0, 255),
            layer(VISIBLE, 0, 1, 0, 255),
            plain_layer(),
            cel(0, 0, 255, 2, &[RED]),
            cel(3, 0, 255, 0, &[BLUE]),
        ];
        flattened(sprite([1, 1], 32, 1, &[chunks]))
    };
    assert_eq!(under_group(VISIBLE), [[BLUE]]);
    assert_eq!(under_group(0), [[RED]]);
}

#[test]
fn indexed_frames_follow_their_palette_and_a_background_has_no_clear_index() {
    let indexed = |flags| {
        let first = vec![
            palette(0, &[[RED, GREEN]; 200].concat()),
            layer(flags, 0, 0, 0, 255),
            sized_cel(0, [2, 1], &[0, 1]),
        ];
        flattened(sprite(
            [2, 1],
            8,
            1,
            &[first, vec![palette(1, &[BLUE]), link(0, 0)]],
        ))
    };
    assert_eq!(indexed(VISIBLE), [[CLEAR, GREEN], [CLEAR, BLUE]]);
    assert_eq!(indexed(VISIBLE | BACKGROUND), [[RED, GREEN], [RED, BLUE]]);
}

#[test]
fn a_tilemap_flips_its_tiles() {
    let white = [255; 4];
    let tiles = deflated(&[[white; 4], [RED, GREEN, BLUE, white]].concat().concat());
    let tileset = block(
        0x2023,
        &[
            dwords(&[0, 6, 2]),
            words(&[2, 2, 1]),
            vec![0; 14],
            text(""),
            dwords(&[tiles.len() as u32]),
            tiles,
        ],
    );
    let (x, y, diagonal) = (1 << 31, 1 << 30, 1 << 29);
    let tile = |bits: u32| {
        let content = [
            words(&[1, 1, 32]),
            dwords(&[diagonal - 1, x, y, diagonal]),
            vec![0; 10],
            deflated(&dwords(&[bits])),
        ];
        let chunks = vec![
            tileset.clone(),
            layer(VISIBLE, TILEMAP, 0, 0, 255),
            cel_of_kind(0, 0, 255, 0, 3, &content),
        ];
        flattened(sprite([2, 2], 32, 1, &[chunks])).remove(0)
    };
    assert_eq!(tile(0), [CLEAR; 4]);
    assert_eq!(tile(1), [RED, GREEN, BLUE, white]);
    assert_eq!(tile(1 | x), [GREEN, RED, white, BLUE]);
    assert_eq!(tile(1 | y), [BLUE, white, RED, GREEN]);
    assert_eq!(tile(1 | diagonal), [RED, BLUE, GREEN, white]);
    assert_eq!(tile(1 | diagonal | x), [BLUE, RED, white, GREEN]);
}

#[test]
fn cels_linked_in_a_cycle_are_refused() {
    let file = sprite(
        [1, 1],
        32,
        1,
        &[vec![plain_layer(), link(0, 1)], vec![link(0, 0)]],
    );
    assert_refused(
        &Folder::new().write("loop.ase", file),
        "linked to one that has no pixels",
    );
}

#[test]
fn a_long_animation_is_trimmed_and_comes_back_whole() {
    let frame = |number: i16| vec![plain_layer(), cel(0, 500 * number, 255, 0, &[RED, GREEN])];
    let folder = Folder::new();
    let report = inspect(folder.write(
        "film.ase",
        sprite([8192, 1025], 32, 1, &[frame(0), frame(1)]),
    ))
    .unwrap();
    assert_eq!(
        report.sheet.as_ref().unwrap().frames[1].region.size,
        fyrox::core::algebra::Vector2::new(2, 1)
    );
    let second = report.frames().nth(1).unwrap();
    assert_eq!(
        (second.dimensions(), second[(501, 0)].0),
        ((8192, 1025), GREEN)
    );
}

#[test]
fn a_hash_sheet_follows_its_frame_numbers_or_else_its_file() {
    let folder = Folder::new();
    folder.write("Sheets/Hero.png", png(picture(3, &[RED, GREEN, BLUE])));
    let played = |names: [&str; 3]| {
        let frame = |x| json!({"frame": {"x": x, "y": 0, "w": 1, "h": 1}, "duration": 70});
        let hash = [0, 1, 2]
            .map(|x| format!("\"{}\": {}", names[x], frame(x)))
            .join(",\r\n");
        let meta = json!({"image": "sheets\\hero.PNG"});
        frames(&folder.write(
            "hero.JSON",
            format!("\u{feff}{{\"frames\": {{{hash}}}, \"meta\": {meta}}}"),
        ))
    };
    assert_eq!(
        played(["walk 0", "walk 1", "idle 0"]),
        [[RED], [GREEN], [BLUE]]
    );
    assert_eq!(
        played(["h2 1.ase", "h2 10.ase", "h2 2.ase"]),
        [[RED], [BLUE], [GREEN]]
    );
}

pub(super) fn sheet(image: &str, rotated: bool) -> String {
    let (w, h) = if rotated { (1, 2) } else { (2, 1) };
    let frames = json!([{
        "frame": {"x": 0, "y": 0, "w": w, "h": h}, "rotated": rotated, "duration": 70,
        "spriteSourceSize": {"x": 1, "y": 0, "w": w, "h": h}, "sourceSize": {"w": 3, "h": 2},
    }]);
    let slices = json!([{"name": "Pivot", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 1}}]}]);
    let tags = json!([{"name": "all", "from": 0, "to": 5, "direction": "pingpong"}, {"name": "cut", "from": 3, "to": 5}]);
    json!({"frames": frames, "meta": {"image": image, "slices": slices, "frameTags": tags}})
        .to_string()
}

#[test]
fn trimmed_and_rotated_frames_regain_their_canvas() {
    let folder = Folder::new();
    folder.write("hero.png", png(picture(2, &[RED, GREEN])));
    let path = folder.write("hero.json", sheet("C:\\Users\\artist\\hero.png", false));
    assert_eq!(frames(&path), [[CLEAR, RED, GREEN, CLEAR, CLEAR, CLEAR]]);
    let report = report(&path);
    assert_eq!(report["frames"], json!([{"ms": 70, "pivot": [2.0, 1.5]}]));
    assert_eq!(
        report["tags"],
        json!([{"name": "all", "from": 0, "to": 0, "direction": "pingpong"}])
    );
    assert_eq!(
        report["warnings"],
        json!(["the tag \"cut\" has no frames, and is left out"])
    );
    let rotated = folder.write("rotated.json", sheet("hero.png", true));
    assert_eq!(frames(&rotated), [[CLEAR, GREEN, CLEAR, CLEAR, RED, CLEAR]]);
}

#[test]
fn a_sheet_that_does_not_match_its_picture_names_both() {
    let folder = Folder::new();
    let path = folder.write("hero.json", sheet("hero.png", false));
    assert_refused(&path, "hero.png: no such file");
    folder.write("hero.png", png(picture(1, &[RED])));
    assert_refused(&path, "hero.png: frame 0 is not inside the picture");
}

#[test]
fn inner_padding_is_no_part_of_a_frame_and_a_slice_may_have_no_keys() {
    let folder = Folder::new();
    let padded = [[CLEAR; 3], [CLEAR, RED, CLEAR], [CLEAR; 3]];
    folder.write("hero.png", png(picture(3, padded.as_flattened())));
    let frame = json!({
        "frame": {"x": 0, "y": 0, "w": 3, "h": 3},
        "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1},
    });
    let sheet = json!({"frames": [frame], "meta": {"slices": [{"name": "unused"}]}});
    let path = folder.write("hero.json", sheet.to_string());
    assert_eq!(frames(&path), [[CLEAR, RED]]);
}
