//! What the last move is heard and seen to do, and how long it is left to sink in.

use skerry_engine::board::{Hex, HexId};
use skerry_engine::knights::News;
use skerry_engine::steady::Income;
use skerry_engine::{BySeat, Event, Hand, Phase, Resource, Role, Seat, Source};
use skerry_table::Matter;

use super::spectacle::Spectacle;
use crate::moment::Moment;
use crate::pictures::{award_picture, back_of};
use crate::words::{announcement, spoken};

/// More cards than this in the air are only a blur.
const MOST_TRIPS: usize = 18;

#[derive(Clone, Debug, PartialEq)]
pub struct Effects {
    /// For a screen reader. The prompt says whose turn it is.
    pub news: String,
    /// A turn of steady production, to be said aloud.
    pub announcement: Option<String>,
    pub sound: Option<Sound>,
    pub spectacle: Option<Spectacle>,
    pub trips: Vec<Trip>,
    /// Whether the trips wait for the dice to land, or for fog to lift.
    pub has_prelude: bool,
    pub has_just_won: bool,
}

/// The weightiest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Turn,
    Cards,
    Build,
    /// Fog lifts.
    Find,
    Dice,
    Robber,
    Award,
    Win,
    /// It is this device's turn, at a table of several.
    Call,
}

/// A picture, and where it flies from and to.
pub type Trip = (&'static str, End, End);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Bank,
    Seat(Seat),
    Hand(Resource),
    Hex(Hex),
}

impl Effects {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let events = now.fresh_events();
        let news = events.clone().filter(|event| !matches!(event, Event::TurnBegan { .. }));
        Self {
            news: now.teller().addressing(now.sole_seat()).tell_all(news),
            announcement: now.is_steady().then(|| turn_announcement(now)).flatten(),
            sound: events.clone().filter_map(sound_of).max(),
            spectacle: Spectacle::of(now),
            trips: events.clone().flat_map(|event| trips(now, event)).take(MOST_TRIPS).collect(),
            has_prelude: events
                .clone()
                .any(|event| matches!(event, Event::Rolled { .. } | Event::Found { .. })),
            has_just_won: events.clone().any(|event| matches!(event, Event::Won { .. })),
        }
    }
}

fn turn_announcement(now: &Moment<'_>) -> Option<String> {
    let (mut lead, mut incomes) = (None, BySeat::<Income>::default());
    for event in now.fresh_events() {
        match event {
            Event::TurnBegan { seat, role: Role::Lead } => lead = Some(seat),
            Event::Received { seat, cards, source: Source::Production } => incomes[seat].cards += cards,
            Event::Won { .. } => return None,
            _ => {}
        }
    }
    if let Phase::Gold { owed, .. } = now.public.phase() {
        owed.into_iter().for_each(|(seat, picks)| incomes[seat].gold = picks);
    }
    Some(spoken(&announcement(&now.named_from(lead?), &incomes)))
}

fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::TurnBegan { .. } => Sound::Turn,
        Event::Built { .. }
        | Event::Sailed { .. }
        | Event::Numbered { .. }
        | Event::Knights(News::Paid { .. } | News::Marched { .. }) => Sound::Build,
        Event::Rolled { .. } => Sound::Dice,
        Event::Found { .. } => Sound::Find,
        Event::RobberMoved { .. }
        | Event::PirateMoved { .. }
        | Event::Stole { .. }
        | Event::Knights(News::Attacked { .. } | News::Displaced { .. }) => Sound::Robber,
        Event::HarbourmasterMoved { .. }
        | Event::Landed { .. }
        | Event::AwardMoved { .. }
        | Event::Knights(News::Metropolis { .. } | News::Defended(_)) => Sound::Award,
        Event::Won { .. } => Sound::Win,
        Event::Received { .. }
        | Event::Discarded { .. }
        | Event::Traded { .. }
        | Event::Bought { .. }
        | Event::CardPlayed { .. }
        | Event::Knights(News::Played { .. } | News::Passed { .. }) => Sound::Cards,
        _ => return None,
    })
}

