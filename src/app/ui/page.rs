//! What whole pages share.

use leptos::prelude::*;
use skerry_screen::t;

use crate::platform::{focus, site};

#[component]
pub fn Coast() -> impl IntoView {
    view! {
        <svg class="coast" viewBox="-190 -140 380 236" preserveAspectRatio="xMidYMax meet" aria-hidden="true"><use href="#coast" /></svg>
    }
}

/// A page that only has something to say.
#[component]
pub fn Notice(title: String, children: Children) -> impl IntoView {
    site::set_title(&title);
    view! {
        <main class="page">
            <Coast />
            <div class="column notice">
                <h1>{title}</h1>
                <p>{children()}</p>
                <a class="button primary" href=site::href("/")>{t!("ui-go-to-front-page")}</a>
            </div>
        </main>
    }
}

/// Moves the focus to a new page's heading, as loading a page would.
pub fn arrive(title: String) {
    site::set_title(&title);
    request_animation_frame(|| _ = focus("h1"));
}
