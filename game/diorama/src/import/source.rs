//! The file being imported, the files that it names, and the warnings that it earns.

use super::{
    ImportError, MapOptions, Result,
    limits::{self, Limit},
};
use fyrox::asset::{
    io::{FsResourceIo, ResourceIo},
    manager::ResourceManager,
};
use fyrox::core::{io::FileError, parking_lot::Mutex};
// The format crates read synchronously. The engine's `block_on` would panic inside a loader.
use pollster::block_on;
use std::{
    fmt::Display,
    io::Read,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

/// More than anyone reads, and few enough to search.
const MOST_WARNINGS: usize = 100;

/// One import in progress. Every reader gets its bytes from here, and nothing is ever written.
pub(crate) struct Source {
    pub map_options: MapOptions,
    path: PathBuf,
    io: Arc<dyn ResourceIo>,
    project: Option<ResourceManager>,
    inspecting: bool,
    warnings: Vec<String>,
    tilesets: Vec<(PathBuf, u64)>,
    pixels: u64,
    files_read: Mutex<Vec<PathBuf>>,
}

impl Source {
    /// Any file on disk. Its pictures become embedded textures.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self {
            map_options: MapOptions::default(),
            path: path.into(),
            io: Arc::new(FsResourceIo),
            project: None,
            inspecting: false,
            warnings: Vec::new(),
            tilesets: Vec::new(),
            pixels: 0,
            files_read: Mutex::default(),
        }
    }

    /// Any file on disk, read for a report and never drawn.
    pub fn for_report(path: impl Into<PathBuf>) -> Self {
        Self {
            inspecting: true,
            ..Self::on_disk(path)
        }
    }

    /// A resource of the project. Its pictures are resources too, so they are shared and reload.
    pub fn in_project(path: PathBuf, io: Arc<dyn ResourceIo>, project: ResourceManager) -> Self {
        Self {
            io,
            project: Some(project),
            ..Self::on_disk(path)
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether only a report is wanted, so that what serves drawing alone may be left out.
    pub fn inspecting(&self) -> bool {
        self.inspecting
    }

    pub fn is_in_project(&self) -> bool {
        self.project.is_some()
    }

    /// The extension in lower case, or an empty string.
    pub fn extension(&self) -> String {
        let extension = self.path.extension().unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }

    /// The project's resource manager, if `file` is one of its resources.
    pub fn project_of(&self, file: &Path) -> Option<&ResourceManager> {
        self.project.as_ref().filter(|project| {
            let registry = project.state().resource_registry.clone();
            registry.lock().path_to_uuid(file).is_some()
        })
    }

    /// An error in the imported file.
    pub fn error(&self, cause: impl Display) -> ImportError {
        ImportError::new(&self.path, cause)
    }

    /// An error in `file`, which is the imported file or one that it names.
    pub fn error_in(&self, file: &Path, cause: impl Display) -> ImportError {
        if file == self.path {
            self.error(cause)
        } else {
            self.error(format!("{}: {cause}", file.display()))
        }
    }

    /// Refuses a count that is over its limit.
    pub fn check(&self, limit: Limit, count: impl TryInto<u64>) -> Result<()> {
        limit.check(count).map_err(|cause| self.error(cause))
    }

    /// Refuses a picture that is too large, alone or with those reserved before it.
    pub fn reserve_picture(&mut self, width: u32, height: u32) -> Result<(), String> {
        limits::PICTURE_SIDE.check(width.max(height))?;
        let pixels = u64::from(width) * u64::from(height);
        limits::PIXELS.check(pixels)?;
        self.pixels += pixels;
        limits::ALL_PIXELS.check(self.pixels)
    }

    /// Names a feature that is read but not drawn. The same words are kept once.
    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn files_read(&self) -> Vec<PathBuf> {
        self.files_read.lock().clone()
    }

    /// Notes that a tileset or a map was read, and what it said.
    pub fn note_tileset(&mut self, file: &Path, text: &str) {
        self.tilesets
            .push((file.to_owned(), fyrox::fxhash::hash64(text)));
    }

    /// The tilesets and maps read, each with a hash of its text.
    pub fn tilesets(&self) -> &[(PathBuf, u64)] {
        &self.tilesets
    }

    /// The path of a file that the imported file names.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.locate(&self.path.parent().unwrap_or(Path::new("")).join(name))
    }

    /// Makes a path that was written on another system fit this one: backslashes become
    /// separators, letter case follows the disk, and `..` is folded away for the resource manager.
    pub fn locate(&self, path: &Path) -> PathBuf {
        let path = match path.to_str() {
            Some(text) => PathBuf::from(text.replace('\\', "/")),
            None => path.to_owned(),
        };
        let folded = fold_parents(&path);
        if self.exists(&folded) {
            folded
        } else if self.exists(&path) {
            // Behind a linked folder, `..` leads somewhere else than the folded path says.
            path
        } else {
            self.in_any_case(&folded).unwrap_or(folded)
        }
    }

    fn in_any_case(&self, path: &Path) -> Option<PathBuf> {
        let lower = |path: &Path| Some(path.file_name()?.to_string_lossy().to_lowercase());
        path.components().try_fold(PathBuf::new(), |folder, part| {
            let exact = folder.join(part);
            if self.exists(&exact) {
                return Some(exact);
            }
            self.list(&folder)
                .into_iter()
                .find(|file| lower(file) == lower(&exact))
        })
    }

    pub fn exists(&self, file: &Path) -> bool {
        self.io.exists_sync(file)
    }

    /// The files in a folder, sorted; none if it cannot be listed.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let listed = block_on(self.io.read_directory(&Path::new(".").join(folder)));
        let mut files: Vec<_> = listed
            .into_iter()
            .flatten()
            .map(|file| fold_parents(&file))
            .collect();
        files.sort();
        files
    }

    /// The whole of a file, which must not be empty.
    pub fn read(&self, file: &Path) -> Result<Vec<u8>> {
        self.read_within(file, limits::FILE_BYTES)
    }

    /// The whole of a UTF-8 file, without its byte order mark.
    pub fn read_text(&self, file: &Path) -> Result<String> {
        let text = String::from_utf8(self.read_within(file, limits::TEXT_BYTES)?);
        let mut text =
            text.map_err(|error| self.error_in(file, format!("not UTF-8 text: {error}")))?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }

    fn read_within(&self, file: &Path, limit: Limit) -> Result<Vec<u8>> {
        let fail = |cause: String| self.error_in(file, cause);
        if !self.exists(file) {
            return Err(fail("no such file".into()));
        }
        // Opening a pipe would wait for ever, and a device has no end.
        if !block_on(self.io.is_file(file)) {
            return Err(fail("not a plain file".into()));
        }
        let mut reader = block_on(self.io.file_reader(file)).map_err(|error| match error {
            FileError::Io(error) => fail(error.to_string()),
            FileError::Custom(cause) => fail(cause),
        })?;
        self.files_read.lock().push(file.to_owned());
        let length = reader.byte_len().unwrap_or(0);
        limit.check(length).map_err(fail)?;
        let mut bytes = Vec::with_capacity(length as usize);
        reader
            .read_to_end(&mut bytes)
            .map_err(|error| fail(error.to_string()))?;
        if bytes.is_empty() {
            return Err(fail("the file is empty".into()));
        }
        if is_lfs_pointer(&bytes) {
            return Err(fail(
                "it is a Git LFS pointer, not the file itself: run `git lfs pull`".into(),
            ));
        }
        Ok(bytes)
    }
}

/// What a clone without Git LFS holds in place of a large file.
fn is_lfs_pointer(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    text.starts_with(b"version https://git-lfs.")
}

fn fold_parents(path: &Path) -> PathBuf {
    let mut folded = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if folded.file_name().is_some() => drop(folded.pop()),
            part => folded.push(part),
        }
    }
    folded
}
