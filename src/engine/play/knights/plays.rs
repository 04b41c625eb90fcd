//! Playing a progress card (CK39, CK43). Each deck's file has the effects.

use super::{News, Play, Progress, Track};
use crate::event::Events;
use crate::play::State;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{Seat, Seats};

impl State {
    /// The rivals of the active seat of whom `holds` is true.
    pub(super) fn rivals_where(&self, holds: &dyn Fn(Seat) -> bool) -> Seats {
        (self.order.set() - self.turn.active).iter().filter(|&rival| holds(rival)).collect()
    }

    pub(super) fn richer_rivals(&self) -> Seats {
        self.rivals_where(&|rival| self.points(rival) > self.points(self.turn.active))
    }

    /// Whether this is the moment for a kind of card: the Alchemist before the roll, and any other after it.
    pub(super) fn check_moment(&self, card: Progress) -> Allowed {
        match card {
            Progress::Alchemist => require(!self.turn.produced, Refusal::AlchemistTooLate),
            _ => require(self.turn.produced, Refusal::ProgressTooEarly),
        }
    }

    pub(super) fn check_play(&self, sc: &Scenario, play: Play) -> Allowed {
        self.check_held(self.turn.active, play.card())?;
        match play.card().track() {
            Track::Science => self.check_science(sc, play),
            Track::Trade => self.check_commerce(sc, play),
            Track::Politics => self.check_politics(sc, play),
        }
    }

    /// Every way to play a kind of card, whether or not it is held.
    pub(super) fn list_ways(&self, sc: &Scenario, card: Progress, offer: &mut dyn FnMut(Play)) {
        match card.track() {
            Track::Science => self.list_science(sc, card, offer),
            Track::Trade => self.list_commerce(sc, card, offer),
            Track::Politics => self.list_politics(sc, card, offer),
        }
    }

    pub(super) fn list_plays(&self, sc: &Scenario, offer: &mut dyn FnMut(Play)) {
        for card in self.kinds_held(self.turn.active).filter(|&card| self.check_moment(card).is_ok()) {
            self.list_ways(sc, card, offer);
        }
    }

    pub(super) fn play_progress(&mut self, sc: &Scenario, play: Play, events: &mut impl Events) {
        let seat = self.turn.active;
        self.spend(seat, play.card());
        events.emit(News::Played { seat, play }.into());
        match play.card().track() {
            Track::Science => self.play_science(sc, play, events),
            Track::Trade => self.play_commerce(play, events),
            Track::Politics => self.play_politics(sc, play, events),
        }
    }
}
