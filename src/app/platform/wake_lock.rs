//! Keeping the screen awake. The browser lets go whenever the page is hidden, and may refuse outright.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::bindings::{WakeLockSentinel, navigator};
use super::browser::ignores_the_wake_lock;
use super::events::{let_run, settled};
use super::listen;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lock {
    Free,
    Asked,
    Held,
}

/// Keeps the screen awake for as long as the present component lives, and says whether it is being kept so.
pub fn keep_awake() -> Signal<bool> {
    let lock = RwSignal::new(Lock::Free);
    let sentinel = StoredValue::new_local(None::<WakeLockSentinel>);
    let release = |held: &WakeLockSentinel| let_run(held.release().ok());
    let ask = move || {
        if lock.try_get_untracked() != Some(Lock::Free) || document().hidden() {
            return;
        }
        lock.set(Lock::Asked);
        let request = navigator().wake_lock().and_then(|api| api.request("screen").ok());
        spawn_local(async move {
            match settled(request).await.map(WakeLockSentinel::unchecked_from_js) {
                Some(held) if lock.is_disposed() => release(&held),
                Some(held) => {
                    held.set_onrelease(&Closure::once_into_js(move || _ = lock.try_set(Lock::Free)));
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
