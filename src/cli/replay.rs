//! `skerry replay`

use std::io::{self, Write};
use std::path::PathBuf;

use skerry_engine::{Game, Refusal, Seed};

use crate::input::read_record;

#[derive(clap::Args)]
pub struct Args {
    /// Print the position after each move, a line each
    #[arg(long)]
    each: bool,
    /// The record; - is standard input
    file: PathBuf,
}

fn print_position(game: &Game, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &game.position())?;
    writeln!(out)
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let mut printed = Ok(());
    // Nothing is dealt in a replay, so any spare seed will do.
    let game = Game::new_watched(read_record(&args.file)?, Seed([0; 32]), |game| {
        if args.each && printed.is_ok() {
            printed = print_position(game, out);
        }
    })?;
    let (rules, board) = (game.scenario().rules, &game.scenario().board);
    if let Some(fault) = rules.out_of_reach(board) {
        eprintln!("skerry: warning: the target is {}, but {fault}", rules.target);
    }
    if game.is_full() {
        eprintln!("skerry: warning: {}", Refusal::RecordFull);
    }
    Ok(if args.each { printed } else { print_position(&game, out) }?)
}
