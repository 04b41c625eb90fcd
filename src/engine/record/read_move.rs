//! From text to a move. Letter case and extra spaces do not matter.

use std::fmt;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

use crate::board::{BadPlace, Board, CornerId, HexId, SideId};
use crate::cards::{Hand, Resource};
use crate::message::excerpt;
use crate::moves::{Action, Outcome, Played};
use crate::piece::Placed;
use crate::play::knights::{Deed, Fate};
use crate::refusal::Refusal;
use crate::seat::{Order, Seat};
use crate::words::UnknownWord;

/// Why a line of a record is not a move that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum MoveError {
    #[error(transparent)]
    Word(#[from] UnknownWord),
    #[error(transparent)]
    Place(#[from] BadPlace),
    #[error("\"{0}\" is not a move")]
    Verb(String),
    #[error("\"{0}\" is not a small number")]
    Number(String),
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("\"{0}\" does not belong in this move")]
    Extra(String),
    #[error("{0} is not on this board (rule S2)")]
    OffBoard(String),
    #[error("{0} (rule {rule})", rule = .0.rule())]
    Refused(#[from] Refusal),
}

pub(crate) struct Words<'a> {
    rest: Peekable<SplitWhitespace<'a>>,
    board: &'a Board,
}

impl<'a> Words<'a> {
    fn word(&mut self, what: &'static str) -> Result<&'a str, MoveError> {
        self.rest.next().ok_or(MoveError::Missing(what))
    }

    pub(crate) fn parse<T: FromStr<Err: Into<MoveError>>>(
        &mut self,
        what: &'static str,
    ) -> Result<T, MoveError> {
        self.word(what)?.parse().map_err(Into::into)
    }

    pub(crate) fn number(&mut self, what: &'static str) -> Result<u8, MoveError> {
        let word = self.word(what)?;
        word.parse().map_err(|_| MoveError::Number(excerpt(word)))
    }

    fn skip(&mut self, keyword: &str) -> bool {
        self.rest.next_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    /// Reads with `read` unless the move has ended.
    pub(crate) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, MoveError>,
    ) -> Result<Option<T>, MoveError> {
        self.rest.peek().is_some().then(|| read(self)).transpose()
    }

    fn place<T, Id>(&mut self, what: &'static str, find: fn(&Board, T) -> Option<Id>) -> Result<Id, MoveError>
    where
        T: FromStr<Err = BadPlace> + fmt::Display + Copy,
    {
        let at: T = self.parse(what)?;
        find(self.board, at).ok_or_else(|| MoveError::OffBoard(at.to_string()))
    }

    pub(crate) fn hex(&mut self) -> Result<HexId, MoveError> {
        self.place("a hex", Board::hex)
    }

    pub(crate) fn corner(&mut self) -> Result<CornerId, MoveError> {
        self.place("a corner", Board::corner)
    }

    pub(crate) fn side(&mut self) -> Result<SideId, MoveError> {
        self.place("a side", Board::side)
    }

    pub(crate) fn seat(&mut self) -> Result<Seat, MoveError> {
        self.parse("a seat")
    }

    pub(crate) fn resource(&mut self) -> Result<Resource, MoveError> {
        self.parse("a resource")
    }

    /// Resources up to the word `for`, or the end.
    pub(crate) fn cards(&mut self) -> Result<Hand, MoveError> {
        let words = std::iter::from_fn(|| self.rest.next_if(|word| !word.eq_ignore_ascii_case("for")));
        Ok(words.map(str::parse::<Resource>).collect::<Result<Hand, _>>()?)
    }

    fn action(&mut self) -> Result<Action, MoveError> {
        let verb = self.word("a verb")?;
        Ok(match verb.to_ascii_lowercase().as_str() {
            "settle" | "settlement" => Action::Build(Placed::Settlement(self.corner()?)),
            "city" => Action::Build(Placed::City(self.corner()?)),
            "road" => Action::Build(Placed::Road(self.side()?)),
            "ship" => Action::Build(Placed::Ship(self.side()?)),
            "harvest" => Action::Harvest(self.corner()?),
            "roll" => Action::Roll,
            "card" => Action::Card(self.parse("a number card")?),
            "discard" => Action::Discard(self.cards()?),
            "robber" => Action::Robber { hex: self.hex()?, victim: self.optional(Self::seat)? },
            "pirate" => {
                let hex = if self.skip("frame") { None } else { Some(self.hex()?) };
                Action::Pirate { hex, victim: self.optional(Self::seat)? }
            }
            "steal" => Action::Steal(self.seat()?),
            "buy" => Action::Buy,
            "knight" | "soldier" => Action::Knight,
            "roads" => Action::Roads,
            "plenty" => Action::Plenty(self.cards()?),
            "monopoly" => Action::Monopoly(self.resource()?),
            "point" => return Err(Refusal::PointNotPlayed.into()),
            "bank" => {
                Action::Bank { rate: self.number("a rate")?, give: self.resource()?, take: self.resource()? }
            }
            "trade" => {
                let (with, give) = (self.seat()?, self.cards()?);
                self.skip("for");
                Action::Trade { with, give, take: self.cards()? }
            }
            "sail" => Action::Sail { from: self.side()?, to: self.side()? },
            "chit" => Action::Chit {
                hex: self.hex()?,
                from: if self.skip("from") { Some(self.hex()?) } else { None },
            },
            "gold" => Action::Gold(self.resource()?),
            "reveal" => Action::Reveal,
            "explore" => Action::Explore(self.hex()?),
            "pick" => Action::Pick(self.number("a position")?),
            "draw" => Action::Draw,
            "shift" => Action::Shift(self.number("a position")?),
            "bribe" => Action::Bribe(self.number("a position")?, self.resource()?),
            "skip" => Action::Skip,
            "end" => Action::End,
            "resign" => Action::Resign,
            other => Action::Knights(Deed::read(other, self)?.ok_or_else(|| MoveError::Verb(excerpt(verb)))?),
        })
    }

    fn outcome(&mut self, action: Action) -> Result<Outcome, MoveError> {
        Ok(match action {
            Action::Roll => Outcome::Dice([self.number("a die")?, self.number("the second die")?]),
            Action::Buy | Action::Reveal => Outcome::Card(self.parse("a card")?),
            Action::Chit { from: None, .. } => Outcome::Chit(self.number("a chit")?),
            Action::Explore(_) => {
                Outcome::Found(self.parse("a terrain")?, self.optional(|words| words.number("a number"))?)
            }
            Action::Draw => {
                let seats: Vec<Seat> =
                    self.rest.by_ref().take(7).map(str::parse).collect::<Result<_, _>>()?;
                Outcome::Order(Order::new(&seats).ok_or(Refusal::ImpossibleOrder)?)
            }
            Action::Knights(deed @ (Deed::Event | Deed::Draw(_))) => {
                Outcome::Knights(Fate::read(deed, self)?)
            }
            _ if action.victim().is_some() => Outcome::Stolen(self.resource()?),
            _ => return Err(MoveError::Extra(excerpt(self.word("")?))),
        })
    }
}

impl Played {
    /// Reads a move in the notation, with its outcome if one is written. Whether it is legal is not checked.
    pub fn read(text: &str, board: &Board) -> Result<Self, MoveError> {
        // A space beside a comma or a colon is inside a place.
        let mut joined = String::with_capacity(text.len());
        for word in text.split_whitespace() {
            if !joined.ends_with([',', ':']) && !word.starts_with([',', ':']) {
                joined.push(' ');
            }
            joined.push_str(word);
        }
        let mut words = Words { rest: joined.split_whitespace().peekable(), board };
        let mv = words.seat()?.does(words.action()?);
        let outcome = words.optional(|words| words.outcome(mv.action))?;
        match words.rest.next() {
            Some(extra) => Err(MoveError::Extra(excerpt(extra))),
            None => Ok(Self { mv, outcome }),
        }
    }
}
