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

/// A button that asks before it acts.
#[component]
pub fn SureButton(label: String, question: String, #[prop(into)] on_sure: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let press = move |_| if is_asking.get_untracked() { on_sure.run(()) } else { is_asking.set(true) };
    view! { <button type="button" class="button danger" on:click=press>{move || if is_asking.get() { question.clone() } else { label.clone() }}</button> }
}
