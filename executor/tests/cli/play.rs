//! Plays in a real window, with xdotool for hands.
#![cfg(target_os = "linux")]

use crate::support::*;
use serde_json::Value;
use std::{
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

/// The game, running. It is ended if the test fails first.
struct Playing(Option<Child>);

impl Drop for Playing {
    fn drop(&mut self) {
        if let Some(mut game) = self.0.take() {
            let _ = game.kill().and_then(|()| game.wait());
        }
    }
}

fn xdotool(arguments: &str) -> String {
    let output = Command::new("xdotool")
        .args(arguments.split_whitespace())
        .output();
    String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
}

#[track_caller]
fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(
            start.elapsed() < Duration::from_secs(180),
            "gave up waiting for {what}"
        );
        sleep(Duration::from_millis(400));
    }
}

/// The ticks of one run of the recording, which the game saves as it goes.
fn ticks(desk: &Desk, run: usize) -> Vec<Value> {
    let replay = std::fs::read(desk.path("play.json"))
        .ok()
        .and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    replay
        .and_then(|replay| replay["runs"][run]["ticks"].as_array().cloned())
        .unwrap_or_default()
}

#[test]
fn real_play_survives_broken_settings_resizing_and_minimising_and_replays() {
    const BROKEN: &str =
        "{\n  \"format\": \"diorama-settings\",\n  \"version\": 1,\n  \"volume\": loud\n}";
    let desk = Desk::new();
    desk.write("config/diorama/settings.json", BROKEN);
    let mut command = desk.command(&format!("--record play.json {SMALL}"));
    let mut game = Playing(Some(command.stderr(Stdio::piped()).spawn().unwrap()));
    let search = format!(
        "search --onlyvisible --pid {}",
        game.0.as_ref().unwrap().id()
    );
    let window = wait_for("the window", || {
        xdotool(&search).lines().next().map(str::to_owned)
    });
    // With the cursor out of the way, it moves no menu's focus.
    xdotool(&format!("mousemove 1000 700 windowfocus --sync {window}"));

    // The title screen opens on the mine.
    wait_for("the mine", || {
        xdotool("key Return");
        (!ticks(&desk, 0).is_empty()).then_some(())
    });
    xdotool("keydown w");
    wait_for("a step and a turn", || {
        xdotool("mousemove_relative 9 2");
        ticks(&desk, 0)
            .iter()
            .any(|tick| tick[0][1] == 1.0 && tick[1][0] != 0.0)
            .then_some(())
    });
    xdotool(&format!(
        "keyup w windowsize {window} 1 1 sleep 1 windowsize {window} 640 180"
    ));
    xdotool("key t key 3 keydown d");
    wait_for("the village", || {
        ticks(&desk, 1)
            .iter()
            .any(|tick| tick[0][0] == 1.0)
            .then_some(())
    });

    // Minimising unmaps a window. The game pauses, and lets go of the keys, until it is resumed.
    xdotool(&format!("windowunmap --sync {window} keyup d sleep 2"));
    xdotool(&format!(
        "windowmap --sync {window} windowfocus --sync {window}"
    ));
    xdotool("keydown s sleep 2 keyup s key Escape keydown a");
    let resumed = wait_for("play to go on", || {
        let ticks = ticks(&desk, 1);
        ticks.iter().any(|tick| tick[0][0] == -1.0).then_some(ticks)
    });
    let moved_while_paused = resumed.iter().any(|tick| tick[0][1] != 0.0);
    assert!(!moved_while_paused);

    // Quit is the last of the pause menu's buttons.
    xdotool("keyup a key Escape Down Down Down Down Down Return");
    wait_for("the end", || game.0.as_mut().unwrap().try_wait().unwrap());
    let ended = Ended::from(game.0.take().unwrap().wait_with_output().unwrap());
    assert!(!ended.stderr.contains("error:"), "{}", ended.stderr);
    ended.exits(0).says("settings.json").says("line 4");
    assert_eq!(
        desk.bytes("config/diorama/settings.json"),
        BROKEN.as_bytes()
    );

    desk.run(&format!("smoke --out out --replay play.json {SMALL}"))
        .exits(0);
    let report = desk.json("out/report.json");
    assert_eq!(
        [&report["levels"][0]["name"], &report["levels"][1]["name"]],
        ["mine", "village"]
    );
}
