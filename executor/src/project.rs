//! Finds the game's `data` folder, and keeps the engine from writing to it.

use crate::{failure::Failure, pack};
use diorama_game::{levels::LEVELS, session::Request};
use fyrox::{
    asset::{
        io::{FileReader, FsResourceIo, PathIter, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::{io::FileError, log::Log, watcher::FileSystemWatcher},
};
use std::{
    env,
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

/// Makes the folder that holds `data` the working directory, since the engine looks nowhere else.
/// Paths from the command line must be absolute by now.
pub fn enter() -> Result<(), Failure> {
    let holds_game = |folder: &PathBuf| {
        LEVELS
            .iter()
            .any(|level| folder.join(Request::of(level).path()).exists())
    };
    let beside_program = env::current_exe()
        .ok()
        .and_then(|program| Some(program.parent()?.to_owned()));
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .map(Path::to_owned);
    let places = [env::current_dir().ok(), beside_program, checkout];
    let root = match places.into_iter().flatten().find(holds_game) {
        Some(root) => root,
        None => {
            let cache = dirs::cache_dir()
                .unwrap_or_else(env::temp_dir)
                .join("diorama");
            pack::unpack(&cache).map_err(|error| {
                Failure::file(
                    &cache,
                    format!("the game's data cannot be unpacked here: {error}"),
                )
            })?
        }
    };
    env::set_current_dir(&root).map_err(|error| Failure::file(&root, error))
}

/// Left alone, the engine rewrites its registry at every start, and replaces a lost `.meta` with a
/// random one, which hides the loss from the next run.
pub fn make_read_only(resources: &ResourceManager) {
    let io = Arc::new(ReadOnly);
    let mut state = resources.state();
    *state.resource_registry.lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
}

/// Reloads art and shaders when they are saved.
pub fn watch(resources: &ResourceManager) {
    match FileSystemWatcher::new("data", Duration::from_secs(1)) {
        Ok(watcher) => resources.state().set_watcher(Some(watcher)),
        Err(error) => Log::warn(format!("changes to data/ will not be reloaded: {error}")),
    }
}

/// The file system, with every write dropped.
struct ReadOnly;

type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn dropped<'a>() -> Pending<'a, ()> {
    Box::pin(ready(Ok(())))
}

impl ResourceIo for ReadOnly {
    fn can_write(&self) -> bool {
        // The engine scans no folder that it cannot write to.
        true
    }
    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Pending<'a, ()> {
        dropped()
    }
    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }
    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        dropped()
    }
    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        dropped()
    }
    fn delete_file<'a>(&'a self, _: &'a Path) -> Pending<'a, ()> {
        dropped()
    }
    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn can_read_directories(&self) -> bool {
        true
    }
    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        FsResourceIo.load_file(path)
    }
    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        FsResourceIo.canonicalize_path(path)
    }
    fn read_directory<'a>(&'a self, path: &'a Path) -> Pending<'a, PathIter> {
        FsResourceIo.read_directory(path)
    }
    fn walk_directory<'a>(&'a self, path: &'a Path, depth: usize) -> Pending<'a, PathIter> {
        FsResourceIo.walk_directory(path, depth)
    }
    fn file_reader<'a>(&'a self, path: &'a Path) -> Pending<'a, Box<dyn FileReader>> {
        FsResourceIo.file_reader(path)
    }
    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }
    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        FsResourceIo.exists(path)
    }
    fn exists_sync(&self, path: &Path) -> bool {
        FsResourceIo.exists_sync(path)
    }
    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        FsResourceIo.is_file(path)
    }
    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        FsResourceIo.is_dir(path)
    }
}
