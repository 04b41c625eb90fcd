//! Sets `DAYS` puzzles from the start of 2027, and says how long that took and how often the hard bot agrees with them.

use std::error::Error;
use std::time::Instant;

use skerry_bots::{Level, Memory, Player, move_values};
use skerry_engine::Seed;
use skerry_puzzle::{Answer, Day, Kind, Puzzle};

/// The review's margin for a move that is as good as the best, as a chance of winning.
const NEAR: f32 = 0.02;

fn main() -> Result<(), Box<dyn Error>> {
    let count: i32 = std::env::args().nth(1).ok_or("how many days?")?.parse()?;
    let first = Day::new(2027, 1, 1).map_err(|_| "no such day")?;
    for kind in Kind::ALL {
        let (mut days, mut played, mut near, mut slowest) = (0, 0, 0, (0, first));
        for day in (0..count).map(|days| first.plus(days)).filter(|&day| Kind::of(day) == kind) {
            let start = Instant::now();
            let puzzle = Puzzle::of(day).ok_or("no puzzle")?;
            (days, slowest) = (days + 1, slowest.max((start.elapsed().as_micros(), day)));
            let (Answer::Ranked(ranked), Some(game)) = (&puzzle.answer, puzzle.game()) else { continue };
            let (view, memory) =
                (game.view(Some(puzzle.seat)), game.events(Some(puzzle.seat)).collect::<Memory>());
            let own = Player::new(Level::Hard, Seed([0; 32])).decide(view, &memory).ok_or("no move")?;
            played += u32::from(ranked.iter().any(|it| it.passes && it.action == own.action));
            let values = move_values(view, &memory, None);
            let answer = values.iter().find(|(mv, _)| mv.action == ranked[0].action).ok_or("not legal")?.1;
            near += u32::from(values.iter().all(|&(_, value)| value <= answer + NEAR));
        }
        println!("{}: {days} days, the slowest {} µs on {}", kind.word(), slowest.0, slowest.1);
        if kind != Kind::Win {
            println!("  the bot's move passes on {played}, and it finds the answer near its best on {near}");
        }
    }
    Ok(())
}
