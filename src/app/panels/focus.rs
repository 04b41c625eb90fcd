//! Keeping the keyboard's focus on whatever is asked for.

use leptos::prelude::*;
use skerry_screen::Sheet;
use skerry_screen::show::Wanted;

use crate::handle::GameHandle;
use crate::platform::{find, focus};

const PLACES: &str = ".target[tabindex='0']";
const CHOICES: &str = ".dock-body button:not(.off)";

/// It moves when its control has left the page, or has nothing more to do.
pub fn keep_focus(game: GameHandle, sheet: RwSignal<Option<Sheet>>) {
    let wanted = game.part(|screen| &screen.wanted);
    request_animation_frame(|| _ = focus("h1"));
    Effect::new(move || {
        game.track();
        sheet.track();
        let Wanted { is_a_place: wants_place, is_cards: wants_cards, .. } = wanted.get();
        request_animation_frame(move || {
            let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");

            // Someone who picks a tool by keyboard wants its places next, and after Trade the cards.
            let is_spent = find(".main-action.off:focus-visible").is_some()
                || (wants_place && find(".tool:not(.option):focus-visible").is_some())
                || (wants_cards && find(".bar :focus-visible").is_some());
            if is_lost || is_spent {
                _ = (wants_place && focus(PLACES))
                    || (wants_cards && focus(CHOICES))
                    || focus(".main-action");
            }
        });
    });
}
