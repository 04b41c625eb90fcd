//! The controls under the thumb: what is asked, the means to answer it, and the main button.

mod auction;
mod bar;
mod cover;
mod hand;
mod market;
mod offer;
mod prompt;
mod results;
mod tray;

use leptos::prelude::*;
use skerry_screen::show::dock::Body;
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::platform::presses;
use crate::ui::Afresh;

fn drawn_whole(game: GameHandle, body: Memo<Body>) -> AnyView {
    match body.get() {
        Body::Cover(cover) => cover::cover(game, cover),
        Body::Builders(builders) => cover::builders(game, builders),
        Body::Auction(auction) => auction::auction(game, auction),
        Body::Offer(offer) => offer::offer(game, offer),
        Body::Results(results) => results::results(results),
        Body::Opening(opening, _) => (hand::opening(opening), tray::tray(game, body)).into_any(),
        Body::Market(_) | Body::Hand(..) => ().into_any(),
    }
}

#[component]
pub fn Dock(game: GameHandle) -> impl IntoView {
    let (body, seat) =
        (game.part(|screen| &screen.dock.body), game.part(|screen| &screen.dock.prompt.to.seat));
    let is_sending = Memo::new(move |_| game.is_sending());
    let kind = Memo::new(move |_| std::mem::discriminant(&*body.read()));
    let content = move || {
        // The bodies that most taps change follow `body` themselves, a card at a time.
        match body.get_untracked() {
            Body::Market(_) => market::market(game, body),
            Body::Hand(..) => (hand::hand(game, body), tray::tray(game, body)).into_any(),
            _ => (move || drawn_whole(game, body)).into_any(),
        }
    };
    // A bot, a hint or another window can change the dock under a finger that is already on its way.
    let (dock, main) =
        (NodeRef::<leptos::html::Section>::new(), game.part(|screen| &screen.dock.bar.main.label));
    Effect::watch(
        move || main.get(),
        move |_, _, _| dock.get_untracked().into_iter().for_each(|dock| presses::note_change(dock.into())),
        false,
    );
    view! {
        <section node_ref=dock class=move || format!("dock seat-{}{}", seat.get(), if is_sending.get() { " sending" } else { "" }) aria-label=t!("dock")>
            <prompt::PromptLine game />
            <div class="dock-body"><Afresh key=move || kind.get()>{content()}</Afresh></div>
            <bar::Bar game />
        </section>
    }
}
