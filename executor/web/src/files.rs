//! The site's files and the dropped ones, as the engine's `ResourceIo`.
//!
//! The engine's own asks the server whether each file exists, takes an error page for the file, and
//! cannot list a folder. This one knows every path, from `build.rs`, and fetches only those.

use fyrox::{
    asset::{
        io::{FsResourceIo, ResourceIo, ResourceIoFuture},
        registry::ResourceRegistry,
    },
    core::{io::FileError, js_sys::Uint8Array, wasm_bindgen_futures},
};
use std::{
    cell::RefCell,
    collections::BTreeSet,
    ffi::OsStr,
    future::ready,
    path::{Component, Path, PathBuf},
};
use wasm_bindgen::prelude::*;

const FILES: &str = include_str!(concat!(env!("OUT_DIR"), "/files.txt"));
const REGISTRY: &str = include_str!(concat!(env!("OUT_DIR"), "/registry.ron"));

#[wasm_bindgen(raw_module = "../files.js", wasm_bindgen_futures = wasm_bindgen_futures)]
extern "C" {
    #[wasm_bindgen(js_name = readFile, catch)]
    async fn read_file(path: &str) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// Every file and every folder.
    static PATHS: RefCell<BTreeSet<PathBuf>> = RefCell::new(with_folders(FILES.lines()));
}

fn with_folders<'a>(files: impl Iterator<Item = &'a str>) -> BTreeSet<PathBuf> {
    let paths = files.flat_map(|file| Path::new(file).ancestors());
    paths.map(Path::to_owned).collect()
}

/// Notes files that `files.js` now holds.
pub fn add(files: Vec<String>) {
    PATHS.with_borrow_mut(|paths| paths.extend(with_folders(files.iter().map(String::as_str))));
}

fn plain(path: &Path) -> PathBuf {
    let parts = path.components();
    parts.filter(|&part| part != Component::CurDir).collect()
}

/// What lies in `folder`, and in its folders down to `depth`.
fn below(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let folder = plain(folder);
    let is_within = |path: &&PathBuf| {
        let rest = path.strip_prefix(&folder);
        rest.is_ok_and(|rest| (1..=depth).contains(&rest.components().count()))
    };
    PATHS.with_borrow(|paths| paths.iter().filter(is_within).cloned().collect())
}

pub struct Site;

type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;
type Listing = Box<dyn Iterator<Item = PathBuf> + Send>;

fn read_only() -> Result<(), FileError> {
    Err("a web page cannot change its files".into())
}

impl ResourceIo for Site {
    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        Box::pin(async move {
            if path == Path::new(ResourceRegistry::DEFAULT_PATH) {
                return Ok(REGISTRY.into());
            }
            if !self.exists_sync(path) {
                return Err(std::io::Error::from(std::io::ErrorKind::NotFound).into());
            }
            match read_file(&plain(path).to_string_lossy()).await {
                Ok(bytes) => Ok(Uint8Array::new(&bytes).to_vec()),
                Err(_) => Err("it did not arrive".into()),
            }
        })
    }
    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        FsResourceIo.canonicalize_path(path)
    }
    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn can_read_directories(&self) -> bool {
        true
    }
    fn read_directory<'a>(&'a self, path: &'a Path) -> Pending<'a, Listing> {
        self.walk_directory(path, 1)
    }
    fn walk_directory<'a>(&'a self, path: &'a Path, depth: usize) -> Pending<'a, Listing> {
        let listing: Listing = Box::new(below(path, depth).into_iter());
        Box::pin(ready(Ok(listing)))
    }
    fn exists_sync(&self, path: &Path) -> bool {
        PATHS.with_borrow(|paths| paths.contains(&plain(path)))
    }
    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }
    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path) && below(path, 1).is_empty()))
    }
    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(!below(path, 1).is_empty()))
    }

    fn can_write(&self) -> bool {
        false
    }
    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }
    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        read_only()
    }
    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }
    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }
    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }
    fn delete_file<'a>(&'a self, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }
    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }
}
