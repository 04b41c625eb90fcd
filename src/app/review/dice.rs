//! Checking the dice against their seed, and passing the game on.

use skerry_review::{Verdict, link, verify};

use super::Past;
use crate::almanac::{Topic, open_entry};
use crate::flow::Aside;
use crate::html::*;
use crate::panels::Fingerprint;
use crate::saves::export::export;
use crate::share::{ShareLink, address};
use crate::ui::{FileButtons, Icon};
use crate::words::{counted, sentence};

/// Whether all is well, and what was found.
fn finding(past: &Past) -> (bool, String) {
    match verify(past.timeline.record()) {
        Ok(Verdict::Matches { outcomes, unchecked: 0 }) => {
            (true, format!("All {outcomes} rolls and draws are the ones that the seed deals."))
        }
        Ok(Verdict::Matches { outcomes, unchecked }) => {
            let before = counted(unchecked as u32, "move");
            (
                true,
                format!(
                    "The {outcomes} rolls and draws since the seed took over are its own. The first {before} cannot be checked."
                ),
            )
        }
        Ok(Verdict::Differs { number, written, dealt }) => {
            (false, format!("Move {number} is “{written}”, but the seed deals “{dealt}”."))
        }
        Ok(Verdict::NoSeed) => {
            (false, "This game was played without a seed, so its dice cannot be checked.".into())
        }
        Err(error) => (false, sentence(error)),
    }
}

pub fn check(past: &Past) -> Html {
    let (record, is_over, open) = (past.timeline.record(), past.timeline.is_over(), open_entry());
    let has_seed = !is_over || record.seed_from.unwrap_or(0) < record.moves.len();
    html! {
        <h2>"Checking the dice"</h2>
        {match is_over.then(|| finding(past)) {
            Some((true, words)) => html! { <p class="finding"><Icon name="check" />{words}</p> },
            Some((false, words)) => html! { <p class="problem">{words}</p> },
            None => html! { <p>"The seed is shown, and every roll is checked against it, once the game is over."</p> },
        }}
        {record.seed.filter(|_| has_seed).map(|seed| html! { <Fingerprint seed is_over /> })}
        <button type="button" class="button" on:click=move |_| open(Topic::Slug("checkable-dice"))><Icon name="book" />"What this proves"</button>
    }
}

/// A link holds every secret, so only a finished game has one.
pub fn share(past: &Past, habits: Aside) -> Html {
    let record = past.timeline.record().clone();
    if !past.timeline.is_over() {
        return html! { <p>"A game can be shared once it is over."</p> };
    }
    html! {
        <h2>"Share this game"</h2>
        {match link::encode(&record) {
            Ok(code) => html! { <ShareLink address=address("/review/", &format!("r={code}")) of="game" /> },
            Err(error) => html! { <p class="quiet">{error.to_string()}</p> },
        }}
        <div class="button-row"><FileButtons label="Export as a file" hand_over=move |way| export(way, &record, &habits) /></div>
    }
}
