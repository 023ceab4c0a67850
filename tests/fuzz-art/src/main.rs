//! Fuzzes the Aseprite, Tiled and glTF readers. docs/art.md has the command.
//!
//! An input is one file, of the kind that it looks like. It may name `picture.png`.

#![no_main]

use std::{path::PathBuf, sync::LazyLock};

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("fuzz-art-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let picture = image::RgbaImage::from_pixel(16, 16, [255; 4].into());
    picture.save(folder.join("picture.png")).unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let extension = match bytes {
        [b'g', b'l', b'T', b'F', ..] => "glb",
        [b'{', ..] if bytes.windows(5).any(|word| word == b"asset") => "gltf",
        [b'{', ..] => "json",
        [b'<', ..] => "tmx",
        _ => "aseprite",
    };
    let file = FOLDER.join("input").with_extension(extension);
    std::fs::write(&file, bytes).unwrap();
    if let Ok(report) = fyrox_diorama::import::inspect(&file) {
        report.frames().take(4).for_each(drop);
    }
});
