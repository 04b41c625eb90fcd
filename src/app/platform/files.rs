//! Files in and out.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// At most the first `limit` bytes of a file.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// Hands the user a JSON file named after `title`.
pub fn download(title: &str, json: &str) {
    let offer = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type("application/json");
        let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&json.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(&file_name(title));
        link.click();
        set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
        Ok(())
    };
    if let Err(error) = offer() {
        web_sys::console::error_1(&error);
    }
}

fn file_name(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = format!("skerry-{}", words.join("-")).chars().take(60).collect();
    format!("{}.json", stem.trim_end_matches('-'))
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn a_file_name_keeps_only_words() {
        assert_eq!(file_name("Åsa, 李 & Bo"), "skerry-Åsa-李-Bo.json");
        assert_eq!(file_name("../<b>"), "skerry-b.json");
        assert_eq!(file_name("???"), "skerry.json");
        assert_eq!(file_name(&"a".repeat(200)).len(), 65);
    }
}
