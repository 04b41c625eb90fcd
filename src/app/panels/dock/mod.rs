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

pub(super) use tray::Price;

use super::OpenSheet;
use crate::flow::{Command, Flow, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::presses;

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
        Step::Waiting if flow.is_bidding() => Body::Own(Auction),
        _ if flow.is_opening() => Body::Opening,
        _ if flow.viewer().is_none() => Body::Own(Step::Waiting),
        _ => Body::Hand,
    }
}

/// A button that sends a command. If that is a warning it looks off, and a tap says why.
#[component]
pub(super) fn CommandButton(
    game: GameHandle,
    #[prop(into)] command: Signal<Command>,
    #[prop(into)] class: String,
    #[prop(into, optional)] label: Signal<Option<String>>,
    #[prop(into, optional)] is_pressed: Signal<Option<bool>>,
    /// Whether it adds or takes one card at a time, and so takes quick taps.
    #[prop(optional)]
    repeats: bool,
    children: Html,
) -> Html {
    let why_not = move || command.read().why_not();
    html! {
        <button
            type="button"
            class=class
            data-repeats=repeats
            class:off=move || why_not().is_some()
            aria-label=move || label.get()
            aria-description=why_not
            title=why_not
            aria-pressed=move || is_pressed.get().map(|is_pressed| is_pressed.to_string())
            on:click=move |_| game.run(command.get_untracked())
        >
            {children}
        </button>
    }
}

#[component]
pub fn Dock(game: GameHandle, sheet: OpenSheet) -> Html {
    let body = game.memo(body);
    let seat = game.memo(Flow::addressed);
    let content = move || match body.get() {
        Body::Own(Step::Cover | Step::Waiting) => html! { <cover::Cover game /> },
        Body::Own(Step::Builders) => html! { <cover::Builders game /> },
        Body::Own(Step::Auction) => html! { <auction::Auction game /> },
        Body::Own(Step::Trade) => html! { <trade::Composer game rival=None /> },
        Body::Own(Step::Bank) => html! { <trade::Bank game /> },
        Body::Own(Step::Counter(rival)) => html! { <trade::Composer game rival=Some(rival) /> },
        Body::Own(Step::Offer) => html! { <offer::OnTheTable game /> },
        Body::Own(_) => html! { <ending::Results game /> },
        Body::Opening => html! { <hand::OpeningOrder game /> <tray::Tray game sheet /> },
        Body::Hand => html! { <hand::HandRow game sheet /> <tray::Tray game sheet /> },
    };
    // A bot, a hint or another window can change the dock under a finger that is already on its way.
    let (dock, main) = (NodeRef::<leptos::html::Section>::new(), game.memo(|flow| flow.main_action().label));
    watch(
        move || main.read(),
        move || dock.get().into_iter().for_each(|dock| presses::note_change(dock.into())),
    );
    html! {
        <section node_ref=dock class=move || format!("dock seat-{}", seat.get()) aria-label="Your move">
            <prompt::PromptLine game sheet />
            <div class="dock-body">{content}</div>
            <bar::Bar game />
        </section>
    }
}
