//! Parts of the app that are files of their own in a release, fetched when they are first shown.
//!
//! Leptos's `#[lazy]` panics when a file does not arrive, so this uses the fallible form of the macro beneath it.

use std::cell::Cell;
use std::pin::Pin;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use skerry_screen::t;

use crate::platform::language;

pub struct NotFetched;

pub fn not_fetched_note() -> AnyView {
    view! { <p>{t!("front-not-fetched-note")}</p> }.into_any()
}

type Arrival = Pin<Box<dyn Future<Output = Result<AnyView, NotFetched>> + Send>>;

/// Shows a fetched view once it has come, and `otherwise` if it cannot. It is not generic, which saves kilobytes each time.
pub fn on_arrival(view: Arrival, otherwise: fn() -> AnyView) -> AnyView {
    Suspend::new(async move { view.await.unwrap_or_else(|_| otherwise()) }).into_any()
}

thread_local! {
    static UNDER_WAY: Cell<u32> = const { Cell::new(0) };
}

/// While there is one, the body has the class `fetching`, which shows that a press was heard.
pub struct Fetch(());

impl Fetch {
    pub fn begin() -> Self {
        Self::count(1);
        Self(())
    }

    /// Waits for the messages of the part in `file`. Those of the game's sheets came with the app.
    pub fn words_of(file: &'static str) -> impl Future<Output = Result<(), NotFetched>> + Send {
        SendWrapper::new(async move {
            if file == "sheets" { Ok(()) } else { language::complete().await.ok_or(NotFetched) }
        })
    }

    fn count(more: i32) {
        UNDER_WAY.set(UNDER_WAY.get().saturating_add_signed(more));
        if let Some(body) = document().body() {
            body.class_list().toggle_with_force("fetching", UNDER_WAY.get() > 0).ok();
        }
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        Self::count(-1);
    }
}

/// An `async fn` that fetches `$file`, and then draws `$view` or works out `$value`. Only a release is split.
macro_rules! fetched {
    ($file:ident, fn $name:ident($($given:ident: $kind:ty),*) => $view:expr) => {
        $crate::ui::fetched!($file, fn $name($($given: $kind),*) -> AnyView => $view.into_any());
    };
    ($file:ident, fn $name:ident($($given:ident: $kind:ty),*) -> $result:ty => $value:expr) => {
        async fn $name($($given: $kind),*) -> Result<$result, $crate::ui::NotFetched> {
            #[cfg(is_split)]
            #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = ::leptos::wasm_split)]
            fn $name($($given: $kind),*) -> Result<$result, leptos::wasm_split::SplitLoaderError> {
                Ok(leptos::prelude::untrack(|| $value))
            }
            #[cfg(not(is_split))]
            async fn $name($($given: $kind),*) -> Result<$result, leptos::wasm_split::SplitLoaderError> {
                Ok(leptos::prelude::untrack(|| $value))
            }
            let _fetch = $crate::ui::Fetch::begin();
            $crate::ui::Fetch::words_of(stringify!($file)).await?;
            $name($($given),*).await.map_err(|_| $crate::ui::NotFetched)
        }
    };
}

pub(crate) use fetched;
