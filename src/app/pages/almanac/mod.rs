//! The almanac's entries, on their own page or in a sheet over any other.

mod body;
mod book;
mod figure;
mod page;
mod sheet;

use leptos::prelude::*;

use crate::ui::Lookup;
pub use book::book;
pub use page::page;
pub use sheet::sheet;

pub fn provide() {
    provide_context(Lookup::default());
    provide_context(sheet::WayBack::default());
}
