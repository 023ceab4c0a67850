//! Plays in a real window, with xdotool for hands.
#![cfg(target_os = "linux")]

use crate::support::*;
use serde_json::Value;
use std::{
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

/// The game, running. It is ended if the test fails first.
struct Playing {
    child: Option<Child>,
    window: String,
    /// The display has one keyboard and one mouse.
    _hands: MutexGuard<'static, ()>,
}

impl Playing {
    /// Starts the game with a recording, and gives its window the keyboard.
    fn start(desk: &Desk, arguments: &str) -> Self {
        static HANDS: Mutex<()> = Mutex::new(());
        let hands = HANDS.lock().unwrap_or_else(PoisonError::into_inner);
        let mut command = desk.command(&format!("--record play.json {arguments}"));
        let child = command.stderr(Stdio::piped()).spawn().unwrap();
        let search = format!("search --onlyvisible --pid {}", child.id());
        let mut game = Self {
            child: Some(child),
            window: String::new(),
            _hands: hands,
        };
        game.window = wait_for("the window", || {
            xdotool(&search).lines().next().map(str::to_owned)
        });
        // With the cursor out of the way, it moves no menu's focus.
        let window = &game.window;
        xdotool(&format!("mousemove 1000 700 windowfocus --sync {window}"));
        game
    }

    /// Moves the cursor to a pixel of the window, and does something there.
    fn at(&self, [x, y]: [u32; 2], action: &str) {
        let window = &self.window;
        xdotool(&format!("mousemove --window {window} {x} {y} {action}"));
    }

    /// Quit is the last of the pause menu's buttons.
    fn quit(mut self) -> Ended {
        xdotool("key Escape Down Down Down Down Down Return");
        let child = self.child.as_mut().unwrap();
        wait_for("the end", || child.try_wait().unwrap());
        let ended = Ended::from(self.child.take().unwrap().wait_with_output().unwrap());
        assert!(!ended.stderr.contains("error:"), "{}", ended.stderr);
        ended.exits(0)
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        if let Some(mut game) = self.child.take() {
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
    let game = Playing::start(&desk, SMALL);
    let window = &game.window;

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
    xdotool("key t 3 Right Return keydown d");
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

    xdotool("keyup a");
    game.quit().says("settings.json").says("line 4");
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

#[test]
fn menus_and_the_lab_answer_the_mouse_and_the_keys_in_a_users_level() {
    const FILE: &str = "config/diorama/settings.json";
    let desk = Desk::with_data();
    desk.write("data/a-level.rgs", desk.bytes("data/village.rgs"));
    desk.write(FILE, "{\"fov\": 90, \"fvo\": 1}");
    let saved = |field: &str, value: Value| {
        let settings = desk.json(FILE);
        (settings.pointer(field) == Some(&value)).then_some(settings)
    };
    let game = Playing::start(&desk, "--size 640x360 --quality low");

    // Settings, and then the volume's track, at a place that lies between the title's cards.
    wait_for("the volume to be dragged down", || {
        game.at([275, 332], "click 1");
        game.at([410, 201], "mousedown 1");
        game.at([20, 150], "mouseup 1");
        saved("/volume", 0.0.into())
    });
    game.at([445, 181], "click 1 click 3");
    let mut edited = wait_for("the switch", || saved("/invert_look", true.into()));
    edited["fov"] = 110.into();
    desk.write(FILE, edited.to_string());
    xdotool("key Up Right Right shift+Tab space");
    let settings = wait_for("the left hand", || saved("/left_handed", true.into()));
    let numbers = ["sensitivity", "fov", "fvo"].map(|field| settings[field].as_f64().unwrap());
    assert_eq!(numbers, [1.2, 110.0, 1.0]);
    assert_eq!(settings["invert_look"], true);

    // Keys, and then Forward.
    game.at([310, 286], "click 1");
    game.at([200, 110], "click 1 key i");
    wait_for("the new key", || saved("/keys/forward/key", "KeyI".into()));

    xdotool("key Escape Escape Up Left Left Left Left Return");
    wait_for("the user's level", || ticks(&desk, 0).pop());
    // The question opens on "Keep playing".
    xdotool("key 1 Return keydown i");
    let walked = |tick: &Value| tick[0][1] == 1.0;
    wait_for("a step", || ticks(&desk, 0).into_iter().find(walked));
    xdotool("keyup i key Tab");
    game.at([92, 67], "click 1 key Tab");

    let ended = game.quit().says("`fvo`");
    assert!(!ended.stderr.contains("data/ui"), "{}", ended.stderr);
    let runs = desk.json("play.json")["runs"].take();
    assert_eq!(runs.as_array().unwrap().len(), 1);
    assert_eq!(runs[0]["scene"], "data/a-level.rgs");
    assert!(runs[0]["events"].to_string().contains("cutout"));
}
