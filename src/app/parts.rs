//! The parts of the app that a first game does not need. `scripts/build` puts each in a file of its own, which is
//! fetched when it is first asked for.

use leptos::task::spawn_local;

use crate::html::*;

/// A part could not be fetched.
#[derive(Clone, Copy)]
pub struct Unreachable;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for Unreachable {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Each line makes an `async fn` that fetches a part, and gives one of the functions in it.
macro_rules! parts {
    ($($part:ident::$name:ident: $kind:ty = $function:expr;)*) => {$(
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        pub fn $name() -> Result<$kind, Unreachable> {
            Ok($function)
        }

        #[cfg(not(feature = "split"))]
        pub async fn $name() -> Result<$kind, Unreachable> {
            Ok($function)
        }
    )*};
}

parts! {
    tools::designer: fn(()) -> Html = |()| crate::pages::DesignPage();
    tools::companion: fn(()) -> Html = |()| crate::pages::TablePage();
    tools::board_link: fn(crate::handle::GameHandle) -> Html = crate::panels::board_link;
    review::review_page: fn(()) -> Html = |()| crate::review::ReviewPage();
    review::luck_so_far: fn(crate::handle::GameHandle) -> Html = crate::review::so_far;
    knights::knights_screen: fn(crate::handle::GameHandle) -> Html = crate::panels::knights::screen;
    sheets::sheet: fn((crate::handle::GameHandle, crate::panels::OpenSheet, crate::panels::Sheet)) -> Html = crate::panels::sheets::body;
    sheets::side: fn((crate::handle::GameHandle, crate::panels::Sheet)) -> Html = crate::panels::sheets::side;
    sheets::preferences: fn(()) -> Html = |()| crate::settings::Preferences();
    sheets::importer: fn(&[u8]) -> crate::saves::import::Outcome = crate::saves::import::import;
    bots::bots: fn(&str) -> String = skerry_worker::respond;
    almanac::almanac_page: fn(()) -> Html = |()| crate::pages::AlmanacPage();
    almanac::almanac_sheet: fn(crate::almanac::Topic) -> Html = crate::almanac::sheet;
}

/// The view that `part` makes of `given`, once it has arrived.
pub fn when_loaded<T: Copy + 'static>(
    part: impl Future<Output = Result<fn(T) -> Html, Unreachable>> + 'static,
    given: T,
    otherwise: fn() -> Html,
) -> Html {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(Some(part.await)) });
    Html::live(move || match loaded.get() {
        Some(part) => untrack(|| part.map_or_else(|_| otherwise(), |draw| draw(given))),
        None => Loading(),
    })
}

/// It shows only once the wait is long enough to be noticed.
#[component]
fn Loading() -> Html {
    html! { <span class="loading" role="img" aria-label="Loading" aria-busy="true"></span> }
}

pub const NOT_LOADED: &str = "This part of Skerry could not be fetched. Go online, and load the page again.";
