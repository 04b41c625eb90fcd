//! How each day's puzzle went.

use serde::{Deserialize, Serialize};
use skerry_league::Format;
use skerry_puzzle::Day;

use crate::platform::{self, storage};

const KEY_PREFIX: &str = "puzzle.";
pub const TRIES: u8 = 3;

pub fn today() -> Day {
    let (year, month, day) = platform::today();
    Day::new(year, month, day).unwrap_or(Day::EARLIEST)
}

/// The further a day has got, the later its state comes here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    #[default]
    Open,
    Failed,
    SolvedLater,
    SolvedOnTheDay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: Format<1>,
    pub state: State,
    pub misses: u8,
}

impl Progress {
    /// The furthest of those stored for the day, since a backup may have brought another.
    pub fn of(day: Day) -> Self {
        Self::among(&storage::keys(&key_of(day)), day)
    }

    fn among(keys: &[String], day: Day) -> Self {
        let own = key_of(day);
        let stored =
            keys.iter().filter(|key| key.starts_with(&own)).filter_map(|key| storage::read::<Self>(key));
        stored.max_by_key(|it| (it.state, it.misses)).unwrap_or_default()
    }

    /// A function that gives any day's, and is quick to call for many.
    pub fn reader() -> impl Fn(Day) -> Self {
        let keys = storage::keys(KEY_PREFIX);
        move |day| Self::among(&keys, day)
    }

    pub fn is_done(self) -> bool {
        self.state != State::Open
    }

    pub fn is_solved(self) -> bool {
        self.state >= State::SolvedLater
    }

    pub fn after_a_try(self, is_solved: bool, is_today: bool) -> Self {
        let misses = self.misses.saturating_add((!is_solved).into());
        let state = match is_solved {
            true if is_today => State::SolvedOnTheDay,
            true => State::SolvedLater,
            false if misses >= TRIES => State::Failed,
            false => State::Open,
        };
        Self { state, misses, ..self }
    }

    pub fn given_up(self) -> Self {
        Self { state: State::Failed, ..self }
    }

    /// Changes a day that is not yet done with.
    pub fn change(day: Day, change: impl FnOnce(Self) -> Self) {
        if let Some(open) = Some(Self::of(day)).filter(|it| !it.is_done()) {
            storage::write_work(&storage::place_for::<Self>(key_of(day)), &change(open));
            storage::announce_change();
        }
    }
}

fn key_of(day: Day) -> String {
    format!("{KEY_PREFIX}{day}")
}

/// The days in a row whose puzzles were solved on the day. Today breaks it only once it is failed.
pub fn streak(today: Day, progress: &dyn Fn(Day) -> Progress) -> usize {
    let start = i32::from(!progress(today).is_done());
    (start..).take_while(|&back| progress(today.plus(-back)).state == State::SolvedOnTheDay).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_format_1_opens_whole() {
        let sample = include_str!("../../../../tests/data/puzzle-1.json").trim();
        let progress = Progress::default().after_a_try(false, true).after_a_try(true, true);
        assert_eq!(serde_json::from_str::<Progress>(sample).unwrap(), progress);
        assert_eq!(serde_json::to_string(&progress).unwrap(), sample);
    }

    #[test]
    fn a_streak_waits_for_today_and_is_not_mended_from_the_archive() {
        use State::*;
        let today = Day::new(2027, 1, 2).unwrap();
        let after = |states: &[State]| {
            streak(today, &|day| Progress {
                state: states.get((today.number() - day.number()) as usize).copied().unwrap_or_default(),
                ..Progress::default()
            })
        };
        assert_eq!(after(&[Open, SolvedOnTheDay, SolvedOnTheDay, SolvedLater, SolvedOnTheDay]), 2);
        assert_eq!(after(&[SolvedOnTheDay, SolvedOnTheDay]), 2);
        assert_eq!([after(&[Failed, SolvedOnTheDay]), after(&[Open, Open, SolvedOnTheDay])], [0, 0]);
    }
}
