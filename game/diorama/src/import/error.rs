//! Why a file could not be read.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

/// A file that could not be imported, and the cause.
///
/// When the fault lies in a file that this one refers to, the cause names that file too.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct ImportError {
    file: PathBuf,
    cause: String,
}

impl ImportError {
    pub(crate) fn new(file: impl Into<PathBuf>, cause: impl Display) -> Self {
        Self {
            file: file.into(),
            cause: cause.to_string(),
        }
    }

    /// The file that was asked for.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// What is wrong with it, in words for the artist.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

pub(crate) type Result<T, E = ImportError> = std::result::Result<T, E>;
