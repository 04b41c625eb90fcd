//! A memo of any type, held in a Leptos memo of one.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::{Get, Signal, untrack};

use super::Source;

type Held = Arc<dyn Any + Send + Sync>;
type HasChanged = fn(Option<&Held>, Option<&Held>) -> bool;

pub trait Remembered: PartialEq + Send + Sync + 'static {}

impl<T: PartialEq + Send + Sync + 'static> Remembered for T {}

/// A value that is worked out again when what it reads has changed, and wakes its readers only if it differs.
pub struct Memo<T>(leptos::prelude::Memo<Held>, PhantomData<fn() -> T>);

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}

fn has_changed<T: Remembered>(old: Option<&Held>, new: Option<&Held>) -> bool {
    old.and_then(|old| old.downcast_ref::<T>()) != new.and_then(|new| new.downcast_ref())
}

#[inline(never)]
fn erased(
    source: Box<dyn Source<Held> + Send + Sync>,
    has_changed: HasChanged,
) -> leptos::prelude::Memo<Held> {
    leptos::prelude::Memo::new_with_compare(move |_| source.compute(), has_changed)
}

pub fn memo<T: Remembered>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    Memo(erased(Box::new(move || Arc::new(compute()) as Held), has_changed::<T>), PhantomData)
}

/// A memo that is given its last value.
pub fn memo_from<T: Remembered + Clone>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let last = std::sync::Mutex::new(None);
    memo(move || {
        let mut last = last.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let next = compute(last.as_ref());
        last.insert(next).clone()
    })
}

#[inline(never)]
fn held(memo: leptos::prelude::Memo<Held>, is_tracked: bool) -> Held {
    if is_tracked { memo.get() } else { untrack(|| memo.get()) }
}

impl<T: Remembered> Memo<T> {
    fn value(self, is_tracked: bool) -> Arc<T> {
        held(self.0, is_tracked).downcast().unwrap_or_else(|_| unreachable!())
    }

    pub fn read(self) -> Arc<T> {
        self.value(true)
    }

    pub fn read_untracked(self) -> Arc<T> {
        self.value(false)
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(&self.read())
    }
}

impl<T: Remembered + Clone> Memo<T> {
    pub fn get(self) -> T {
        T::clone(&self.read())
    }

    pub fn get_untracked(self) -> T {
        T::clone(&self.read_untracked())
    }
}

impl<T: Remembered + Clone> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || memo.get())
    }
}

impl<T: Remembered + Clone> From<Memo<T>> for Signal<Option<T>> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || Some(memo.get()))
    }
}
