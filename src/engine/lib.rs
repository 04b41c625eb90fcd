//! The rules of Skerry. No web, no I/O and no clock.
//!
//! A [`Record`] is the truth of a game, and a [`Game`] is what replaying it gives. Moves go in through
//! [`Game::play`], and each seat sees the result through its own [`View`].
//!
//! ```
//! use skerry_engine::{Action, Game, Layout, NewGame, Preset, Refusal, Seat, Seed};
//!
//! let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("puffin")?;
//! let mut game = Game::new(record, Seed::from_text("a secret"))?;
//! assert_eq!(game.play(Seat::Red.does(Action::Roll)), Err(Refusal::PlaceSettlement));
//!
//! let mut moves = Vec::new();
//! game.view(Some(Seat::Red)).legal(&mut moves);
//! assert_eq!(moves.len(), 54);
//! game.play(moves[0])?;
//! assert_eq!(game.record().moves, ["red settle 0,-3:S"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To play many games or to search, leave the record out: a [`State`] is `Copy`, and plays moves with a [`Dealer`].
//!
//! An id of a hex, a corner or a side belongs to its [`Board`](board::Board), and so does a [`Move`] that holds one. On
//! another board it means another place, or panics. [`Move::write`] and [`Played::read`] carry a move across, and check it.
//!
//! Ids such as `B34` name the rules that a piece of code or a [`Refusal`] stands for.

#![warn(missing_docs, unreachable_pub)]

pub mod board;
mod cards;
mod event;
mod game;
mod layout;
mod message;
mod moves;
mod piece;
mod play;
mod random;
pub mod record;
mod refusal;
mod rules;
mod seat;
mod sorting;
mod words;

pub use cards::{ByCard, DevCard, Hand, NumberCard, NumberCards, Resource};
pub use event::{Award, Event, Events, Source};
pub use game::Game;
pub use layout::{Layout, NewGame, Numbering, spirals};
pub use message::sentence;
pub use moves::{Action, Move, Outcome, Played};
pub use piece::{Piece, Placed};
pub use play::{
    Auction, Dealer, FogPosition, Knowledge, Phase, PlayerPosition, Position, Role, Score, StartFault, State,
    Then, View, check_terms, knights, steady,
};
pub use random::{BadSeed, Seed, Stream};
pub use record::{Record, RecordError};
pub use refusal::{Allowed, Refusal};
pub use rules::{
    BadRegion, Chart, ChartDraft, ChartFault, Development, FogDraft, LATEST_RULINGS, MOST_BONUS, MOST_CITIES,
    Map, OutOfReach, Preset, Production, Region, RegionDraft, Rules, RulesDraft, RulesFault, Scenario, Turns,
};
pub use seat::{BySeat, Order, Seat, Seats};
#[doc(hidden)]
pub use sorting::Arrange;
pub use words::UnknownWord;
