//! Starting a view again from nothing, where Leptos would keep its elements and change their values.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;

/// Makes its children anew whenever `key` changes, and at no other time. That restarts their animations, and drops
/// their state, focus and scrolling.
#[component]
pub fn Afresh<K: Hash>(key: impl Fn() -> K + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    list_of_one(Signal::derive(move || BuildHasherDefault::<DefaultHasher>::new().hash_one(key())), children)
}

/// It is not generic, since each kind of `<For>` adds kilobytes to the download.
fn list_of_one(key: Signal<u64>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=|&key| key children=move |_| untrack(|| children()) /> }
}
