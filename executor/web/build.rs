//! Lists `data/` for the program, since a browser cannot look into a folder.
//!
//! It writes every file's path, and the engine's registry of resources, made from the `.meta` files.

use std::{env, fmt::Write, fs, io, path::Path};

const ROOT: &str = "../..";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ROOT}/data");

    let mut files = Vec::new();
    add_folder("data", &mut files)?;
    files.sort();
    let (metas, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|it| it.ends_with(".meta"));
    let mut registry = String::new();
    for meta in metas {
        let text = fs::read_to_string(Path::new(ROOT).join(&meta))?;
        let id = text.split('"').nth(1);
        let id = id.ok_or_else(|| io::Error::other(format!("{meta} holds no UUID")))?;
        let _ = writeln!(registry, "{id:?}: {:?},", meta.trim_end_matches(".meta"));
    }

    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("files.txt"), files.join("\n"))?;
    fs::write(
        Path::new(&out).join("registry.ron"),
        format!("{{{registry}}}"),
    )
}

fn add_folder(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(ROOT).join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        match entry.path().is_dir() {
            true => add_folder(&path, files)?,
            false => files.push(path),
        }
    }
    Ok(())
}
