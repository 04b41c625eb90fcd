//! The clipboard and the system's share sheet.

use leptos::prelude::window;
use leptos::task::spawn_local;

use super::script::{call, get, set, settled};

/// Starts at once, since browsers allow it only during a tap. The future says whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = get(&window().navigator(), "clipboard")
        .and_then(|clipboard| call(&clipboard, "writeText", &[text.into()]));
    async { settled(writing).await.is_some() }
}

pub fn has_share_sheet() -> bool {
    get(&window().navigator(), "share").is_some()
}

pub fn share(title: &str, address: &str) {
    let message = js_sys::Object::new();
    set(&message, "title", &title.into());
    set(&message, "url", &address.into());
    let sharing = call(&window().navigator(), "share", &[message.into()]);
    // Closing the sheet rejects the promise, which is no fault.
    spawn_local(async { _ = settled(sharing).await });
}
