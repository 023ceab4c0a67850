//! Where the game's own files are kept: on a disk.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// The largest file that is read, in bytes. An hour's replay takes a twentieth of it.
const SIZE_LIMIT: u64 = 400 << 20;

/// Changes whenever a file does.
pub type Stamp = (SystemTime, u64);

/// The folder for settings.
pub fn config_folder() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("diorama"))
}

/// None if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

pub fn read(path: &Path) -> io::Result<String> {
    if fs::metadata(path)?.len() > SIZE_LIMIT {
        let cause = format!("it is larger than the limit of {} MB", SIZE_LIMIT >> 20);
        return Err(io::Error::other(cause));
    }
    fs::read_to_string(path)
}

/// Writes beside `path` and renames, so that a failure part of the way leaves the old file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    // A link stays a link: its target is what is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
