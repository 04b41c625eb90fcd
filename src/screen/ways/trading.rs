//! Opening a trade, and composing its terms with the players or the bank.

use skerry_engine::{Action, Hand, Refusal, Resource};
use skerry_table::Terms;

use crate::choices::{Choices, Intent};
use crate::command::Command;
use crate::moment::Moment;
use crate::t;

/// A partner can only go to the bank (F12).
pub fn first_market(now: &Moment<'_>) -> Intent {
    if now.own.can_trade_with_players().is_ok() { Intent::Trade } else { Intent::Bank }
}

/// What the terms in hand come to under `intent`. Between the players and the bank, the kinds carry over.
pub fn draft_for(now: &Moment<'_>, choices: Choices, intent: Intent) -> Terms {
    let first = |cards: Hand| cards.cards().next();
    let some = |count: u8, card: Option<Resource>| card.map(|card| Hand::of(count, card)).unwrap_or_default();
    let (give, take) = (first(choices.draft.give), some(1, first(choices.draft.take)));
    match (choices.intent, intent) {
        (Intent::Trade, Intent::Trade) | (Intent::Bank, Intent::Bank) => choices.draft,
        (Intent::Trade, Intent::Bank) => {
            let rate = give.and_then(|give| now.own.bank_rates(give).next());
            Terms { give: some(rate.unwrap_or(0), give), take }
        }
        (Intent::Bank, Intent::Trade) => Terms { give: some(1, give), take },
        (_, Intent::Trade) => choices.withdrawn.unwrap_or_default(),
        _ => Terms::default(),
    }
}

/// How many of a kind the viewer holds, if there is a viewer.
pub fn held(now: &Moment<'_>, resource: Resource) -> Option<u8> {
    Some(now.hand_of(now.viewer?)?[resource])
}

/// The terms with one side of whoever composes them as `give`. Doing it twice gives the first terms back.
pub fn turned(now: &Moment<'_>, terms: Terms, is_giving: bool) -> Terms {
    if is_giving == matches!(now.choices.intent, Intent::Counter(_)) { terms.flipped() } else { terms }
}

pub fn one_more(now: &Moment<'_>, is_giving: bool, resource: Resource) -> Command {
    let Terms { mut give, take } = turned(now, now.choices.draft, is_giving);
    give += Hand::of(1, resource);
    match held(now, resource).filter(|_| is_giving) {
        Some(count) if give[resource] > count => Command::Warn(t!("have-too-few", count, resource)),
        _ if !now.public.rules().full_bank().covers(give) => {
            Command::Warn(t!("no-more-in-the-game", resource))
        }
        // A resource cannot be on both sides, so it changes sides.
        _ => Command::Draft(turned(
            now,
            Terms { give, take: take.without(Hand::of(u8::MAX, resource)) },
            is_giving,
        )),
    }
}

pub fn one_fewer(now: &Moment<'_>, resource: Resource) -> Command {
    let (Terms { give, take }, one) = (now.choices.draft, Hand::of(1, resource));
    Command::Draft(Terms { give: give.without(one), take: take.without(one) })
}

/// The move that the draft comes to, once both sides are chosen.
pub fn bank_trade(now: &Moment<'_>) -> Option<Action> {
    let Terms { give, take } = now.choices.draft;
    let ((give, rate), (take, _)) = give.kinds().next().zip(take.kinds().next())?;
    Some(Action::Bank { rate, give, take })
}

pub fn bank_give(now: &Moment<'_>, rate: u8, give: Resource) -> Command {
    let terms = Terms { give: Hand::of(rate, give), take: now.choices.draft.take.without(Hand::of(1, give)) };
    Command::Draft(terms).when(now.own.can_pay_bank(rate, give))
}

pub fn bank_take(now: &Moment<'_>, take: Resource) -> Command {
    match now.choices.draft.give[take] {
        0 if now.public.bank()[take] == 0 => Command::Refuse(Refusal::BankOut(take)),
        0 => Command::Draft(Terms { take: Hand::of(1, take), ..now.choices.draft }),
        _ => Command::Refuse(Refusal::BankSameKind),
    }
}

/// The next rate at which the chosen resource could pay instead, if it is this one.
pub fn other_rate(now: &Moment<'_>, give: Resource) -> Option<u8> {
    let (rates, rate) = (now.own.bank_rates(give).collect::<Vec<_>>(), now.choices.draft.give[give]);
    let place = rates.iter().position(|&each| each == rate)?;
    Some(rates[(place + 1) % rates.len()]).filter(|&other| other != rate)
}
