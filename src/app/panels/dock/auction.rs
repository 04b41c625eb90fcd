//! The turn-order auction's line of markers.

use leptos::prelude::*;
use skerry_screen::show::dock::{Auction, Position};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, each, marks, open_row, pile};
use crate::ui::Cards;

pub fn auction(game: GameHandle, Auction { positions, bribes, row }: Auction) -> AnyView {
    let position = |Position { button, number, seats, bribes }: Position| {
        view! {
            <CommandButton game class="tool position" button>
                <b data-badge-text=number></b><span class="markers">{marks(seats)}</span><Cards cards=bribes />
            </CommandButton>
        }
    };
    let heading = (!bribes.is_empty()).then(|| view! { <span class="terms-name">{t!("bribe")}</span> });
    view! {
        <div class="tray positions" role="group" aria-label=t!("positions")>{each(positions, position)}</div>
        <div class="tray">{heading}{each(bribes, |bribe| pile(game, "bare pile", false, bribe))}{open_row(game, row)}</div>
    }.into_any()
}
