//! The controls under the thumb: what is asked, the means to answer it, and the main button.

mod auction;
mod bar;
mod cover;
mod ending;
mod hand;
mod offer;
mod prompt;
mod trade;
mod tray;

use leptos::prelude::*;

use super::OpenSheet;
use crate::flow::{Command, Flow, Step};
use crate::handle::GameHandle;

/// What fills the dock between the prompt and the bar.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Body {
    Own(Step),
    Opening,
    Hand,
}

fn body(flow: &Flow) -> Body {
    use Step::{Auction, Bank, Builders, Counter, Cover, Offer, Over, Trade};
    match flow.step() {
        step @ (Cover | Builders | Auction | Trade | Bank | Offer | Counter(_) | Over) => Body::Own(step),
        _ if flow.is_opening() => Body::Opening,
        _ => Body::Hand,
    }
}

/// A button that sends a command. If that is a warning it looks off, and a tap says why.
#[component]
fn CommandButton(
    game: GameHandle,
    #[prop(into)] command: Signal<Command>,
    #[prop(into)] class: String,
    #[prop(into, optional)] label: MaybeProp<String>,
    #[prop(into, optional)] is_pressed: MaybeProp<bool>,
    children: Children,
) -> impl IntoView {
    let why_not = move || command.read().why_not();
    view! {
        <button
            type="button"
            class=class
            class:off=move || why_not().is_some()
            aria-label=move || label.get()
            aria-description=why_not
            title=why_not
            aria-pressed=move || is_pressed.get().map(|is_pressed| is_pressed.to_string())
            on:click=move |_| game.run(command.get_untracked())
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Dock(game: GameHandle, sheet: OpenSheet) -> impl IntoView {
    let body = game.memo(body);
    let seat = game.memo(Flow::addressed);
    let content = move || match body.get() {
        Body::Own(Step::Cover) => view! { <cover::Cover game /> }.into_any(),
        Body::Own(Step::Builders) => view! { <cover::Builders game /> }.into_any(),
        Body::Own(Step::Auction) => view! { <auction::Auction game /> }.into_any(),
        Body::Own(Step::Trade) => {
            view! { <trade::Partners game /> <trade::Composer game rival=None /> }.into_any()
        }
        Body::Own(Step::Bank) => view! { <trade::Partners game /> <trade::Bank game /> }.into_any(),
        Body::Own(Step::Counter(rival)) => view! { <trade::Composer game rival=Some(rival) /> }.into_any(),
        Body::Own(Step::Offer) => view! { <offer::OnTheTable game /> }.into_any(),
        Body::Own(_) => view! { <ending::Results game /> }.into_any(),
        Body::Opening => view! { <hand::OpeningOrder game /> <tray::Tray game /> }.into_any(),
        Body::Hand => view! { <hand::HandRow game sheet /> <tray::Tray game /> }.into_any(),
    };
    view! {
        <section class=move || format!("dock seat-{}", seat.get()) aria-label="Your move">
            <prompt::PromptLine game />
            <div class="dock-body">{content}</div>
            <bar::Bar game />
        </section>
    }
}
