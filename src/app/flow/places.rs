//! Choosing a place on the board: one tap previews, and a second confirms.

use skerry_engine::board::HexId;
use skerry_engine::{Action, Allowed, Phase, Piece, Placed, Refusal};

use super::{Flow, Intent, Step};
use crate::board::Spot;

impl Flow {
    /// The new hexes that are waiting for a number.
    fn blank_hexes(&self, legal: &[Action]) -> Vec<HexId> {
        let hex = |action: &Action| if let Action::Chit { hex, .. } = action { Some(*hex) } else { None };
        let mut hexes: Vec<HexId> = legal.iter().filter_map(hex).collect();
        hexes.dedup();
        hexes
    }

    /// The hex that a chit from the main island is being chosen for.
    pub fn hex_to_number(&self) -> Option<HexId> {
        match (self.intent, self.table().phase()) {
            (Intent::Number(hex), _) => Some(hex),
            (_, Phase::Chit { .. }) => {
                <[HexId; 1]>::try_from(self.blank_hexes(&self.legal())).ok().map(|[hex]| hex)
            }
            _ => None,
        }
    }

    /// Each move that can be chosen on the board now, with its place.
    pub fn placed_moves(&self) -> Vec<(Spot, Action)> {
        if !matches!(self.step(), Step::Place | Step::Act) {
            return Vec::new();
        }
        let numbering = self.hex_to_number();
        let spot_of = |action: Action| match (action, self.intent) {
            (Action::Build(placed), Intent::None) => Some(placed.into()),
            (Action::Build(placed), Intent::Build(piece)) if placed.piece() == piece => Some(placed.into()),
            (Action::Sail { from, .. }, Intent::Sail(None)) => Some(Spot::Side(from)),
            (Action::Sail { from, to }, Intent::Sail(Some(ship))) if from == ship => Some(Spot::Side(to)),
            (Action::Harvest(corner), _) => Some(Spot::Corner(corner)),
            (Action::Robber { hex, .. } | Action::Pirate { hex: Some(hex), .. }, _) => Some(Spot::Hex(hex)),
            (Action::Chit { hex, from: Some(from) }, _) if numbering == Some(hex) => Some(Spot::Hex(from)),
            (Action::Chit { hex, from }, _) if from.is_none() || numbering.is_none() => Some(Spot::Hex(hex)),
            _ => None,
        };
        let mut moves = self.expansion().map_or_else(Vec::new, |expansion| (expansion.places)(self));
        moves.extend(self.legal().into_iter().filter_map(|action| Some((spot_of(action)?, action))));
        moves
    }

    /// The moves to choose between without the board, or at the place that was tapped.
    pub fn options(&self) -> Vec<Action> {
        match (self.step(), self.spot) {
            (Step::Steal, _) => self.legal(),
            (_, Some(spot)) => self
                .placed_moves()
                .into_iter()
                .filter(|&(at, _)| at == spot)
                .map(|(_, action)| action)
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn tap(&mut self, spot: Spot) -> Allowed {
        if let Some(action) = self.choice.filter(|_| self.spot == Some(spot)) {
            return self.play(self.actor().does(action));
        }
        if self.advances(spot) {
            return Ok(());
        }
        (self.spot, self.choice) = (Some(spot), None);
        match (self.options().as_slice(), self.intent) {
            ([], _) => self.spot = None,
            (&[Action::Sail { from, .. }, ..], Intent::Sail(None)) => {
                (self.intent, self.spot) = (Intent::Sail(Some(from)), None)
            }
            (&[Action::Chit { hex, from: Some(_) }, ..], _) if self.hex_to_number().is_none() => {
                (self.intent, self.spot) = (Intent::Number(hex), None);
            }
            // A coast takes a road unless a ship is asked for, but a victim is never assumed.
            (&[only] | &[only @ Action::Build(_), ..], _) => self.choice = Some(only),
            _ => {}
        }
        Ok(())
    }

    fn advances(&mut self, spot: Spot) -> bool {
        self.expansion().is_some_and(|expansion| (expansion.advance)(self, spot))
    }

    /// The move that a tap on a place most likely meant.
    fn meant(&self, spot: Spot) -> Option<Action> {
        let table = self.table();
        let is_own = |placed: Placed| table.pieces(self.actor()).any(|own| own == placed);
        Some(match (spot, table.phase(), self.intent) {
            (_, _, Intent::Errand(_)) | (Spot::Corner(_), Phase::Knights(_), _) => {
                (self.expansion()?.meant)(self, spot)?
            }
            (Spot::Hex(hex), ..)
                if self.is_moving_robber()
                    && (table.board().land().contains(hex) || !table.rules().ships) =>
            {
                Action::Robber { hex, victim: None }
            }
            (Spot::Hex(hex), ..) if self.is_moving_robber() => {
                Action::Pirate { hex: Some(hex), victim: None }
            }
            (Spot::Hex(from), Phase::Chit { .. }, _) => {
                Action::Chit { hex: self.hex_to_number()?, from: Some(from) }
            }
            (Spot::Hex(_), ..) => return None,
            (Spot::Corner(corner), Phase::Harvest { .. }, _) => Action::Harvest(corner),
            (Spot::Corner(corner), Phase::Placing { .. }, _) => match self.legal().first()? {
                Action::Build(Placed::City(_)) => Action::Build(Placed::City(corner)),
                _ => Action::Build(Placed::Settlement(corner)),
            },
            (Spot::Corner(corner), _, intent)
                if intent == Intent::Build(Piece::City)
                    || (intent == Intent::None && is_own(Placed::Settlement(corner))) =>
            {
                Action::Build(Placed::City(corner))
            }
            (Spot::Corner(corner), ..) => Action::Build(Placed::Settlement(corner)),
            (Spot::Side(side), _, Intent::Sail(from)) => {
                Action::Sail { from: from.unwrap_or(side), to: side }
            }
            (Spot::Side(side), _, Intent::Build(Piece::Ship)) => Action::Build(Placed::Ship(side)),
            (Spot::Side(side), _, intent) => {
                let road = Action::Build(Placed::Road(side));
                let is_at_sea = self.actor_view().check(road) == Err(Refusal::RoadOnWater);
                if is_at_sea && intent == Intent::None && table.rules().ships {
                    Action::Build(Placed::Ship(side))
                } else {
                    road
                }
            }
        })
    }

    /// Why a place is not open. It refuses with that reason.
    pub(super) fn explain(&mut self, spot: Spot) -> Allowed {
        if !matches!(self.step(), Step::Place | Step::Act) || self.advances(spot) {
            return Ok(());
        }
        (self.spot, self.choice) = (None, None);
        match self.meant(spot).map(|action| self.actor_view().check(action)) {
            Some(Err(Refusal::SameSide)) if self.intent == Intent::Sail(None) => Err(Refusal::NoShipCanMove),
            verdict => verdict.unwrap_or(Ok(())),
        }
    }

    /// Each chit that may not leave the main island now, with the rule that protects it.
    pub fn protected_chits(&self) -> Vec<(HexId, Refusal)> {
        let Some(hex) = self.hex_to_number().filter(|_| self.step() == Step::Place) else {
            return Vec::new();
        };
        let verdict = |from: HexId| {
            Some((from, self.actor_view().check(Action::Chit { hex, from: Some(from) }).err()?))
        };
        let protects = |(_, why): &(HexId, Refusal)| !matches!(why, Refusal::BagFirst | Refusal::NoChitThere);
        self.table().board().hexes().filter_map(verdict).filter(protects).collect()
    }
}
