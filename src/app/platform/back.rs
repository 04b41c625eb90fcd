//! The browser's Back closes the topmost sheet before it leaves the page, as in a native app.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::bindings::{NavigateEvent, Window};
use super::events::listener;

thread_local! {
    static CLOSERS: RefCell<Vec<Rc<dyn Fn()>>> = RefCell::default();
}

fn on_navigate(event: NavigateEvent) {
    let is_a_step = event.navigation_type().is_some_and(|kind| kind == "traverse");

    if let Some(close) =
        CLOSERS.with_borrow(|all| all.last().cloned()).filter(|_| is_a_step && event.cancelable())
    {
        event.prevent_default();
        close();
    }
}

/// It needs the Navigation API, and adds nothing to the history. Without that API, Back leaves the page.
pub fn watch_history() {
    if let Some(navigation) = window().unchecked_into::<Window>().navigation() {
        navigation.set_onnavigate(&listener(on_navigate));
    }
}

/// Has Back call `close` for as long as the present component lives.
pub fn on_back(close: impl Fn() + 'static) {
    let close: Rc<dyn Fn()> = Rc::new(close);
    let address = Rc::as_ptr(&close).addr();
    CLOSERS.with_borrow_mut(|all| all.push(close));
    on_cleanup(move || {
        CLOSERS.with_borrow_mut(|all| all.retain(|other| Rc::as_ptr(other).addr() != address))
    });
}
