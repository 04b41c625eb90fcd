//! The turn-order auction (N20 to N28).

use super::{Phase, State};
use crate::cards::Hand;
use crate::event::{Event, Events, Source};
use crate::moves::{Action, Move};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{BySeat, Order, Seat, Seats};

const FREE_ROUNDS: usize = 20;

/// An auction whose picks are revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Auction {
    /// The order in which the seats act.
    pub acting: Order,
    /// The bribes lying on each position; the first is position 1.
    pub bribes: [Hand; 6],
    actions: u8,
    skips_in_a_row: u8,
}

impl Auction {
    /// Whether everyone has acted 20 times, so that the auction must now wind up (N28).
    pub fn is_closing(&self) -> bool {
        usize::from(self.actions) >= FREE_ROUNDS * self.acting.len()
    }
}

impl State {
    fn positions(&self) -> impl Iterator<Item = u8> + use<> {
        1..=self.order.len() as u8
    }

    fn markers_on(&self, position: u8) -> usize {
        self.order.iter().filter(|&&seat| self.players[seat].position == position).count()
    }

    pub(super) fn check_bid(&self, Move { seat, action }: Move) -> Allowed {
        if let Action::Pick(position) | Action::Shift(position) | Action::Bribe(position, _) = action {
            require(self.positions().any(|known| known == position), Refusal::NoSuchPosition)?;
        }
        let Phase::Bidding(auction) = self.phase else { return Ok(()) };
        let here = self.players[seat].position;
        let shares = self.markers_on(here) > 1;
        match action {
            Action::Shift(position) => {
                require(position != here, Refusal::SamePosition)?;
                require(
                    !auction.is_closing() || (shares && self.markers_on(position) == 0),
                    Refusal::BiddingClosed,
                )
            }
            Action::Bribe(position, card) => {
                require(shares, Refusal::LonerBribes)?;
                require(!auction.is_closing(), Refusal::BiddingClosed)?;
                require(self.markers_on(position) == 0, Refusal::BribeOccupied)?;
                self.check_pick(card)
            }
            _ => require(!shares, Refusal::SharerSkips),
        }
    }

    pub(super) fn list_picks(&self, waiting: Seats, moves: &mut Vec<Move>) {
        for &seat in self.order.iter().filter(|&&seat| waiting.contains(seat)) {
            moves.extend(self.positions().map(|position| seat.does(Action::Pick(position))));
        }
    }

    pub(super) fn list_bids(&self, auction: &Auction, offer: &mut impl FnMut(Action)) {
        let here = self.players[self.turn.active].position;
        let shares = self.markers_on(here) > 1;
        if !shares {
            offer(Action::Skip);
        }
        for position in self.positions().filter(|&position| position != here) {
            let is_way_out = shares && self.markers_on(position) == 0;
            if is_way_out || !auction.is_closing() {
                offer(Action::Shift(position));
            }
            if is_way_out && !auction.is_closing() {
                self.bank.resources().kinds().for_each(|(card, _)| offer(Action::Bribe(position, card)));
            }
        }
    }

    pub(super) fn pick(&mut self, seat: Seat, position: u8, events: &mut impl Events) {
        self.players[seat].position = position;
        events.emit(Event::Picked(seat));
        let waiting = self.waiting() - seat;
        self.phase = if waiting.is_empty() { Phase::Drawing } else { Phase::Picking { waiting } };
    }

    pub(super) fn open_bidding(&mut self, acting: Order, events: &mut impl Events) {
        events.emit(Event::AuctionOpened {
            positions: BySeat::from_fn(|seat| self.players[seat].position),
            acting,
        });
        self.turn.active = acting[0];
        self.phase =
            Phase::Bidding(Auction { acting, bribes: Default::default(), actions: 0, skips_in_a_row: 0 });
    }

    pub(super) fn bid(&mut self, sc: &Scenario, Move { seat, action }: Move, events: &mut impl Events) {
        let Phase::Bidding(mut auction) = self.phase else { return };
        auction.actions = auction.actions.saturating_add(1);
        auction.skips_in_a_row = if action == Action::Skip { auction.skips_in_a_row + 1 } else { 0 };
        match action {
            Action::Shift(position) => {
                self.players[seat].position = position;
                events.emit(Event::Shifted { seat, position });
            }
            Action::Bribe(position, card) => {
                self.bank[card] -= 1;
                auction.bribes[usize::from(position - 1)][card] += 1;
                events.emit(Event::Bribed { seat, position, card });
            }
            _ => events.emit(Event::Skipped(seat)),
        }
        if usize::from(auction.skips_in_a_row) == self.order.len() {
            return self.take_seats(sc, auction.bribes, events);
        }
        self.turn.active = auction.acting.after(seat, 1);
        self.phase = Phase::Bidding(auction);
    }

    fn take_seats(&mut self, sc: &Scenario, bribes: [Hand; 6], events: &mut impl Events) {
        // All have skipped, so no two share a position.
        self.order = self.order.rearranged(|seats| {
            self.order.iter().for_each(|&seat| seats[usize::from(self.players[seat].position - 1)] = seat)
        });
        events.emit(Event::Seated(self.order));
        for (&seat, cards) in { self.order }.iter().zip(bribes).filter(|(_, cards)| !cards.is_empty()) {
            self.players[seat].hand += cards;
            events.emit(Event::Received { seat, cards, source: Source::Bribes });
        }
        self.begin_set_up(sc, events);
    }
}
