//! The offer of a newer build. It is never taken unasked.

use leptos::prelude::*;

use crate::platform::offline::Offline;

#[component]
pub fn UpdateOffer() -> impl IntoView {
    let offline = Offline::get();
    move || {
        offline.has_update().then(|| view! {
            <p class="deleted" role="status">
                "A new version of Skerry is ready."
                <button type="button" class="button primary" on:click=move |_| offline.update()>"Update"</button>
            </p>
        })
    }
}