/// The hex that a card of production most likely came from.
fn origin(now: &Moment<'_>, seat: Seat, card: Resource) -> End {
    let board = now.public.board();
    let yields = |&hex: &HexId| {
        now.public.terrain(hex).resource().is_some_and(|it| it == card || it.commodity() == Some(card))
            && now.public.shares(hex)[seat] > 0
    };
    let has_produced = |&hex: &HexId| now.fresh_events().any(|event| event == Event::Produced(hex));
    let hex = board.hexes().filter(yields).find(has_produced).or_else(|| board.hexes().find(yields));
    hex.map_or(End::Bank, |hex| End::Hex(board[hex].at))
}

fn trips(now: &Moment<'_>, event: Event) -> Vec<Trip> {
    // The viewer's cards go to its hand, and everyone else's to their seat.
    let end = |seat: Option<Seat>, card: Resource| {
        seat.map_or(
            End::Bank,
            |seat| if now.viewer == Some(seat) { End::Hand(card) } else { End::Seat(seat) },
        )
    };
    let between = |from: Option<Seat>, to: Option<Seat>, cards: Hand| -> Vec<Trip> {
        cards.cards().map(|card| (card.word(), end(from, card), end(to, card))).collect()
    };
    match event {
        Event::Received { seat, cards, source: Source::Production | Source::Start } => {
            cards.cards().map(|card| (card.word(), origin(now, seat, card), end(Some(seat), card))).collect()
        }
        Event::Received { seat, cards, source: Source::Fog } => {
            let found = |event| {
                if let Event::Found { hex, .. } = event {
                    Some(End::Hex(now.public.board()[hex].at))
                } else {
                    None
                }
            };
            let from = now.fresh_events().find_map(found).unwrap_or(End::Bank);
            cards.cards().map(|card| (card.word(), from, end(Some(seat), card))).collect()
        }
        Event::HarbourmasterMoved { from, to } => {
            vec![("harbourmaster", from.map_or(End::Bank, End::Seat), to.map_or(End::Bank, End::Seat))]
        }
        Event::Received { seat, cards, .. } => between(None, Some(seat), cards),
        Event::Discarded { seat, cards } => between(Some(seat), None, cards),
        Event::Traded { seat, with, gave, took } => {
            [between(Some(seat), with, gave), between(with, Some(seat), took)].concat()
        }
        Event::Monopolised { seat, resource, taken } => taken
            .into_iter()
            .flat_map(|(rival, count)| between(Some(rival), Some(seat), Hand::of(count, resource)))
            .collect(),
        Event::Stole { thief, victim, .. } => vec![("resource-back", End::Seat(victim), End::Seat(thief))],
        Event::Knights(News::Passed { from, to, count, .. }) => {
            vec![("resource-back", End::Seat(from), End::Seat(to)); count.into()]
        }
        Event::Knights(News::Drew { seat, track, .. }) => vec![(back_of(track), End::Bank, End::Seat(seat))],
        Event::Knights(News::Seized { thief, victim, track, .. }) => {
            vec![(back_of(track), End::Seat(victim), End::Seat(thief))]
        }
        Event::Bought { seat, .. } => vec![("development-back", End::Bank, End::Seat(seat))],
        Event::AwardMoved { award, from, to } => {
            vec![(award_picture(award), from.map_or(End::Bank, End::Seat), to.map_or(End::Bank, End::Seat))]
        }
        _ => Vec::new(),
    }
}

/// How long the last move is left to be seen before a bot answers `matter`, in tenths of the usual time.
pub fn pause_before(now: &Moment<'_>, matter: &Matter) -> u32 {
    use Event::{AwardMoved, CardPlayed, Knights, NumberPlayed, Rolled, Stole, Traded, TurnBegan};
    let pause = |event: Event| match event {
        Knights(News::Attacked { .. }) => Some(30),
        Rolled { .. }
        | NumberPlayed { .. }
        | Stole { .. }
        | Traded { .. }
        | AwardMoved { .. }
        | Event::Found { .. }
        | Event::Landed { .. }
        | Event::HarbourmasterMoved { .. }
        | CardPlayed { .. }
        | Knights(News::Played { .. } | News::Metropolis { .. } | News::Pillaged { .. }) => Some(16),
        TurnBegan { .. } => Some(6),
        _ => None,
    };
    match (matter, now.public.phase()) {
        (Matter::Move | Matter::MoveOrOffer(..), _) if now.notes.warning.is_some() => 20,
        (Matter::Answer(..) | Matter::Deal(..), _) | (_, Phase::Picking { .. }) => 0,
        _ => now.fresh_events().filter_map(pause).max().unwrap_or(10),
    }
}
