//! From a move to its text.

use super::PiratePlace;
use crate::board::Board;
use crate::cards::Hand;
use crate::moves::{Action, Move, Outcome, Played};
use crate::piece::Placed;
use crate::seat::Seat;

pub(crate) fn listed(cards: Hand) -> String {
    cards.cards().flat_map(|card| [" ", card.word()]).collect()
}

fn optional(victim: Option<Seat>) -> String {
    victim.map(|seat| format!(" {seat}")).unwrap_or_default()
}

impl Placed {
    /// The name of its place on `board`.
    pub fn place(self, board: &Board) -> String {
        match self {
            Self::Road(side) | Self::Ship(side) => board[side].at.to_string(),
            Self::Settlement(corner) | Self::City(corner) => board[corner].at.to_string(),
        }
    }
}

impl Move {
    /// The move in the notation, such as `red robber 1,0 blue`.
    pub fn write(self, board: &Board) -> String {
        let rest = match self.action {
            Action::Build(placed @ Placed::Settlement(_)) => format!("settle {}", placed.place(board)),
            Action::Build(placed) => format!("{} {}", placed.piece(), placed.place(board)),
            Action::Harvest(corner) => format!("harvest {}", board[corner].at),
            Action::Roll => "roll".into(),
            Action::Card(card) => format!("card {card}"),
            Action::Discard(cards) => format!("discard{}", listed(cards)),
            Action::Robber { hex, victim } => format!("robber {}{}", board[hex].at, optional(victim)),
            Action::Pirate { hex, victim } => {
                format!("pirate {}{}", PiratePlace(hex.map(|hex| board[hex].at)), optional(victim))
            }
            Action::Steal(victim) => format!("steal {victim}"),
            Action::Buy => "buy".into(),
            Action::Knight => "knight".into(),
            Action::Roads => "roads".into(),
            Action::Plenty(cards) => format!("plenty{}", listed(cards)),
            Action::Monopoly(resource) => format!("monopoly {resource}"),
            Action::Bank { rate, give, take } => format!("bank {rate} {give} {take}"),
            Action::Trade { with, give, take } => format!("trade {with}{} for{}", listed(give), listed(take)),
            Action::Sail { from, to } => format!("sail {} {}", board[from].at, board[to].at),
            Action::Chit { hex, from: None } => format!("chit {}", board[hex].at),
            Action::Chit { hex, from: Some(from) } => {
                format!("chit {} from {}", board[hex].at, board[from].at)
            }
            Action::Gold(resource) => format!("gold {resource}"),
            Action::Reveal => "reveal".into(),
            Action::Explore(hex) => format!("explore {}", board[hex].at),
            Action::Pick(position) => format!("pick {position}"),
            Action::Draw => "draw".into(),
            Action::Shift(position) => format!("shift {position}"),
            Action::Bribe(position, card) => format!("bribe {position} {card}"),
            Action::Skip => "skip".into(),
            Action::End => "end".into(),
            Action::Resign => "resign".into(),
            Action::Knights(deed) => deed.write(board),
        };
        format!("{} {rest}", self.seat)
    }
}

impl Played {
    /// The move in the notation, with its outcome last, such as `red roll 3 4`.
    pub fn write(self, board: &Board) -> String {
        let outcome = match self.outcome {
            None => String::new(),
            Some(Outcome::Dice([first, second])) => format!(" {first} {second}"),
            Some(Outcome::Stolen(card)) => format!(" {card}"),
            Some(Outcome::Card(card)) => format!(" {card}"),
            Some(Outcome::Knights(fate)) => fate.write(),
            Some(Outcome::Chit(number)) => format!(" {number}"),
            Some(Outcome::Found(terrain, None)) => format!(" {terrain}"),
            Some(Outcome::Found(terrain, Some(number))) => format!(" {terrain} {number}"),
            Some(Outcome::Order(order)) => order.iter().flat_map(|seat| [" ", seat.word()]).collect(),
        };
        self.mv.write(board) + &outcome
    }
}
