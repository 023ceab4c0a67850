//! Fuzzes the Aseprite, Tiled and glTF readers. docs/art.md has the command.
//!
//! An input is one file, of the kind that it looks like. It may name `picture.png` and, if it is a
//! world, `map-0-0.tmx`.

#![no_main]

use fyrox_diorama::import::{self, MapOptions};
use std::{path::PathBuf, sync::LazyLock};

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("fuzz-art-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    // Opaque on the left, and clear or half clear on the right, so that tiles blend and stand.
    let alpha = |x: u32, y: u32| if x < 10 { 255 } else { (y % 3 * 100) as u8 };
    let picture =
        image::RgbaImage::from_fn(16, 16, |x, y| [y as u8 * 16, 0, 0, alpha(x, y)].into());
    std::fs::write(
        folder.join("map-0-0.tmx"),
        include_str!("../seeds/town.tmx"),
    )
    .unwrap();
    picture.save(folder.join("picture.png")).unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let has = |word: &[u8]| bytes.windows(word.len()).any(|part| part == word);
    let extension = match bytes {
        [b'g', b'l', b'T', b'F', ..] => "glb",
        [b'{', ..] if has(b"asset") => "gltf",
        [b'{', ..] if has(b"fileName") || has(b"regexp") => "world",
        [b'{', ..] => "json",
        [b'<', ..] => "tmx",
        _ => "aseprite",
    };
    let file = FOLDER.join("input").with_extension(extension);
    std::fs::write(&file, bytes).unwrap();
    if let Ok(report) = import::inspect(&file) {
        report.frames().take(4).for_each(drop);
        // Only a map that is loaded looks for the player's start.
        let mut options = MapOptions::default();
        options.stand_up = true;
        drop(options.load(&file));
    }
});
