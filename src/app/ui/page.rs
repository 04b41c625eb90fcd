//! What whole pages share.

use leptos::prelude::*;
use skerry_screen::t;

use super::Icon;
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

/// A page's heading, after the way back to a route.
#[component]
pub fn PageBar(title: String, #[prop(default = "/")] back: &'static str) -> impl IntoView {
    let label = t!(if back == "/" { "ui-to-front-page" } else { "ui-back" });
    view! {
        <header class="page-bar">
            <a class="icon-button" href=site::href(back) aria-label=label><Icon name="back" /></a>
            <h1 tabindex="-1">{title}</h1>
        </header>
    }
}

/// Moves the focus to a new page's heading, as loading a page would.
pub fn arrive(title: String) {
    site::set_title(&title);
    request_animation_frame(|| _ = focus("h1"));
}
