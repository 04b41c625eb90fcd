//! The offer of a newer build. It is never taken unasked.

use crate::html::*;
use crate::platform::offline::Offline;
use crate::platform::storage;

#[component]
pub fn UpdateOffer() -> Html {
    let offline = Offline::get();
    // An update reloads the page, which would lose whatever is only in memory.
    let must_wait = memo(storage::has_unstored_work);
    Html::live(move || {
        offline.has_update().then(|| match must_wait.get() {
            true => html! { <p class="deleted" role="status">"A new version of Skerry is ready. It waits until everything is saved."</p> },
            false => html! {
                <p class="deleted" role="status">
                    "A new version of Skerry is ready."
                    <button type="button" class="button primary" on:click=move |_| offline.update()>"Update"</button>
                </p>
            },
        })
    })
}
