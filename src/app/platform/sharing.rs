//! The clipboard and the system's share sheet.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{Blob, File, FilePropertyBag};

use super::script::{call, get, let_run, set, settled};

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
    // Closing the sheet rejects the promise, which is no fault.
    let_run(call(&window().navigator(), "share", &[message.into()]));
}

fn message_with(name: &str, content: &Blob) -> Option<JsValue> {
    // Chromium shares only listed kinds of file, and JSON is not one. Skerry imports a file by its content.
    let is_json = content.type_() == "application/json";
    let options = FilePropertyBag::new();
    options.set_type(&if is_json { "text/plain".into() } else { content.type_() });
    let name = if is_json { format!("{name}.txt") } else { name.to_owned() };
    let file =
        File::new_with_blob_sequence_and_options(&js_sys::Array::of1(content), &name, &options).ok()?;
    let message = js_sys::Object::new();
    set(&message, "files", &js_sys::Array::of1(&file));
    Some(message.into())
}

pub fn can_send_files() -> bool {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type("text/plain");
    let empty = Blob::new_with_str_sequence_and_options(&js_sys::Array::new(), &options);
    let sample = empty.ok().and_then(|empty| message_with("sample.txt", &empty));
    sample
        .and_then(|sample| call(&window().navigator(), "canShare", &[sample]))
        .is_some_and(|can| can.is_truthy())
}

/// Hands a file to the share sheet. The future says whether the sheet opened.
pub fn send_file(name: &str, content: &Blob) -> impl Future<Output = bool> + use<> {
    let sharing = message_with(name, content).and_then(|it| call(&window().navigator(), "share", &[it]));
    async {
        let Some(sharing) = sharing else { return false };
        match wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&sharing)).await {
            Ok(_) => true,
            Err(error) => get(&error, "name").is_some_and(|name| name == "AbortError"),
        }
    }
}
