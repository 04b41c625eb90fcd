//! Effects and timers that box their closures before Leptos sees them.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;

/// A boxed `Fn() -> T`. Unlike `dyn Fn`, it puts a closure's body in the download only once.
pub trait Source<T> {
    fn compute(&self) -> T;
}

impl<T, F: Fn() -> T> Source<T> for F {
    fn compute(&self) -> T {
        self()
    }
}

trait Step<A, T = ()> {
    fn take(&self, given: A) -> T;
}

impl<A, T, F: Fn(A) -> T> Step<A, T> for F {
    fn take(&self, given: A) -> T {
        self(given)
    }
}

/// A boxed `Fn(A) -> T` that can be cloned.
pub struct Handler<A, T = ()>(Rc<dyn Step<A, T>>);

impl<A, T> Handler<A, T> {
    pub fn new(handle: impl Fn(A) -> T + 'static) -> Self {
        Self(Rc::new(handle))
    }

    pub fn run(&self, given: A) -> T {
        self.0.take(given)
    }
}

impl<A, T, F: Fn(A) -> T + 'static> From<F> for Handler<A, T> {
    fn from(handle: F) -> Self {
        Self::new(handle)
    }
}

/// A boxed `Fn()`.
pub struct Task(Box<dyn Source<()>>);

impl Task {
    pub fn run(&self) {
        self.0.compute();
    }
}

impl<F: Fn() + 'static> From<F> for Task {
    fn from(task: F) -> Self {
        Self(Box::new(task))
    }
}

impl<A, T> Clone for Handler<A, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub fn effect(run: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(source: Box<dyn Source<()>>) {
        Effect::new(move || source.compute());
    }
    boxed(Box::new(run));
}

/// Calls `react` after each change to what `read` reads, but not at first.
pub fn watch<T>(read: impl Fn() -> T + 'static, react: impl Fn() + 'static) {
    let has_begun = std::cell::Cell::new(false);
    effect(move || {
        read();
        if has_begun.replace(true) {
            untrack(&react);
        }
    });
}

/// Runs `task` as the next frame begins, when the page holds what has just changed.
pub fn on_next_frame(task: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(source: Box<dyn Source<()>>) {
        request_animation_frame(move || source.compute());
    }
    boxed(Box::new(task));
}

/// Runs `task` once the next frame has been painted, so that it does not hold that frame up.
pub fn after_frame(task: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(task: Handler<()>) {
        on_next_frame(move || {
            let task = task.clone();
            later(Duration::ZERO, move || task.run(()));
        });
    }
    boxed(Handler::new(move |()| task()));
}

pub fn later(delay: Duration, task: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(delay: Duration, source: Box<dyn Source<()>>) {
        set_timeout(move || source.compute(), delay);
    }
    boxed(delay, Box::new(task));
}
