//! Bad arguments and bad files exit 2 and say why, before any display is needed.

use crate::support::*;
use std::fs;

#[test]
fn a_wrong_name_lists_the_right_ones() {
    let cases = [
        ("--level cave", "mine, wilds, village"),
        ("--off xray,shine", "viewmodel, upright, cutout"),
        ("--view albedo", "depth, normals, stencil"),
        ("--quality best", "low, high"),
        ("--level mine --at roof", "open, "),
        ("--hide nobody", "player"),
        ("--size 0x100", "from 1 to 8192"),
        ("--fov NaN", "from 5 to 170"),
        ("--colour", "--override-scene"),
    ];
    let desk = Desk::new();
    for (arguments, advice) in cases {
        desk.run_without_display(&format!("shot --out a.png {arguments}"))
            .exits(2)
            .says(advice);
    }
    desk.run_without_display("--level wilds --at roof")
        .exits(2)
        .says("wall");
    desk.run_without_display("bench --out a.json --case fast")
        .exits(2)
        .says("one-camera");
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn a_bad_scene_is_named() {
    let desk = Desk::new();
    let scene = fs::read(checkout().join("data/mine.rgs")).unwrap();
    desk.write("empty.rgs", "");
    desk.write("start.rgs", &scene[..40]);
    desk.write("half.rgs", &scene[..scene.len() / 2]);
    desk.write("prose.rgs", "Not a scene at all.");
    for file in [
        "absent.rgs",
        "empty.rgs",
        "start.rgs",
        "half.rgs",
        "prose.rgs",
    ] {
        for command in ["", "shot --out a.png", "smoke --out out"] {
            desk.run_without_display(&format!("{command} --override-scene {file}"))
                .exits(2)
                .says(file);
        }
    }
}

#[test]
fn a_scene_of_another_level_says_what_it_lacks() {
    let desk = Desk::new();
    fs::copy(checkout().join("data/mine.rgs"), desk.path("cave.rgs")).unwrap();
    let arguments = "shot --out a.png --level village --override-scene cave.rgs";
    desk.run_without_display(arguments)
        .exits(2)
        .says("cave.rgs");
}

#[test]
fn bad_art_is_named() {
    let desk = Desk::new();
    desk.write("hero.png", "\u{89}PNG");
    desk.run_without_display("shot --out a.png --art hero.png")
        .exits(2)
        .says("hero.png");
    desk.run_without_display("inspect hero.png")
        .exits(2)
        .says("hero.png");
    image::GrayImage::new(16_385, 1)
        .save(desk.path("wide.png"))
        .unwrap();
    desk.run_without_display("shot --out a.png --art wide.png")
        .exits(2)
        .says("wide.png: 16385 pixels");
    desk.run_without_display("inspect absent.glb")
        .exits(2)
        .says("absent.glb");
}

#[test]
fn a_bad_replay_is_named() {
    let desk = Desk::new();
    let replay = fs::read_to_string(fixture("replay-1.json")).unwrap();
    let cases = [
        (String::new(), "line 1"),
        (replay[..replay.len() / 2].to_owned(), "not a whole"),
        (
            fs::read_to_string(fixture("settings-1.json")).unwrap(),
            "diorama-settings",
        ),
        (replay.replace("\"version\": 1", "\"version\": 4"), "newer"),
        (replay.replace("\"wilds\"", "\"moon\""), "moon"),
        (replay.replace("[0.6, 0.8]", "[6.0, 8.0]"), "tick 1"),
    ];
    for (contents, cause) in cases {
        desk.write("bad.json", &contents);
        desk.run_without_display("smoke --out out --replay bad.json")
            .exits(2)
            .says("bad.json")
            .says(cause);
        assert_eq!(desk.bytes("bad.json"), contents.as_bytes());
    }
}

#[test]
fn a_newer_replay_is_not_recorded_over() {
    let desk = Desk::new();
    let newer = r#"{"format": "diorama-replay", "version": 4}"#;
    desk.write("kept.json", newer);
    for command in ["", "smoke --out out"] {
        desk.run_without_display(&format!("{command} --record kept.json"))
            .exits(2)
            .says("kept.json: its version 4 is newer");
        assert_eq!(desk.bytes("kept.json"), newer.as_bytes());
    }
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let desk = Desk::new();
    desk.write("file", "");
    desk.run_without_display("smoke --out file/out")
        .exits(2)
        .says("file/out");
}

#[test]
fn no_display_exits_3_with_the_cure() {
    for arguments in [
        "",
        "shot --out a.png",
        "smoke --out out",
        "bench --out a.json",
    ] {
        Desk::new()
            .run_without_display(arguments)
            .exits(3)
            .says("xvfb-run")
            .says("smoke");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_opengl_exits_3_with_the_cure() {
    for arguments in ["", "shot --out a.png"] {
        let desk = Desk::new();
        let mut command = desk.command(arguments);
        // Mesa then offers nothing new enough.
        command
            .env("MESA_GL_VERSION_OVERRIDE", "2.1")
            .env("MESA_GLES_VERSION_OVERRIDE", "2.0");
        command
            .env("LIBGL_ALWAYS_SOFTWARE", "1")
            .env("__GLX_VENDOR_LIBRARY_NAME", "mesa");
        Ended::from(command.output().unwrap())
            .exits(3)
            .says("libgl1-mesa-dri");
    }
}
