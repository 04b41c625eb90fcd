//! The offer of a newer build. It is never taken unasked.

use leptos::prelude::*;
use skerry_screen::t;

use crate::platform::offline::Offline;
use crate::platform::storage;

#[component]
pub fn UpdateOffer() -> impl IntoView {
    let offline = Offline::get();
    // An update reloads the page, which would lose whatever is only in memory.
    let must_wait = Memo::new(|_| storage::has_unstored_work());
    move || {
        offline.has_update().then(|| match must_wait.get() {
            true => view! { <p class="deleted" role="status">{t!("ui-update-waits")}</p> }.into_any(),
            false => view! {
                <p class="deleted" role="status">
                    {t!("ui-update-ready")}
                    <button type="button" class="button primary" on:click=move |_| offline.update()>{t!("ui-update")}</button>
                </p>
            }.into_any(),
        })
    }
}
