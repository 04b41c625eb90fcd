//! Where a review was opened from, and so where it leads.

use leptos::prelude::*;
use skerry_engine::Seats;
use skerry_screen::t;

use crate::platform::site;
use crate::saves::rooms::RoomSlot;
use crate::saves::{Save, Slot, rematch};
use crate::ui::Icon;

#[derive(Clone)]
pub struct Origin {
    pub way_back: ViewFn,
    /// Above the tabs, and above a second try.
    pub news: ViewFn,
    pub on_rematch: Option<Callback<()>>,
    /// The reader's own, if the review is shown within a room.
    pub seats_in_a_room: Option<Seats>,
}

impl Origin {
    pub(super) fn at(route: &str) -> Self {
        let href = site::href(route);
        let way_back = move || view! { <a class="icon-button" href=href.clone() aria-label=t!("ui-back")><Icon name="back" /></a> };
        Self { way_back: way_back.into(), news: ViewFn::default(), on_rematch: None, seats_in_a_room: None }
    }

    /// A room's next game is its host's to start.
    pub(super) fn of_save(slot: &Slot, save: &Save) -> Self {
        if let Some(room) = RoomSlot::with_game(slot) {
            return Self::at(&room.route());
        }
        let (next, habits) = (rematch(save.game.record()), save.sitting.habits());
        let (go, played) = (site::navigator(), slot.clone());
        // The finished game's own screen says why there can be none.
        let start =
            move |()| go(&Slot::create(next.clone(), habits.clone()).as_ref().unwrap_or(&played).route());
        Self { on_rematch: save.is_over().then(|| Callback::new(start)), ..Self::at(&slot.route()) }
    }
}
