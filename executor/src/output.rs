//! Writes the files that a command was asked for.

use crate::failure::Failure;
use image::{ImageFormat, RgbaImage};
use std::{fs, io::Cursor, path::Path};

/// Makes a folder. Commands do so first, so that a bad `--out` is refused before the work.
pub fn folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path)
        .map_err(|error| Failure::file(path, format!("cannot be made: {error}")))
}

pub fn folder_of(file: &Path) -> Result<(), Failure> {
    file.parent().map_or(Ok(()), folder)
}

pub fn bytes(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(path, bytes)
        .map_err(|error| Failure::file(path, format!("cannot be written: {error}")))
}

pub fn json(path: &Path, value: &impl serde::Serialize) -> Result<(), Failure> {
    let text = serde_json::to_string_pretty(value).map_err(|error| Failure::file(path, error))?;
    bytes(path, text + "\n")
}

pub fn png(path: &Path, picture: &RgbaImage) -> Result<(), Failure> {
    let mut encoded = Cursor::new(Vec::new());
    picture
        .write_to(&mut encoded, ImageFormat::Png)
        .map_err(|error| Failure::file(path, error))?;
    bytes(path, encoded.into_inner())
}
