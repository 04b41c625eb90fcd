//! Rolls, number cards and what the hexes pay (B19 to B21, B59, S23, CC4 to CC8).

use super::chance::dice_card;
use super::shares::Sharers;
use super::{Phase, State, Then};
use crate::board::HexId;
use crate::cards::{Hand, NumberCard, NumberCards, Resource};
use crate::event::{Event, Events, Source};
use crate::moves::Action;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat};

/// What the bank is asked for.
#[derive(Default)]
pub(super) struct Claims {
    pub cards: BySeat<Hand>,
    pub gold: BySeat<u8>,
}

impl State {
    pub(super) fn check_number_card(&self, seat: Seat, card: NumberCard) -> Allowed {
        require(!self.players[seat].number_cards_down.contains(card), Refusal::NumberCardSpent)
    }

    #[inline(never)]
    pub(super) fn list_number_cards(&self, offer: &mut impl FnMut(Action)) {
        (!self.players[self.turn.active].number_cards_down).iter().map(Action::Card).for_each(offer);
    }

    pub(super) fn roll(&mut self, sc: &Scenario, dice: [u8; 2], events: &mut impl Events) {
        events.emit(Event::Rolled { seat: self.turn.active, dice });
        if let Some(cycle) = sc.rules.production.deck_cycle() {
            self.dice_drawn |= dice_card(dice);
            if self.dice_drawn.count_ones() == cycle {
                self.dice_drawn = 0;
                events.emit(Event::Shuffled);
            }
        }
        self.produce(sc, Some(dice[0] + dice[1]).filter(|&total| total != 7), Some(dice[0]), events);
    }

    pub(super) fn play_number_card(&mut self, sc: &Scenario, card: NumberCard, events: &mut impl Events) {
        let seat = self.turn.active;
        let down = &mut self.players[seat].number_cards_down;
        *down =
            if card == NumberCard::Ace { NumberCards::only(card) } else { (*down - NumberCard::Ace) | card };
        events.emit(Event::NumberPlayed { seat, card });
        self.produce(sc, card.number(), None, events);
    }

    /// Pays for `number`, or with `None` sets off the robber.
    fn produce(&mut self, sc: &Scenario, number: Option<u8>, red: Option<u8>, events: &mut impl Events) {
        if self.before_production(sc, number, red) {
            return;
        }
        self.turn.produced = true;
        match number {
            Some(number) => {
                let mut claims = self.claims(sc, number, events);
                self.pay_claims(sc, &mut claims, events);
            }
            None => self.demand_discards(sc),
        }
    }

    #[inline(always)]
    pub(super) fn claims(&self, sc: &Scenario, number: u8, events: &mut impl Events) -> Claims {
        let (board, mut claims) = (&sc.board, Claims::default());
        self.numbers.each_with(number, board.hex_count(), |index| {
            let hex = HexId::new(index);
            let (sharers, is_robbed) = (self.sharers[index], self.robber == Some(hex));
            if !is_robbed {
                events.emit(Event::Produced(hex));
            } else if !sharers.is_empty() {
                events.emit(Event::Blocked(hex));
            }
            // Every colour is paid, mostly nothing, since that is quicker than to ask who has a share.
            let shares = if is_robbed { Sharers::default() } else { sharers }.shares();
            match self.terrain(hex).resource() {
                Some(resource) => Seat::ALL.into_iter().for_each(|seat| {
                    claims.cards[seat] = claims.cards[seat].plus(Hand::of(shares[seat], resource));
                }),
                None => Seat::ALL.into_iter().for_each(|seat| claims.gold[seat] += shares[seat]),
            }
            if !is_robbed {
                self.after_hex_produces(sc, hex, &mut claims.cards);
            }
        });
        claims
    }

    /// Cuts claims down to what the bank can meet (B21).
    #[cold]
    pub(super) fn ration(&self, claims: &mut BySeat<Hand>, events: &mut impl Events) {
        let mut asked = Hand::default();
        claims.values().for_each(|&cards| asked += cards);
        for (resource, _) in asked.without(self.bank).kinds() {
            let is_lone = claims.values().filter(|cards| cards[resource] > 0).count() == 1;
            let left = if is_lone { self.bank[resource] } else { 0 };
            claims.values_mut().for_each(|cards| cards[resource] = cards[resource].min(left));
            events.emit(Event::Shortage(resource));
        }
    }

    #[inline(always)]
    pub(super) fn pay_cards(&mut self, cards: &mut BySeat<Hand>, events: &mut impl Events) {
        if !self.bank.meets(cards.as_array()) {
            self.ration(cards, events);
        }
        Seat::ALL.into_iter().for_each(|seat| self.take_from_bank(seat, cards[seat]));
        for &seat in self.order.iter().filter(|&&seat| !cards[seat].is_empty()) {
            events.emit(Event::Received { seat, cards: cards[seat], source: Source::Production });
        }
    }

    #[inline(always)]
    pub(super) fn pay_claims(&mut self, sc: &Scenario, claims: &mut Claims, events: &mut impl Events) {
        self.pay_cards(&mut claims.cards, events);
        self.phase = Phase::Turn;
        if claims.gold != BySeat::default() {
            self.offer_gold(sc, claims.gold, Then::Turn, events);
        }
    }

    pub(super) fn offer_gold(
        &mut self,
        sc: &Scenario,
        owed: BySeat<u8>,
        then: Then,
        events: &mut impl Events,
    ) {
        if owed == BySeat::default() || self.bank.resources().is_empty() {
            self.resume(sc, then, events);
        } else {
            self.phase = Phase::Gold { owed, then };
        }
    }

    pub(super) fn take_gold(
        &mut self,
        sc: &Scenario,
        seat: Seat,
        resource: Resource,
        events: &mut impl Events,
    ) {
        let Phase::Gold { mut owed, then } = self.phase else { return };
        let cards = Hand::of(1, resource);
        self.take_from_bank(seat, cards);
        events.emit(Event::Received { seat, cards, source: Source::Gold });
        owed[seat] -= 1;
        self.offer_gold(sc, owed, then, events);
    }
}
