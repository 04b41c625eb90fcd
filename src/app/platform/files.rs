//! Files in and out.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

use super::events::settled;
use super::sharing;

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
    set_timeout(move || _ = Url::revoke_object_url(&lapsing), Duration::from_secs(60));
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
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&address_of(svg)?);
    settled(Some(image.decode())).await?;
    let height =
        (f64::from(width) * f64::from(image.natural_height()) / f64::from(image.natural_width())).round();
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height).ok()?;
    let encoding = js_sys::Promise::new(&mut |done, fail| {
        if let Err(error) = canvas.to_blob(&done) {
            fail.call1(&error, &error).ok();
        }
    });
    settled(Some(encoding)).await?.dyn_into().ok()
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
