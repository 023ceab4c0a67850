//! A `Vec` for what is gathered afresh each frame. It takes over the memory of one that was
//! dropped, so a steady frame allocates nothing, and a large batch faults in no new pages.

use fyrox::fxhash::FxHashMap;
use std::{
    any::{Any, TypeId},
    cell::RefCell,
    mem::take,
    ops::{Deref, DerefMut},
};

thread_local! {
    /// For each type of item `T`, a `Vec<Vec<T>>` of empty lists.
    static SPARE: RefCell<FxHashMap<TypeId, Box<dyn Any>>> = RefCell::default();
}

/// `None` while the thread ends.
fn with_spare<T: 'static, R>(act: impl FnOnce(&mut Vec<Vec<T>>) -> Option<R>) -> Option<R> {
    let act = |spare: &RefCell<FxHashMap<_, Box<dyn Any>>>| {
        let mut spare = spare.borrow_mut();
        let lists = spare.entry(TypeId::of::<T>());
        let lists = lists.or_insert_with(|| Box::<Vec<Vec<T>>>::default());
        act(lists.downcast_mut()?)
    };
    SPARE.try_with(act).ok()?
}

pub(crate) struct List<T: 'static>(Vec<T>);

impl<T> List<T> {
    /// For the engine, which takes only a `Vec`. [`List::recycle`] takes it back.
    pub fn into_vec(mut self) -> Vec<T> {
        take(&mut self.0)
    }

    pub fn recycle(items: Vec<T>) {
        drop(Self(items));
    }

    /// Takes every item out, in order.
    pub fn take_all(&mut self) -> impl Iterator<Item = T> {
        self.0.drain(..)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(with_spare(Vec::pop).unwrap_or_default())
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        // First, since an item may hold lists of its own.
        self.0.clear();
        if self.0.capacity() > 0 {
            with_spare(|spare| {
                spare.push(take(&mut self.0));
                Some(())
            });
        }
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        list.extend(items);
        list
    }
}

impl<T> Deref for List<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::List;
    use std::rc::Rc;

    #[test]
    fn a_new_list_is_empty_and_has_the_memory_of_the_last() {
        let item = Rc::new(());
        let first: List<_> = std::iter::repeat_n(item.clone(), 100).collect();
        let memory = first.as_ptr();
        drop(first);
        assert_eq!(Rc::strong_count(&item), 1);

        let second = List::<Rc<()>>::default();
        assert_eq!((second.len(), second.as_ptr()), (0, memory));
    }
}
