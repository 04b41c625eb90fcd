//! The almanac of the language in use. Each language's is fetched and read once, and then kept for good.

use std::cell::RefCell;

use send_wrapper::SendWrapper;
use skerry_almanac::Almanac;

use crate::platform::{language, site};
use crate::ui::Fetch;

thread_local! {
    static TEXTS: RefCell<Vec<(String, &'static str)>> = RefCell::default();
    static READ: RefCell<Vec<(&'static str, &'static Almanac)>> = RefCell::default();
}

pub async fn text() -> Option<&'static str> {
    let code = language::code();
    if let Some(text) =
        TEXTS.with_borrow(|texts| texts.iter().find(|(it, _)| *it == code).map(|&(_, text)| text))
    {
        return Some(text);
    }
    let _fetch = Fetch::begin();
    let text: &str = SendWrapper::new(site::fetch_language_file(&code, "almanac.json")).await?.leak();
    TEXTS.with_borrow_mut(|texts| texts.push((code, text)));
    Some(text)
}

/// It is apart from [`text`], so that the code that reads an almanac is no part of a first game's download.
pub(super) fn read(text: &'static str) -> Option<&'static Almanac> {
    READ.with_borrow_mut(|read| {
        if !read.iter().any(|&(it, _)| it == text) {
            // What came was something else, such as a network's login page, so it is fetched again next time.
            let forget = || TEXTS.with_borrow_mut(|texts| texts.retain(|&(_, it)| it != text));
            read.push((text, Box::leak(Almanac::read(text).ok_or_else(forget).ok()?.into())));
        }
        read.iter().find(|&&(it, _)| it == text).map(|&(_, almanac)| almanac)
    })
}
