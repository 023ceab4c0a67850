use fyrox::walkdir::WalkDir;
use image::RgbaImage;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

/// Cheap enough for the software renderer.
pub const SMALL: &str = "--size 320x180 --quality low";

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn fixture(name: &str) -> PathBuf {
    checkout().join("executor/tests/fixtures").join(name)
}

/// An empty working directory.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("désk [1] ")
                .tempdir()
                .unwrap(),
        )
    }

    /// With its own copy of the game's data, which the executor prefers to the checkout's.
    pub fn with_data() -> Self {
        let desk = Self::new();
        for entry in WalkDir::new(checkout().join("data")).into_iter().flatten() {
            let copy = desk.path(entry.path().strip_prefix(checkout()).unwrap());
            match entry.file_type().is_dir() {
                true => fs::create_dir(copy).unwrap(),
                false => drop(fs::copy(entry.path(), copy).unwrap()),
            }
        }
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// Every file, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = WalkDir::new(self.0.path())
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                file.path()
                    .strip_prefix(self.0.path())
                    .unwrap()
                    .display()
                    .to_string()
            })
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_executor"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command.env("XDG_CONFIG_HOME", self.path("config"));
        command
    }

    pub fn run(&self, arguments: &str) -> Ended {
        self.command(arguments).output().unwrap().into()
    }

    pub fn run_without_display(&self, arguments: &str) -> Ended {
        let mut command = self.command(arguments);
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap()
            .into()
    }
}

pub struct Ended {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ended {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ended {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(!self.stderr.contains("panicked"), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no `{words}` in: {}",
            self.stderr
        );
        self
    }
}

/// The share of the pixels in which a channel differs by more than `tolerance`.
pub fn differing(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> f32 {
    assert_eq!(a.dimensions(), b.dimensions());
    let pairs = a.pixels().zip(b.pixels());
    let unlike = pairs.filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > tolerance));
    unlike.count() as f32 / a.pixels().len() as f32
}
