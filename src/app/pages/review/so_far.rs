//! The part of the review that can be opened in mid-game.

use leptos::prelude::*;
use skerry_engine::Game;

use super::past::Past;
use super::{ledger, luck};
use crate::handle::GameHandle;

/// The rolls, the luck and the ledger so far, all of which is public.
pub fn so_far(game: GameHandle) -> AnyView {
    let replay =
        |host: &skerry_screen::Host| Game::new(host.table().record().clone(), skerry_engine::Seed([0; 32]));
    let Some(Ok(copy)) = untrack(|| game.with_host(replay)) else {
        return ().into_any();
    };
    let past = Past::of(&copy);
    view! { <div class="charts">{luck::luck(&past)}{luck::rolls(&past)}{ledger::ledger(&past)}</div> }
        .into_any()
}
