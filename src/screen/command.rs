//! Everything that a person can do at the screen.

use skerry_bots::Reason;
use skerry_engine::knights::Progress;
use skerry_engine::{Action, Allowed, DevCard, Hand, Map, Preset, Refusal, Resource, Seat};
use skerry_table::{Answer, Terms};

use crate::board::Spot;
use crate::choices::Intent;
use crate::words::{refusal_words, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Lift the cover.
    Reveal,
    /// Lift the cover and roll, where there is nothing to decide in between.
    RevealAndRoll,
    /// Show one seat's hand while its button is held.
    Peek(Option<Seat>),
    Play(Action),
    Undo,
    AllowUndo(bool),
    Intend(Intent),
    Cancel,
    /// Preview the move at a place, or confirm it on the second tap.
    Tap(Spot),
    /// Build at a place that the mouse has previewed. Any other move is only previewed.
    Click(Spot),
    /// Say why a place is not open.
    Miss(Spot),
    /// Preview a move.
    Choose(Action),
    Pick(Resource),
    Unpick(Resource),
    /// Take the picked cards from a gold field.
    TakeGold,
    /// Pass in the special building phase until this seat, or until the next turn.
    PassUntil(Option<Seat>),
    /// Begin a trade with this card: to give it, or to get it if there is none in the hand.
    TradeCard(Resource),
    /// Begin a trade on these terms.
    Compose(Terms),
    Draft(Terms),
    /// Make the trade that is being composed with the bank.
    Bank,
    Propose,
    Answer(Seat, Option<Answer>),
    /// Trade on the terms that this rival has agreed to.
    Deal(Seat),
    PassWhenPoor(Seat, bool),
    Resign(Seat),
    Hurry,
    /// Preview the move that the hard bot has written, with its reason, or say that it could not be reached.
    Hint(Option<(String, Reason)>),
    NextLesson,
    ShowTips(bool),
    /// Give a seat a language of its own, by its code.
    SpeakTo(Seat, Option<String>),
    /// Say which rule stands in the way.
    Refuse(Refusal),
    /// Say what is lacking for this cost, and offer the trade that would bring it.
    Lack(Hand, Refusal),
    /// Say why else nothing happens.
    Warn(String),
    /// Say what has been done.
    Remark(String),
    /// The page carries these out.
    Go(Outing),
}

/// What leads away from the game, or lies over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outing {
    Rematch,
    NewGame,
    Open(Sheet),
    Read(Topic),
}

/// The dialogs that can lie over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Menu,
    Log,
    Scores,
    Cards,
    Forecast,
    Board,
    Luck,
    Barbarians,
    Tracks,
    Progress,
    Counts,
    Keys,
}

/// What to look up in the almanac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Slug(&'static str),
    /// How to play a game, to a number of points.
    Game(Preset, u8),
    /// How to play a scenario of Seafarers, or a designer's, to a number of points.
    Scenario(Option<Map>, u8),
    Refusal(Refusal),
    Card(DevCard),
    Progress(Progress),
}

impl Command {
    /// `self` if it is allowed, or else a warning that says why not.
    pub fn when(self, allowed: Allowed) -> Self {
        allowed.map_or_else(Self::Refuse, |()| self)
    }

    /// If it is refused for want of cards, it offers to trade for them.
    pub(crate) fn costing(self, cost: Hand) -> Self {
        use Refusal::*;
        match self {
            Self::Refuse(
                why @ (RoadCost(_) | ShipCost(_) | SettlementCost(_) | CityCost(_) | CardCost(_)
                | WallCost(_) | LevelCost(_) | RecruitCost(_) | ActivateCost(_) | PromoteCost(_)),
            ) => Self::Lack(cost, why),
            other => other,
        }
    }

    /// Why it would do nothing.
    pub fn why_not(&self) -> Option<String> {
        match self {
            Self::Refuse(refusal) | Self::Lack(_, refusal) => Some(sentence(refusal_words(*refusal))),
            Self::Warn(why) => Some(why.clone()),
            _ => None,
        }
    }

    pub fn open(sheet: Sheet) -> Self {
        Self::Go(Outing::Open(sheet))
    }

    pub fn read(topic: Topic) -> Self {
        Self::Go(Outing::Read(topic))
    }

    /// What playing a development card begins with.
    pub fn play_card(card: DevCard) -> Self {
        match card {
            DevCard::Knight => Self::Play(Action::Knight),
            DevCard::Roads => Self::Play(Action::Roads),
            DevCard::Plenty => Self::Intend(Intent::Plenty),
            DevCard::Monopoly => Self::Intend(Intent::Monopoly),
            DevCard::Point => Self::Refuse(Refusal::PointNotPlayed),
        }
    }
}
