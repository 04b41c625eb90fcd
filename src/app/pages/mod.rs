//! One component for each route.

mod almanac;
mod design;
mod front;
mod new_game;
mod play;
mod table;

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::platform::site;
pub use almanac::AlmanacPage;
pub use design::DesignPage;
pub use play::Play;
pub use table::TablePage;

#[component]
pub fn Front() -> impl IntoView {
    let location = use_location();
    let is_new_game = Memo::new(move |_| location.hash.get().trim_start_matches('#') == "new");
    move || {
        if is_new_game.get() {
            view! { <new_game::NewGamePage /> }.into_any()
        } else {
            view! { <front::Home /> }.into_any()
        }
    }
}

/// A page that only has something to say.
#[component]
fn Notice(title: &'static str, children: Children) -> impl IntoView {
    site::set_title(title);
    view! {
        <main class="page">
            <front::Coast />
            <div class="column notice">
                <h1>{title}</h1>
                <p>{children()}</p>
                <a class="button primary" href=site::href("/")>"Go to the front page"</a>
            </div>
        </main>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    view! { <Notice title="Nothing but sea">"There is no page at this address."</Notice> }
}

/// Moves the focus to a new page's heading, as loading a page would.
fn arrive(title: &'static str) {
    site::set_title(title);
    request_animation_frame(|| {
        crate::platform::focus("h1");
    });
}
