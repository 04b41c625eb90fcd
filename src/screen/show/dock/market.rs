//! Composing a trade: one set of terms for the players and the bank, or a counter-offer.

use skerry_engine::Resource;

use super::{Peek, Pile};
use crate::moment::{Moment, Step};
use crate::show::Button;
use crate::t;
use crate::ways::{held, one_fewer, one_more, turned};

#[derive(Clone, Debug, PartialEq)]
pub struct Market {
    pub columns: Vec<Column>,
    /// For a rival who names terms in everyone's sight.
    pub peek: Option<Peek>,
}

/// One kind of card: to get, to give, and to take out again.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub get: Pile,
    pub fewer: Option<Button>,
    pub give: Pile,
    pub means: Means,
}

/// What there is to pay with.
#[derive(Clone, Debug, PartialEq)]
pub struct Means {
    /// How many the viewer holds, and that in words.
    pub held: Option<(u8, String)>,
    /// The bank's best rate, and whether it is better than the usual one.
    pub rate: Option<(u8, bool)>,
    /// Both, for a screen reader.
    pub words: String,
}

impl Market {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let column = |&resource: &Resource| {
            let [give, get] = [(true, "terms-give"), (false, "terms-get")].map(|(is_giving, id)| {
                let count = turned(now, now.choices.draft, is_giving).give[resource];
                let button = Button::new(t!(id, resource, count), one_more(now, is_giving, resource));
                Pile { button: button.pressed(count > 0), resource, count: (count > 0).then_some(count) }
            });
            let fewer = give
                .count
                .or(get.count)
                .map(|_| Button::new(t!("terms-less", resource), one_fewer(now, resource)));
            let rate = (now.step == Step::Trade).then(|| {
                (now.public.best_rate(now.actor, resource), now.public.has_better_rate(now.actor, resource))
            });
            let count = held(now, resource);
            let words = count
                .zip(rate)
                .map(|(count, (rate, _))| t!("means", count, resource, rate))
                .unwrap_or_default();
            Column {
                get,
                fewer,
                give,
                means: Means { held: count.map(|count| (count, t!("have", count))), rate, words },
            }
        };
        let peek = if let Step::Counter(rival) = now.step { Peek::at(now, rival) } else { None };
        Self { columns: now.public.rules().kinds().iter().map(column).collect(), peek }
    }
}
