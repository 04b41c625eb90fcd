//! The almanac's entries, on their own page or in a sheet over any other.

mod body;
mod figure;
mod sheet;

use skerry_engine::knights::Progress;
use skerry_engine::{DevCard, Preset, Refusal};

use crate::html::*;
use crate::parts::{self, NOT_LOADED, when_loaded};
use crate::ui::Dialog;
pub use body::Body;
pub use sheet::sheet;

/// What to look up. Naming it does not need the almanac, which is fetched only when it is opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Slug(&'static str),
    /// How to play a game, to a number of points.
    Game(Preset, u8),
    Refusal(Refusal),
    Card(DevCard),
    Progress(Progress),
}

#[derive(Clone, Copy, Default)]
struct Asked(RwSignal<Option<Topic>>);

/// The route that a sheet was left from for the whole almanac.
#[derive(Clone, Copy, Default)]
pub struct WayBack(pub StoredValue<Option<String>>);

/// A function that opens an entry over the present page.
pub fn open_entry() -> impl Fn(Topic) + Copy + Send + Sync {
    let Asked(asked) = use_context().unwrap_or_default();
    move |topic| asked.set(Some(topic))
}

fn close_entry() -> impl Fn() + Copy {
    let Asked(asked) = use_context().unwrap_or_default();
    move || asked.set(None)
}

pub fn provide() {
    provide_context(Asked::default());
    provide_context(WayBack::default());
}

/// Where [`open_entry`] opens its sheet.
#[component]
pub fn SheetHost() -> Html {
    let Asked(asked) = use_context().unwrap_or_default();
    let otherwise = || html! { <Dialog title="Almanac" on_close=close_entry()><p>{NOT_LOADED}</p></Dialog> };
    Html::live(move || asked.get().map(|topic| when_loaded(parts::almanac_sheet(), topic, otherwise)))
}
