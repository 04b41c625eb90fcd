//! The language in use as the browser knows it, and fetching a language's messages.

use std::cell::RefCell;

use futures::future::join;
use leptos::prelude::*;
use skerry_screen::words::Catalogue;

use super::{offline, site};

thread_local! {
    static FETCHED: RefCell<Vec<(String, Catalogue)>> = RefCell::default();
}

/// The code of the language in use, which the page carries for screen readers.
pub fn code() -> String {
    document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default()
}

pub fn set_code(code: &str) {
    document().document_element().map(|page| page.set_attribute("lang", code));
}

/// Whether a tag such as `de-AT`, or Android's `de_AT`, is of the language in use.
pub fn is_in_use(tag: &str) -> bool {
    tag.split(['-', '_']).next() == code().split('-').next()
}

/// The language in use as it is written in the reader's own country, if the browser says which that is.
pub fn regional_tag() -> String {
    let mut tags = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    // Some systems report tags that `Intl` throws at, such as `en-US@posix`.
    tags.find(|tag| is_in_use(tag) && matches!(tag.as_bytes(), [_, _, b'-', b'A'..=b'Z', b'A'..=b'Z']))
        .unwrap_or_else(code)
}

/// All the messages of a language, which works offline from then on.
pub async fn catalogue(code: &str) -> Option<Catalogue> {
    let known = FETCHED.with_borrow(|all| all.iter().find(|(it, _)| it == code).map(|(_, it)| it.clone()));
    if known.is_some() {
        return known;
    }
    let [first, more] = ["words.ftl", "more-words.ftl"].map(|name| site::fetch_language_file(code, name));
    let (first, more) = join(first, more).await;
    let catalogue = Catalogue::read(code, first? + &more?).filter(Catalogue::is_whole)?;
    FETCHED.with_borrow_mut(|all| all.push((code.to_owned(), catalogue.clone())));
    offline::keep_language(code);
    Some(catalogue)
}

/// The app starts with only the messages that a first game needs. This adds the rest.
pub async fn complete() -> Option<()> {
    let in_use = code();
    let whole = catalogue(&in_use).await?;
    // A change of language brings all of the new one.
    if in_use == code() {
        whole.speak();
    }
    Some(())
}
