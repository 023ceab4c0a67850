//! `smoke --script`.

use crate::{scenes, support::*};

fn play(desk: &Desk, script: &str) -> Ended {
    scenes::save(desk, "room.rgs", scenes::room(1.0));
    desk.write("test.ron", script);
    desk.run(&format!(
        "smoke --out out --override-scene room.rgs --script test.ron {SMALL}"
    ))
}

#[test]
fn every_step_does_what_it_says() {
    let desk = Desk::new();
    let script = r#"[
        Visible("crate"), Visible("lamp"), Hidden("<b>ball"), Far("eye", "crate", 9.9),
        Hold(forward, 1.0), Wait(0.5), Near("eye", "crate", 5.01), Far("eye", "crate", 4.99),
        AtLeast("z", 4.99), AtMost("z", 5.01),
        Hold(back, 1.0), Turn(90.0), Visible("<b>ball"), Hidden("crate"), Picture("à droite #1"),
        Face("crate"), Visible("crate"), WalkTo("crate", 2.0), Near("eye", "crate", 2.0),
        GoTo("lamp"), Near("eye", "lamp", 0.01), Press(next), Far("eye", "lamp", 0.05),
    ]"#;
    play(&desk, script).exits(0);
    assert_eq!(
        desk.picture("out/scene-à droite #1.png").dimensions(),
        (320, 180)
    );
    let page = desk.text("out/index.html");
    assert!(page.contains("&lt;b&gt;ball") && !page.contains("<b>"));
}

#[test]
fn each_expectation_that_does_not_hold_fails_with_its_line() {
    let script = r#"[
        Hidden("crate"),
        Visible("<b>ball"),
        Near("eye", "crate", 9.0),
        Far("eye", "crate", 11.0),
        Hidden("lamp"),
        AtLeast("z", 1.0),
        AtMost("z", -1.0),
    ]"#;
    let mut ended = play(&Desk::new(), script).exits(1);
    for (index, step) in script.lines().enumerate().skip(1).take(7) {
        ended = ended.says(&format!(
            "line {}: {}",
            index + 1,
            step.trim().trim_end_matches(',')
        ));
    }
}

#[test]
fn a_wrong_name_or_step_is_an_error_with_its_line_and_the_choices() {
    let desk = Desk::new();
    play(&desk, "[\n Wait(0.1),\n Hidden(\"crat\"),\n]")
        .exits(2)
        .says("test.ron: line 3: no node is named `crat`; the closest names are: crate,");
    play(&desk, "[AtLeast(\"gold\", 1)]")
        .exits(2)
        .says("line 1: no number is named `gold`; the level's are: x, y, z");
    desk.write("test.ron", "[\n Jump(1),\n]");
    desk.run_without_display("smoke --out out --script test.ron")
        .exits(2)
        .says("test.ron: line 2")
        .says("`Press`");
}

#[test]
fn each_starter_scene_has_a_script_and_passes_it() {
    let starters = checkout().join("data/starters").read_dir().unwrap();
    let mut scenes: Vec<_> = starters.map(|file| file.unwrap().path()).collect();
    scenes.retain(|path| path.extension().is_some_and(|it| it == "rgs"));
    assert!(scenes.len() >= 2);
    for scene in scenes {
        let desk = Desk::new();
        let mut command = desk.command(&format!("smoke --out out {SMALL} --override-scene"));
        command
            .arg(&scene)
            .arg("--script")
            .arg(scene.with_extension("ron"));
        Ended::from(command.output().unwrap()).exits(0);
    }
}
