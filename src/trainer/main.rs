//! Internal to Skerry, and promises nothing: fits the bots' network by self-play, and measures it. See docs/bots.md.

mod bargaining;
mod beggar;
mod calibration;
mod checkpoint;
mod contestant;
mod duel;
mod learner;
mod lesson;
mod other_build;
mod report;
mod self_play;
mod syllabus;
mod table;
mod tally;
mod train;
mod weights;

use clap::Parser;

/// Train and measure the network of Skerry's bots.
#[derive(Parser)]
enum Command {
    /// Play games against itself and learn from them
    Train(train::Args),
    /// Play one bot against a table of another
    Duel(duel::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Duel(args) => duel::run(&args),
    }
}
