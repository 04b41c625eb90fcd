//! What a room's pages share before there is a game.

use leptos::prelude::*;

use crate::ui::{PageBar, arrive};

#[component]
pub fn Frame(title: String, children: Children) -> impl IntoView {
    arrive(title.clone());
    view! {
        <main class="page room">
            <PageBar title />
            {children()}
        </main>
    }
}
