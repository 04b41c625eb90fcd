#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod people;
mod ratings;
mod results;

use skerry_engine::{Seat, Seats};
use skerry_league::{Finish, GameResult, League, Roster};
use skerry_table::Level;

/// A rated game whose players, people's names or bots' levels, finished in this order.
fn game(ended: u64, players: &[&str]) -> GameResult {
    let finish = |((&name, seat), points): ((&&str, Seat), u8)| {
        let bot = Level::ALL.into_iter().find(|level| level.word() == name);
        Finish { bot, ..Finish::new(seat, if bot.is_some() { String::new() } else { name.into() }, points) }
    };
    let seats = players.iter().zip(Seat::ALL).zip((0..=10).rev()).map(finish).collect();
    GameResult {
        rated: true,
        ..GameResult::new(ended.to_string(), "advanced", ended, seats, Seats::only(Seat::Red), &[])
    }
}

/// Each name that is shown, with its games and wins.
fn table(results: &[GameResult], roster: &Roster) -> Vec<(String, u32, u32)> {
    let league = League::new(results.to_vec(), roster.clone());
    let row = |member| (member, league.tally(member, &|_, _| true));
    let mut rows: Vec<_> = league
        .shown()
        .map(row)
        .map(|(it, tally)| (it.person.name.clone(), tally.games, tally.wins))
        .collect();
    rows.sort();
    rows
}
