//! The turn-order auction's line of markers (N21 to N27).

use skerry_engine::{Action, Hand, Phase, Resource, Seat};

use super::Pile;
use crate::command::Command;
use crate::moment::Moment;
use crate::show::Button;
use crate::show::sheets::{RowCard, open_row};
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Auction {
    pub positions: Vec<Position>,
    /// None, unless a bribe can be made.
    pub bribes: Vec<Pile>,
    pub row: Vec<RowCard>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub button: Button,
    pub number: u8,
    pub seats: Vec<Seat>,
    pub bribes: Hand,
}

impl Auction {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (public, numbers) = (now.public, 1..=now.public.order().len() as u8);
        let (chosen, bribe) = match now.choices.action {
            Some(Action::Pick(position) | Action::Shift(position)) => (Some(position), None),
            Some(Action::Bribe(position, card)) => (Some(position), Some(card)),
            _ => (None, None),
        };
        let choose = |label: String, action: Action| {
            Button::new(label, Command::Choose(action).when(now.check(action)))
        };
        let position = |number: u8| {
            let (action, bribes) = match public.phase() {
                Phase::Bidding(auction) => (
                    bribe.map_or(Action::Shift(number), |card| Action::Bribe(number, card)),
                    auction.bribes[usize::from(number - 1)],
                ),
                _ => (Action::Pick(number), Hand::default()),
            };
            let seats: Vec<Seat> = public
                .order()
                .iter()
                .copied()
                .filter(|&seat| public.auction_position(seat) == Some(number))
                .collect();
            let who =
                if seats.is_empty() { t!("position-empty") } else { now.sights.names.listed(seats.clone()) };
            let id = if bribes.is_empty() { "position" } else { "position-bribed" };
            Position {
                button: choose(t!(id, number, who, bribes), action).pressed(chosen == Some(number)),
                number,
                seats,
                bribes,
            }
        };
        let first_open =
            |card: Resource| numbers.clone().find(|&number| now.check(Action::Bribe(number, card)).is_ok());
        let pile = |resource: Resource| {
            let action = Action::Bribe(chosen.or_else(|| first_open(resource)).unwrap_or(1), resource);
            Pile {
                button: choose(t!("bribe-with", resource), action).pressed(bribe == Some(resource)),
                resource,
                count: None,
            }
        };
        let can_bribe = Resource::BASIC.into_iter().any(|card| first_open(card).is_some());
        Self {
            positions: numbers.clone().map(position).collect(),
            bribes: Resource::BASIC.into_iter().filter(|_| can_bribe).map(pile).collect(),
            row: if can_bribe { Vec::new() } else { open_row(now) },
        }
    }
}
