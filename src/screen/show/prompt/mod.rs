//! The line that says whose move it is and what is wanted, and the smaller line under it.

mod asks;
mod news;
mod preview;
mod realm_asks;

use skerry_engine::{Event, Phase, Role, Seat};
use skerry_table::{Answer, Offer, Terms};

use super::Sides;
use super::atoms::{Button, Named, Part, SLOT, with_pictures};
use crate::choices::Intent;
use crate::command::{Command, Sheet, Topic};
use crate::moment::{Moment, Step};
use crate::notes::Warning;
use crate::t;
use crate::ways::bank_price;
use crate::words::{in_a_row, place_name, refusal_among, resigner, sentence};
use news::{commentary, news, news_or};
pub(super) use preview::{preview, weighed_income};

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
    /// The small button beside the detail.
    pub aside: Option<Button>,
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
        (Step::Over, _) if let Some(quitter) = resigner(now.events()) => {
            ("head-wins", t!("won-by-resignation", name = now.name(quitter)))
        }
        (Step::Over, _) => ("head-wins", t!("won-with", count = now.public.score(seat).total)),
        (Step::Waiting, Phase::Discard { .. }) => ("head-discarding", commentary(now)),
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
            (Some(warning), _) => complaint(now, warning),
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
                is_cut_short = hint.chars().count() > TWO_LINES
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
            aside: aside(now, warning, is_cut_short),
        }
    }
}

fn complaint(now: &Moment<'_>, warning: &Warning) -> Vec<Part> {
    let price =
        warning.remedy.and_then(|terms| bank_price(now.own, terms).ok().filter(|&price| price == terms.give));
    let text = warning
        .refusal
        .map_or_else(|| warning.text.clone(), |why| sentence(refusal_among(why, &|seat| now.name(seat))));
    vec![Part::Text(in_a_row([text].into_iter().chain(price.map(|price| t!("bank-would-take", price)))))]
}

fn aside(now: &Moment<'_>, warning: Option<&Warning>, is_cut_short: bool) -> Option<Button> {
    let (id, command) = match (warning.and_then(|warning| warning.refusal), now.step) {
        (Some(refusal), _) => ("why", Command::read(Topic::Refusal(refusal))),
        (_, Step::Trade | Step::Counter(_)) if now.choices.draft != Terms::default() => {
            ("clear", Command::Draft(Terms::default()))
        }
        (_, Step::Trade) => ("last-offer", Command::Draft(*now.notes.last_offers.get(&now.actor)?)),
        _ => is_cut_short.then_some(("more", Command::open(Sheet::Log)))?,
    };
    Some(Button::new(t!(id), command))
}

/// What a sighted player takes from the board or the dock. Among people, no hand is read out unasked.
fn unseen_detail(now: &Moment<'_>) -> Option<String> {
    Some(match now.step {
        Step::Offer => spoken_terms(now, now.sights.offer()?),
        Step::Trade | Step::Counter(_) => {
            t!("said-hand", cards = now.hand_of(now.sole_seat()?).filter(|hand| !hand.is_empty())?)
        }
        _ => {
            t!("said-place", place = place_name(now.public, now.notes.remark.as_ref().and(now.choices.spot)?))
        }
    })
}

/// Those that the main button would agree to.
fn spoken_terms(now: &Moment<'_>, offer: &Offer) -> String {
    match now.takers()[..] {
        [rival]
            if now.is_here(now.public.active())
                && let Some(&Answer::Counter(terms)) = offer.answers.get(&rival) =>
        {
            Sides::of_a_counter(now, rival, terms)
        }
        _ => Sides::of_the_offer(now, offer.terms),
    }
    .spoken()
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
            in_a_row([news(now), t!("cover-next", ask = ask.trim_matches(['¿', '?', '\u{a0}']))])
        }
        (Phase::Robber, _) => t!("cover-robber"),
        (Phase::Picking { .. }, _) => t!("cover-picking"),
        (Phase::Gold { .. }, _) => t!("cover-gold"),
        (_, Role::Partner) => t!("cover-partner"),
        _ => t!("all-hidden"),
    }
}
