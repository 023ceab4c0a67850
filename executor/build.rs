//! Packs `data/` into the program, for `cargo install`, which installs nothing else.
//!
//! The pack is a list of paths and contents, each after its length as four little-endian bytes.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // The pack is the last place that the executor looks. A debug build has its checkout, and is
    // what the editor's Play runs, so saving a scene must not make it build again.
    let release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!(
        "cargo::rerun-if-changed={}",
        if release { "../data" } else { "build.rs" }
    );

    let mut pack = Vec::new();
    add_folder("data", &mut pack)?;
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("data.pack"), pack)
}

fn add_folder(folder: &str, pack: &mut Vec<u8>) -> io::Result<()> {
    let root = Path::new("..");
    let mut entries = fs::read_dir(root.join(folder))?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            add_folder(&path, pack)?;
            continue;
        }
        for bytes in [path.into_bytes(), fs::read(entry.path())?] {
            pack.extend(
                u32::try_from(bytes.len())
                    .map_err(io::Error::other)?
                    .to_le_bytes(),
            );
            pack.extend(bytes);
        }
    }
    Ok(())
}
