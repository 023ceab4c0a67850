//! Makes every load end.
//!
//! The engine loads resources on a thread pool. A loader that panics there takes its thread with
//! it and leaves its resource pending, so whatever needs that resource waits for ever. So do two
//! prefabs that contain each other. This turns both into errors that name the file.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader, ResourceLoadersContainer},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{Uuid, parking_lot::Mutex},
    resource::texture::loader::TextureLoader,
};
use std::{
    any::Any,
    cell::Cell,
    future::poll_fn,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    task::{Context, Poll, Waker},
    thread,
    time::Duration,
};

/// How often a wait looks at what it waits for.
const POLL_PERIOD: Duration = Duration::from_millis(1);
/// After this many looks in a row at which no loader had worked, none ever will. Looks are counted
/// in place of time, since a suspended process is not stuck.
const IDLE_POLLS: usize = 3000;

/// How many slices of loading work have begun, and how many have ended.
static BEGUN: AtomicUsize = AtomicUsize::new(0);
static ENDED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread, now, will be reported as a file's error.
pub fn catches_panics() -> bool {
    CATCHING.get()
}

/// Runs a reader. The engine's panic on some damaged files, and that becomes the error.
pub fn catch<T>(read: impl FnOnce() -> T) -> Result<T, String> {
    let outer = CATCHING.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(read));
    CATCHING.set(outer);
    outcome.map_err(|panic| format!("its reader gave up ({})", panic_message(&*panic)))
}

/// As [`catch`], for each slice of a future's work.
pub(super) async fn catching<T>(read: impl Future<Output = T>) -> Result<T, String> {
    let mut read = pin!(read);
    poll_fn(|context| match catch(|| read.as_mut().poll(context)) {
        Ok(polled) => polled.map(Ok),
        Err(cause) => Poll::Ready(Err(cause)),
    })
    .await
}

/// What a panic said.
pub fn panic_message(payload: &dyn Any) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or_default()
}

/// Wraps each of the manager's loaders, unless that is done already.
pub fn guard_loaders(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let mut loaders = loaders.lock();
    if loaders.find::<Guarded>().is_some() {
        return;
    }
    let originals = Arc::new(Mutex::new(std::mem::take(&mut *loaders)));
    let all = originals.lock();
    for (index, original) in all.iter().enumerate() {
        let extensions = original.extensions().iter();
        let guarded = Guarded {
            originals: originals.clone(),
            index,
            extensions: extensions.map(|&it| &*it.to_owned().leak()).collect(),
            data_type: original.data_type_uuid(),
        };
        // `set` keeps one loader of each type, and `try_replace` does not mind twins.
        loaders.set(Vacancy);
        loaders.try_replace::<Vacancy, _>(guarded);
    }
    // This one is looked up by its type, for the project's default options. It loads nothing.
    if let Some(stock) = all.find::<TextureLoader>() {
        loaders.set(TextureLoader {
            default_import_options: stock.default_import_options.clone(),
        });
    }
}

/// Ends when `future` has, and no resource is pending. Nothing wakes it: it has to be polled.
pub(super) async fn settled<T>(resources: &ResourceManager, future: impl Future<Output = T>) -> T {
    let value = future.await;
    // A scene waits for its materials, but not for their textures.
    poll_fn(|_| match resources.state().count_pending_resources() {
        0 => Poll::Ready(()),
        _ => Poll::Pending,
    })
    .await;
    value
}

/// Blocks on `future`, and then until no resource is pending. Those that could never arrive are
/// failed, so that no later load waits for them either.
pub fn wait<T>(resources: &ResourceManager, future: impl Future<Output = T>) -> Result<T, String> {
    let mut future = pin!(settled(resources, future));
    let (mut idle, mut last) = (0, 0);
    while idle < IDLE_POLLS {
        if let Poll::Ready(value) = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return Ok(value);
        }
        thread::sleep(POLL_PERIOD);
        let begun = BEGUN.load(SeqCst);
        let resting = begun == last && begun == ENDED.load(SeqCst);
        (idle, last) = (if resting { idle + 1 } else { 0 }, begun);
    }
    Err(abandon_pending(resources))
}

