//! The copy of the project that the tests work in, and the executor that plays it.

use image::RgbaImage;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../Cargo.toml");

/// Copies `data/` into the target folder, where it stays to be looked at after a failure.
pub fn enter_a_copy() {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor-project");
    if copy.exists() {
        fs::remove_dir_all(&copy).unwrap();
    }
    copy_folder(
        &Path::new(MANIFEST).with_file_name("data"),
        &copy.join("data"),
    );
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/art"),
        &copy.join("data/test"),
    );
    env::set_current_dir(copy).unwrap();
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// What the game shows of `scene`.
pub fn shot(scene: &str, (width, height): (u32, u32)) -> RgbaImage {
    let out = PathBuf::from("game.png");
    let status = Command::new(env!("CARGO"))
        .args([
            "run",
            "--quiet",
            "--manifest-path",
            MANIFEST,
            "--package",
            "executor",
            "--",
            "shot",
        ])
        .args([
            "--quality",
            "low",
            "--size",
            &format!("{width}x{height}"),
            "--override-scene",
            scene,
            "--out",
        ])
        .arg(&out)
        .status();
    assert!(
        status.unwrap().success(),
        "the executor could not show {scene}"
    );
    image::open(out).unwrap().into_rgba8()
}
