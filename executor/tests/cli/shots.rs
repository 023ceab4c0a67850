//! `shot` and `inspect`.

use crate::{scenes::save_cube, support::*};
use fyrox::material::{
    Material,
    shader::{Shader, ShaderResource, ShaderResourceExtension},
};
use image::{Rgba, RgbaImage};
use std::fs;

fn shoot(desk: &Desk, name: &str, arguments: &str) -> RgbaImage {
    let ended = desk
        .run(&format!("shot --out {name} {SMALL} {arguments}"))
        .exits(0);
    assert_eq!(ended.stdout, "");
    desk.picture(name)
}

#[test]
fn a_shot_repeats_ignores_the_settings_and_leaves_only_itself() {
    let (plain, other) = (Desk::new(), Desk::new());
    other.write(
        "config/diorama/settings.json",
        fs::read(fixture("settings-1.json")).unwrap(),
    );
    assert_eq!(
        shoot(&plain, "a.png", "--ticks 30").dimensions(),
        (320, 180)
    );
    // More than once, since a race between loading threads shows in only some runs.
    for _ in 0..4 {
        shoot(&other, "a.png", "--ticks 30");
        assert!(plain.bytes("a.png") == other.bytes("a.png"));
    }
    assert_eq!(plain.files(), ["a.png"]);
}

#[test]
fn each_flag_changes_the_picture() {
    let desk = Desk::new();
    let plain = shoot(&desk, "a.png", "--level mine --at wall");
    for flag in [
        "--hide tool",
        "--off viewmodel",
        "--fov 40",
        "--hud",
        "--view normals",
    ] {
        let changed = shoot(&desk, "b.png", &format!("--level mine --at wall {flag}"));
        assert!(
            differing(&plain, &changed, 2) > 0.01,
            "{flag} changed nothing"
        );
    }
}

#[test]
fn a_level_is_recognised_under_any_name_and_path() {
    let desk = Desk::new();
    desk.write(
        "sub/Été.RGS",
        fs::read(checkout().join("data/village.rgs")).unwrap(),
    );
    let copy = shoot(
        &desk,
        "a.png",
        "--override-scene sub/../sub/Été.RGS --at wall",
    );
    assert_eq!(
        differing(
            &copy,
            &shoot(&desk, "b.png", "--level village --at wall"),
            0
        ),
        0.0
    );
}

#[test]
fn a_shader_that_does_not_compile_fails_smoke() {
    let desk = Desk::new();
    let mut shader = Shader::clone(&ShaderResource::standard().data_ref());
    for pass in &mut shader.definition.passes {
        pass.fragment_shader.0.push_str("not GLSL");
    }
    save_cube(
        &desk,
        Material::from_shader(ShaderResource::new_embedded(shader)),
    );
    desk.run(&format!(
        "smoke --out out --override-scene cube.rgs {SMALL}"
    ))
    .exits(1)
    .says("engine error");
    assert_ne!(
        desk.json("out/report.json")["levels"][0]["errors"],
        serde_json::json!([])
    );
}

#[test]
fn a_scene_with_no_level_and_no_camera_is_shown() {
    let desk = Desk::new();
    save_cube(&desk, Material::standard());
    let with = shoot(&desk, "a.png", "--override-scene cube.rgs");
    let without = shoot(&desk, "b.png", "--override-scene cube.rgs --hide cube");
    assert!(differing(&with, &without, 2) > 0.02);
}

#[test]
fn extreme_sizes_draw() {
    let desk = Desk::new();
    for (level, size) in [
        ("mine", (1, 1)),
        ("wilds", (1, 1)),
        ("village", (640, 180)),
        ("mine", (90, 160)),
    ] {
        let arguments = format!(
            "--level {level} --size {}x{} --quality low --hud",
            size.0, size.1
        );
        desk.run(&format!("shot --out a.png {arguments}")).exits(0);
        assert_eq!(desk.picture("a.png").dimensions(), size);
    }
}

#[test]
fn a_users_picture_becomes_the_player() {
    let desk = Desk::new();
    RgbaImage::from_pixel(16, 24, Rgba([255, 0, 255, 255]))
        .save(desk.path("hero.png"))
        .unwrap();
    let magenta = |picture: RgbaImage| {
        picture
            .pixels()
            .filter(|&&Rgba([r, g, b, _])| r.min(b) > 90 && g < r.min(b) / 4)
            .count()
    };
    for level in ["wilds", "village"] {
        let own = magenta(shoot(
            &desk,
            "a.png",
            &format!("--level {level} --at open --art hero.png"),
        ));
        let stock = magenta(shoot(&desk, "a.png", &format!("--level {level} --at open")));
        assert!(
            own > stock + 50,
            "{level}: {own} magenta pixels, against {stock}"
        );
    }
    assert_eq!(desk.files(), ["a.png", "hero.png"]);
}

#[test]
fn inspect_needs_no_display_and_writes_the_frames() {
    let desk = Desk::new();
    let art = RgbaImage::from_fn(5, 3, |x, y| Rgba([x as u8, y as u8, 7, 200]));
    art.save(desk.path("art.png")).unwrap();
    let ended = desk
        .run_without_display("inspect art.png --frames frames")
        .exits(0);
    let report: serde_json::Value = serde_json::from_str(&ended.stdout).unwrap();
    assert_eq!(
        (&report["kind"], &report["width"], &report["height"]),
        (&"sprite".into(), &5.into(), &3.into())
    );
    assert_eq!(desk.picture("frames/0.png"), art);

    desk.run_without_display("inspect art.png --grid 5x3 --frames cells")
        .exits(0);
    assert_eq!(desk.picture("cells/13.png").into_raw(), [3, 2, 7, 200]);
    desk.run_without_display("inspect art.png --grid 2x1")
        .exits(2)
        .says("art.png")
        .says("5x3 pixels do not divide");
}
