//! The daily puzzle. Internal to Skerry, but a day's position is promised: it follows from the date alone, for ever.
//!
//! So nothing here asks a bot, uses floating point, or depends on the order in which the engine lists moves. To change
//! how puzzles are set, do so only from a day that has yet to come.
//!
//! ```
//! use skerry_puzzle::{Day, Puzzle};
//!
//! let day: Day = "2026-12-25".parse().map_err(|_| "no such day")?;
//! assert_eq!(Puzzle::of(day).ok_or("no puzzle")?.record, Puzzle::of(day).ok_or("no puzzle")?.record);
//! # Ok::<(), &str>(())
//! ```

mod day;
mod island;
pub mod opening;
mod ranking;
pub mod robbery;
mod solver;
mod win;

use skerry_engine::{Action, Game, Played, Record, Seat, Seed};

pub use day::{Day, NotADate};
pub use ranking::Ranked;

/// Most positions that are dealt have no clear answer. This only bounds the search.
const MOST_DEALS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Opening,
    Win,
    Robber,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Win, Self::Robber];

    pub fn of(day: Day) -> Self {
        Self::ALL[day.number().rem_euclid(3) as usize]
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Win => "win",
            Self::Robber => "robber",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Every legal move, the best first.
    Ranked(Vec<Ranked>),
    /// One way to win, which leaves nothing to chance.
    Line(Vec<Action>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The game up to the solver's move.
    pub record: Record,
    pub seat: Seat,
    pub answer: Answer,
}

/// What a try has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Missed,
    /// A card was bought in the hope of a point.
    Gambled,
}

impl Puzzle {
    pub fn of(day: Day) -> Option<Self> {
        let set = match Kind::of(day) {
            Kind::Opening => opening::set,
            Kind::Win => win::set,
            Kind::Robber => robbery::set,
        };
        (0..MOST_DEALS).find_map(|deal| set(&format!("puzzle {day} {deal}")))
    }

    /// The game to try it on. Any theft is the same for everyone.
    pub fn game(&self) -> Option<Game> {
        Game::new(self.record.clone(), Seed([0; 32])).ok()
    }

    /// The moves of a try, given those of its game.
    pub fn tried(&self, moves: &[String]) -> Vec<Action> {
        let Ok(scenario) = self.record.scenario() else { return Vec::new() };
        moves
            .iter()
            .skip(self.record.moves.len())
            .filter_map(|text| Played::read(text, &scenario.board).ok())
            .map(|played| played.mv.action)
            .collect()
    }

    /// `None` while the try goes on.
    pub fn judge(&self, tried: &[Action], has_won: bool) -> Option<Verdict> {
        match (&self.answer, *tried.last()?) {
            (Answer::Ranked(all), _) => Some(if all.iter().any(|it| it.passes && it.action == tried[0]) {
                Verdict::Solved
            } else {
                Verdict::Missed
            }),
            (_, Action::Buy) => Some(Verdict::Gambled),
            (_, Action::End | Action::Resign) => Some(Verdict::Missed),
            _ => has_won.then_some(Verdict::Solved),
        }
    }
}
