//! Views that live for as long as their keys do.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;

/// A key's hash, and what makes its view.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

fn hash_of(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
}

/// The app's one `<For>`. Each further kind would add kilobytes to the download.
fn rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each key=|&(key, _): &Row| key children=|(_, draw): Row| draw() /> }.into_any()
}

/// Used as Leptos's `<For>` is.
#[component]
pub fn Keyed<T: Send + 'static, Items: IntoIterator<Item = T>, K: Hash, V: IntoView + 'static>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView {
    rows(Box::new(move || {
        let mut all: Vec<Row> = Vec::new();
        for item in each() {
            let draw = children.clone();
            all.push((hash_of(key(&item)), Box::new(move || draw(item).into_any())));
        }
        all
    }))
}

/// Makes its children anew whenever `key` changes, and at no other time. That restarts their animations, and drops
/// their state, focus and scrolling, where Leptos would keep the elements and change their values.
#[component]
pub fn Afresh<K: Hash>(key: impl Fn() -> K + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    rows(Box::new(move || {
        let children = children.clone();
        vec![(hash_of(key()), Box::new(move || untrack(|| children())))]
    }))
}
