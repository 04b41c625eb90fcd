//! Who may move, and which kinds of move fit the moment.

use super::{Phase, Role, State};
use crate::moves::{Action, Move};
use crate::piece::{Piece, Placed};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Development, Production, Rules, Scenario};
use crate::seat::Seats;

impl State {
    /// The seats that the game is waiting for.
    #[inline]
    pub fn waiting(&self) -> Seats {
        if matches!(self.phase, Phase::Turn) {
            Seats::only(self.turn.active)
        } else {
            self.waiting_in_phase()
        }
    }

    #[inline(never)]
    fn waiting_in_phase(&self) -> Seats {
        match self.phase {
            Phase::Over { .. } => Seats::empty(),
            Phase::Discard { owing: seats } | Phase::Picking { waiting: seats } => seats,
            Phase::Gold { owed, .. } => {
                self.order.from(self.turn.active).filter(|&seat| owed[seat] > 0).take(1).collect()
            }
            Phase::Knights(step) => self.waiting_in_step(step),
            _ => Seats::only(self.turn.active),
        }
    }

    /// Checks all that does not depend on a move's arguments.
    #[inline(always)]
    pub(super) fn check_timing(&self, sc: &Scenario, mv: &Move) -> Allowed {
        if matches!(self.phase, Phase::Turn) && mv.seat == self.turn.active {
            check_in_game(&sc.rules, mv.action)?;
            self.check_turn_timing(sc, mv.action)
        } else {
            self.check_phase_timing(sc, *mv)
        }
    }

    #[inline(never)]
    fn check_phase_timing(&self, sc: &Scenario, Move { seat, action }: Move) -> Allowed {
        if action == Action::Resign {
            require(!self.waiting().is_empty(), Refusal::GameOver)?;
            return require(self.order.contains(&seat), Refusal::NotSeated(seat));
        }
        if !self.waiting().contains(seat) {
            return Err(match (self.phase, action) {
                (Phase::Over { .. }, _) => Refusal::GameOver,
                _ if !self.order.contains(&seat) => Refusal::NotSeated(seat),
                (_, Action::Discard(_)) => Refusal::NoDiscardOwed,
                (Phase::Discard { .. }, _) => Refusal::DiscardsFirst,
                (Phase::Picking { .. }, _) => Refusal::AlreadyPicked,
                (Phase::Gold { .. }, _) => Refusal::GoldFirst,
                (Phase::Knights(step), _) => step.comes_first(),
                _ => Refusal::NotYourTurn(self.turn.active),
            });
        }
        check_in_game(&sc.rules, action)?;
        let is_route = matches!(action, Action::Build(Placed::Road(_) | Placed::Ship(_)));
        match self.phase {
            // `check_timing` has dealt with this.
            Phase::Turn => Ok(()),
            Phase::Picking { .. } => require(matches!(action, Action::Pick(_)), Refusal::PickFirst),
            Phase::Drawing => require(action == Action::Draw, Refusal::DrawFirst),
            Phase::Bidding(_) => require(
                matches!(action, Action::Shift(_) | Action::Bribe(..) | Action::Skip),
                Refusal::AuctionFirst,
            ),
            Phase::Placing { step } => match self.starting_piece(sc, step) {
                Piece::City => require(matches!(action, Action::Build(Placed::City(_))), Refusal::PlaceCity),
                _ => {
                    require(matches!(action, Action::Build(Placed::Settlement(_))), Refusal::PlaceSettlement)
                }
            },
            Phase::Linking { .. } => require(is_route, Refusal::PlaceRoute),
            Phase::Harvest { .. } => require(matches!(action, Action::Harvest(_)), Refusal::PickHarvest),
            Phase::Discard { .. } => require(matches!(action, Action::Discard(_)), Refusal::DiscardsFirst),
            Phase::Robber => {
                require(matches!(action, Action::Robber { .. } | Action::Pirate { .. }), Refusal::RobberFirst)
            }
            Phase::Steal => require(matches!(action, Action::Steal(_)), Refusal::StealFirst),
            Phase::FreeRoute { .. } => require(is_route, Refusal::FreeRouteFirst),
            Phase::Gold { .. } => require(matches!(action, Action::Gold(_)), Refusal::GoldFirst),
            Phase::Chit { .. } => require(matches!(action, Action::Chit { .. }), Refusal::ChitFirst),
            Phase::Reveal { .. } => require(action == Action::Reveal, Refusal::RevealFirst),
            Phase::Fog { .. } => require(matches!(action, Action::Explore(_)), Refusal::FogFirst),
            Phase::Knights(step) => self.check_step(step, action),
            Phase::Over { .. } => Err(Refusal::GameOver),
        }
    }

    #[inline(always)]
    fn check_turn_timing(&self, sc: &Scenario, action: Action) -> Allowed {
        let not_builder = require(self.turn.role != Role::Builder, Refusal::OnlyBuilding);
        let by_cards = sc.rules.production == Production::Cards;
        let produced =
            require(self.turn.produced, if by_cards { Refusal::NumberCardFirst } else { Refusal::RollFirst });
        match action {
            Action::Roll | Action::Card(_) => require(!self.turn.produced, Refusal::AlreadyProduced),
            Action::Knight | Action::Roads | Action::Plenty(_) | Action::Monopoly(_) => not_builder,
            Action::Build(_) | Action::Buy | Action::End => produced,
            Action::Bank { .. } | Action::Sail { .. } => produced.and(not_builder),
            Action::Trade { .. } => {
                produced.and(not_builder).and(require(self.turn.role != Role::Partner, Refusal::PartnerTrade))
            }
            Action::Knights(deed) => self.check_deed_timing(deed, produced),
            Action::Discard(_) => Err(Refusal::NoDiscardOwed),
            Action::Explore(_) => Err(Refusal::FogNotReached),
            Action::Resign => Ok(()),
            _ => Err(Refusal::NotDue),
        }
    }
}

#[inline(always)]
fn check_in_game(rules: &Rules, action: Action) -> Allowed {
    let exists = match action {
        Action::Buy | Action::Knight | Action::Roads | Action::Plenty(_) | Action::Monopoly(_) => {
            return match rules.development {
                Development::None => Err(Refusal::NoDevelopmentCards),
                Development::Progress => Err(Refusal::ProgressInstead),
                Development::Deck | Development::OpenRow => Ok(()),
            };
        }
        Action::Trade { .. } => return require(rules.player_trades, Refusal::BankOnly),
        Action::Roll => !matches!(rules.production, Production::Steady | Production::Cards),
        Action::Card(_) => rules.production == Production::Cards,
        Action::Build(Placed::Ship(_)) | Action::Sail { .. } | Action::Pirate { .. } => rules.ships,
        Action::Knights(_) => rules.has_knights(),
        _ => true,
    };
    require(exists, Refusal::NotInThisGame)
}
