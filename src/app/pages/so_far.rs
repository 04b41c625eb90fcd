//! The part of the review that a game shows in a sheet.

use leptos::prelude::*;

use crate::handle::GameHandle;
use crate::ui::{fetched, not_fetched_note, on_arrival};

fetched!(pages, fn review_so_far(game: GameHandle) => super::review::so_far(game));

pub fn so_far(game: GameHandle) -> impl IntoView {
    on_arrival(Box::pin(review_so_far(game)), not_fetched_note)
}
