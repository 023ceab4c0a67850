//! The files that this process reads, which no output may replace.

use diorama_game::session::Request;
use fyrox::{core::parking_lot::Mutex, walkdir::WalkDir};
use fyrox_diorama::import;
use same_file::Handle;
use std::{
    collections::BTreeSet,
    mem,
    path::{Path, PathBuf},
};

static FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
/// Art that may name other files. Finding them takes a second import, which few runs need.
static UNOPENED_ART: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub fn note(path: &Path) {
    FILES.lock().insert(path.to_owned());
}

pub fn note_folder(folder: &Path) {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        note(entry.path());
    }
}

pub fn note_request(request: &Request) {
    note(&request.path());
    if let Some(art) = &request.art
        && FILES.lock().insert(art.clone())
    {
        UNOPENED_ART.lock().insert(art.clone());
    }
}

/// Whether the plain file at `path` is an input, under this name or through any link.
pub fn include(path: &Path) -> bool {
    let Ok(size) = path.metadata().map(|file| file.len()) else {
        return false;
    };
    let unopened = mem::take(&mut *UNOPENED_ART.lock());
    for report in unopened.iter().flat_map(import::inspect) {
        FILES.lock().extend(report.files);
    }
    // Telling two files apart opens them, which is slow, and for a pipe waits for ever.
    let alike = |input: &&PathBuf| {
        let file = input.metadata();
        file.is_ok_and(|file| file.is_file() && file.len() == size)
    };
    let Ok(output) = Handle::from_path(path) else {
        return false;
    };
    let files = FILES.lock();
    let mut inputs = files.iter().filter(alike).flat_map(Handle::from_path);
    inputs.any(|input| input == output)
}
