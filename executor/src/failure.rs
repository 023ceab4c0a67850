//! The ways a command ends badly, and their exit statuses.

use diorama_game::{driver, saved::FileError};
use fyrox_diorama::import::ImportError;
use std::{
    io::{self, Write},
    path::Path,
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The game ran, and something that should hold did not.
    #[error("{0}")]
    Check(String),
    /// Bad arguments or a bad file.
    #[error("{0}")]
    Input(String),
    #[error(
        "there is no display ({0}).\nTo play, run from a desktop. To test without one, install \
         Xvfb (apt install xvfb) and run: xvfb-run -a executor smoke --out smoke"
    )]
    NoDisplay(String),
    #[error("OpenGL 3.3 is not available ({0}).\n{cure}", cure = driver::CURE)]
    NoOpenGl(String),
}

impl Failure {
    /// Blames a file.
    pub fn file(path: &Path, cause: impl ToString) -> Self {
        FileError::new(path, cause).into()
    }

    fn status(&self) -> u8 {
        match self {
            Self::Check(_) => 1,
            Self::Input(_) => 2,
            Self::NoDisplay(_) | Self::NoOpenGl(_) => 3,
        }
    }

    /// Tells the user, and gives the status to exit with.
    pub fn report(&self) -> u8 {
        // After a hang-up there is no terminal to write to, and `eprintln` would panic.
        drop(writeln!(io::stderr(), "error: {self}"));
        self.status()
    }

    /// Tells the user and exits, from where there is no caller to return to.
    pub fn exit(&self) -> ! {
        std::process::exit(self.report().into())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        Self::Input(error.to_string())
    }
}
