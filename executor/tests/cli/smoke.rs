//! `smoke` passes the game as it is, and fails it for the right reasons.

use crate::support::*;
use std::fs;

#[test]
fn switching_a_levels_main_technique_off_fails() {
    for level in diorama_game::levels::LEVELS {
        let (desk, name, technique) = (Desk::new(), level.name, level.main_technique);
        let ended = desk.run(&format!(
            "smoke --out out --level {name} --off {technique} {SMALL}"
        ));
        ended.exits(1).says(&format!("{technique} is at work"));
        assert_eq!(desk.json("out/report.json")["ok"], false);
        assert!(
            String::from_utf8(desk.bytes("out/junit.xml"))
                .unwrap()
                .contains("<failure message=\"expected")
        );
    }
}

#[test]
fn every_technique_shows_at_its_spot() {
    let desk = Desk::new();
    desk.run(&format!("smoke --out out --spots {SMALL}"))
        .exits(0);
    for technique in fyrox_diorama::Technique::ALL {
        let level = diorama_game::levels::LevelInfo::showing(*technique).name;
        let on = desk.picture(&format!("out/{level}-{technique}.png"));
        let off = desk.picture(&format!("out/{level}-{technique}-off-{technique}.png"));
        assert!(differing(&on, &off, 2) > 0.0, "{technique}");
    }
}

/// A texture that the level's scene uses, by the UUID in its `.meta`.
fn a_texture(desk: &Desk) -> String {
    let mut textures = desk
        .files()
        .into_iter()
        .filter(|file| file.ends_with(".png"));
    textures
        .find(|file| file.starts_with("data/mine/"))
        .unwrap()
}

#[test]
fn a_lost_texture_is_named() {
    let desk = Desk::with_data();
    let texture = a_texture(&desk);
    fs::remove_file(desk.path(&texture)).unwrap();
    let missing = format!("{texture} is missing");
    desk.run(&format!("smoke --out out --level mine {SMALL}"))
        .exits(1)
        .says(&missing);
    assert_eq!(
        desk.json("out/report.json")["levels"][0]["errors"][0],
        missing
    );
    desk.run_without_display("shot --out a.png --level mine")
        .exits(2)
        .says(&missing);
}

#[test]
fn a_broken_texture_is_named() {
    let desk = Desk::with_data();
    let texture = a_texture(&desk);
    desk.write(&texture, &desk.bytes(&texture)[..60]);
    desk.run_without_display("shot --out a.png --level mine")
        .exits(2)
        .says(&texture);
}

#[test]
fn a_lost_meta_file_is_named_every_time() {
    let desk = Desk::with_data();
    let meta = a_texture(&desk) + ".meta";
    fs::remove_file(desk.path(&meta)).unwrap();
    let before = desk.files();
    for _ in 0..2 {
        desk.run_without_display("shot --out a.png --level mine")
            .exits(2)
            .says(&meta);
    }
    assert_eq!(desk.files(), before);
}

#[test]
fn a_run_that_takes_too_long_ends_with_a_report() {
    let desk = Desk::new();
    desk.run(&format!(
        "smoke --out out --stress 6000 --timeout 1 {SMALL}"
    ))
    .exits(1)
    .says("timeout");
    assert_eq!(desk.json("out/report.json")["ok"], false);
}

#[test]
fn a_run_that_is_killed_leaves_a_failure() {
    let desk = Desk::new();
    let mut command = desk.command(&format!("smoke --out out --stress 6000 {SMALL}"));
    let mut smoke = command.spawn().unwrap();
    let xml = || fs::read_to_string(desk.path("out/junit.xml")).unwrap_or_default();
    while !xml().contains("</testsuites>") && smoke.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    smoke.kill().unwrap();
    smoke.wait().unwrap();
    assert!(xml().contains("<failure"), "{}", xml());
}

#[test]
fn a_shot_that_takes_too_long_ends() {
    let desk = Desk::new();
    desk.run(&format!(
        "shot --out a.png --ticks 1000000 --timeout 1 {SMALL}"
    ))
    .exits(1)
    .says("timeout after 1 s");
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
#[cfg(unix)]
fn a_signal_leaves_a_report_of_what_was_done() {
    use std::os::unix::process::ExitStatusExt;
    let desk = Desk::new();
    desk.write(
        "long.ron",
        format!("[Picture(\"a\"), {}]", "Wait(3600), ".repeat(99)),
    );
    let arguments = format!("smoke --out out --level village --script long.ron {SMALL}");
    let mut smoke = desk.command(&arguments).spawn().unwrap();
    while !desk.path("out/village-a.png").exists() && smoke.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    // SAFETY: the process is this test's child, and has not been waited for.
    unsafe { libc::kill(smoke.id() as i32, libc::SIGTERM) };
    assert_eq!(smoke.wait().unwrap().signal(), Some(libc::SIGTERM));
    let report = desk.json("out/report.json");
    assert_eq!(
        (&report["ok"], &report["levels"][0]["name"]),
        (&false.into(), &"village".into())
    );
    assert!(desk.text("out/index.html").contains("stopped by SIGTERM"));
}

#[test]
fn no_shape_of_window_fails_the_game() {
    let desk = Desk::new();
    for (level, size) in [("village", "480x120"), ("mine", "90x320"), ("mine", "2x1")] {
        desk.run(&format!(
            "smoke --out out --level {level} --size {size} --quality low"
        ))
        .exits(0);
    }
    assert_eq!(
        desk.picture("out/village-square.png").dimensions(),
        (480, 120)
    );
}

/// `--stress 60` is the full test: an hour of input and 300 switches.
#[test]
fn random_input_and_level_switches_break_nothing() {
    let desk = Desk::new();
    desk.run("smoke --out out --stress 2 --size 96x54 --quality low")
        .exits(0);
    assert!(
        desk.json("out/report.json")["levels"][0]["ticks"]
            .as_u64()
            .unwrap()
            >= 7000
    );
}
