//! Examples on a board.

use skerry_engine::board::{Board, CornerId, HexId, SideId};
use skerry_engine::{Game, LATEST_RULINGS, Layout, NewGame, Preset, Record, Seed};

/// A position with a caption, and places to point out.
#[derive(Debug, PartialEq, Eq)]
pub struct Figure {
    pub(crate) caption: &'static str,
    /// A game record, as JSON.
    pub(crate) record: &'static str,
    /// Whether the engine's beginner board takes the place of the record's.
    pub(crate) is_beginner: bool,
    /// The scenario whose game for four takes the record's place, if any.
    pub(crate) map: &'static str,
    pub(crate) marks: &'static [(Place, bool)],
}

/// A place by its name in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Hex(&'static str),
    Corner(&'static str),
    Side(&'static str),
}

/// A place that a figure points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Hex(HexId),
    Corner(CornerId),
    Side(SideId),
}

impl Figure {
    /// What the figure shows, as plain text.
    pub fn caption(&self) -> &str {
        self.caption
    }

    /// The game to draw. Tests show that every figure has one.
    pub fn game(&self) -> Option<Game> {
        let mut record = Record::read(self.record.as_bytes()).ok()?;
        record.rules.rulings = Some(LATEST_RULINGS);
        if self.is_beginner {
            record.board =
                NewGame::new(Preset::Simple, Layout::Beginner, record.seats.len()).record("").ok()?.board;
        }
        if let Ok(map) = self.map.parse() {
            let mut game = NewGame::new(Preset::Advanced, Layout::Beginner, 4);
            game.map = Some(map);
            record = game.record("tern").ok()?;
        }
        Game::new(record, Seed([0; 32])).ok()
    }

    /// The places to mark on the game's board: true for allowed or notable, and false for refused.
    pub fn marks(&self, board: &Board) -> Vec<(Mark, bool)> {
        self.marks.iter().filter_map(|&(place, is_allowed)| Some((place.on(board)?, is_allowed))).collect()
    }
}

impl Place {
    fn on(self, board: &Board) -> Option<Mark> {
        match self {
            Self::Hex(at) => board.hex(at.parse().ok()?).map(Mark::Hex),
            Self::Corner(at) => board.corner(at.parse().ok()?).map(Mark::Corner),
            Self::Side(at) => board.side(at.parse().ok()?).map(Mark::Side),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Block, ENTRIES, OVERVIEW, SHORT_RULES};

    #[test]
    fn every_mark_is_on_its_board() {
        for block in ENTRIES.iter().chain([&OVERVIEW, &SHORT_RULES]).flat_map(|entry| entry.body) {
            if let Block::Figure(figure) = block {
                let game = figure.game().expect(figure.caption);
                assert_eq!(
                    figure.marks(&game.scenario().board).len(),
                    figure.marks.len(),
                    "{}",
                    figure.caption
                );
            }
        }
    }
}
