//! Discards, the robber, the pirate and the soldier (B29 to B32, B62 to B64, S17 to S22, N11, N12).

use super::{Phase, State};
use crate::board::{Board, HexId, HexSet, SideSet, Terrain};
use crate::cards::Hand;
use crate::event::{Event, Events};
use crate::moves::{Action, Move, Outcome};
use crate::piece::Piece;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{FIRST_THREE, Seat, Seats};

impl State {
    pub(super) fn demand_discards(&mut self, sc: &Scenario) {
        let limit = sc.rules.hand_limit.max(1).into();
        self.await_discards(sc, self.seats_where(|player| player.hand.total() > limit));
    }

    pub(super) fn await_discards(&mut self, sc: &Scenario, owing: Seats) {
        if owing.is_empty() {
            self.begin_robbery(sc);
        } else {
            self.phase = Phase::Discard { owing };
        }
    }

    pub(super) fn half_hand(&self, seat: Seat) -> u8 {
        (self.players[seat].hand.total() / 2) as u8
    }

    pub(super) fn check_discard(&self, seat: Seat, cards: Hand) -> Allowed {
        let due = self.half_hand(seat);
        require(cards.total() == u32::from(due), Refusal::DiscardSize(due))?;
        let missing = cards.without(self.players[seat].hand);
        require(missing.is_empty(), Refusal::NotInHand(missing))
    }

    pub(super) fn discard(&mut self, sc: &Scenario, seat: Seat, cards: Hand, events: &mut impl Events) {
        self.pay_bank(seat, cards);
        events.emit(Event::Discarded { seat, cards });
        self.await_discards(sc, self.waiting() - seat);
    }

    pub(super) fn begin_robbery(&mut self, sc: &Scenario) {
        self.phase = if !sc.rules.has_robber() {
            if self.soldier_victims(sc).is_empty() { Phase::Turn } else { Phase::Steal }
        } else if self.is_robber_held_back()
            || self.robber_hexes(sc).is_empty() && (!sc.rules.ships || self.ground.sea.is_empty())
        {
            Phase::Turn
        } else {
            Phase::Robber
        };
    }

    pub(super) fn sheltered(&self, sc: &Scenario) -> Seats {
        if !sc.rules.friendly_robber {
            return Seats::empty();
        }
        let is_sheltered = |seat: &Seat| self.public_points(sc, *seat) <= sc.rules.starting_score();
        self.order.iter().copied().filter(is_sheltered).collect()
    }

    #[inline]
    pub(super) fn robber_hexes(&self, sc: &Scenario) -> HexSet {
        let hexes = self.ground.land - self.robber.map(HexSet::only).unwrap_or_default();
        if sc.rules.friendly_robber { self.unsheltered(sc, hexes) } else { hexes }
    }

    #[inline(never)]
    fn unsheltered(&self, sc: &Scenario, mut hexes: HexSet) -> HexSet {
        for corner in self.sheltered(sc).iter().flat_map(|seat| self.players[seat].buildings.iter()) {
            sc.board[corner].hexes.iter().for_each(|&hex| hexes.remove(hex));
        }
        if hexes.is_empty() {
            let stays = self.robber.filter(|&hex| self.terrain(hex) == Terrain::Desert);
            // V38: where there is no desert, the robber stays as it is.
            let desert = self.ground.land.iter().find(|&hex| self.terrain(hex) == Terrain::Desert);
            return stays.or(desert).into_iter().collect();
        }
        hexes
    }

    /// The rivals who have a card to lose.
    pub(super) fn soldier_victims(&self, sc: &Scenario) -> Seats {
        let holding = self.seats_where(|player| !player.hand.is_empty());
        holding - self.turn.active - self.sheltered(sc)
    }

    pub(super) fn robber_victims(&self, among: Seats, hex: HexId) -> Seats {
        among & self.sharers[hex.index()].seats()
    }

    fn pirate_victims(&self, board: &Board, among: Seats, hex: Option<HexId>) -> Seats {
        let sides = hex.map(|hex| board[hex].sides).unwrap_or_default();
        among.iter().filter(|&seat| !(self.routes_of(seat, Piece::Ship) & sides).is_empty()).collect()
    }

