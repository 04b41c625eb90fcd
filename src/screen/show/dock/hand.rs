//! The viewer's hand, or before there are hands, the order of the set-up.

use std::iter::repeat_n;

use skerry_engine::knights::Track;
use skerry_engine::{Arrange, Resource, Seat};

use super::Pile;
use crate::command::{Command, Sheet, Topic};
use crate::moment::{Moment, Step};
use crate::pictures::back_of;
use crate::show::Button;
use crate::show::sheets::{HeldCard, development_cards, progress_cards};
use crate::t;
use crate::ways::{is_parting, picked};

/// More would not be told apart.
const MOST_FACES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HandRow {
    pub seat: Seat,
    pub piles: Vec<Pile>,
    /// Whether cards are being picked out of it.
    pub is_parting: bool,
    /// Nine cards are too narrow to be buttons.
    pub is_tappable: bool,
    pub stacks: Vec<Stack>,
}

/// Development or progress cards, in a fan.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub button: Button,
    pub is_progress: bool,
    pub back: &'static str,
    /// Each card's picture and tint, with those that can be played last.
    pub faces: Vec<(&'static str, &'static str)>,
    pub count: u8,
    pub can_play: bool,
}

fn stack(sheet: Sheet, back: &'static str, mut cards: Vec<HeldCard>) -> Stack {
    cards.arrange_by_key(|card| card.play.is_some());
    let (is_progress, count) = (sheet == Sheet::Progress, cards.iter().map(|card| card.count).sum());
    let button = Button::new(
        t!(if is_progress { "count-progress" } else { "count-development" }, count),
        Command::open(sheet),
    );
    let can_play = cards.iter().any(|card| card.play.is_some());
    let faces: Vec<_> =
        cards.iter().flat_map(|card| repeat_n((card.picture, card.tint), card.count.max(1).into())).collect();
    let faces = faces[faces.len().saturating_sub(MOST_FACES)..].to_vec();
    Stack { button, is_progress, back, faces, count, can_play }
}

impl HandRow {
    pub(super) fn of(now: &Moment<'_>, seat: Seat) -> Self {
        let (rules, is_parting, hand) =
            (now.public.rules(), is_parting(now), now.hand_of(seat).unwrap_or_default());
        let hand = if is_parting { hand.without(picked(now)) } else { hand };
        let can_trade = now.step == Step::Act && now.own.can_trade_with_bank().is_ok();
        let pile = |&resource: &Resource| {
            let (id, command) = match now.step {
                Step::Discard => ("hand-discard", Command::Pick(resource)),
                _ if is_parting => ("hand-give", Command::Pick(resource)),
                _ if can_trade => ("count-resource", Command::TradeCard(resource)),
                _ => ("count-resource", Command::read(Topic::Slug("resources"))),
            };
            Pile {
                button: Button::new(t!(id, resource, count = hand[resource]), command),
                resource,
                count: Some(hand[resource]),
            }
        };
        let progress = (rules.has_knights() && !is_parting)
            .then(|| stack(Sheet::Progress, back_of(Track::Science), progress_cards(now)));
        let development = rules
            .has_development_cards()
            .then(|| stack(Sheet::Cards, "development-back", development_cards(now)));
        Self {
            seat,
            piles: rules.kinds().iter().map(pile).collect(),
            is_parting,
            is_tappable: is_parting || !rules.has_knights(),
            stacks: progress.into_iter().chain(development).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub label: String,
    /// Whose each placement or pick is, and which of them is being made.
    pub seats: Vec<Seat>,
    pub step: usize,
}

impl Opening {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (seats, step) = now.public.set_up();
        Self { label: t!("set-up", step = step + 1, count = seats.len()), seats, step }
    }
}
