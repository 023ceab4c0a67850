//! Loads every file that the game ships, through the resource manager as the game does, and looks
//! for the damage that the engine's readers let pass.

mod scripts;
mod truncation;

use super::{Check, Findings, LevelReport, lock};
use crate::studio::Studio;
use diorama_game::{app::menu_files, session::guard};
use fyrox::{engine::Engine, walkdir::WalkDir};
use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

/// Checks what the levels used, and with `whole_game` all of `data/` but the folder `out`.
pub fn check(studio: &mut Studio, findings: &Findings, whole_game: bool, out: &Path) {
    let start = Instant::now();
    let mut files = lock(findings).files_used.clone();
    if whole_game {
        files.extend(shipped(&studio.engine, out));
    }
    let check = |path: &PathBuf| {
        let fault = find_fault(&studio.engine, path).err();
        let name = path.display().to_string();
        let ok = fault.is_none();
        Check::new(name, ok, "a whole file", fault.unwrap_or("that".into()))
    };
    let checks = files.iter().map(check).collect();
    lock(findings).files = Some(LevelReport {
        checks,
        errors: studio.journal.flush(),
        seconds: start.elapsed().as_secs_f32(),
        ..LevelReport::named("files")
    });
}

/// The files of the resources that are loaded now.
pub fn in_use(engine: &Engine) -> Vec<PathBuf> {
    let resources = &engine.resource_manager;
    let loaded = resources.state().resources();
    let paths = loaded.iter().filter_map(|it| resources.resource_path(it));
    paths.filter(|path| path.is_file()).collect()
}

/// The files that are there, and those that should be: a `.meta` outlives its file.
fn shipped(engine: &Engine, out: &Path) -> Vec<PathBuf> {
    let out = out.canonicalize().ok();
    let entries = WalkDir::new("data").follow_links(true).into_iter();
    let entries = entries.filter_entry(|it| it.path().canonicalize().ok() != out);
    let paths = entries
        .flatten()
        .map(|entry| match entry.path().extension() {
            Some(extension) if extension == "meta" => entry.path().with_extension(""),
            _ => entry.into_path(),
        });
    let readable =
        |path: &PathBuf| !path.is_dir() && engine.resource_manager.is_supported_resource(path);
    paths.filter(readable).chain(menu_files()).collect()
}

fn find_fault(engine: &Engine, path: &Path) -> Result<(), String> {
    if !path.is_file() {
        return Err("that it is missing".into());
    }
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    if truncation::is_cut_short(&bytes) {
        return Err(format!("that it is cut short, at {} bytes", bytes.len()));
    }
    let resources = &engine.resource_manager;
    if resources.is_supported_resource(path) {
        guard::wait(resources, resources.request_untyped(path))?
            .map_err(|error| format!("that it cannot be loaded: {error}"))?;
    }
    let unknown = scripts::unknown(&bytes, &engine.serialization_context);
    match unknown.is_empty() {
        true => Ok(()),
        false => Err(unknown.join("; ")),
    }
}
