//! Composing the terms of a trade.

use skerry_engine::{Hand, Resource};
use skerry_table::Terms;

use crate::choices::Intent;
use crate::command::Command;
use crate::moment::Moment;
use crate::t;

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
