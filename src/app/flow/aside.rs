//! What is saved beside the record, so that a reload changes nothing.

use serde::{Deserialize, Serialize};
use skerry_engine::{Hand, Seat};
use skerry_worker::{Level, as_words};

use super::{Flow, HalfDone, Intent, Offer, Terms};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aside {
    /// Whether the table plays without the cover.
    pub open_hands: bool,
    /// The seats that pass the special building phase when they can afford nothing (F20).
    pub auto_pass: Vec<Seat>,
    /// The seats that bots play.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<(Seat, Level)>,
    /// The bots' offers that came to nothing, which they do not make again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<(Seat, Terms)>,
    /// How many offers a bot has made this turn.
    #[serde(skip_serializing_if = "is_zero")]
    pub offers_made: usize,
    /// In a guided game, the lessons that have been given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lessons: Option<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_tips: bool,
    /// Whether the only person left has yet to take the device from whoever changed the seats.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_changing_hands: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub half_done: Option<HalfDone>,
    pub offer: Option<Offer>,
    /// The terms that are being composed, and for a counter-offer, by whom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub composing: Option<(Terms, Option<Seat>)>,
    /// The cards chosen so far, and by whom.
    #[serde(with = "as_words")]
    pub picked: Hand,
    pub picker: Option<Seat>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Aside {
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.bots.iter().find(|&&(other, _)| other == seat).map(|&(_, level)| level)
    }

    /// The table's habits, without anything that is half-done.
    pub fn habits(&self) -> Self {
        Self {
            open_hands: self.open_hands,
            auto_pass: self.auto_pass.clone(),
            bots: self.bots.clone(),
            ..Self::default()
        }
    }
}

impl Flow {
    pub(super) fn note_half_done(&mut self) {
        self.aside.half_done = self.put_by.clone().or_else(|| self.half_done());
        self.aside.composing = match self.intent {
            Intent::Trade => Some((self.draft, None)),
            Intent::Counter(rival) => Some((self.draft, Some(rival))),
            _ => None,
        };
    }

    /// Takes up what was half-done. Storage can hold anything, so what does not fit the game is dropped.
    pub(super) fn resume(&mut self) {
        let table = self.game.view(None);
        if self.game.view(Some(table.active())).can_trade_with_players().is_err() {
            (self.aside.offer, self.aside.composing) = (None, None);
        }
        (self.intent, self.draft) = match (self.aside.composing, &self.aside.offer) {
            (Some((terms, None)), None) => (Intent::Trade, terms),
            (Some((terms, Some(rival))), Some(_)) if table.order().contains(&rival) => {
                (Intent::Counter(rival), terms)
            }
            _ => (Intent::None, Terms::default()),
        };
        let fits = |&seat: &Seat| {
            let hand = self.game.view(Some(seat)).hand(seat).unwrap_or_default();
            (1..=u32::from(table.discard_owed(seat))).contains(&self.aside.picked.total())
                && hand.covers(self.aside.picked)
        };
        self.put_by = self.aside.half_done.clone();
        if self.aside.picker.filter(fits).is_none() {
            // Of several seats that are awaited, the one that had begun comes first.
            (self.aside.picked, self.aside.picker) =
                (Hand::default(), self.put_by.as_ref().map(|it| it.seat));
        }
    }
}
