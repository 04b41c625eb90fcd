//! The record: the whole truth of a game, as JSON.

mod keys;
mod pairs;
mod path;
mod pirate_place;
mod read_move;
mod text;
mod wording;
mod write_move;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::board::{Board, BoardDraft, BoardFault};
use crate::message::Faults;
use crate::play::{Position, StartFault};
use crate::random::Seed;
use crate::rules::{RulesDraft, RulesFault, Scenario};
use crate::seat::Seat;
pub use pairs::Pairs;
pub use pirate_place::PiratePlace;
pub use read_move::MoveError;
pub(crate) use read_move::Words;
#[doc(hidden)]
pub use text::decode_text;
#[doc(hidden)]
pub use wording::{json_fault, wanted_number};
pub(crate) use write_move::listed;

/// The version of the record that this engine writes.
pub const FORMAT: u32 = 1;
/// A game takes no more moves once it has this many.
pub const MAX_MOVES: usize = 100_000;
/// A game takes no more moves once its record has this many bytes.
pub const MAX_PLAYED_BYTES: usize = 4_000_000;
/// The most moves that are read. The first release played on past [`MAX_MOVES`], and its saves must open.
pub const MAX_MOVES_READ: usize = 110_000;
/// The largest file that is read, in bytes. It is more than a browser stores, so any save can be exported and read.
pub const MAX_FILE_BYTES: usize = 6_000_000;
/// The longest name of a player or a game, in characters.
pub const MAX_NAME_CHARS: usize = 200;

/// A record as a file gives it: not yet checked. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of the format.
    pub format: u32,
    /// What the players call this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The rules.
    pub rules: RulesDraft,
    /// The seats in turn order.
    pub seats: Vec<Seat>,
    /// The players' names.
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    pub names: Pairs<Seat, String>,
    /// The seed of the game's chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// How many moves were made before the seed took over, in a game that began without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed_from: Option<usize>,
    /// The board.
    pub board: BoardDraft,
    /// The position that the game begins at, if not the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// Every move, with what chance gave it.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// Why a file is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum RecordError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is too large: a record may have {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("the file is cut off before its end")]
    CutOff,
    #[error("the file is not valid JSON: {0}")]
    NotJson(String),
    #[error("this is not a game record: it has no \"format\" number")]
    NotARecord,
    #[error("the record is in format {0}, and this version of Skerry reads only format {FORMAT}")]
    UnknownFormat(u64),
    #[error("{0}")]
    BadField(String),
    #[error("the record has too many moves: it may have {MAX_MOVES_READ}")]
    TooManyMoves,
    #[error("a name is too long: it may have {MAX_NAME_CHARS} characters")]
    NameTooLong,
    #[error("the board cannot be played: {}", Faults(.0))]
    Board(Vec<BoardFault>),
    #[error("the rules cannot be played: {}", Faults(.0))]
    Rules(Vec<RulesFault>),
    #[error("the start is not a possible position: {}", Faults(.0))]
    Start(Vec<StartFault>),
    /// A move, by its number from 1.
    #[error("move {number} ({text}): {error}")]
    Move { number: usize, text: String, error: MoveError },
}

impl Record {
    /// A record with no moves.
    pub fn new(rules: RulesDraft, seats: Vec<Seat>, board: BoardDraft) -> Self {
        Self {
            format: FORMAT,
            title: None,
            rules,
            seats,
            names: Pairs::default(),
            seed: None,
            seed_from: None,
            board,
            start: None,
            moves: Vec::new(),
        }
    }

    /// Reads a file's bytes, in UTF-8 or UTF-16.
    // Inlined, like `to_json`, so that a caller who stores records in JSON of its own shares one reader with it.
    #[inline]
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode_text(bytes)?;
        let header: keys::Header = serde_json::from_str(&text).map_err(|error| match error.classify() {
            Category::Eof => RecordError::CutOff,
            Category::Data if text.trim_start().starts_with('{') => {
                RecordError::BadField(json_fault(&text, &error))
            }
            Category::Data => RecordError::NotARecord,
            _ => RecordError::NotJson(wording::syntax_fault(&text, &error)),
        })?;
        match (header.format, header.slip) {
            (None, _) => Err(RecordError::NotARecord),
            (Some(format), _) if format != u64::from(FORMAT) => Err(RecordError::UnknownFormat(format)),
            (_, Some(slip)) => Err(RecordError::BadField(slip)),
            (_, None) => {
                serde_json::from_str(&text).map_err(|error| RecordError::BadField(json_fault(&text, &error)))
            }
        }
    }

    /// The record as one line of JSON.
    #[inline]
    pub fn to_json(&self) -> String {
        // Serialising fails only for maps whose keys are not text, and there are none.
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Checks its board, rules and seats, to play on a [`State`](crate::State) without a [`Game`](crate::Game).
    pub fn scenario(&self) -> Result<Scenario, RecordError> {
        let board = Board::new(&self.board).map_err(RecordError::Board)?;
        Scenario::new(board, &self.rules, &self.seats).map_err(RecordError::Rules)
    }

    pub(crate) fn check_limits(&self) -> Result<(), RecordError> {
        if self.moves.len() > MAX_MOVES_READ {
            return Err(RecordError::TooManyMoves);
        }
        let is_too_long = |name: &String| name.chars().count() > MAX_NAME_CHARS;
        if self.names.iter().map(|(_, name)| name).chain(&self.title).any(is_too_long) {
            Err(RecordError::NameTooLong)
        } else {
            Ok(())
        }
    }
}
