//! What a move would cost and bring, before it is confirmed.

use skerry_engine::board::{CornerId, HexId, Terrain};
use skerry_engine::{Action, DevCard, Hand, Phase, Placed, Seat};

use super::{Flow, Step};
use crate::board::Spot;
use crate::words::{card_name, harbour_name, listed};

/// A part of a line that mixes words and pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bit {
    Text(String),
    /// Words that a screen reader has heard from the log already.
    Echo(String),
    /// Words for a screen reader alone, of what others see on the board or in the dock.
    Spoken(String),
    Cards(Hand),
    /// Cards to be paid, a small picture for each.
    Cost(Hand),
    /// What a hex yields, and on which number.
    Yield(Terrain, u8),
    Seat(Seat),
}

fn text(words: &str) -> Bit {
    Bit::Text(words.to_owned())
}

impl Flow {
    pub(super) fn preview(&self) -> Option<Vec<Bit>> {
        if let Some(preview) = self.expansion().and_then(|expansion| (expansion.preview)(self)) {
            return Some(preview);
        }
        if self.step() == Step::Buy {
            let card = self
                .table()
                .row()
                .next()
                .map_or("a card drawn at random", |card| card_name(card, self.table().rules()));
            return Some(vec![text("Pay"), Bit::Cost(DevCard::COST), Bit::Text(format!("for {card}"))]);
        }
        match (self.choice, self.spot) {
            (Some(Action::Build(placed)), _) => Some(self.preview_piece(placed)),
            (Some(Action::Harvest(corner)), _) => Some(self.yields(corner, "A card from each of")),
            (Some(Action::Card(_)), _) => Some(self.weighing()),
            (Some(Action::Sail { .. }), _) => Some(vec![text("Moving a ship is free, once a turn.")]),
            (Some(Action::Chit { from: Some(from), .. }), _) => Some(self.losers(from, "Takes", "away from")),
            (Some(Action::Pirate { hex: None, .. }), _) => {
                Some(vec![text("On the frame, the pirate blocks and robs nobody.")])
            }
            (_, Some(Spot::Hex(hex))) if self.is_moving_robber() => Some(self.losers(hex, "Blocks", "for")),
            _ => None,
        }
    }

    fn preview_piece(&self, placed: Placed) -> Vec<Bit> {
        let is_paid = self.table().phase() == Phase::Turn;
        let mut line = if is_paid { vec![text("Pay"), Bit::Cost(placed.piece().cost())] } else { Vec::new() };
        match placed {
            Placed::Settlement(corner) | Placed::City(corner) if self.is_steady() => {
                line.extend(self.forecast_gain().into_iter().chain(self.harbours(corner)))
            }
            Placed::City(corner) if is_paid && self.expansion().is_some() => {
                line.extend(self.yields(corner, "More from"))
            }
            Placed::City(corner) if is_paid => line.extend(self.yields(corner, "Doubles")),
            Placed::Settlement(corner) | Placed::City(corner) => line.extend(self.yields(corner, "Yields")),
            Placed::Road(_) | Placed::Ship(_) => {
                line.push(text(if is_paid { "Tap again to build." } else { "Free. Tap again to place it." }))
            }
        }
        line
    }

    fn yield_of(&self, hex: HexId) -> Option<Bit> {
        Some(Bit::Yield(self.table().board()[hex].terrain, self.table().number(hex)?))
    }

    fn yields(&self, corner: CornerId, verb: &str) -> Vec<Bit> {
        let mut line = vec![text(verb)];
        line.extend(self.table().board()[corner].hexes.iter().filter_map(|&hex| self.yield_of(hex)));
        if line.len() == 1 {
            line = vec![text("Yields nothing")];
        }
        line.extend(self.harbours(corner));
        line
    }

    fn harbours(&self, corner: CornerId) -> impl Iterator<Item = Bit> {
        self.table().board()[corner]
            .harbours
            .iter()
            .map(|harbour| Bit::Text(format!("+ {}", harbour_name(harbour).trim_end_matches(" harbour"))))
    }

    /// Who would go without a hex's yield.
    fn losers(&self, hex: HexId, verb: &str, joint: &str) -> Vec<Bit> {
        let table = self.table();
        if table.board()[hex].terrain == Terrain::Sea {
            return vec![text("No ship can be built or moved beside the pirate.")];
        }
        let shares = table.shares(hex);
        let names =
            listed(table.order().iter().filter(|&&seat| shares[seat] > 0).map(|&seat| self.names.get(seat)));
        match self.yield_of(hex).filter(|_| !names.is_empty()) {
            Some(lost) => vec![text(verb), lost, Bit::Text(format!("{joint} {names}"))],
            None => vec![text("Nobody loses any yield here.")],
        }
    }
}
