//! Where the game's own files are kept: in the browser's local storage, under their paths.

use std::{
    io,
    path::{Path, PathBuf},
};
use web_sys::Storage;

/// Changes whenever a file does. It is the file's text.
pub type Stamp = String;

/// The folder for settings. None if the browser lets this page keep nothing.
pub fn config_folder() -> Option<PathBuf> {
    storage().map(|_| "diorama".into())
}

/// None if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    storage()?.get_item(&path.to_string_lossy()).ok()?
}

pub fn read(path: &Path) -> io::Result<String> {
    stamp(path).ok_or(io::ErrorKind::NotFound.into())
}

/// Replaces a text file, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text = str::from_utf8(bytes).map_err(io::Error::other)?;
    storage()
        .and_then(|storage| storage.set_item(&path.to_string_lossy(), text).ok())
        .ok_or_else(|| io::Error::other("the browser's storage is full or switched off"))
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}
