//! What a room's pages share before there is a game.

use leptos::prelude::*;
use skerry_screen::t;

use crate::platform::site;
use crate::ui::{Icon, arrive};

#[component]
pub fn Frame(title: String, children: Children) -> impl IntoView {
    arrive(title.clone());
    view! {
        <main class="page room">
            <header class="page-bar">
                <a class="icon-button" href=site::href("/") aria-label=t!("ui-to-front-page")><Icon name="back" /></a>
                <h1 tabindex="-1">{title}</h1>
            </header>
            {children()}
        </main>
    }
}
