//! Each terrain as an image. A `<use>` copies some sixty shapes into the page for each hex, and the browser would go
//! through all of them for every frame.

use std::cell::RefCell;

use skerry_engine::board::Terrain;
use web_sys::{Element, Url};

use crate::platform::{files, find};

thread_local! {
    static ADDRESSES: RefCell<Vec<(Terrain, String)>> = RefCell::default();
}

fn make(terrain: Terrain) -> Option<String> {
    let id = format!("terrain-{terrain}");
    let (first, clip) = (find("#tile"), find("#tile-clip")?.outer_html());
    let is_needed = |part: &Element| part.id() == id || !part.id().starts_with("terrain-");
    let parts: String = std::iter::successors(first, Element::next_element_sibling)
        .filter(is_needed)
        .map(|part| part.outer_html())
        .collect();
    let picture = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -58 104 116"><defs>{clip}{parts}</defs><use href="#{id}"/></svg>"##
    );
    Url::create_object_url_with_blob(&files::blob(&picture, "image/svg+xml")?).ok()
}

/// The address of a picture that is 104 by 116, with the hex's centre at its own.
pub(super) fn address(terrain: Terrain) -> Option<String> {
    ADDRESSES.with_borrow_mut(|made| {
        if made.iter().all(|&(other, _)| other != terrain) {
            made.push((terrain, make(terrain)?));
        }
        made.iter().find(|&&(other, _)| other == terrain).map(|(_, address)| address.clone())
    })
}
