//! Runs a load beside the game: a browser has no threads, so it advances whenever it is looked at.

use super::guard;
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::{
        FutureExt,
        future::{LocalBoxFuture, MaybeDone},
    },
};
use std::{cell::RefCell, pin::Pin};

pub struct Task<T>(RefCell<MaybeDone<LocalBoxFuture<'static, T>>>);

impl<T: 'static> Task<T> {
    pub fn spawn(work: impl AsyncFnOnce() -> T + 'static) -> Self {
        let work = async move { work().await };
        Self(RefCell::new(MaybeDone::Future(work.boxed_local())))
    }

    pub fn is_finished(&self) -> bool {
        Pin::new(&mut *self.0.borrow_mut()).now_or_never().is_some()
    }

    pub fn join(self) -> Result<T, String> {
        let output = Pin::new(&mut self.0.into_inner()).take_output();
        output.ok_or_else(|| "it has not arrived yet".into())
    }
}

/// Within a task, waits for `future` and then for every pending resource.
pub async fn wait<T>(
    resources: &ResourceManager,
    future: impl Future<Output = T>,
) -> Result<T, String> {
    Ok(guard::settled(resources, future).await)
}
