//! The copy of `data/` that `build.rs` packs into the program.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

static PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/data.pack"));

/// Unpacks into a folder of `cache`, unless an earlier run did, and returns the folder.
pub fn unpack(cache: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    PACK.hash(&mut hasher);
    let root = cache.join(format!("{:016x}", hasher.finish()));
    if root.exists() {
        return Ok(root);
    }
    // It is renamed when whole, so that a run that starts meanwhile never sees half of it.
    fs::create_dir_all(cache)?;
    let draft = tempfile::tempdir_in(cache)?;
    let mut rest = PACK;
    while let Some((path, contents)) = take(&mut rest).zip(take(&mut rest)) {
        let path = draft
            .path()
            .join(str::from_utf8(path).map_err(io::Error::other)?);
        fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        fs::write(path, contents)?;
    }
    match fs::rename(draft.path(), &root) {
        Err(error) if !root.exists() => Err(error),
        _ => Ok(root),
    }
}

fn take<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let (bytes, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *rest = after;
    Some(bytes)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pack_unpacks_once_with_its_meta_files() {
        let cache = tempfile::tempdir().unwrap();
        let root = super::unpack(cache.path()).unwrap();
        assert!(root.join("data/mine.rgs").metadata().unwrap().len() > 1000);
        assert!(root.join("data/mine.rgs.meta").exists());
        assert_eq!(super::unpack(cache.path()).unwrap(), root);
        assert_eq!(cache.path().read_dir().unwrap().count(), 1);
    }
}
