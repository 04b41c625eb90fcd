//! The almanac of the language in use. Each language's is fetched and read once, and then kept for good.

use std::cell::RefCell;

use send_wrapper::SendWrapper;
use skerry_almanac::Almanac;

use crate::platform::{language, site};
use crate::ui::{Fetch, fetched};

thread_local! {
    static BOOKS: RefCell<Vec<(String, &'static Almanac)>> = RefCell::default();
}

fetched!(sheets, fn read(text: String) -> Option<&'static Almanac> => Almanac::read(&text).map(|book| &*Box::leak(book.into())));

/// `None` if it did not come, or something else did, such as a network's login page.
pub async fn book() -> Option<&'static Almanac> {
    let code = language::code();
    if let Some(book) = BOOKS.with_borrow(|all| all.iter().find(|(it, _)| *it == code).map(|&(_, book)| book))
    {
        return Some(book);
    }
    let _fetch = Fetch::begin();
    let text = SendWrapper::new(site::fetch_language_file(&code, "almanac.json")).await?;
    let book = read(text).await.ok()??;
    BOOKS.with_borrow_mut(|all| all.push((code, book)));
    Some(book)
}
