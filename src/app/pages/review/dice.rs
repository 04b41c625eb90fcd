//! Checking the dice against their seed, and passing the game on.

use leptos::prelude::*;
use skerry_review::{Verdict, link, verify};
use skerry_screen::t;
use skerry_screen::words::record_error_words;
use skerry_screen::words::sentence;

use super::past::Past;
use crate::faults::game_link_words;
use crate::panels::Fingerprint;
use crate::saves::Sitting;
use crate::saves::export::export;
use crate::share::{ShareLink, address};
use crate::ui::{FileButtons, Icon, Topic, open_entry};

/// Whether all is well, and what was found.
fn finding(past: &Past) -> (bool, String) {
    match verify(past.timeline.record()) {
        Ok(Verdict::Matches { outcomes, unchecked: 0 }) => (true, t!("review-all-match", outcomes)),
        Ok(Verdict::Matches { outcomes, unchecked }) => {
            (true, t!("review-later-ones-match", outcomes, count = unchecked))
        }
        Ok(Verdict::Differs { number, written, dealt }) => {
            (false, t!("review-differs", number, written, dealt))
        }
        Ok(Verdict::NoSeed) => (false, t!("review-no-seed")),
        Err(error) => (false, sentence(record_error_words(error))),
    }
}

pub fn check(past: &Past) -> impl IntoView + use<> {
    let (record, is_over, open) = (past.timeline.record(), past.timeline.is_over(), open_entry());
    let has_seed = !is_over || record.seed_from.unwrap_or(0) < record.moves.len();
    view! {
        <h2>{t!("review-checking-the-dice")}</h2>
        {match is_over.then(|| finding(past)) {
            Some((true, words)) => view! { <p class="finding"><Icon name="check" />{words}</p> }.into_any(),
            Some((false, words)) => view! { <p class="problem">{words}</p> }.into_any(),
            None => view! { <p>{t!("review-seed-later")}</p> }.into_any(),
        }}
        {record.seed.filter(|_| has_seed).map(|seed| view! { <Fingerprint code=seed.fingerprint() seed=is_over.then_some(seed) /> })}
        <button type="button" class="button" on:click=move |_| open(Topic::Slug("checkable-dice"))><Icon name="book" />{t!("review-what-this-proves")}</button>
    }
}

/// A link holds every secret, so only a finished game has one.
pub fn share(past: &Past, sitting: Sitting) -> AnyView {
    let record = past.timeline.record().clone();
    if !past.timeline.is_over() {
        return view! { <p>{t!("review-share-later")}</p> }.into_any();
    }
    view! {
        <h2>{t!("review-share-this-game")}</h2>
        {match link::encode(&record) {
            Ok(code) => view! { <ShareLink address=address("/review/", &format!("r={code}")) of="game" /> }.into_any(),
            Err(error) => view! { <p class="quiet">{game_link_words(error)}</p> }.into_any(),
        }}
        <div class="button-row"><FileButtons label=t!("review-export-as-a-file") hand_over=move |way| export(way, &record, &sitting) /></div>
    }.into_any()
}
