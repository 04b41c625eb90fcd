//! Browser features that may be absent or throw, reached by name so that neither can stop the app.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

pub fn get(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).ok();
}

pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    get(object, method)?.dyn_ref::<Function>()?.apply(object, &arguments.iter().collect::<Array>()).ok()
}

/// What a promise gives, unless it is rejected.
pub async fn settled(promise: Option<JsValue>) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise?)).await.ok()
}

/// Makes `handler` the target's one listener for `event`, for good.
pub fn on(target: &JsValue, event: &str, handler: impl Fn(JsValue) + 'static) {
    set(target, &format!("on{event}"), &Closure::<dyn Fn(JsValue)>::new(handler).into_js_value());
}

/// Lets a promise run, when its failure would change nothing.
pub fn let_run(promise: Option<JsValue>) {
    wasm_bindgen_futures::spawn_local(async { _ = settled(promise).await });
}
