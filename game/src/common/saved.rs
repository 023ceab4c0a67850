//! The files that the game writes and must always be able to read again: settings and replays.
//!
//! Each is a JSON object that opens with its `format` and `version`. A field may be added, with a
//! default; anything else needs a new version, and a reader for the old one.

pub use super::storage::replace;

use super::storage;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    error::Error,
    io,
    path::{Path, PathBuf},
};

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
}

impl FileError {
    /// Blames `path` for `cause`.
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self {
            path: path.to_owned(),
            cause: cause.to_string(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Header {
    fn refuse_newer(&self, ours: u32) -> Result<(), String> {
        match self.version {
            theirs if theirs > ours => Err(format!(
                "its version {theirs} is newer than this build's {ours}"
            )),
            _ => Ok(()),
        }
    }
}

/// A versioned JSON file.
pub trait Saved: Serialize + DeserializeOwned {
    /// The value of the `format` field.
    const FORMAT: &str;
    /// The newest version that this build reads, and the one that it writes.
    const VERSION: u32;
    /// Whether people type the file. It is then indented, and may lack its header or be empty.
    const TYPED: bool;

    /// Gives what was read from a file of `version` the meaning that it had then.
    fn upgrade(&mut self, _version: u32) {}

    /// Says what is wrong with values that parsed.
    fn validate(&self) -> Result<(), String>;

    /// Reads the file. A syntax error is reported with its line.
    fn read(path: &Path) -> Result<Self, FileError> {
        parse(path).map_err(|cause| FileError::new(path, cause))
    }

    /// Fails if a newer release wrote the file that is at `path`. Call it before replacing one.
    fn refuse_newer(path: &Path) -> Result<(), FileError> {
        // Reading a pipe would wait for ever.
        let header = Some(path)
            .filter(|path| path.is_file())
            .and_then(|path| read_text(path).ok())
            .and_then(|text| serde_json::from_str::<Header>(&text).ok());
        header
            .map_or(Ok(()), |header| header.refuse_newer(Self::VERSION))
            .map_err(|cause| FileError::new(path, cause))
    }

    /// Replaces the file, or leaves it as it was.
    fn write(&self, path: &Path) -> Result<(), FileError> {
        #[derive(Serialize)]
        struct File<'a, T> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            body: &'a T,
        }
        let header = Header {
            format: Self::FORMAT.to_owned(),
            version: Self::VERSION,
        };
        let file = File { header, body: self };
        let json = match Self::TYPED {
            true => serde_json::to_string_pretty(&file),
            false => serde_json::to_string(&file),
        };
        json.map_err(io::Error::from)
            .and_then(|json| replace(path, (json + "\n").as_bytes()))
            .map_err(|error| FileError::new(path, format!("cannot be written: {error}")))
    }
}

fn read_text(path: &Path) -> Result<String, Box<dyn Error>> {
    let mut text = storage::read(path)?;
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

fn parse<T: Saved>(path: &Path) -> Result<T, Box<dyn Error>> {
    #[derive(Deserialize)]
    struct Typed {
        format: Option<String>,
        version: Option<u32>,
    }
    let mut text = read_text(path)?;
    if T::TYPED && text.trim().is_empty() {
        text = "{}".to_owned();
    }
    let header = match T::TYPED {
        true => serde_json::from_str(&text).map(|typed: Typed| Header {
            format: typed.format.unwrap_or(T::FORMAT.to_owned()),
            version: typed.version.unwrap_or(1),
        }),
        false => serde_json::from_str(&text),
    };
    let header = header.map_err(|error| format!("not a whole {} file: {error}", T::FORMAT))?;
    if header.format != T::FORMAT {
        return Err(format!("it is a {} file, not a {} file", header.format, T::FORMAT).into());
    }
    header.refuse_newer(T::VERSION)?;
    let mut body: T = serde_json::from_str(&text)?;
    body.upgrade(header.version);
    body.validate()?;
    Ok(body)
}
