//! How seriously a game is played, in words.

use skerry_table::Conduct;

use super::in_a_row;
use crate::t;

/// "4:05"
pub fn clock_face(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Rated. No hints. 1:00 a turn, with 5:00 in reserve." It is empty for a casual game.
pub fn conduct_summary(conduct: Conduct) -> String {
    let terms = [
        (conduct.is_rated, "conduct-is-rated"),
        (!conduct.allows_hints(), "conduct-no-hints"),
        (conduct.bars_undo, "conduct-no-undo"),
        (conduct.bars_tracker, "conduct-no-tracker"),
    ];
    let clock = conduct.clock.map(|limit| {
        t!(
            "conduct-time",
            turn = clock_face(limit.turn.into()),
            reserve = clock_face(limit.reserve.into()),
            has_reserve = limit.reserve > 0
        )
    });
    in_a_row(terms.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| t!(id)).chain(clock))
}