    pub(super) fn pirate_sides(&self, board: &Board) -> SideSet {
        self.pirate.map(|hex| board[hex].sides).unwrap_or_default()
    }

    pub(super) fn check_robber_hex(&self, sc: &Scenario, hex: HexId) -> Allowed {
        require(!self.fog.contains(hex), Refusal::FigureInFog)?;
        require(self.ground.land.contains(hex), Refusal::RobberOnLand)?;
        let why_not = if self.robber == Some(hex) { Refusal::RobberMustMove } else { Refusal::Sheltered };
        require(self.robber_hexes(sc).contains(hex), why_not)
    }

    pub(super) fn check_robber(&self, sc: &Scenario, hex: HexId, victim: Option<Seat>) -> Allowed {
        self.check_robber_hex(sc, hex)?;
        check_victim(self.robber_victims(self.soldier_victims(sc), hex), victim, Refusal::NotAVictim)
    }

    pub(super) fn check_pirate(&self, sc: &Scenario, hex: Option<HexId>, victim: Option<Seat>) -> Allowed {
        require(hex.is_none_or(|hex| !self.fog.contains(hex)), Refusal::FigureInFog)?;
        require(hex.is_none_or(|hex| self.ground.sea.contains(hex)), Refusal::PirateAtSea)?;
        require(hex != self.pirate, Refusal::PirateMustMove)?;
        check_victim(
            self.pirate_victims(&sc.board, self.soldier_victims(sc), hex),
            victim,
            Refusal::NotAPirateVictim,
        )
    }

    pub(super) fn check_steal(&self, sc: &Scenario, victim: Seat) -> Allowed {
        check_victim(self.soldier_victims(sc), Some(victim), Refusal::NotAVictim)
    }

    #[inline(never)]
    pub(super) fn list_robberies(&self, sc: &Scenario, moves: &mut Vec<Move>) {
        let (board, seat, among) = (&sc.board, self.turn.active, self.soldier_victims(sc));
        // A hex has one to three choices. Three are written and the spare ones cut off, which needs no branch.
        for hex in self.robber_hexes(sc).iter() {
            let victims = FIRST_THREE[usize::from(self.robber_victims(among, hex).as_u8())];
            let spare = usize::from(victims[1].is_none()) + usize::from(victims[2].is_none());
            moves.extend(victims.iter().map(|&victim| seat.does(Action::Robber { hex, victim })));
            moves.truncate(moves.len() - spare);
        }
        if sc.rules.ships {
            for hex in self.ground.sea.iter().map(Some).chain([None]).filter(|&hex| hex != self.pirate) {
                each_choice(self.pirate_victims(board, among, hex), |victim| {
                    moves.push(seat.does(Action::Pirate { hex, victim }))
                });
            }
        }
    }

    pub(super) fn rob(
        &mut self,
        Move { seat, action }: Move,
        outcome: Option<Outcome>,
        events: &mut impl Events,
    ) {
        if let Action::Robber { hex, .. } = action {
            self.robber = Some(hex);
            events.emit(Event::RobberMoved { seat, hex });
        } else if let Action::Pirate { hex, .. } = action {
            self.pirate = hex;
            events.emit(Event::PirateMoved { seat, hex });
        }
        if let (Some(victim), Some(Outcome::Stolen(card))) = (action.victim(), outcome) {
            self.hand_over(victim, seat, Hand::of(1, card));
            events.emit(Event::Stole { thief: seat, victim, card: Some(card) });
        }
        self.phase = Phase::Turn;
    }
}

/// Each victim, or nobody when there is none.
fn each_choice(victims: Seats, mut offer: impl FnMut(Option<Seat>)) {
    let mut victims = victims.iter();
    offer(victims.next());
    victims.for_each(|victim| offer(Some(victim)));
}

fn check_victim(victims: Seats, victim: Option<Seat>, wrong_victim: fn(Seat) -> Refusal) -> Allowed {
    match victim {
        Some(victim) => require(victims.contains(victim), wrong_victim(victim)),
        None => require(victims.is_empty(), Refusal::MustSteal),
    }
}
