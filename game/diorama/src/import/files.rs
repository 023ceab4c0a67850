//! The engine's `ResourceIo`, for readers that cannot wait.
//!
//! The format crates read synchronously, and a browser answers nothing at once. So a question that
//! has no answer yet is put aside, and the reader is run again when the answers have arrived.
//! On a disk every answer is immediate: the reader runs once, and nothing is kept here.

use super::limits::Limit;
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::{
        futures::{
            FutureExt,
            future::{join_all, join3},
        },
        io::FileError,
        parking_lot::Mutex,
    },
};
use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Each question returns `None` until [`wait`](Self::wait) has brought its answer.
pub(super) struct Files {
    io: Arc<dyn ResourceIo>,
    existence: Mutex<Answers<bool>>,
    listings: Mutex<Answers<Vec<PathBuf>>>,
    contents: Mutex<Answers<Result<Vec<u8>, String>>>,
}

impl Files {
    pub fn new(io: Arc<dyn ResourceIo>) -> Self {
        Self {
            io,
            existence: Mutex::new(Answers::new()),
            listings: Mutex::new(Answers::new()),
            contents: Mutex::new(Answers::new()),
        }
    }

    /// False in a browser and inside an APK.
    pub fn can_list(&self) -> bool {
        self.io.can_read_directories()
    }

    /// Whether any file has been slow to arrive, so that it pays to ask for others early.
    pub fn is_slow(&self) -> bool {
        !self.contents.lock().arrived.is_empty()
    }

    pub fn exists(&self, file: &Path) -> Option<bool> {
        let io = self.io.clone();
        (self.existence.lock()).get(file, |file| Box::pin(async move { io.exists(&file).await }))
    }

    pub fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let io = self.io.clone();
        self.listings.lock().get(folder, |folder| {
            Box::pin(async move {
                let listed = io.read_directory(&Path::new(".").join(folder)).await;
                listed.into_iter().flatten().collect()
            })
        })
    }

    /// The whole of a file, or why it was not read.
    pub fn read(&self, file: &Path, limit: Limit) -> Option<Result<Vec<u8>, String>> {
        let io = self.io.clone();
        self.contents.lock().get(file, |file| {
            Box::pin(async move { read(&*io, &file, limit).await })
        })
    }

    /// Whether a question has been put aside.
    pub fn is_waiting(&mut self) -> bool {
        !(self.existence.get_mut().awaited.is_empty()
            && self.listings.get_mut().awaited.is_empty()
            && self.contents.get_mut().awaited.is_empty())
    }

    /// Waits for the answers to all of those.
    pub async fn wait(&mut self) {
        join3(
            self.existence.get_mut().wait(),
            self.listings.get_mut().wait(),
            self.contents.get_mut().wait(),
        )
        .await;
    }
}

async fn read(io: &dyn ResourceIo, file: &Path, limit: Limit) -> Result<Vec<u8>, String> {
    // Opening a pipe would wait for ever, and a device has no end. Only a file system has either.
    if io.can_read_directories() && !io.is_file(file).await {
        return Err("not a plain file".into());
    }
    let mut reader = io.file_reader(file).await.map_err(|error| match error {
        FileError::Io(error) => error.to_string(),
        FileError::Custom(cause) => cause,
    })?;
    let length = reader.byte_len().unwrap_or(0);
    limit.check(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    reader
        .read_to_end(&mut bytes)
        .map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// The answers to one kind of question that did not come at once, by path.
struct Answers<T> {
    arrived: HashMap<PathBuf, T>,
    awaited: HashMap<PathBuf, ResourceIoFuture<'static, T>>,
}

impl<T: Clone> Answers<T> {
    fn new() -> Self {
        Self {
            arrived: HashMap::new(),
            awaited: HashMap::new(),
        }
    }

    fn get(
        &mut self,
        path: &Path,
        ask: impl FnOnce(PathBuf) -> ResourceIoFuture<'static, T>,
    ) -> Option<T> {
        if self.awaited.contains_key(path) {
            return None;
        }
        if let Some(answer) = self.arrived.get(path) {
            return Some(answer.clone());
        }
        let mut question = ask(path.to_owned());
        let answer = question.as_mut().now_or_never();
        if answer.is_none() {
            self.awaited.insert(path.to_owned(), question);
        }
        answer
    }

    async fn wait(&mut self) {
        let (paths, questions): (Vec<_>, Vec<_>) = self.awaited.drain().unzip();
        let answers = join_all(questions).await;
        self.arrived.extend(paths.into_iter().zip(answers));
    }
}
