//! Files in and out.

use std::time::Duration;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::script::{call, get, set, settled};
use super::sharing;
use crate::html::*;

/// How a file reaches the user.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Download,
    /// By the system's share sheet, or as a download if that will not open.
    Send,
}

/// At most the first `limit` bytes of a file.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()
}

/// An address for `blob` that lasts a minute.
fn address_of(blob: &Blob) -> Option<String> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let lapsing = address.clone();
    later(Duration::from_secs(60), move || _ = Url::revoke_object_url(&lapsing));
    Some(address)
}

fn download(name: &str, content: &Blob) -> Option<()> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address_of(content)?);
    link.set_download(name);
    link.click();
    Some(())
}

/// Hands the user a file named after `title`.
pub fn save(way: Way, title: &str, extension: &str, content: Blob) -> Option<()> {
    let name = format!("{}.{extension}", file_stem(title));
    if way == Way::Download {
        return download(&name, &content);
    }
    let sending = sharing::send_file(&name, &content);
    leptos::task::spawn_local(async move {
        if !sending.await {
            download(&name, &content);
        }
    });
    Some(())
}

pub fn save_json(way: Way, title: &str, json: &str) {
    blob(json, "application/json").and_then(|content| save(way, title, "json", content));
}

/// An SVG as a PNG.
pub async fn rasterised(svg: &Blob, width: u32) -> Option<Blob> {
    let (image, canvas) = (document().create_element("img").ok()?, document().create_element("canvas").ok()?);
    set(&image, "src", &address_of(svg)?.into());
    settled(call(&image, "decode", &[])).await?;
    let natural = |side: &str| get(&image, side)?.as_f64();
    let (width, height) =
        (f64::from(width), (f64::from(width) * natural("naturalHeight")? / natural("naturalWidth")?).round());
    set(&canvas, "width", &width.into());
    set(&canvas, "height", &height.into());
    call(
        &call(&canvas, "getContext", &["2d".into()])?,
        "drawImage",
        &[image.into(), 0.into(), 0.into(), width.into(), height.into()],
    )?;
    let encoding = js_sys::Promise::new(&mut |done, _| _ = call(&canvas, "toBlob", &[done.into()]));
    settled(Some(encoding.into())).await?.dyn_into().ok()
}

fn file_stem(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = format!("skerry-{}", words.join("-")).chars().take(60).collect();
    stem.trim_end_matches('-').to_owned()
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_file_name_keeps_only_words() {
        assert_eq!(file_stem("Åsa, 李 & Bo"), "skerry-Åsa-李-Bo");
        assert_eq!(file_stem("../<b>"), "skerry-b");
        assert_eq!(file_stem("???"), "skerry");
        assert_eq!(file_stem(&"a".repeat(200)).len(), 60);
    }
}