fn abandon_pending(resources: &ResourceManager) -> String {
    let mut stuck = resources.state().resources();
    stuck.retain(|resource| resource.is_loading());
    let mut names = Vec::new();
    for mut resource in stuck {
        let path = resources.resource_path(&resource).unwrap_or_default();
        names.push(path.display().to_string());
        resource.commit_error(path, "it waits for a file that waits for it".to_owned());
    }
    names.sort();
    format!("these files wait for each other: {}", names.join(", "))
}

/// Stands in for the loader at `index` of `originals`.
struct Guarded {
    originals: Arc<Mutex<ResourceLoadersContainer>>,
    index: usize,
    extensions: Vec<&'static str>,
    data_type: Uuid,
}

impl ResourceLoader for Guarded {
    fn extensions(&self) -> &[&str] {
        &self.extensions
    }

    fn data_type_uuid(&self) -> Uuid {
        self.data_type
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let (originals, index) = (self.originals.clone(), self.index);
        let mut load = Box::pin(async move {
            let load = originals
                .lock()
                .iter()
                .nth(index)
                .map(|it| it.load(path, io));
            load.expect("the originals never change").await
        });
        Box::pin(poll_fn(move |context| {
            BEGUN.fetch_add(1, SeqCst);
            let polled = catch(|| load.as_mut().poll(context));
            ENDED.fetch_add(1, SeqCst);
            polled.unwrap_or_else(|cause| Poll::Ready(Err(LoadError::new(cause))))
        }))
    }
}

/// Holds a place in the list of loaders.
struct Vacancy;

impl ResourceLoader for Vacancy {
    fn extensions(&self) -> &[&str] {
        &[]
    }

    fn data_type_uuid(&self) -> Uuid {
        Uuid::nil()
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        unreachable!("no file has none of the extensions")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{asset::io::FsResourceIo, core::task::TaskPool};
    use tempfile::TempDir;

    /// Panics on `panic*.test`. `a.test` and `b.test` each wait for the other.
    struct Treacherous(ResourceManager);

    impl ResourceLoader for Treacherous {
        fn extensions(&self) -> &[&str] {
            &["test"]
        }

        fn data_type_uuid(&self) -> Uuid {
            Uuid::nil()
        }

        fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
            let resources = self.0.clone();
            Box::pin(async move {
                let other = match path.to_str() {
                    Some("a.test") => "b.test",
                    Some("b.test") => "a.test",
                    _ => panic!("bad bytes"),
                };
                let other = resources.request_untyped(other);
                Err(other.await.expect_err("it never loads"))
            })
        }
    }

    fn manager(scratch: &TempDir) -> ResourceManager {
        let resources = ResourceManager::new(Arc::new(FsResourceIo), Arc::new(TaskPool::new()));
        let registry = resources.state().resource_registry.clone();
        registry.lock().status_flag().mark_as_loaded();
        // The engine saves its registry whenever a file is added to it.
        registry.lock().set_path(scratch.path().join("registry"));
        resources.add_loader(Treacherous(resources.clone()));
        guard_loaders(&resources);
        resources
    }

    #[test]
    fn more_panics_than_the_pool_has_threads_are_each_an_error() {
        let scratch = TempDir::new().unwrap();
        let resources = manager(&scratch);
        for index in 0..=thread::available_parallelism().unwrap().get() {
            let load = resources.request_untyped(format!("panic{index}.test"));
            let error = wait(&resources, load).unwrap().unwrap_err();
            assert!(error.to_string().contains("bad bytes"), "{error}");
        }
    }

    #[test]
    fn files_that_wait_for_each_other_are_named() {
        let scratch = TempDir::new().unwrap();
        let resources = manager(&scratch);
        let error = wait(&resources, resources.request_untyped("a.test")).unwrap_err();
        assert!(error.ends_with("a.test, b.test"), "{error}");
        assert_eq!(resources.state().count_pending_resources(), 0);
    }
}
