//! How `--art` is shown.

use crate::support::*;
use image::{Rgba, RgbaImage};

const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// The corners of the magenta pixels of a shot of the village: left, top, right and bottom.
fn magenta_box(desk: &Desk, arguments: &str) -> [u32; 4] {
    let shot = format!("shot --out a.png {SMALL} --level village --at open --off dof {arguments}");
    desk.run(&shot).exits(0);
    let picture = desk.picture("a.png");
    let pixels = picture.enumerate_pixels();
    let magenta = pixels.filter(|&(_, _, &Rgba([r, g, b, _]))| r.min(b) > 90 && g < r.min(b) / 4);
    let boxes = magenta.map(|(x, y, _)| [x, y, x + 1, y + 1]);
    let union = |a: [u32; 4], b: [u32; 4]| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    };
    boxes.reduce(union).expect(arguments)
}

#[test]
fn padding_changes_nothing_and_the_flags_scale_turn_and_choose() {
    let desk = Desk::new();
    let hero = |x, y| (20..28).contains(&x) && (10..34).contains(&y);
    let paint = |is_hero| if is_hero { MAGENTA } else { Rgba([0; 4]) };
    let tight = RgbaImage::from_pixel(8, 24, MAGENTA);
    tight.save(desk.path("tight.png")).unwrap();
    // Its second frame is twice as wide.
    let sheet = RgbaImage::from_fn(128, 64, |x, y| {
        paint(hero(x % 64, y) || x > 72 && hero(x - 72, y))
    });
    sheet.save(desk.path("hero.png")).unwrap();
    let frame =
        |x| serde_json::json!({"frame": {"x": x, "y": 0, "w": 64, "h": 64}, "duration": 100});
    let tag =
        |name, n| serde_json::json!({"name": name, "from": n, "to": n, "direction": "forward"});
    let meta =
        serde_json::json!({"image": "hero.png", "frameTags": [tag("Idle", 0), tag("Wave", 1)]});
    let sheet = serde_json::json!({"frames": [frame(0), frame(64)], "meta": meta});
    desk.write("hero.json", sheet.to_string());

    let usual = magenta_box(&desk, "--art tight.png");
    assert_eq!(magenta_box(&desk, "--art hero.json"), usual);
    let size = |[left, top, right, bottom]: [u32; 4]| [right - left, bottom - top];
    let [width, height] = size(usual);
    for (flags, expected) in [
        ("--clip wave --ticks 9", [2 * width, height]),
        ("--art-scale 2 --art-turn -90", [2 * height, 2 * width]),
    ] {
        let seen = size(magenta_box(&desk, &format!("--art hero.json {flags}")));
        let is_near = |axis: usize| seen[axis].abs_diff(expected[axis]) <= 4;
        assert!(
            is_near(0) && is_near(1),
            "{flags}: {seen:?}, not {expected:?}"
        );
    }
    for (flags, words) in [
        ("--clip jump", "no clip named `jump`; it has Idle, Wave"),
        ("--skin red", "only a Spine rig has skins"),
        ("--art-scale 0", "from 0.001 to 1000"),
    ] {
        desk.run(&format!("shot --out a.png --art hero.json {flags}"))
            .exits(2)
            .says(words);
    }
}

#[test]
fn a_replay_keeps_the_options_and_an_older_one_keeps_its_map_flat() {
    let desk = Desk::new();
    RgbaImage::from_pixel(8, 8, Rgba([0, 200, 0, 255]))
        .save(desk.path("grass.png"))
        .unwrap();
    let map = format!(
        r#"<map orientation="orthogonal" width="6" height="6" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="grass.png"/></tileset>
        <layer width="6" height="6"><data encoding="csv">{}</data></layer></map>"#,
        ["1"; 36].join(",")
    );
    desk.write("map.tmx", map);
    desk.write("walk.ron", "[Hold(right, 0.2)]");
    let play = "--script walk.ron --art map.tmx --art-scale 2 --art-turn 30";
    desk.run(&format!("smoke --out a --record a.json {SMALL} {play}"))
        .exits(0);
    desk.run(&format!("smoke --out b --replay a.json {SMALL}"))
        .exits(0);

    // A flat map has no `start`, so the player is in its very middle.
    let mut older = desk.json("a.json");
    let run = older["runs"][0].as_object_mut().unwrap();
    assert!(run.remove("art_options").is_some());
    desk.write("older.json", older.to_string());
    desk.run(&format!("smoke --out c --replay older.json {SMALL}"))
        .exits(1);
    assert_eq!(desk.json("c/report.json")["levels"][0]["state"]["z"], 3.0);
}
