//! What comes in to a table, and why it may be turned down.

use serde::{Deserialize, Serialize};
use skerry_bots::{Answer, Terms};
use skerry_engine::{Refusal, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub seat: Seat,
    /// The number of the sight that it answers.
    pub seen: u32,
    pub ask: Ask,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// A move in the notation, without its outcome. Text can be checked against the board, which an id cannot.
    Play(String),
    /// Take back this seat's last move, with whatever bots have done since.
    Undo,
    /// Say whether another device's undo may go ahead.
    AllowUndo(bool),
    Offer(Terms),
    /// Answer the offer, or with `None` take an answer back.
    Answer(Option<Answer>),
    Withdraw,
    /// Trade on the terms that this rival has agreed to.
    Deal(Seat),
    /// Whether to be passed in the special building phase when nothing can be afforded.
    PassWhenPoor(bool),
    Resign,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    Rule(Refusal),
    /// It is not a move of that seat in this game, or it is a trade that nobody has agreed to.
    NotAMove,
    /// The offer, or the answer that it rests on, is no longer there.
    NoSuchOffer,
    /// What it answers has changed since, or it has been carried out already.
    Outdated,
    NothingToUndo,
    /// The others have been asked about this move already.
    UndoAsked,
    /// The last move is this other seat's.
    NotYourMove(Seat),
    /// The last move showed something hidden.
    Revealed,
    /// This game is played without undo.
    UndoBarred,
    /// It would give back time on the clock, or in a rated game let the player act on what came after.
    UndoWouldGain,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Rule(refusal)
    }
}

pub type Verdict = Result<(), Denial>;
