//! The `skerry` command.

mod bot;
mod game_args;
mod input;
mod play;
mod playout;
mod replay;
mod seated;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use game_args::GameArgs;

/// Make boards, replay game records and play bot matches with Skerry's engine.
#[derive(Parser)]
#[command(name = "skerry", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a record with no moves
    New {
        #[command(flatten)]
        game: GameArgs,
        /// How many play, from 2 to 6
        #[arg(long, default_value_t = 4)]
        seats: usize,
    },
    /// Check a record and print its last position
    Replay(replay::Args),
    /// Deal a record's rolls and draws again from its seed, and compare them
    Verify(verify::Args),
    /// Play games between bots and print the results
    Play(play::Args),
    /// Print a bot's move for each record on standard input, one a line
    Bot(bot::Args),
}

fn run(command: Command) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let result = match command {
        Command::New { game, seats } => {
            let record = game.new_game(seats)?.record(&game.seed)?;
            writeln!(out, "{}", record.to_json()).map_err(Into::into)
        }
        Command::Replay(args) => replay::run(&args, &mut out),
        Command::Verify(args) => verify::run(&args, &mut out),
        Command::Play(args) => play::run(&args, &mut out),
        Command::Bot(args) => bot::run(&args, &mut out),
    };
    out.flush()?;
    result
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            // All bad input exits 1, where clap alone would exit 2.
            let printed = error.print().is_ok();
            return if printed && !error.use_stderr() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        }
    };
    match run(cli.command) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has had enough.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("skerry: {error:#}");
            ExitCode::FAILURE
        }
    }
}
