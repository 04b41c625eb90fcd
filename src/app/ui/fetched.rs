//! Parts of the app that are files of their own in a release, fetched when they are first shown.
//!
//! Leptos's `#[lazy]` panics when a file does not arrive, so this uses the fallible form of the macro beneath it.

use leptos::prelude::*;
use skerry_screen::t;

pub fn not_fetched_note() -> AnyView {
    view! { <p>{t!("front-not-fetched-note")}</p> }.into_any()
}

/// An `async fn` that fetches `$file`, and then draws `$view`. A debug build is not split.
macro_rules! fetched {
    ($file:ident, fn $name:ident($($given:ident: $kind:ty),*) => $view:expr) => {
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn $name($($given: $kind),*) -> Result<AnyView, leptos::wasm_split::SplitLoaderError> {
            Ok(untrack(|| $view.into_any()))
        }

        #[cfg(debug_assertions)]
        async fn $name($($given: $kind),*) -> Result<AnyView, leptos::wasm_split::SplitLoaderError> {
            Ok(untrack(|| $view.into_any()))
        }
    };
}

pub(crate) use fetched;
