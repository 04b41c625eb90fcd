//! The browser's Back closes the topmost sheet before it leaves the page, as in a native app.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::script::{call, get, on};
use crate::html::*;

thread_local! {
    static CLOSERS: RefCell<Vec<Rc<Task>>> = RefCell::default();
}

fn on_navigate(event: JsValue) {
    let is_a_step = get(&event, "navigationType").is_some_and(|kind| kind == "traverse");
    let can_stop = get(&event, "cancelable").is_some_and(|flag| flag.is_truthy());
    if let Some(close) = CLOSERS.with_borrow(|all| all.last().cloned()).filter(|_| is_a_step && can_stop) {
        call(&event, "preventDefault", &[]);
        close.run();
    }
}

/// It needs the Navigation API, and adds nothing to the history. Without that API, Back leaves the page.
pub fn watch_history() {
    if let Some(navigation) = get(&window(), "navigation") {
        on(&navigation, "navigate", on_navigate);
    }
}

/// Has Back call `close` for as long as the present component lives.
pub fn on_back(close: impl Into<Task>) {
    let close = Rc::new(close.into());
    let address = Rc::as_ptr(&close).addr();
    CLOSERS.with_borrow_mut(|all| all.push(close));
    on_cleanup(move || {
        CLOSERS.with_borrow_mut(|all| all.retain(|other| Rc::as_ptr(other).addr() != address))
    });
}
