//! The clipboard and the system's share sheet.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, File, FilePropertyBag, ShareData};

use super::bindings::navigator;
use super::events::{let_run, settled};

/// Starts at once, since browsers allow it only during a tap. The future says whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = navigator().clipboard().map(|clipboard| clipboard.write_text(text));
    async { settled(writing).await.is_some() }
}

pub fn has_share_sheet() -> bool {
    navigator().share_method().is_some()
}

pub fn share(title: &str, address: &str) {
    let message = ShareData::new();
    message.set_title(title);
    message.set_url(address);
    // Closing the sheet rejects the promise, which is no fault.
    let_run(navigator().share(&message).ok());
}

pub fn share_text(text: &str) {
    let message = ShareData::new();
    message.set_text(text);
    let_run(navigator().share(&message).ok());
}

fn message_with(name: &str, content: &Blob) -> Option<ShareData> {
    // Chromium shares only listed kinds of file, and JSON is not one. Skerry imports a file by its content.
    let is_json = content.type_() == "application/json";
    let options = FilePropertyBag::new();
    options.set_type(&if is_json { "text/plain".into() } else { content.type_() });
    let name = if is_json { format!("{name}.txt") } else { name.to_owned() };
    let file =
        File::new_with_blob_sequence_and_options(&js_sys::Array::of1(content), &name, &options).ok()?;
    let message = ShareData::new();
    message.set_files(&js_sys::Array::of1(&file));
    Some(message)
}

pub fn can_send_files() -> bool {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type("text/plain");
    let empty = Blob::new_with_str_sequence_and_options(&js_sys::Array::new(), &options);
    let sample = empty.ok().and_then(|empty| message_with("sample.txt", &empty));
    sample.is_some_and(|sample| navigator().can_share(&sample).unwrap_or(false))
}

/// Hands a file to the share sheet. The future says whether the sheet opened.
pub fn send_file(name: &str, content: &Blob) -> impl Future<Output = bool> + use<> {
    let sharing = message_with(name, content).and_then(|it| navigator().share(&it).ok());
    async {
        let Some(sharing) = sharing else { return false };
        match JsFuture::from(sharing).await {
            Ok(_) => true,
            Err(error) => error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError"),
        }
    }
}
