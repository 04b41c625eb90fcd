//! Waiting for the browser: its events, its promises and its frames.

use std::time::Duration;

use js_sys::{Function, Promise};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Listens on the window for as long as the present component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// A function for an `on…` property, which lives for as long as the browser holds it.
pub(super) fn listener<E: JsCast>(handler: impl Fn(E) + 'static) -> Function {
    Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handler(event.unchecked_into()))
        .into_js_value()
        .unchecked_into()
}

/// What a promise gives, unless there is none or it is rejected.
pub(super) async fn settled(promise: Option<Promise>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&JsValue::from(promise?))).await.ok()
}

/// Lets a promise run, when its failure would change nothing.
pub(super) fn let_run(promise: Option<Promise>) {
    spawn_local(async { _ = settled(promise).await });
}

/// Runs `task` once the next frame has been painted, so that it does not hold that frame up.
pub fn after_frame(task: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(task, Duration::ZERO));
}

/// Runs `task` again and again, for as long as the present component lives.
pub fn every(period: Duration, task: impl Fn() + 'static) {
    let timer = set_interval_with_handle(task, period).ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
}

pub async fn pause(time: Duration) {
    settled(Some(Promise::new(&mut |done, _| set_timeout(move || _ = done.call0(&JsValue::NULL), time))))
        .await;
}
