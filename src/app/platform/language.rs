//! What the browser knows of languages.

use leptos::prelude::*;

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
