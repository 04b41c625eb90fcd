//! Examples on a board.

use serde::Deserialize;
use skerry_engine::board::{Board, CornerId, HexId, SideId};
use skerry_engine::{Game, LATEST_RULINGS, Layout, NewGame, Preset, Record, Seed};

/// A position with a caption, and places to point out.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Figure {
    /// What the figure shows, as plain text.
    pub caption: String,
    /// A game record, as JSON.
    record: String,
    /// Whether the engine's beginner board takes the place of the record's.
    is_beginner: bool,
    /// The scenario whose game for four takes the record's place, if any.
    map: String,
    /// Each place by its kind and its name in the notation, and whether it is allowed.
    marks: Vec<(String, String, bool)>,
}

/// A place that a figure points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Hex(HexId),
    Corner(CornerId),
    Side(SideId),
}

impl Figure {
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
    /// Tests show that every one is on it.
    pub fn marks(&self, board: &Board) -> Option<Vec<(Mark, bool)>> {
        let mark = |kind: &str, at: &str| match kind {
            "hex" => board.hex(at.parse().ok()?).map(Mark::Hex),
            "corner" => board.corner(at.parse().ok()?).map(Mark::Corner),
            _ => board.side(at.parse().ok()?).map(Mark::Side),
        };
        self.marks.iter().map(|(kind, at, is_allowed)| Some((mark(kind, at)?, *is_allowed))).collect()
    }
}
