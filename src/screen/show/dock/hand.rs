//! The viewer's hand, or before there are hands, the order of the set-up.

use skerry_engine::knights::Track;
use skerry_engine::{DevCard, Resource, Seat};

use super::Pile;
use crate::command::{Command, Sheet, Topic};
use crate::moment::{Moment, Step};
use crate::pictures::back_of;
use crate::show::Button;
use crate::t;
use crate::ways::{is_parting, picked, progress_in_hand};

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

/// Development or progress cards, face down.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub button: Button,
    pub is_progress: bool,
    pub back: &'static str,
    pub count: u8,
    pub can_play: bool,
    pub caption: String,
}

fn stack(sheet: Sheet, back: &'static str, count: u8, can_play: bool) -> Stack {
    let is_progress = sheet == Sheet::Progress;
    let button = Button::new(
        t!(if is_progress { "count-progress" } else { "count-development" }, count),
        Command::open(sheet),
    );
    Stack {
        button,
        is_progress,
        back,
        count,
        can_play,
        caption: t!(if can_play { "stack-playable" } else { "stack" }),
    }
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
        let progress = (rules.has_knights() && !is_parting).then(|| {
            let counts = now.public.progress_counts(seat);
            let track = Track::ALL.into_iter().find(|&track| counts[track] > 0).unwrap_or(Track::Science);
            let can_play = progress_in_hand(now).iter().any(|(.., command)| command.why_not().is_none());
            stack(Sheet::Progress, back_of(track), counts.values().sum(), can_play)
        });
        let development = rules.has_development_cards().then(|| {
            stack(
                Sheet::Cards,
                "development-back",
                now.public.card_count(seat),
                DevCard::ALL.into_iter().any(|card| now.view.can_play(card).is_ok()),
            )
        });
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
