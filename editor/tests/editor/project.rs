//! The copy of the project that the tests work in, and the executor that plays it.

use image::RgbaImage;
use std::{env, fs, path::Path, process::Command};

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
pub fn shot(scene: &str, size: (u32, u32)) -> RgbaImage {
    shot_in(".", scene, size)
}

/// The same, with the `data/` that is in `folder`.
pub fn shot_in(folder: &str, scene: &str, (width, height): (u32, u32)) -> RgbaImage {
    let out = std::path::absolute("game.png").unwrap();
    let status = Command::new(env!("CARGO"))
        .current_dir(folder)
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

/// Fyrox's project manager looks for a member whose id has `game#`, and runs two packages by name.
pub fn importable() {
    let id = |package| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["pkgid", "--manifest-path", MANIFEST, "--package", package]);
        String::from_utf8(cargo.output().unwrap().stdout).unwrap()
    };
    assert!(id("diorama-game").contains("game#"));
    assert!(id("editor").contains("editor#") && id("executor").contains("executor#"));
}

pub fn no_graphics() {
    if !cfg!(target_os = "linux") {
        return;
    }
    // The editor then works here, and not in the checkout.
    let folder = Path::new("no-graphics");
    fs::create_dir_all(folder.join("data")).unwrap();
    fs::write(folder.join("Cargo.toml"), "").unwrap();
    let too_old = [
        ("MESA_GL_VERSION_OVERRIDE", "2.1"),
        ("MESA_GLES_VERSION_OVERRIDE", "2.0"),
    ];
    let no_display = [("DISPLAY", ""), ("WAYLAND_DISPLAY", "")];
    for (variables, cure) in [(too_old, "libgl1-mesa-dri"), (no_display, "xvfb-run")] {
        let mut editor = Command::new(env!("CARGO_BIN_EXE_editor"));
        editor
            .env("LIBGL_ALWAYS_SOFTWARE", "1")
            .env("__GLX_VENDOR_LIBRARY_NAME", "mesa");
        let ended = editor.current_dir(folder).envs(variables).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(
            ended.status.code() == Some(3) && said.contains(cure),
            "{said}"
        );
    }
}

pub fn snippets() {
    let root = Path::new(MANIFEST).parent().unwrap();
    let mut paths = vec![root.join("docs"), root.join("README.md")];
    while let Some(path) = paths.pop() {
        paths.extend(
            fs::read_dir(&path)
                .into_iter()
                .flatten()
                .map(|entry| entry.unwrap().path()),
        );
        if fs::read_to_string(&path).is_ok_and(|text| text.contains("```rust")) {
            let page = path
                .strip_prefix(root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/");
            let listed = include_str!("../../src/snippets.rs").contains(&format!("../../{page}"));
            assert!(listed, "add {page} to editor/src/snippets.rs");
        }
    }
}
