//! Runs a load beside the game: on a thread of its own.

use super::guard;
use fyrox::asset::manager::ResourceManager;
use std::thread::{self, JoinHandle};

pub struct Task<T>(JoinHandle<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let thread = thread::Builder::new().name("scene loader".to_owned());
        // The engine's `block_on` panics inside itself, and the work calls it.
        let thread = thread.spawn(|| pollster::block_on(work()));
        Self(thread.expect("the system has a thread to spare"))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits for the result, or for what the work's panic said.
    pub fn join(self) -> Result<T, String> {
        let outcome = self.0.join();
        outcome.map_err(|panic| guard::panic_message(&*panic).to_owned())
    }
}

/// Within a task, waits for `future` and then for every pending resource.
pub async fn wait<T>(
    resources: &ResourceManager,
    future: impl Future<Output = T>,
) -> Result<T, String> {
    guard::wait(resources, future)
}
