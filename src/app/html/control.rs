//! `<Show>` and `<For>`, as in Leptos.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::{Handler, Html, IntoHtml, Memo, Source, memo};

#[component]
pub fn Show(when: impl Fn() -> bool + Send + Sync + 'static, children: impl Fn() -> Html + 'static) -> Html {
    shown(memo(when), Box::new(children))
}

#[inline(never)]
fn shown(when: Memo<bool>, children: Box<dyn Source<Html>>) -> Html {
    (move || when.get().then(|| children.compute())).into_html()
}

/// An item's key, and the means to draw it if it is new.
struct Row(u64, Box<dyn FnOnce() -> Html>);

/// A list whose items are drawn once each, and kept for as long as their keys are.
#[component]
pub fn For<T: 'static, I: IntoIterator<Item = T>, K: Hash>(
    each: impl Fn() -> I + 'static,
    key: impl Fn(&T) -> K + 'static,
    children: impl Fn(T) -> Html + 'static,
) -> Html {
    let children = Handler::new(children);
    keyed(Box::new(move || {
        let mut rows = Vec::new();
        for item in each() {
            let (mut hasher, children) = (DefaultHasher::new(), children.clone());
            key(&item).hash(&mut hasher);
            rows.push(Row(hasher.finish(), Box::new(move || children.run(item))));
        }
        rows
    }))
}

#[inline(never)]
fn keyed(rows: Box<dyn Source<Vec<Row>>>) -> Html {
    let rows = SendWrapper::new(rows);
    let each = move || rows.compute().into_iter().map(SendWrapper::new).collect::<Vec<_>>();
    let children = |row: SendWrapper<Row>| row.take().1().into_leptos();
    Html::of(view! { <leptos::control_flow::For each key=|row| row.0 children /> })
}
