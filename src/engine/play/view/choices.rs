//! What a viewer may do, and why not.

use super::View;
use crate::board::{CornerId, SideId};
use crate::cards::{DevCard, Hand, Resource};
use crate::moves::{Action, Move};
use crate::piece::{Piece, Placed};
use crate::play::Phase;
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::{Seat, Seats};

/// What the viewer may do.
impl View<'_> {
    fn own(self, action: Action) -> Result<Move, Refusal> {
        self.viewer.map(|seat| seat.does(action)).ok_or(Refusal::NotYourTurn(self.active()))
    }

    /// Whether the moment is right for the viewer to do something of this kind.
    #[inline(never)]
    pub(in crate::play) fn check_timing(self, action: Action) -> Result<Seat, Refusal> {
        let mv = self.own(action)?;
        self.state.check_timing(self.sc, &mv).map(|()| mv.seat)
    }

    /// Fills `moves` with the viewer's legal moves, but for discards and trades between players.
    #[inline(always)]
    pub fn legal(self, moves: &mut Vec<Move>) {
        self.state.legal(self.sc, moves);
        let is_own_turn = matches!(self.state.phase, Phase::Turn) && self.viewer == Some(self.active());
        if !is_own_turn && self.viewer.map(Seats::only) != Some(self.waiting()) {
            self.keep_own(moves);
        }
    }

    #[cold]
    fn keep_own(self, moves: &mut Vec<Move>) {
        moves.retain(|mv| Some(mv.seat) == self.viewer);
    }

    /// Whether the viewer may do this. For a trade, it does not say whether the rival can pay.
    pub fn check(self, action: Action) -> Allowed {
        match self.state.check(self.sc, self.own(action)?) {
            Err(Refusal::CannotPay(seat)) if !self.knows(seat) => Ok(()),
            verdict => verdict,
        }
    }

    /// Whether the viewer can build this kind of piece anywhere: in the set-up, in a turn or from Road Building.
    pub fn can_build(self, piece: Piece) -> Allowed {
        let (corner, side) = (CornerId::new(0), SideId::new(0));
        let anywhere = match piece {
            Piece::Road => Placed::Road(side),
            Piece::Ship => Placed::Ship(side),
            Piece::Settlement => Placed::Settlement(corner),
            Piece::City => Placed::City(corner),
        };
        let seat = self.check_timing(Action::Build(anywhere))?;
        self.state.check_means(self.sc, seat, piece)?;
        let mut has_place = false;
        if matches!(self.phase(), Phase::Placing { .. } | Phase::Linking { .. }) {
            let is_wanted = |action| matches!(action, Action::Build(placed) if placed.piece() == piece);
            self.state.list_opening(self.sc, &mut |action| has_place |= is_wanted(action));
        } else {
            self.state.list_places(self.sc, seat, piece, &mut |_| has_place = true);
        }
        let why_not = match piece {
            Piece::City => Refusal::NoSettlement,
            Piece::Settlement => Refusal::NoSite,
            Piece::Road | Piece::Ship => Refusal::NoPlace(piece),
        };
        require(has_place, why_not)
    }

    /// Whether the viewer can play a card of this kind.
    pub fn can_play(self, card: DevCard) -> Allowed {
        require(card != DevCard::Point, Refusal::PointNotPlayed)?;
        self.check_timing(Action::Knight)?;
        self.state.check_card(self.sc, card)
    }

    /// How many cards Year of Plenty would take now.
    pub fn plenty_size(self) -> u8 {
        self.state.plenty_size()
    }

    /// Whether the viewer may trade with the bank now.
    pub fn can_trade_with_bank(self) -> Allowed {
        self.check_timing(Action::Bank { rate: 4, give: Resource::Wood, take: Resource::Ore }).map(drop)
    }

    /// Whether the viewer can pay the bank `rate` cards of a kind, whatever it takes for them.
    pub fn can_pay_bank(self, rate: u8, give: Resource) -> Allowed {
        let take = if give == Resource::Wood { Resource::Ore } else { Resource::Wood };
        match self.check(Action::Bank { rate, give, take }) {
            Err(Refusal::BankOut(_)) => Ok(()),
            verdict => verdict,
        }
    }

    /// Every rate at which the viewer can pay the bank with a kind now, the best first (B28).
    pub fn bank_rates(self, give: Resource) -> impl Iterator<Item = u8> {
        (2..=4).filter(move |&rate| self.can_pay_bank(rate, give).is_ok())
    }

    /// Whether the viewer may trade with players now.
    pub fn can_trade_with_players(self) -> Allowed {
        self.check_timing(Action::Trade { with: self.active(), give: Hand::default(), take: Hand::default() })
            .map(drop)
    }

    /// Whether the viewer can move any ship.
    pub fn can_sail(self) -> Allowed {
        self.check_timing(Action::Sail { from: SideId::new(0), to: SideId::new(0) })?;
        require(!self.state.turn.sailed, Refusal::AlreadySailed)?;
        let mut has_berth = false;
        self.state.list_sails(self.sc, &mut |_| has_berth = true);
        require(has_berth, Refusal::NoShipCanMove)
    }
}
