//! The line that says whose move it is and what is wanted, and the smaller line under it.

mod asks;
mod news;
mod preview;
mod realm_asks;

use skerry_engine::{Event, Phase, Refusal, Role, Seat};
use skerry_table::Terms;

use super::atoms::{Named, Part, SLOT, with_pictures};
use crate::choices::Intent;
use crate::moment::{Moment, Step};
use crate::t;
use crate::words::{in_a_row, place_name};
use news::{commentary, news, news_or};
pub(super) use preview::weighed_income;

/// About as many letters as two lines of the detail hold on the narrowest phone.
const TWO_LINES: usize = 105;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The seat that is addressed, with the words before and after its name.
    pub to: Named,
    pub before: String,
    pub after: String,
    pub detail: Vec<Part>,
    pub is_warning: bool,
    /// Whether the detail is kept to two lines.
    pub is_clamped: bool,
    /// Whether the detail is news that would not fit, of which the log has the rest.
    pub is_cut_short: bool,
    /// The rule that the warning is about.
    pub refusal: Option<Refusal>,
}

fn addressed(now: &Moment<'_>) -> Seat {
    match (now.step, now.public.phase()) {
        (Step::Counter(rival), _) => rival,
        (_, Phase::Over { winners, .. }) => {
            now.public.order().iter().copied().find(|&seat| winners.contains(seat)).unwrap_or(now.actor)
        }
        _ => now.actor,
    }
}

/// The headline, with a slot for the name, and what goes under it unless there is more to say.
fn lines(now: &Moment<'_>, seat: Seat) -> (String, String) {
    let (id, hint) = match (now.step, now.public.phase()) {
        (Step::Cover, _) if is_back_from_an_offer(now) => ("head-back", news_or(now, t!("all-hidden"))),
        (Step::Cover, _) => ("head-pass", cover_hint(now)),
        (_, Phase::Over { winners, deadlock: true }) => {
            (if winners.len() > 1 { "head-shares" } else { "head-outlasts" }, t!("deadlock"))
        }
        (Step::Over, _) => ("head-wins", t!("won-with", count = now.public.score(seat).total)),
        (Step::Waiting, _) => ("head-playing", commentary(now)),
        (Step::Offer, _) if !now.is_here(seat) && !now.is_asked_about_the_offer() => {
            ("head-offer", String::new())
        }
        (Step::Offer, _) if !now.is_here(seat) => ("head-offer", t!("offer-answer")),
        (Step::Offer, _) if now.takers().is_empty() => {
            match (now.unanswered().is_empty(), now.sights.is_offer_public()) {
                (true, _) => ("head-offer", t!("offer-no-takers")),
                (_, true) => ("head-offer", t!("offer-anyone")),
                _ => ("head-offer", String::new()),
            }
        }
        (Step::Builders, _) => ("head-builders", t!("builders-how")),
        _ => {
            let (ask, hint) = realm_asks::ask(now).unwrap_or_else(|| asks::ask(now));
            return (t!("head-ask", name = SLOT, ask), hint);
        }
    };
    (t!(id, name = SLOT), hint)
}

impl Prompt {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (seat, step, notes) = (addressed(now), now.step, now.notes);
        let (headline, hint) = lines(now, seat);
        let (before, after) = headline.split_once(SLOT).unwrap_or(("", &headline));
        let mut is_cut_short = false;
        let mut detail = match (&notes.warning, &notes.remark) {
            _ if let Some(peeker) = now.custody.peeking => holdings(now, peeker),
            (Some(warning), _) => vec![Part::Text(warning.text.clone())],
            (_, Some(remark)) => vec![Part::Text(remark.clone())],
            // The answers have taken the place of the hand.
            _ if let Some(person) =
                now.viewer.filter(|_| step == Step::Offer && has_lost_sight_of_the_hand(now, seat)) =>
            {
                holdings(now, person)
            }
            _ if let Some(preview) = preview::preview(now) => preview,
            _ if step == Step::Waiting => vec![Part::Echo(hint)],
            _ => {
                is_cut_short = hint.len() > TWO_LINES
                    && matches!(step, Step::Roll | Step::NumberCard | Step::Act)
                    && now.choices.intent == Intent::None;
                vec![if hint == news(now) { Part::Echo(hint) } else { Part::Text(hint) }]
            }
        };
        detail.extend(unseen_detail(now).filter(|_| notes.warning.is_none()).map(Part::Spoken));
        let warning = notes.warning.as_ref().filter(|_| now.custody.peeking.is_none());
        Self {
            to: Named::of(now, seat),
            before: before.to_owned(),
            after: after.to_owned(),
            detail,
            is_warning: warning.is_some(),
            is_clamped: is_cut_short || step == Step::Waiting,
            is_cut_short,
            refusal: warning.and_then(|warning| warning.refusal),
        }
    }
}

/// What a sighted player takes from the board or the dock. Among people, no hand is read out unasked.
fn unseen_detail(now: &Moment<'_>) -> Option<String> {
    Some(match now.step {
        Step::Offer => {
            let Terms { give, take } = now.sights.offer()?.terms;
            let id = match (give.is_empty(), take.is_empty()) {
                (true, true) => "said-asks",
                (true, _) => "said-wants",
                (_, true) => "said-offers",
                _ => "said-gives",
            };
            t!(id, give, take)
        }
        Step::Trade | Step::Bank | Step::Counter(_) => {
            t!("said-hand", cards = now.hand_of(now.sole_seat()?).filter(|hand| !hand.is_empty())?)
        }
        _ => {
            t!("said-place", place = place_name(now.public, now.notes.remark.as_ref().and(now.choices.spot)?))
        }
    })
}

fn has_lost_sight_of_the_hand(now: &Moment<'_>, proposer: Seat) -> bool {
    let is_weighing_answers = !now.takers().is_empty() && now.is_here(proposer);
    is_weighing_answers || !now.sights.is_all_here() && !now.is_asked_about_the_offer()
}

fn holdings(now: &Moment<'_>, seat: Seat) -> Vec<Part> {
    let hand = now.hand_of(seat).unwrap_or_default();
    let id = if hand.is_empty() { "hold-nothing" } else { "hold" };
    with_pictures(
        &t!(id, who = SLOT, cards = super::atoms::SECOND_SLOT),
        &[&[Part::Seat(Named::of(now, seat))], &[Part::Cards(hand)]],
    )
}

/// Whether the cover is down only because an offer was on the table.
fn is_back_from_an_offer(now: &Moment<'_>) -> bool {
    now.choices.withdrawn.is_some()
        || now.fresh_events().any(|event| matches!(event, Event::Traded { with: Some(_), .. }))
}

fn cover_hint(now: &Moment<'_>) -> String {
    match (now.public.phase(), now.public.role()) {
        (Phase::Discard { .. }, _) => {
            in_a_row([news(now), t!("cover-discard", count = now.public.discard_owed(now.actor))])
        }
        (Phase::Knights(_), _) if let Some((ask, _)) = realm_asks::ask(now) => {
            in_a_row([news(now), t!("cover-next", ask = ask.trim_end_matches('?'))])
        }
        (Phase::Robber, _) => t!("cover-robber"),
        (Phase::Picking { .. }, _) => t!("cover-picking"),
        (Phase::Gold { .. }, _) => t!("cover-gold"),
        (_, Role::Partner) => t!("cover-partner"),
        _ => t!("all-hidden"),
    }
}
