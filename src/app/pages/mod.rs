//! One component for each route.

mod almanac;
mod design;
mod front;
mod new_game;
mod play;
mod routes;
mod table;

use leptos_router::hooks::use_location;

use crate::html::*;
use crate::platform::site;
pub use almanac::AlmanacPage;
pub use design::DesignPage;
use play::Play;
pub use routes::Routes;
pub use table::TablePage;

#[component]
pub fn Front() -> Html {
    let location = use_location();
    let is_new_game = memo(move || site::fragment(&location.hash.get()) == "new");
    Html::live(move || {
        if is_new_game.get() {
            html! { <new_game::NewGamePage /> }
        } else {
            html! { <front::Home /> }
        }
    })
}

/// A page that only has something to say.
#[component]
pub fn Notice(title: &'static str, children: Html) -> Html {
    site::set_title(title);
    html! {
        <main class="page">
            <front::Coast />
            <div class="column notice">
                <h1>{title}</h1>
                <p>{children}</p>
                <a class="button primary" href=site::href("/")>"Go to the front page"</a>
            </div>
        </main>
    }
}

#[component]
pub fn NotFound() -> Html {
    html! { <Notice title="Nothing but sea">"There is no page at this address."</Notice> }
}

#[component]
pub fn NotLoaded() -> Html {
    html! { <Notice title="Becalmed">{crate::parts::NOT_LOADED}</Notice> }
}

/// Moves the focus to a new page's heading, as loading a page would.
pub fn arrive(title: &'static str) {
    site::set_title(title);
    on_next_frame(|| {
        crate::platform::focus("h1");
    });
}
