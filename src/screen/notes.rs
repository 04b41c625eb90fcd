//! What the screen has to say beyond the game itself, and how far it has got with that.

use skerry_engine::record::Pairs;
use skerry_engine::{Refusal, Seat, Seats};
use skerry_table::{Denial, Terms};

use crate::t;
use crate::words::{refusal_words, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub text: String,
    /// The rule that it is about, if it is about one.
    pub refusal: Option<Refusal>,
    /// The trade that would bring what is lacking.
    pub remedy: Option<Terms>,
}

impl From<Refusal> for Warning {
    fn from(refusal: Refusal) -> Self {
        Self { text: sentence(refusal_words(refusal)), refusal: Some(refusal), remedy: None }
    }
}

impl From<Denial> for Warning {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Rule(refusal) => refusal.into(),
            Denial::NothingToUndo => t!("undo-nothing").into(),
            Denial::NotYourMove(_) => t!("undo-not-yours").into(),
            Denial::UndoAsked => t!("room-undo-once").into(),
            Denial::Outdated => t!("outdated").into(),
            Denial::Revealed => t!("undo-revealed").into(),
            Denial::UndoBarred => t!("undo-barred").into(),
            Denial::UndoWouldGain => t!("undo-would-gain").into(),
            Denial::NoSuchOffer => t!("offer-gone").into(),
            Denial::NotAMove => t!("not-a-move").into(),
        }
    }
}

impl From<String> for Warning {
    fn from(text: String) -> Self {
        Self { text, refusal: None, remedy: None }
    }
}

#[derive(Clone, Default)]
pub struct Notes {
    /// What went wrong with the last command.
    pub warning: Option<Warning>,
    /// A hint's reason, or what was undone. It is shown until the next command or move.
    pub remark: Option<String>,
    /// Whether the actor rolled from under the cover, and has yet to be told what it missed.
    pub owes_recap: bool,
    /// Those whose time has run out since they last made a move themselves.
    pub timed_out: Seats,
    /// Whether the bots are to play without pauses until a person is next asked for something.
    pub is_hurried: bool,
    /// In a guided game, the lessons that have been given.
    pub lessons: Option<Vec<String>>,
    pub hides_tips: bool,
    /// What each seat here offered last.
    pub last_offers: Pairs<Seat, Terms>,
    /// The seats here that read a language of their own, with its code.
    pub languages: Pairs<Seat, String>,
}

impl Notes {
    pub fn is_guided(&self) -> bool {
        self.lessons.is_some() && !self.hides_tips
    }
}
