//! Finds the game's `data` folder, and keeps the engine from writing to it.

use crate::{failure::Failure, inputs, pack};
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
    path::{self, Component, Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

/// The folder that holds the `data` of the scene that was asked for. A model there may name its
/// textures by a path from it.
static OTHER_PROJECT: OnceLock<PathBuf> = OnceLock::new();

/// Notes what a request will read, before it is loaded.
pub fn announce(request: &Request) {
    inputs::note_request(request);
    let scene = request.scene.as_deref();
    let data = scene.and_then(|scene| scene.ancestors().find(|it| it.ends_with("data")));
    if let Some(root) = data.and_then(Path::parent) {
        OTHER_PROJECT.get_or_init(|| root.to_owned());
    }
}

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

/// Notes a file as an input, unless it is a pipe or a device, which could be read for ever.
fn admit(path: &Path) -> Result<(), FileError> {
    if path.exists() && !path.is_file() {
        return Err(FileError::Custom("it is not a plain file".into()));
    }
    inputs::note(path);
    Ok(())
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
        Box::pin(async move {
            admit(path)?;
            FsResourceIo.load_file(path).await
        })
    }
    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        // The engine unwraps this, and its own refuses any path outside the working directory.
        let theirs = OTHER_PROJECT.get().map(|root| root.join(path));
        let path = match &theirs {
            Some(theirs) if !path.exists() && theirs.exists() => theirs,
            _ => path,
        };
        let path = match path.components().any(|part| part == Component::ParentDir) {
            true => &path.canonicalize().or_else(|_| path::absolute(path))?,
            false => path,
        };
        let ours = FsResourceIo.canonicalize_path(path);
        Ok(ours.unwrap_or_else(|_| path.to_owned()))
    }
    fn read_directory<'a>(&'a self, path: &'a Path) -> Pending<'a, PathIter> {
        FsResourceIo.read_directory(path)
    }
    fn walk_directory<'a>(&'a self, path: &'a Path, depth: usize) -> Pending<'a, PathIter> {
        FsResourceIo.walk_directory(path, depth)
    }
    fn file_reader<'a>(&'a self, path: &'a Path) -> Pending<'a, Box<dyn FileReader>> {
        Box::pin(async move {
            admit(path)?;
            FsResourceIo.file_reader(path).await
        })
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
