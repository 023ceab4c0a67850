//! Writes the files that a command was asked for, whole or not at all. No input is ever replaced,
//! and nothing that is not a plain file.

use crate::{failure::Failure, inputs};
use diorama_game::{
    common::saved,
    saved::{Replay, Saved},
};
use image::{ImageFormat, RgbImage, RgbaImage, buffer::ConvertBuffer, codecs::jpeg::JpegEncoder};
use std::{fs, io::Cursor, path::Path};

/// Out of 100. The encoder's default smears pixel art.
const JPEG_QUALITY: u8 = 92;

/// Makes a folder. Commands do so first, so that a bad `--out` is refused before the work.
pub fn folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path)
        .map_err(|error| Failure::file(path, format!("cannot be made: {error}")))
}

/// Refuses a path that [`stream`] would, and makes its folder.
pub fn prepare(path: &Path) -> Result<(), Failure> {
    if !is_stream(path) {
        check(path)?;
    }
    path.parent().map_or(Ok(()), folder)
}

/// Refuses a path at which writing would destroy something.
fn check(path: &Path) -> Result<(), Failure> {
    let cause = match path.metadata() {
        Ok(file) if !file.is_file() => "it is not a plain file",
        Ok(_) if inputs::include(path) => "this run reads it",
        _ => return Ok(()),
    };
    let cause = format!("{cause}, so it is left as it is: give the output another name");
    Err(Failure::file(path, cause))
}

/// Refuses a path that `--record` must not replace.
pub fn check_recording(path: &Path) -> Result<(), Failure> {
    check(path)?;
    Ok(Replay::refuse_newer(path)?)
}

pub fn bytes(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    check(path)?;
    saved::replace(path, bytes.as_ref()).map_err(|error| unwritable(path, error))
}

/// As [`bytes`], for an output that is written once, and so may go down a pipe or to a terminal.
pub fn stream(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    match is_stream(path) {
        true => fs::write(path, contents).map_err(|error| unwritable(path, error)),
        false => bytes(path, contents),
    }
}

#[cfg(unix)]
fn is_stream(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    let kind = path.metadata().map(|file| file.file_type());
    kind.is_ok_and(|kind| kind.is_fifo() || kind.is_char_device())
}

#[cfg(not(unix))]
fn is_stream(_: &Path) -> bool {
    false
}

fn unwritable(path: &Path, error: std::io::Error) -> Failure {
    Failure::file(path, format!("cannot be written: {error}"))
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every key is a string") + "\n"
}

/// The format that a name asks for. A name that is no picture's, such as a temporary file's, gets PNG.
pub fn picture_format(path: &Path) -> Result<ImageFormat, Failure> {
    use ImageFormat::{Bmp, Jpeg, Png, Tga, Tiff};
    match ImageFormat::from_path(path).unwrap_or(Png) {
        format @ (Png | Jpeg | Bmp | Tga | Tiff) => Ok(format),
        _ => Err(Failure::file(
            path,
            "that kind of picture is not written; those are .png, .jpg, .bmp, .tga and .tiff",
        )),
    }
}

/// The contents of the file that `picture` will be at `path`.
pub fn encode(path: &Path, picture: &RgbaImage, format: ImageFormat) -> Result<Vec<u8>, Failure> {
    let mut encoded = Cursor::new(Vec::new());
    let outcome = match format {
        ImageFormat::Jpeg => {
            let opaque: RgbImage = picture.convert();
            opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY))
        }
        _ => picture.write_to(&mut encoded, format),
    };
    outcome.map_err(|error| Failure::file(path, error))?;
    Ok(encoded.into_inner())
}

pub fn png(path: &Path, picture: &RgbaImage) -> Result<(), Failure> {
    bytes(path, encode(path, picture, ImageFormat::Png)?)
}
