//! No output destroys an input, or a thing that is not a plain file.

use crate::{scenes, support::*};
use std::fs;

#[test]
fn no_output_replaces_an_input() {
    let desk = Desk::with_data();
    scenes::save(&desk, "room.rgs", scenes::room(1.0));
    for name in ["sheet.json", "sheet.png", "replay-1.json"] {
        fs::copy(fixture(name), desk.path(name)).unwrap();
    }
    fs::hard_link(desk.path("replay-1.json"), desk.path("twin.json")).unwrap();
    desk.write("0.png", desk.bytes("sheet.png"));
    desk.write("old/report.json", desk.bytes("replay-1.json"));
    desk.write("walk.ron", "[Wait(1.0)]");
    for (input, arguments) in [
        (
            "replay-1.json",
            "smoke --out out --replay replay-1.json --record ./replay-1.json",
        ),
        (
            "twin.json",
            "smoke --out out --replay replay-1.json --record twin.json",
        ),
        (
            "old/report.json",
            "smoke --out old --replay old/report.json",
        ),
        ("old/report.json", "smoke --out old --expect old"),
        (
            "walk.ron",
            "smoke --out out --script walk.ron --record walk.ron",
        ),
        ("room.rgs", "--override-scene room.rgs --record room.rgs"),
        ("data/wilds.rgs", "--record data/wilds.rgs"),
        ("room.rgs", "shot --override-scene room.rgs --out room.rgs"),
        ("sheet.png", "shot --art sheet.json --out sheet.png"),
        ("data/mine/strata.png", "shot --out data/mine/strata.png"),
        ("0.png", "inspect 0.png --grid 1x1 --frames ."),
    ] {
        let before = desk.bytes(input);
        desk.run_without_display(arguments).exits(2).says(" reads");
        assert!(desk.bytes(input) == before, "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_stays_a_pipe() {
    use std::os::unix::fs::FileTypeExt;
    let desk = Desk::new();
    let pipe = desk.path("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for command in ["", "smoke --out out"] {
        desk.run_without_display(&format!("{command} --record pipe"))
            .exits(2)
            .says("pipe: it is not a plain file");
    }
    // A picture is written once, so it can go down one.
    let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
    desk.run("shot --out pipe --size 32x18 --quality low")
        .exits(0);
    assert!(reader.join().unwrap().starts_with(b"\x89PNG"));
    assert!(desk.path("pipe").metadata().unwrap().file_type().is_fifo());
}

#[test]
fn a_picture_is_of_the_kind_that_its_name_says() {
    let desk = Desk::new();
    scenes::save(&desk, "room.rgs", scenes::room(1.0));
    for name in ["a.png", "a.JPG", "a.bmp", "a.tga", "a.tiff"] {
        desk.run(&format!(
            "shot --out {name} --override-scene room.rgs {SMALL}"
        ))
        .exits(0);
        // This reads a file as what its extension says.
        assert!(differing(&desk.picture("a.png"), &desk.picture(name), 16) < 0.01);
    }
    desk.run_without_display("shot --out a.webp")
        .exits(2)
        .says(".png, .jpg");
}
