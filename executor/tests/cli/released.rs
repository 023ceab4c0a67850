//! What version 0.1 saved still plays. Its executor recorded these replays, on these scenes.

use crate::support::*;
use std::fs;

/// Only the game's state matters here.
const TINY: &str = "--size 32x18 --quality low";

#[test]
fn its_replays_play_on_todays_levels_and_on_its_own() {
    let desk = Desk::new();
    // The start of each level's tour, and a defeat that ends the game.
    desk.write(
        "today.json",
        fs::read(fixture("replay-1-played.json")).unwrap(),
    );
    let mut replay = desk.json("today.json");
    for run in replay["runs"].as_array_mut().unwrap() {
        let scene = fixture(&format!("scenes-1/{}.rgs", run["level"].as_str().unwrap()));
        // With no level named, the scene must be recognised too.
        (run["scene"], run["level"]) = (scene.to_str().unwrap().into(), serde_json::Value::Null);
    }
    desk.write("then.json", replay.to_string());
    for name in ["today", "then"] {
        desk.run(&format!("smoke --out {name} --replay {name}.json {TINY}"))
            .exits(0);
    }

    // The control: by today's rules, the defeated wizard comes back.
    let mut replay = desk.json("today.json");
    replay["version"] = 2.into();
    replay["runs"].as_array_mut().unwrap().drain(..3);
    desk.write("control.json", replay.to_string());
    desk.run(&format!("smoke --out control --replay control.json {TINY}"))
        .exits(1)
        .says("diverge at tick");
}

#[test]
fn its_village_had_no_chores() {
    let desk = Desk::new();
    let played = fs::read(fixture("replay-1-played.json")).unwrap();
    let mut replay: serde_json::Value = serde_json::from_slice(&played).unwrap();
    (replay["runs"].as_array_mut().unwrap()).retain(|run| run["level"] == "village");
    // Version 3 is the control.
    for (version, status) in [(2, 0), (3, 1)] {
        replay["version"] = version.into();
        desk.write("village.json", replay.to_string());
        desk.run(&format!("smoke --out out --replay village.json {TINY}"))
            .exits(status);
    }
}

#[test]
fn a_scene_that_lost_a_landmark_is_refused_by_its_name() {
    let desk = Desk::new();
    for (level, name) in [("mine", "tool"), ("village", "villagers")] {
        let mut scene = fs::read(fixture(&format!("scenes-1/{level}.rgs"))).unwrap();
        while let Some(at) = scene
            .windows(name.len())
            .position(|bytes| bytes == name.as_bytes())
        {
            scene[at] = b'_';
        }
        desk.write("renamed.rgs", scene);
        desk.run(&format!(
            "shot --override-scene renamed.rgs --out out.png {TINY}"
        ))
        .exits(2)
        .says("renamed.rgs")
        .says(&format!("no node named `{name}`"));
    }
}
