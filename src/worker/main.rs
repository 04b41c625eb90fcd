//! The Web Worker: it replies to each message from the page.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(text: &str) {
    scope().post_message(&text.into()).ok();
}

fn main() {
    console_error_panic_hook::set_once();
    let reply = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&skerry_worker::respond(&event.data().as_string().unwrap_or_default()));
    });
    scope().set_onmessage(Some(reply.into_js_value().unchecked_ref()));
    post(skerry_worker::READY);
}
