//! The offer of a newer build. It is never taken unasked.

use crate::html::*;
use crate::platform::offline::Offline;

#[component]
pub fn UpdateOffer() -> Html {
    let offline = Offline::get();
    Html::live(move || {
        offline.has_update().then(|| html! {
            <p class="deleted" role="status">
                "A new version of Skerry is ready."
                <button type="button" class="button primary" on:click=move |_| offline.update()>"Update"</button>
            </p>
        })
    })
}
