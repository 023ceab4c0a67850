//! The file being imported, the files that it names, and the warnings that it earns.

use super::{
    ImportError, MapOptions, Result,
    files::Files,
    limits::{self, Limit},
};
use fyrox::asset::{
    io::{FsResourceIo, ResourceIo},
    manager::ResourceManager,
};
use fyrox::core::{futures::FutureExt, parking_lot::Mutex};
use std::{
    fmt::Display,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

/// More than anyone reads, and few enough to search.
const MOST_WARNINGS: usize = 100;

/// One import in progress. Every reader gets its bytes from here, and nothing is ever written.
pub(crate) struct Source {
    pub map_options: MapOptions,
    path: PathBuf,
    files: Files,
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
        Self::through(Arc::new(FsResourceIo), path)
    }

    /// Any file of `io`. Its pictures become embedded textures.
    pub fn through(io: Arc<dyn ResourceIo>, path: impl Into<PathBuf>) -> Self {
        Self {
            map_options: MapOptions::default(),
            path: path.into(),
            files: Files::new(io),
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
            project: Some(project),
            ..Self::through(io, path)
        }
    }

    /// Runs a reader until every file that it asks for has arrived, and returns its last result.
    pub async fn run<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        loop {
            let result = read(self);
            if !self.files.is_waiting() {
                return result;
            }
            drop(result);
            self.files.wait().await;
            self.warnings.clear();
            self.tilesets.clear();
            self.files_read.get_mut().clear();
            self.pixels = 0;
        }
    }

    /// As [`run`](Self::run), where files are read at once, as they are from a disk.
    pub fn run_now<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        let result = self.run(read).now_or_never();
        result.unwrap_or_else(|| Err(self.error("it cannot be read at once here: use `load_from`")))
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

    /// Until the answer arrives, the file is taken to exist, so that the reader goes on to ask for it.
    pub fn exists(&self, file: &Path) -> bool {
        self.files.exists(file).unwrap_or(true)
    }

    /// Whether [`list`](Self::list) names every file.
    pub fn can_list(&self) -> bool {
        self.files.can_list()
    }

    /// What is in a folder, sorted. Where folders cannot be listed, what the project has registered.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let listed = match self.can_list() {
            true => self.files.list(folder).unwrap_or_default(),
            false => self.registered_in(folder),
        };
        let mut files = Vec::from_iter(listed.iter().map(|file| fold_parents(file)));
        files.sort();
        files.dedup();
        files
    }

    fn registered_in(&self, folder: &Path) -> Vec<PathBuf> {
        let Some(project) = &self.project else {
            return Vec::new();
        };
        let registry = project.state().resource_registry.clone();
        let entry =
            |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
        registry.lock().inner().values().filter_map(entry).collect()
    }

    /// Asks early for a file that may be needed, so that many travel together over a network.
    pub fn prefetch(&self, file: &Path) {
        if self.files.is_slow() {
            let file = self.locate(file);
            if self.exists(&file) {
                self.files.read(&file, limits::FILE_BYTES);
            }
        }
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
        self.files_read.lock().push(file.to_owned());
        let bytes = self.files.read(file, limit);
        let bytes = bytes
            .unwrap_or_else(|| Err("it has not arrived".into()))
            .map_err(fail)?;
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
