//! Keeping the keyboard's focus on whatever is asked for.

use crate::flow::Step;
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::{find, focus};

const PLACES: &str = ".target[tabindex='0']";
const CHOICES: &str = ".dock-body button:not(.off)";

/// It moves when its control has left the page, or has nothing more to do.
pub fn keep_focus(game: GameHandle) {
    let asked = game.memo(|flow| (flow.beat(), flow.intent(), flow.step(), flow.is_asking_for_place()));
    on_next_frame(|| _ = focus("h1"));
    effect(move || {
        let (.., step, wants_place) = asked.get();
        on_next_frame(move || {
            let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            let wants_cards =
                matches!(step, Step::Trade | Step::Bank | Step::Counter(_)) || step.picks_cards();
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
