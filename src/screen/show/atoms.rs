//! The small things that every part of the screen is made of.

use skerry_engine::board::{HexId, is_red};
use skerry_engine::knights::Strength;
use skerry_engine::{Hand, Piece, Production, Seat, View};

use super::Sides;
use crate::command::Command;
use crate::moment::Moment;
use crate::t;
use crate::words::named;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// It is a warning while the button can do nothing.
    pub command: Command,
    pub why_not: Option<String>,
    /// `None` for a button that does not stay down.
    pub is_pressed: Option<bool>,
}

impl Button {
    pub fn new(label: String, command: Command) -> Self {
        Self { label, why_not: command.why_not(), command, is_pressed: None }
    }

    pub(super) fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Named {
    pub seat: Seat,
    pub name: String,
}

impl Named {
    pub(super) fn of(now: &Moment<'_>, seat: Seat) -> Self {
        Self { seat, name: now.name(seat) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Picture(&'static str),
    Icon(&'static str),
    Piece(Piece, Seat),
    Knight { seat: Seat, strength: Strength, is_active: bool },
    Robber,
    Pirate,
}

/// A picture with a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub art: Art,
    pub label: String,
    pub count: u32,
}

pub(super) fn stat(art: Art, label: String, count: impl Into<u32>) -> Stat {
    Stat { art, label, count: count.into() }
}

/// A part of a line that mixes words and pictures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Text(String),
    /// Words that a screen reader has heard from the log already.
    Echo(String),
    /// Words for a screen reader alone, of what others see on the board or in the dock.
    Spoken(String),
    Cards(Hand),
    /// Cards to be paid, a small picture for each.
    Cost(Hand),
    /// What a hex yields, and on which number.
    Yield {
        kind: &'static str,
        number: u8,
        is_red: bool,
        label: String,
    },
    Seat(Named),
    Art(Art),
    Die(u8),
    Sides(Sides),
}

impl Part {
    /// `None` for a hex with no number.
    pub(super) fn yield_of(view: View<'_>, hex: HexId, number: Option<u8>) -> Option<Self> {
        let (number, kind) =
            (number?, view.terrain(hex).resource().map_or("gold", |resource| resource.word()));
        let label = t!("yield", resource = named("resource", kind), number);
        Some(Self::Yield {
            kind,
            number,
            is_red: is_red(number) && view.rules().production != Production::Cards,
            label,
        })
    }
}

/// Values that hold a picture's place in a message. No name can contain one.
pub(super) const SLOT: &str = "\u{1}";
pub(super) const SECOND_SLOT: &str = "\u{2}";
pub(super) const THIRD_SLOT: &str = "\u{3}";

/// A message with `pictures` in its slots.
pub(super) fn with_pictures(message: &str, pictures: &[&[Part]]) -> Vec<Part> {
    let mut line = Vec::new();
    for piece in message.split_inclusive(char::is_control) {
        let words = piece.trim_end_matches(char::is_control).trim();
        line.extend((!words.is_empty()).then(|| Part::Text(words.to_owned())));
        let slot = [SLOT, SECOND_SLOT, THIRD_SLOT].iter().position(|&slot| piece.ends_with(slot));
        line.extend_from_slice(slot.and_then(|slot| pictures.get(slot).copied()).unwrap_or_default());
    }
    line
}
