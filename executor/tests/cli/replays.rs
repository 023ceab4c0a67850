//! The same input gives the same game.

use crate::support::*;

#[test]
fn every_tour_replays_to_the_same_state_and_pictures() {
    let desk = Desk::new();
    desk.run(&format!("smoke --out tour --record tour.json {SMALL}"))
        .exits(0);
    for folder in ["first", "second"] {
        desk.run(&format!("smoke --out {folder} --replay tour.json {SMALL}"))
            .exits(0);
    }
    // Nothing of the game may depend on the window.
    desk.run("smoke --out narrow --replay tour.json --size 90x120 --quality low")
        .exits(0);

    let (tour, replay) = (
        desk.json("tour/report.json"),
        desk.json("first/report.json"),
    );
    for index in 0..3 {
        let (tour, replay) = (&tour["levels"][index], &replay["levels"][index]);
        assert!(tour["ticks"].as_u64().unwrap() > 60);
        assert_eq!(
            (&tour["ticks"], &tour["state"]),
            (&replay["ticks"], &replay["state"])
        );
        let picture = replay["pictures"][0].as_str().unwrap();
        assert!(
            desk.bytes(&format!("first/{picture}")) == desk.bytes(&format!("second/{picture}")),
            "{picture}"
        );
    }

    // The control: one tick's input is changed, and that tick is named.
    let mut edited = desk.json("tour.json");
    edited["runs"].as_array_mut().unwrap().truncate(1);
    edited["runs"][0]["ticks"][99][1][0] = 0.5.into();
    desk.write("edited.json", edited.to_string());
    desk.run(&format!("smoke --out edited --replay edited.json {SMALL}"))
        .exits(1)
        .says("diverge at tick 100:");
}

#[test]
fn a_flag_that_the_recording_overrules_is_refused() {
    let desk = Desk::new();
    let runs = serde_json::json!([{"level": "wilds", "seed": 3, "ticks": []}]);
    let replay = serde_json::json!({"format": "diorama-replay", "version": 1, "runs": runs});
    desk.write("play.json", replay.to_string());
    let run =
        |flags| desk.run_without_display(&format!("smoke --out out --replay play.json {flags}"));
    for (flags, recorded) in [
        ("--level mine", "--level wilds"),
        ("--seed 0", "--seed 3"),
        ("--at wall", "no --at"),
        ("--fov 60", "no --fov"),
    ] {
        run(flags).exits(2).says(&format!(
            "recorded with {recorded}, so {flags} would be ignored"
        ));
    }
    // Flags that agree get as far as the display.
    run("--level wilds --seed 3").exits(3);
}

#[test]
fn art_that_has_moved_goes_only_to_the_runs_that_had_it() {
    let desk = Desk::new();
    let runs = serde_json::json!([
        {"level": "mine", "art": "gone/model.gltf", "ticks": []},
        {"level": "wilds", "ticks": []},
    ]);
    let replay = serde_json::json!({"format": "diorama-replay", "version": 1, "runs": runs});
    desk.write("play.json", replay.to_string());
    let arguments = format!("smoke --out out --replay play.json {SMALL}");
    desk.run(&arguments).exits(2).says("gone/model.gltf");
    let mut command = desk.command(&arguments);
    command.arg("--art").arg(fixture("model.gltf"));
    Ended::from(command.output().unwrap()).exits(0);
}
