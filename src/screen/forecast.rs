//! Steady production's chart: everyone's rates, and what the coming turns pay. Games and the companion share it.

use skerry_engine::steady::{Counters, GOLD, Income};
use skerry_engine::{Action, BySeat, Placed, Seat};

use crate::moment::Moment;
use crate::t;
use crate::words::{listed, named};

/// What each counter counts, as its picture is named.
pub const KINDS: [&str; 6] = ["wood", "brick", "wool", "wheat", "ore", "gold"];
/// Enough for any rate of 3 or more to appear (A11).
pub const TURNS_AHEAD: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The turn's number, or how far ahead it is.
    pub name: String,
    pub whose: Seat,
    pub incomes: BySeat<Income>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// In turn order, with their names.
    pub seats: Vec<(Seat, String)>,
    pub rates: BySeat<Counters>,
    pub rows: Vec<Row>,
}

/// "7 wood and 4 wheat"
pub fn dots_words(counters: Counters) -> String {
    let kinds = KINDS.into_iter().zip(counters.0).filter(|&(_, dots)| dots > 0);
    let words =
        listed(kinds.map(|(kind, count)| t!("count-resource", count, resource = named("resource", kind))));
    if words.is_empty() { t!("nothing") } else { words }
}

/// The gold counter shows only where it is in use.
pub fn counters_in_use(rates: Counters) -> std::ops::Range<usize> {
    0..GOLD + usize::from(rates.0[GOLD] > 0)
}

/// A seat's rates, with the building that it is previewing.
pub(crate) fn previewed_rates(now: &Moment<'_>, seat: Seat) -> Counters {
    let public = now.public;
    let (corner, shares) = match now.choices.action.filter(|_| seat == now.actor) {
        Some(Action::Build(placed @ (Placed::Settlement(corner) | Placed::City(corner)))) => {
            (corner, public.shares_gained(placed.piece()))
        }
        _ => return public.rates(seat),
    };
    (0..shares).fold(public.rates(seat), |rates, _| rates + public.rates_at(corner))
}

impl Forecast {
    /// The coming turns, if nothing is built but what is being previewed (N8).
    pub fn of(now: &Moment<'_>) -> Self {
        let (public, order) = (now.public, now.public.order());
        let rates = BySeat::from_fn(|seat| previewed_rates(now, seat));
        let mut progress = BySeat::from_fn(|seat| public.steady_progress(seat));
        let next = if now.is_opening() { order[0] } else { order.after(public.lead(), 1) };
        let row = |ahead: usize| Row {
            name: format!("+{}", ahead + 1),
            whose: order.after(next, ahead),
            incomes: BySeat::from_fn(|seat| progress[seat].tick(rates[seat])),
        };
        Self { seats: now.named_from(order[0]), rows: (0..TURNS_AHEAD).map(row).collect(), rates }
    }
}
