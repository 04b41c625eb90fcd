//! From the roll to the action phase: the event die, commodities, the 7 and the Aqueduct (CK7 to CK11, CK17).

use super::{ABILITY_LEVEL, ATTACK_AT, Face, News, Step, Track};
use crate::board::HexId;
use crate::cards::{Hand, Resource};
use crate::event::{Event, Events, Source};
use crate::play::{Phase, State, Then};
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat, Seats};

impl State {
    /// Holds production back until the event is resolved. A `number` of `None` is a 7.
    pub(in crate::play) fn await_event(&mut self, number: Option<u8>, red: Option<u8>) {
        self.turn.produced = true;
        self.realm.number = number;
        self.phase = Phase::Knights(Step::Event { red });
    }

    pub(super) fn resolve_event(&mut self, sc: &Scenario, face: Face, red: u8, events: &mut impl Events) {
        self.realm.ship += u8::from(face == Face::Ship);
        events.emit(News::Event { face, red, ship: self.realm.ship }.into());
        match face.track() {
            Some(track) => {
                let draws = |&seat: &Seat| self.house(seat).levels[track] >= 1.max(red - 1);
                let owing = self.order.iter().copied().filter(draws).collect();
                self.await_draws(sc, owing, Some(track), events);
            }
            None if self.realm.ship == ATTACK_AT => self.land(sc, events),
            None => self.produce_unless_won(sc, events),
        }
    }

    /// Whether the event has brought the active seat to its target, which ends the game at once (B55).
    pub(super) fn has_won(&mut self, sc: &Scenario, events: &mut impl Events) -> bool {
        self.recount_bonuses();
        self.note_scores();
        self.check_for_win(sc, events);
        matches!(self.phase, Phase::Over { .. })
    }

    pub(super) fn produce_unless_won(&mut self, sc: &Scenario, events: &mut impl Events) {
        let number = self.realm.number.take();
        if self.has_won(sc, events) {
            return;
        }
        let Some(number) = number else {
            let is_over = |&seat: &Seat| self.players[seat].hand.total() > self.hand_limit(sc, seat);
            return self.await_discards(sc, self.order.iter().copied().filter(is_over).collect());
        };
        let (before, mut claims) = (self.players, self.claims(sc, number, events));
        let gold = claims.gold;
        self.pay_cards(&mut claims.cards, events);
        let is_dry = |&seat: &Seat| {
            self.house(seat).levels[Track::Science] >= ABILITY_LEVEL
                && self.players[seat].hand == before[seat].hand
                && gold[seat] == 0
        };
        let dry = self.order.iter().copied().filter(is_dry).collect();
        self.offer_gold(sc, gold, Then::Aqueduct(dry), events);
    }

    /// The most cards that are safe from a 7 (CK10).
    pub(super) fn hand_limit(&self, sc: &Scenario, seat: Seat) -> u32 {
        u32::from(sc.rules.hand_limit.max(1)) + super::CARDS_PER_WALL * u32::from(self.walls_of(seat))
    }

    /// Turns each city's second card from a hex into its commodity (CK9).
    #[inline(never)]
    pub(in crate::play) fn refine(&self, sc: &Scenario, hex: HexId, claims: &mut BySeat<Hand>) {
        let Some(resource) = self.terrain(hex).resource() else { return };
        let Some(commodity) = resource.commodity() else { return };
        for &seat in self.order.iter() {
            let cities = (sc.board[hex].corners & self.cities_of(seat)).len() as u8;
            claims[seat] = claims[seat].minus(Hand::of(cities, resource)).plus(Hand::of(cities, commodity));
        }
    }

    pub(in crate::play) fn await_aqueducts(&mut self, owing: Seats) {
        let is_over = owing.is_empty() || self.bank.resources().is_empty();
        self.phase = if is_over { Phase::Turn } else { Phase::Knights(Step::Aqueduct { owing }) };
    }

    pub(super) fn draw_water(&mut self, seat: Seat, resource: Resource, events: &mut impl Events) {
        let Phase::Knights(Step::Aqueduct { owing }) = self.phase else { return };
        let cards = Hand::of(1, resource);
        self.take_from_bank(seat, cards);
        events.emit(Event::Received { seat, cards, source: Source::Aqueduct });
        self.await_aqueducts(owing - seat);
    }
}
