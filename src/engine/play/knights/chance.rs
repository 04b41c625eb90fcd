//! What Cities & Knights leaves to chance: the event die and the progress decks.

use super::cards::each_card;
use super::{ByProgress, Deed, Progress, Step, Track};
use crate::play::{Phase, State};
use crate::random::Stream;
use crate::refusal::{Allowed, Refusal, require};
use crate::words::words;

words! {
    /// What the event die can show.
    Face, "a face of the event die" {
        Science = "science",
        Trade = "trade",
        Politics = "politics",
        Ship = "ship",
    }
}

impl Face {
    /// The die's six sides (CK8).
    pub const SIDES: [Self; 6] =
        [Self::Science, Self::Trade, Self::Politics, Self::Ship, Self::Ship, Self::Ship];

    /// The track whose cards it deals.
    pub fn track(self) -> Option<Track> {
        Track::ALL.get(self as usize).copied()
    }
}

/// What chance decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Fate {
    /// The event die, with the red die if no roll has given it (CC15).
    Event { face: Face, red: Option<u8> },
    /// A progress card.
    Card(Progress),
}

/// What a fate is drawn from.
#[derive(Clone, Copy)]
pub(in crate::play) enum Lot {
    Event { with_red: bool },
    Deck(ByProgress<u8>),
}

impl State {
    #[inline(never)]
    pub(in crate::play) fn lot(&self, deed: Deed) -> Option<Lot> {
        match deed {
            Deed::Event => {
                Some(Lot::Event { with_red: self.phase == Phase::Knights(Step::Event { red: None }) })
            }
            Deed::Draw(track) => Some(Lot::Deck(self.realm.decks.top(track))),
            _ => None,
        }
    }
}

impl Lot {
    pub(in crate::play) fn admits(self, fate: Fate) -> Allowed {
        match (self, fate) {
            (Self::Event { with_red: false }, Fate::Event { red, .. }) => {
                require(red.is_none(), Refusal::OutcomeUnwanted)
            }
            (Self::Event { with_red: true }, Fate::Event { red: Some(red), .. }) => {
                require((1..=6).contains(&red), Refusal::ImpossibleDice)
            }
            (Self::Deck(top), Fate::Card(card)) => require(top[card] > 0, Refusal::ImpossibleProgress),
            _ => Err(Refusal::OutcomeMissing),
        }
    }

    /// An event always takes one draw from its stream, so that an Alchemist shifts no later one.
    pub(in crate::play) fn deal(self, event_die: &mut Stream, deck: &mut Stream) -> Option<Fate> {
        match self {
            Self::Event { with_red } => {
                let sides = event_die.below(36);
                Some(Fate::Event {
                    face: Face::SIDES[sides / 6],
                    red: with_red.then_some(sides as u8 % 6 + 1),
                })
            }
            Self::Deck(top) => each_card(top).nth(deck.below(each_card(top).count())).map(Fate::Card),
        }
    }
}
