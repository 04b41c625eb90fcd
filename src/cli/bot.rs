//! `skerry bot`

use std::io::{self, BufRead, Read, Write};

use anyhow::Context;
use skerry_engine::record::MAX_FILE_BYTES;
use skerry_engine::{Game, Record, Seed};

use crate::seated::{BotName, Seated};

#[derive(clap::Args)]
pub struct Args {
    /// The bot that answers
    level: BotName,
    /// Any text; the same text gives the same moves
    #[arg(long, default_value = "skerry", allow_hyphen_values = true)]
    seed: String,
}

fn answer(bot: &mut Seated, line: &[u8]) -> anyhow::Result<String> {
    // Nothing is dealt, so any spare seed will do.
    let game = Game::new(Record::read(line)?, Seed([0; 32]))?;
    let table = game.view(None);
    let awaited = table.order().iter().copied().find(|&seat| table.waiting().contains(seat));
    let seat = awaited.context("the game is over")?;
    let mv = bot.choose(game.view(Some(seat)), &game.events(Some(seat)).collect());
    Ok(mv.with_context(|| format!("{seat} has no move"))?.write(table.board()))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let mut bot = args.level.seated(Seed::from_text(&args.seed));
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    for number in 1u64.. {
        line.clear();
        // One byte past the limit is enough for the engine to refuse the record.
        if input.by_ref().take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if !line.trim_ascii().is_empty() {
            writeln!(out, "{}", answer(&mut bot, &line).with_context(|| format!("line {number}"))?)?;
            // The caller waits for this move before it writes the next record.
            out.flush()?;
        }
    }
    Ok(())
}
