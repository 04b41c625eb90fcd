//! Asking for an entry of the almanac, from anywhere. The almanac's own sheet answers.

use leptos::prelude::*;
pub use skerry_screen::Topic;

/// The topic that is open, as a context.
#[derive(Clone, Copy, Default)]
pub struct Lookup(pub RwSignal<Option<Topic>>);

/// A function that opens an entry over the present page.
pub fn open_entry() -> impl Fn(Topic) + Copy + Send + Sync {
    let Lookup(asked) = use_context().unwrap_or_default();
    move |topic| asked.set(Some(topic))
}
