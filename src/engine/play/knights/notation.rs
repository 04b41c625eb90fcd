//! The moves of Cities & Knights as text.

use std::fmt::Display;

use super::{Deed, Fate, Play, Progress};
use crate::board::{Board, CornerId};
use crate::record::{MoveError, Words, listed};
use crate::refusal::Refusal;

impl Deed {
    /// Reads the rest of a move, if `verb` is one of the expansion's.
    pub(crate) fn read(verb: &str, words: &mut Words) -> Result<Option<Self>, MoveError> {
        Ok(Some(match verb {
            "event" => Self::Event,
            "progress" => Self::Draw(words.parse("a track")?),
            "scrap" => Self::Scrap(words.parse("a progress card")?),
            "pillage" => Self::Pillage(words.corner()?),
            "aqueduct" => Self::Aqueduct(words.resource()?),
            "wall" => Self::Wall(words.corner()?),
            "improve" => {
                Self::Improve { track: words.parse("a track")?, city: words.optional(Words::corner)? }
            }
            "recruit" => Self::Recruit(words.corner()?),
            "activate" => Self::Activate(words.corner()?),
            "promote" => Self::Promote(words.corner()?),
            "march" => Self::March { from: words.corner()?, to: words.corner()? },
            "retreat" => Self::Retreat(words.corner()?),
            "chase" => Self::Chase(words.corner()?),
            "play" => Self::Play(Play::read(words)?),
            "offer" => Self::Offer { to: words.seat()?, card: words.resource()? },
            "give" => Self::Give(words.cards()?),
            "take" => Self::Take(words.cards()?),
            "seize" => Self::Seize(words.parse("a progress card")?),
            "desert" => Self::Desert(words.corner()?),
            "enlist" => Self::Enlist { at: words.corner()?, strength: words.parse("a strength")? },
            "decline" => Self::Decline,
            _ => return Ok(None),
        }))
    }

    pub(crate) fn write(self, board: &Board) -> String {
        let at = |verb: &str, corner: CornerId| spell(verb, &[&board[corner].at]);
        match self {
            Self::Event => spell("event", &[]),
            Self::Draw(track) => spell("progress", &[&track]),
            Self::Scrap(card) => spell("scrap", &[&card]),
            Self::Pillage(corner) => at("pillage", corner),
            Self::Aqueduct(resource) => spell("aqueduct", &[&resource]),
            Self::Wall(corner) => at("wall", corner),
            Self::Improve { track, city: None } => spell("improve", &[&track]),
            Self::Improve { track, city: Some(city) } => spell("improve", &[&track, &board[city].at]),
            Self::Recruit(corner) => at("recruit", corner),
            Self::Activate(corner) => at("activate", corner),
            Self::Promote(corner) => at("promote", corner),
            Self::March { from, to } => spell("march", &[&board[from].at, &board[to].at]),
            Self::Retreat(corner) => at("retreat", corner),
            Self::Chase(corner) => at("chase", corner),
            Self::Play(play) => spell("play", &[&play.write(board)]),
            Self::Offer { to, card } => spell("offer", &[&to, &card]),
            Self::Give(cards) => spell("give", &[]) + &listed(cards),
            Self::Take(cards) => spell("take", &[]) + &listed(cards),
            Self::Seize(card) => spell("seize", &[&card]),
            Self::Desert(corner) => at("desert", corner),
            Self::Enlist { at, strength } => spell("enlist", &[&board[at].at, &strength]),
            Self::Decline => spell("decline", &[]),
        }
    }
}

fn spell(first: &str, rest: &[&dyn Display]) -> String {
    rest.iter().fold(first.to_owned(), |text, word| format!("{text} {word}"))
}

impl Play {
    fn read(words: &mut Words) -> Result<Self, MoveError> {
        Ok(match words.parse("a progress card")? {
            Progress::Alchemist => {
                Self::Alchemist { red: words.number("the red die")?, other: words.number("the second die")? }
            }
            Progress::Crane => {
                Self::Crane { track: words.parse("a track")?, city: words.optional(Words::corner)? }
            }
            Progress::Engineer => Self::Engineer(words.corner()?),
            Progress::Inventor => {
                let (one, other) = (words.hex()?, words.hex()?);
                Self::Inventor(one.min(other), one.max(other))
            }
            Progress::Irrigation => Self::Irrigation,
            Progress::Medicine => Self::Medicine(words.corner()?),
            Progress::Mining => Self::Mining,
            Progress::Roads => Self::Roads,
            Progress::Smith => Self::Smith(words.corner()?),
            Progress::Harbour => Self::Harbour,
            Progress::MasterMerchant => Self::MasterMerchant(words.seat()?),
            Progress::Merchant => Self::Merchant(words.hex()?),
            Progress::Fleet => Self::Fleet(words.resource()?),
            Progress::ResourceMonopoly => Self::ResourceMonopoly(words.resource()?),
            Progress::TradeMonopoly => Self::TradeMonopoly(words.resource()?),
            Progress::Bishop => Self::Bishop(words.hex()?),
            Progress::Deserter => Self::Deserter(words.seat()?),
            Progress::Diplomat => Self::Diplomat(words.side()?),
            Progress::Intrigue => Self::Intrigue(words.corner()?),
            Progress::Saboteur => Self::Saboteur,
            Progress::Spy => Self::Spy(words.seat()?),
            Progress::Warlord => Self::Warlord,
            Progress::Wedding => Self::Wedding,
            Progress::Printer | Progress::Constitution => return Err(Refusal::PointLaidDown.into()),
        })
    }

    fn write(self, board: &Board) -> String {
        let on = |rest: &[&dyn Display]| spell(self.card().word(), rest);
        match self {
            Self::Alchemist { red, other } => on(&[&red, &other]),
            Self::Crane { track, city: None } => on(&[&track]),
            Self::Crane { track, city: Some(city) } => on(&[&track, &board[city].at]),
            Self::Engineer(corner)
            | Self::Medicine(corner)
            | Self::Smith(corner)
            | Self::Intrigue(corner) => on(&[&board[corner].at]),
            Self::Inventor(one, other) => on(&[&board[one.min(other)].at, &board[one.max(other)].at]),
            Self::MasterMerchant(seat) | Self::Deserter(seat) | Self::Spy(seat) => on(&[&seat]),
            Self::Merchant(hex) | Self::Bishop(hex) => on(&[&board[hex].at]),
            Self::Fleet(kind) | Self::ResourceMonopoly(kind) | Self::TradeMonopoly(kind) => on(&[&kind]),
            Self::Diplomat(side) => on(&[&board[side].at]),
            Self::Irrigation
            | Self::Mining
            | Self::Roads
            | Self::Harbour
            | Self::Saboteur
            | Self::Warlord
            | Self::Wedding => on(&[]),
        }
    }
}

impl Fate {
    /// Reads the outcome of [`Deed::Event`] or [`Deed::Draw`].
    pub(crate) fn read(deed: Deed, words: &mut Words) -> Result<Self, MoveError> {
        Ok(if deed == Deed::Event {
            Self::Event {
                face: words.parse("a face")?,
                red: words.optional(|words| words.number("the red die"))?,
            }
        } else {
            Self::Card(words.parse("a progress card")?)
        })
    }

    /// With a space before each word.
    pub(crate) fn write(self) -> String {
        match self {
            Self::Event { face, red: Some(red) } => spell("", &[&face, &red]),
            Self::Event { face, red: None } => spell("", &[&face]),
            Self::Card(card) => spell("", &[&card]),
        }
    }
}
