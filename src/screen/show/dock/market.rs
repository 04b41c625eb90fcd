//! Composing a trade: with the players, with the bank, or as a counter-offer.

use skerry_engine::Resource;

use super::{Peek, Pile};
use crate::command::Command;
use crate::moment::{Moment, Step};
use crate::show::Button;
use crate::t;
use crate::ways::{bank_give, bank_take, held, one_fewer, one_more, other_rate, turned};

#[derive(Clone, Debug, PartialEq)]
pub struct Market {
    pub columns: Vec<Column>,
    /// For a rival who names terms in everyone's sight.
    pub peek: Option<Peek>,
}

/// One kind of card: to give, to get, and the narrow row between.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub give: Pile,
    pub between: Between,
    pub get: Pile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Between {
    Fewer(Button),
    /// It leads to another rate than this one.
    OtherRate(u8, Button),
    /// The bank's rate and whether it is a harbour's, and how many the viewer has.
    Facts {
        rate: Option<(u8, bool)>,
        held: Option<String>,
    },
}

fn pile(resource: Resource, count: u8, label: String, command: Command) -> Pile {
    Pile {
        button: Button::new(label, command).pressed(count > 0),
        resource,
        count: (count > 0).then_some(count),
    }
}

fn facts(now: &Moment<'_>, resource: Resource, rate: Option<(u8, bool)>) -> Between {
    Between::Facts {
        rate,
        held: held(now, resource).filter(|&count| count > 0).map(|count| t!("have", count)),
    }
}

impl Market {
    pub(super) fn with_players(now: &Moment<'_>) -> Self {
        let column = |&resource: &Resource| {
            let [give, get] = [(true, "terms-give"), (false, "terms-get")].map(|(is_giving, id)| {
                let count = turned(now, now.choices.draft, is_giving).give[resource];
                pile(resource, count, t!(id, resource, count), one_more(now, is_giving, resource))
            });
            let between = match give.count.or(get.count) {
                Some(_) => Between::Fewer(Button::new(t!("terms-less", resource), one_fewer(now, resource))),
                None => facts(now, resource, None),
            };
            Column { give, between, get }
        };
        let peek = if let Step::Counter(rival) = now.step { Peek::at(now, rival) } else { None };
        Self { columns: now.public.rules().kinds().iter().map(column).collect(), peek }
    }

    pub(super) fn with_bank(now: &Moment<'_>) -> Self {
        let column = |&resource: &Resource| {
            let (best, rate) = (now.public.best_rate(now.actor, resource), now.choices.draft.give[resource]);
            Column {
                give: pile(
                    resource,
                    rate,
                    t!("bank-give", count = best, resource),
                    bank_give(now, best, resource),
                ),
                between: match other_rate(now, resource) {
                    Some(other) => Between::OtherRate(
                        rate,
                        Button::new(t!("other-rate", rate, other), bank_give(now, other, resource)),
                    ),
                    None => {
                        facts(now, resource, Some((best, now.public.has_better_rate(now.actor, resource))))
                    }
                },
                get: pile(
                    resource,
                    now.choices.draft.take[resource],
                    t!("bank-get", resource),
                    bank_take(now, resource),
                ),
            }
        };
        Self { columns: now.public.rules().kinds().iter().map(column).collect(), peek: None }
    }
}
