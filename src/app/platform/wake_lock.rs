//! Keeping the screen awake. The browser lets go whenever the page is hidden, and may refuse outright.

use leptos::ev;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::browser::ignores_the_wake_lock;
use super::listen;
use super::script::{call, get, let_run, set, settled};
use crate::html::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lock {
    Free,
    Asked,
    Held,
}

/// Keeps the screen awake for as long as the present component lives, and says whether it is being kept so.
pub fn keep_awake() -> Signal<bool> {
    let lock = RwSignal::new(Lock::Free);
    let sentinel = StoredValue::new_local(None::<JsValue>);
    let release = |held: &JsValue| let_run(call(held, "release", &[]));
    let ask = move || {
        if lock.try_get_untracked() != Some(Lock::Free) || document().hidden() {
            return;
        }
        lock.set(Lock::Asked);
        let request =
            get(&window().navigator(), "wakeLock").and_then(|api| call(&api, "request", &["screen".into()]));
        spawn_local(async move {
            match settled(request).await {
                Some(held) if lock.is_disposed() => release(&held),
                Some(held) => {
                    set(&held, "onrelease", &Closure::once_into_js(move || _ = lock.try_set(Lock::Free)));
                    sentinel.set_value(Some(held));
                    lock.set(Lock::Held);
                }
                None => _ = lock.try_set(Lock::Free),
            }
        });
    };
    ask();
    listen(ev::Custom::<web_sys::Event>::new("visibilitychange"), move |_| ask());
    listen(ev::click, move |_| ask());
    on_cleanup(move || _ = sentinel.try_get_value().flatten().inspect(release));
    Signal::derive(move || lock.get() == Lock::Held && !ignores_the_wake_lock())
}
