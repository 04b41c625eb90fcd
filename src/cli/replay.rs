//! `skerry replay`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use skerry_engine::record::MAX_FILE_BYTES;
use skerry_engine::{Game, Record, Seed};

#[derive(clap::Args)]
pub struct Args {
    /// Print the position after each move, a line each
    #[arg(long)]
    each: bool,
    /// The record; - is standard input
    file: PathBuf,
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the engine to refuse the file.
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    Ok(Record::read(&read(path).with_context(|| format!("cannot read {}", path.display()))?)?)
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
    Ok(if args.each { printed } else { print_position(&game, out) }?)
}
