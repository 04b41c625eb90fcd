//! One more card picked.

use skerry_engine::{Hand, Refusal, Resource};

use crate::moment::{Moment, Step};
use crate::notes::Warning;
use crate::t;
use crate::ways::{cards_wanted, giver, is_parting, picked};

pub(super) fn with_one_more(now: &Moment<'_>, resource: Resource) -> Result<Hand, Warning> {
    let wanted = cards_wanted(now);
    // A pick from the bank cannot be put back, so one too many starts afresh.
    let starts_afresh = !is_parting(now) && picked(now).total() == wanted;
    let mut cards = if starts_afresh { Hand::default() } else { picked(now) };
    cards += Hand::of(1, resource);
    let (heap, short): (Hand, fn(Hand) -> Refusal) = match now.step {
        Step::Discard => (now.view.hand(now.actor).unwrap_or_default(), Refusal::NotInHand),
        Step::Gift => (now.view.hand(giver(now)).unwrap_or_default(), Refusal::NotToGive),
        Step::Monopoly => (cards, Refusal::BankShort),
        _ => (now.public.bank(), Refusal::BankShort),
    };
    match heap.covers(cards) {
        _ if cards.total() > wanted => Err(t!("picked-enough", count = wanted).into()),
        true => Ok(cards),
        false if is_parting(now) => Err(t!("have-no-more", resource).into()),
        false => Err(short(cards.without(heap)).into()),
    }
}
