//! Which page an address shows. Leptos's `<Routes>` would add 15 KB to the download for these few paths.

use leptos::ev::MouseEvent;
use leptos_router::hooks::use_location;

use super::{Front, NotFound, NotLoaded, Play};
use crate::almanac::SheetHost;
use crate::html::*;
use crate::parts::{self, when_loaded};
use crate::platform::site;

/// The route that a click on a link within the site asks for.
fn route_of(click: &MouseEvent) -> Option<String> {
    let wants_a_new_tab = click.meta_key() || click.ctrl_key() || click.shift_key() || click.alt_key();
    let link = event_target::<web_sys::Element>(click).closest("a[href^='/']:not([download])").ok()??;
    let route = link.get_attribute("href")?.strip_prefix(site::root())?.to_owned();
    (!wants_a_new_tab && !click.default_prevented()).then_some(route)
}

#[component]
pub fn Routes() -> Html {
    let (path, go) = (use_location().pathname, site::navigator());
    let route = memo(move || {
        let path = path.read();
        path.strip_prefix(site::root())
            .unwrap_or(&path)
            .trim_end_matches("index.html")
            .trim_matches('/')
            .to_owned()
    });
    // Without `<Routes>`, the router would never finish following a link to another path.
    let follow = move |click: MouseEvent| {
        if let Some(route) = route_of(&click) {
            click.prevent_default();
            go(&route);
        }
    };
    let page = |route: String| match route.as_str() {
        "" => Front(),
        "play" => Play(),
        "design" => when_loaded(parts::designer(), (), NotLoaded),
        "table" => when_loaded(parts::companion(), (), NotLoaded),
        "almanac" => when_loaded(parts::almanac_page(), (), NotLoaded),
        "review" => when_loaded(parts::review_page(), (), NotLoaded),
        _ => NotFound(),
    };
    html! {
        <div class="app" on:click=follow>
            <For each=move || [route.get()] key=String::clone children=page />
            <SheetHost />
        </div>
    }
}
