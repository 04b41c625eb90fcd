//! The terms of a trade as they are read: what one side gets, and what it gives.

use skerry_engine::{Hand, Seat};
use skerry_table::Terms;

use super::Named;
use crate::moment::Moment;
use crate::t;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sides {
    pub get: Hand,
    pub give: Hand,
    /// Whether the side is the reader's. For an onlooker it is that of whoever named the terms.
    pub is_yours: bool,
    /// Who "you" is, where several people are reading.
    pub reader: Option<Named>,
}

impl Sides {
    fn new(Terms { give, take }: Terms, is_yours: bool) -> Self {
        Self { get: take, give, is_yours, reader: None }
    }

    /// The rivals who are here read an offer, or if none is, the one who made it.
    pub(super) fn of_the_offer(now: &Moment<'_>, terms: Terms) -> Self {
        match now.sights.is_offer_public() {
            true => Self::new(terms.flipped(), true),
            false => Self::new(terms, now.is_here(now.public.active())),
        }
    }

    /// A counter-offer is read by the one who may take it.
    pub(super) fn of_a_counter(now: &Moment<'_>, rival: Seat, terms: Terms) -> Self {
        match Some(now.public.active()).filter(|&seat| now.is_here(seat)) {
            Some(seat) => Self {
                reader: now.sights.is_offer_public().then(|| Named::of(now, seat)),
                ..Self::new(terms, true)
            },
            None => Self::new(terms.flipped(), now.is_here(rival)),
        }
    }

    /// Each side's name, whether it is the one that is got, and its cards.
    pub fn named(&self) -> [(String, bool, Hand); 2] {
        let (get, give) = if self.is_yours { ("you-get", "you-give") } else { ("they-get", "they-give") };
        [(t!(get), true, self.get), (t!(give), false, self.give)]
    }

    pub(super) fn spoken(&self) -> String {
        let side = |(name, _, cards): (String, bool, Hand)| {
            t!(if cards.is_empty() { "said-open-side" } else { "said-side" }, name, cards)
        };
        self.named().map(side).join(" ")
    }
}
