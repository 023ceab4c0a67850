//! `smoke` fails a game whose files are damaged in ways that the engine lets pass.

use crate::{scenes, support::*};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    script::ScriptTrait,
};
use image::Rgba;
use std::fs;

fn glance(desk: &Desk, flags: &str) -> Ended {
    desk.write("glance.ron", "[Wait(0.1), Picture(\"a\")]");
    desk.run(&format!(
        "smoke --out out --script glance.ron {SMALL} {flags}"
    ))
}

#[test]
fn each_damaged_file_is_named_and_one_bad_level_spares_the_others() {
    let desk = Desk::with_data();
    let halve = |name| desk.write(name, &desk.bytes(name)[..desk.bytes(name).len() / 2]);
    for name in [
        "data/mine.rgs",
        "data/sound/ui-back.wav",
        "data/title/village.jpg",
    ] {
        halve(name);
    }
    desk.write("data/sound/victory.wav", "not a sound");
    for lost in [
        "title/wilds.jpg",
        "title/wilds.jpg.meta",
        "sound/defeat.wav",
        "ui/pause.ui",
        "ui/pause.ui.meta",
    ] {
        fs::remove_file(desk.path("data").join(lost)).unwrap();
    }
    glance(&desk, "").exits(2).says("data/mine.rgs");

    let report = desk.json("out/report.json");
    let verdicts = report["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| &level["ok"]);
    assert_eq!(verdicts.collect::<Vec<_>>(), [false, true, true]);
    let checks = report["files"]["checks"].as_array().unwrap();
    assert!(checks.len() > 100);
    for (file, fault) in [
        ("data/sound/ui-back.wav", "cut short"),
        ("data/sound/victory.wav", "cannot be loaded"),
        ("data/sound/defeat.wav", "missing"),
        ("data/title/village.jpg", "cut short"),
        ("data/title/wilds.jpg", "missing"),
        ("data/ui/pause.ui", "missing"),
    ] {
        let check = checks.iter().find(|check| check["name"] == file).unwrap();
        let seen = check["seen"].as_str().unwrap();
        assert!(check["ok"] == false && seen.contains(fault), "{check}");
    }
}

#[test]
fn a_magenta_ground_is_named() {
    let desk = Desk::with_data();
    let mut tiles = desk.picture("data/village/terrain.png");
    tiles
        .pixels_mut()
        .for_each(|pixel| *pixel = Rgba([255, 0, 255, pixel[3]]));
    tiles.save(desk.path("data/village/terrain.png")).unwrap();
    glance(&desk, "--level village")
        .exits(1)
        .says("is not magenta")
        .says("data/village/terrain.png is magenta");
}

#[test]
fn a_level_that_has_lost_its_tool_fails_and_says_so() {
    let desk = Desk::with_data();
    // A script whose UUID is nil is no script, so the drill becomes a plain node.
    let id = diorama_game::scripts::Drill::type_uuid();
    for file in [
        "mine.rgs",
        "prefabs/drill.rgs",
        "prefabs/first-person-player.rgs",
    ] {
        let file = format!("data/{file}");
        let mut bytes = desk.bytes(&file);
        while let Some(at) = bytes.windows(16).position(|it| it == id.as_bytes()) {
            bytes[at..at + 16].fill(0);
        }
        desk.write(&file, bytes);
    }
    glance(&desk, "--override-scene data/mine.rgs")
        .exits(2)
        .says("`tool`");
    assert_eq!(desk.json("out/report.json")["ok"], false);
    // One that is there and does not show is found by the tour.
    Desk::new()
        .run(&format!("smoke --out out --level mine --hide tool {SMALL}"))
        .exits(1)
        .says("tool shows");
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f0c4e-7a52-4c0b-9a43-6d2f8e91c7aa")]
struct Flicker {
    rate: f32,
}

impl ScriptTrait for Flicker {}

#[test]
fn an_unknown_script_is_named_with_its_node() {
    let (desk, mut scene) = (Desk::new(), scenes::room(1.0));
    let names = ["lamp", "crate", "eye"];
    for name in names {
        let (node, _) = scene.graph.find_by_name_from_root(name).unwrap();
        scene.graph[node].add_script(Flicker::default());
    }
    scenes::save(&desk, "room.rgs", scene);
    let mut ended = glance(&desk, "--override-scene room.rgs").exits(1);
    for name in names {
        ended = ended.says(&format!("`{name}` has an unknown script, 5b1f0c4e"));
    }
}
