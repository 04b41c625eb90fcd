//! Measures the figures in `docs/review.md`: `figures luck|links|chances|skill GAMES`.

#![allow(clippy::unwrap_used)]

mod chances;
#[path = "../../tests/games.rs"]
mod games;
mod links;
mod luck;
mod skill;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    match (args.get(1).map(String::as_str), args.get(2).and_then(|games| games.parse().ok())) {
        (Some("luck"), Some(games @ 1..)) => luck::print(games),
        (Some("links"), Some(games @ 1..)) => links::print(games),
        (Some("chances"), Some(games @ 1..)) => chances::print(games),
        (Some("skill"), Some(games @ 1..)) => skill::print(games),
        _ => eprintln!("usage: figures luck|links|chances|skill GAMES"),
    }
}
