//! Drawing progress cards and putting them back (CK11, CK38 to CK42).

use super::cards::each_card;
use super::{ByProgress, ByTrack, News, Progress, Step, Track};
use crate::event::Events;
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{Seat, Seats};

/// The most progress cards that a seat may keep (CK41).
pub const MOST_HELD: u8 = 4;
const DECK_SIZE: usize = 18;

/// The three decks. The shuffled part has no order, as a draw is dealt from what is left of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Decks {
    pub shuffled: ByProgress<u8>,
    /// The cards that have gone to the bottom, the earliest first.
    pub under: ByTrack<[Option<Progress>; DECK_SIZE]>,
}

impl Decks {
    pub(super) fn full() -> Self {
        Self { shuffled: ByProgress::from_fn(Progress::copies), under: ByTrack::default() }
    }

    /// The cards of which the top one is any.
    pub(super) fn top(&self, track: Track) -> ByProgress<u8> {
        let mut top =
            ByProgress::from_fn(|card: Progress| self.shuffled[card] * u8::from(card.track() == track));
        if let Some(card) = self.under[track][0].filter(|_| top == ByProgress::default()) {
            top[card] = 1;
        }
        top
    }

    pub(super) fn size(&self, track: Track) -> u8 {
        track.cards().map(|card| self.shuffled[card]).sum::<u8>()
            + self.under[track].iter().flatten().count() as u8
    }

    fn take(&mut self, card: Progress) {
        if let Some(left) = self.shuffled[card].checked_sub(1) {
            self.shuffled[card] = left;
        } else {
            self.under[card.track()][0] = None;
            self.under[card.track()].rotate_left(1);
        }
    }

    pub(super) fn put_under(&mut self, card: Progress) {
        if let Some(bottom) = self.under[card.track()].iter_mut().find(|place| place.is_none()) {
            *bottom = Some(card);
        }
    }
}

impl State {
    /// The progress cards that a seat holds in secret.
    pub(super) fn held(&self, seat: Seat) -> ByProgress<u8> {
        let mut held = self.house(seat).cards;
        (held[Progress::Printer], held[Progress::Constitution]) = (0, 0);
        held
    }

    pub(super) fn kinds_held(&self, seat: Seat) -> impl Iterator<Item = Progress> + use<> {
        self.held(seat).into_iter().filter(|&(_, count)| count > 0).map(|(card, _)| card)
    }

    pub(super) fn check_held(&self, seat: Seat, card: Progress) -> Allowed {
        require(self.held(seat)[card] > 0, Refusal::ProgressNotHeld)
    }

    pub(in crate::play) fn has_surplus(&self, seat: Seat) -> bool {
        each_card(self.held(seat)).count() > MOST_HELD.into()
    }

    /// The decks that may be drawn from, of `deck` or of all three.
    pub(super) fn open_decks(&self, deck: Option<Track>) -> impl Iterator<Item = Track> {
        let is_open =
            move |&track: &Track| deck.is_none_or(|due| due == track) && self.realm.decks.size(track) > 0;
        Track::ALL.into_iter().filter(is_open)
    }

    pub(super) fn await_draws(
        &mut self,
        sc: &Scenario,
        owing: Seats,
        deck: Option<Track>,
        events: &mut impl Events,
    ) {
        if owing.is_empty() || self.open_decks(deck).next().is_none() {
            self.produce_unless_won(sc, events);
        } else {
            self.phase = Phase::Knights(Step::Draw { owing, deck });
        }
    }

    pub(super) fn check_draw(&self, track: Track) -> Allowed {
        let Phase::Knights(Step::Draw { deck, .. }) = self.phase else { return Err(Refusal::NotDue) };
        require(self.open_decks(deck).any(|open| open == track), Refusal::WrongDeck)
    }

    pub(super) fn draw_progress(
        &mut self,
        sc: &Scenario,
        seat: Seat,
        card: Progress,
        events: &mut impl Events,
    ) {
        let Phase::Knights(Step::Draw { owing, deck }) = self.phase else { return };
        self.realm.decks.take(card);
        self.realm.houses[seat].cards[card] += 1;
        events.emit(News::Drew { seat, track: card.track(), card: Some(card) }.into());
        let owing = owing - seat;
        if seat != self.turn.active && self.has_surplus(seat) {
            self.phase = Phase::Knights(Step::Surplus { seat, owing, deck });
        } else if !self.has_won(sc, events) {
            self.await_draws(sc, owing, deck, events);
        }
    }

    pub(super) fn spend(&mut self, seat: Seat, card: Progress) {
        self.realm.houses[seat].cards[card] -= 1;
        self.realm.decks.put_under(card);
    }

    pub(super) fn scrap(&mut self, sc: &Scenario, seat: Seat, card: Progress, events: &mut impl Events) {
        self.spend(seat, card);
        events.emit(News::Scrapped { seat, track: card.track(), card: Some(card) }.into());
        if let Phase::Knights(Step::Surplus { owing, deck, .. }) = self.phase {
            self.await_draws(sc, owing, deck, events);
        }
    }
}
