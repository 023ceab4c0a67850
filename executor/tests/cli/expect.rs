//! `smoke --expect`.

use crate::{scenes, support::*};

#[test]
fn a_second_run_passes_and_a_lost_prop_or_a_changed_light_does_not() {
    let desk = Desk::new();
    scenes::save(&desk, "room.rgs", scenes::room(1.0));
    scenes::save(&desk, "dim.rgs", scenes::room(0.8));
    for quality in ["low", "high"] {
        let run = |flags: &str| {
            desk.run(&format!(
                "smoke --size 320x180 --quality {quality} --override-scene {flags}"
            ))
        };
        run("room.rgs --out good").exits(0);
        run("room.rgs --out again --expect good").exits(0);
        for change in ["room.rgs --hide crate", "dim.rgs"] {
            run(&format!("{change} --out {quality} --expect good"))
                .exits(1)
                .says("start: is as expected");
            let difference = desk.picture(&format!("{quality}/scene-start-difference.png"));
            assert!(
                difference
                    .pixels()
                    .any(|pixel| pixel.0 == [255, 0, 255, 255])
            );
        }
    }
}

#[test]
fn a_picture_that_is_absent_or_of_another_size_fails() {
    let desk = Desk::new();
    scenes::save(&desk, "room.rgs", scenes::room(1.0));
    let arguments = format!("smoke --out out --expect good --override-scene room.rgs {SMALL}");
    desk.run_without_display(&arguments).exits(2).says("good");
    desk.write("good/notes.txt", "");
    desk.run(&arguments).exits(1).says("no such picture");
    image::RgbImage::new(64, 36)
        .save(desk.path("good/scene-start.png"))
        .unwrap();
    desk.run(&arguments).exits(1).says("--size 64x36");
}
