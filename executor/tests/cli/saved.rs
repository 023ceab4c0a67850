//! Settings and replays open for ever. A fixture is never edited: a new version adds another.

use crate::support::*;
use diorama_game::{
    app::Settings,
    common::input::Action,
    saved::{Event, Replay, Saved},
};
use serde_json::Value;
use std::fs;

/// Reading and writing again loses nothing.
fn opens_whole<T: Saved>(name: &str) -> T {
    let (desk, read) = (Desk::new(), T::read(&fixture(name)).unwrap());
    read.write(&desk.path("copy.json")).unwrap();
    let original: Value = serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap();
    assert_eq!(desk.json("copy.json"), original);
    read
}

fn settings(text: &str) -> Result<Settings, String> {
    let desk = Desk::new();
    desk.write("settings.json", text);
    Settings::read(&desk.path("settings.json")).map_err(|error| error.to_string())
}

#[test]
fn version_1_settings_open_whole() {
    let read = serde_json::to_value(opens_whole::<Settings>("settings-1.json")).unwrap();
    let defaults = serde_json::to_value(Settings::default()).unwrap();
    for (field, default) in defaults.as_object().unwrap() {
        assert_ne!(&read[field], default, "no fixture sets `{field}`");
    }
}

#[test]
fn version_1_replays_open_whole() {
    let upgraded = |name| {
        let mut replay = Replay::read(&fixture(name)).unwrap();
        assert_eq!(replay.runs[0].events.remove(0), (0, Event::DefeatIsFinal));
        assert_eq!(replay.runs[0].events.remove(0), (0, Event::LevelAim));
        let original: Value = serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap();
        let runs: Value =
            serde_json::from_str(&serde_json::to_string(&replay.runs).unwrap()).unwrap();
        assert_eq!(runs, original["runs"]);
        replay
    };
    let input = upgraded("replay-1.json").runs[0].ticks[0].input;
    let held = Action::ALL
        .map(|(action, _)| action)
        .into_iter()
        .filter(|&action| input.held(action));
    assert_eq!(
        held.collect::<Vec<_>>(),
        [Action::Forward, Action::Primary, Action::Light]
    );
    assert!(input.pressed(Action::Primary) && !input.pressed(Action::Forward));
    let with_grid = upgraded("replay-1-grid.json");
    assert_eq!(with_grid.runs[0].request.grid, Some([4, 2]));
}

#[test]
fn version_2_replays_open_whole() {
    let mut replay = Replay::read(&fixture("replay-2.json")).unwrap();
    assert_eq!(replay.runs[0].events.remove(0), (0, Event::LevelAim));
    let original: Value =
        serde_json::from_slice(&fs::read(fixture("replay-2.json")).unwrap()).unwrap();
    let runs: Value = serde_json::from_str(&serde_json::to_string(&replay.runs).unwrap()).unwrap();
    assert_eq!(runs, original["runs"]);
    assert_eq!(replay.runs[0].events[0], (0, Event::DefeatIsFinal));
}

#[test]
fn version_3_replays_open_whole() {
    let events = &opens_whole::<Replay>("replay-3.json").runs[0].events;
    assert_eq!(events[..2], [(0, Event::NoChores), (0, Event::BareMine)]);
    assert_eq!(events[2], (0, Event::LevelAim));
}

/// Each byte of a file in turn is cut at, or replaced.
fn survives_damage<T: Saved>(name: &str) {
    let (desk, whole) = (Desk::new(), fs::read(fixture(name)).unwrap());
    let read = |bytes: &[u8]| {
        desk.write(name, bytes);
        T::read(&desk.path(name))
    };
    for at in 0..whole.trim_ascii_end().len() {
        let empty = at == 0 && T::TYPED;
        assert_eq!(read(&whole[..at]).is_ok(), empty, "cut at {at}");
        for byte in *b"9-e\"[\xff" {
            match read(&[&whole[..at], &[byte], &whole[at + 1..]].concat()) {
                Ok(value) => assert_eq!(value.validate(), Ok(())),
                Err(error) => assert_eq!(error.path, desk.path(name)),
            }
        }
    }
}

#[test]
fn damaged_settings_and_replays_are_sound_or_refused() {
    survives_damage::<Settings>("settings-1.json");
    survives_damage::<Replay>("replay-1.json");
}

#[test]
fn a_missing_setting_takes_its_default_with_a_bom_and_crlf() {
    let text = "\u{feff}{\r\n\"format\": \"diorama-settings\", \"version\": 1,\r\n\"volume\": 0.5, \"keys\": {}}";
    assert_eq!(
        settings(text),
        Ok(Settings {
            volume: 0.5,
            ..Settings::default()
        })
    );
}

#[test]
fn broken_settings_name_the_file_and_the_fault() {
    let cases = [
        ("1,\n\"volume\": \"loud\"}", "line 2"),
        (
            "1,\n\n\"keys\": {\"jump\": {\"key\": \"Spacebar\"}}}",
            "line 3",
        ),
        ("1, \"fov\": 500}", "`fov` is 500"),
        ("2, \"volume\": [1, 1]}", "newer"),
    ];
    for (rest, fault) in cases {
        let error = settings(&format!(
            "{{\"format\": \"diorama-settings\", \"version\": {rest}"
        ))
        .unwrap_err();
        assert!(
            error.contains("settings.json") && error.contains(fault),
            "{error}"
        );
    }
}

/// A limit on the size of files stands in for a full disk.
#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("play.json", "the old replay");
    desk.write("wait.ron", "[Wait(120.0)]");
    crate::scenes::save(&desk, "room.rgs", crate::scenes::room(1.0));
    let before = desk.files();
    // A picture of the room and a report fit in 200 blocks, and two minutes of replay do not.
    let script = "trap '' XFSZ; ulimit -f 200; exec \"$0\" smoke --override-scene room.rgs --script wait.ron --out out --record play.json --size 320x180 --quality low";
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_executor")])
        .current_dir(desk.path(""));
    command.env("MESA_SHADER_CACHE_DISABLE", "true");
    Ended::from(command.output().unwrap())
        .exits(2)
        .says("play.json: cannot be written");
    assert_eq!(desk.bytes("play.json"), b"the old replay");
    assert_eq!(
        desk.files()
            .iter()
            .filter(|file| !file.starts_with("out/"))
            .count(),
        before.len()
    );
}

/// Not even root can write in `/proc`.
#[test]
#[cfg(target_os = "linux")]
fn a_read_only_folder_is_reported() {
    let error = Settings::default().write("/proc/settings.json".as_ref());
    let error = error.unwrap_err().to_string();
    assert!(
        error.starts_with("/proc/settings.json: cannot be written"),
        "{error}"
    );
}
