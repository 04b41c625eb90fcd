//! `skerry play`

use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
use skerry_engine::{BySeat, Dealer, NewGame, Phase, Record, Seed};

use crate::game_args::GameArgs;
use crate::playout::{FullNotes, NoNotes, Playout};
use crate::seated::BotName;

/// A run that ends sooner than this shows no progress bar.
const QUIET_TIME: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The players, with commas between; they move one seat on after each game
    #[arg(long, value_delimiter = ',', default_value = "random,random,random,random")]
    bots: Vec<BotName>,
    /// How many games to play
    #[arg(long, default_value_t = 1)]
    games: u64,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Play on every core, or on N threads, with the same results [default: one thread]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<Option<u16>>,
}

impl Args {
    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(1, |given| given.map_or_else(cores, usize::from))
    }
}

#[derive(Default, Serialize)]
struct Results {
    games: u64,
    wins: Vec<u64>,
    deadlocked: u64,
    unfinished: u64,
    moves: u64,
    seconds: f64,
}

impl Results {
    fn new(args: &Args) -> Self {
        Self { wins: vec![0; args.bots.len()], ..Self::default() }
    }

    /// Only whole numbers are added, so the order in which games end makes no difference.
    fn plus(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.wins.iter_mut().zip(&other.wins).for_each(|(wins, more)| *wins += more);
        self.deadlocked += other.deadlocked;
        self.unfinished += other.unfinished;
        self.moves += other.moves;
        self
    }
}

/// Plays the game numbered `index`. Its record may lack the moves, unless records were asked for.
fn play_game(args: &Args, new_game: &NewGame, index: u64) -> anyhow::Result<(Results, Record)> {
    let mut results = Results::new(args);
    let name = format!("{} {index}", args.game.seed);
    let mut record = new_game.record(&name)?;
    let scenario = record.scenario()?;
    let dealer = Dealer::new(*record.seed.insert(Seed::from_text(&format!("{name} chance"))));
    let mut seats = record.seats.clone();
    seats.rotate_left((index % args.bots.len() as u64) as usize);
    let mut bots = BySeat::from_fn(|_| None);
    for (level, &seat) in args.bots.iter().zip(&seats) {
        bots[seat] = Some(level.seated(Seed::from_text(&format!("{name} {seat}"))));
    }

    let (mut playout, mut notes) =
        (Playout { scenario: &scenario, dealer, bots, precedence: &seats }, FullNotes::default());
    let needs_notes = args.records.is_some() || args.bots.iter().any(|&bot| bot != BotName::Random);
    let played = if needs_notes { playout.play(&mut notes) } else { playout.play(&mut NoNotes::default()) };
    let (state, moves) = played.with_context(|| format!("game {}", index + 1))?;
    record.moves.extend(notes.moves.iter().map(|played| played.write(&scenario.board)));
    (results.games, results.moves) = (1, moves as u64);
    if let Phase::Over { winners, deadlock } = state.view(&scenario, None).phase() {
        results.deadlocked += u64::from(deadlock);
        results
            .wins
            .iter_mut()
            .zip(&seats)
            .for_each(|(wins, seat)| *wins += u64::from(winners.contains(*seat)));
    } else {
        results.unfinished += 1;
    }
    Ok((results, record))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let new_game = args.game.new_game(args.bots.len())?;
    if let Some(folder) = &args.records {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    let progress = ProgressBar::with_draw_target(Some(args.games), ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
    let (started, is_long) = (Instant::now(), Once::new());
    let play = |index: u64| {
        let (results, record) = play_game(args, &new_game, index)?;
        if let Some(folder) = &args.records {
            let path =
                folder.join(format!("game-{:0width$}.json", index + 1, width = args.games.to_string().len()));
            fs::write(&path, record.to_json() + "\n")
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if started.elapsed() > QUIET_TIME {
            // Even then, it is drawn only on a terminal.
            is_long.call_once(|| progress.set_draw_target(ProgressDrawTarget::stderr()));
        }
        progress.inc(1);
        anyhow::Ok(results)
    };
    let pool =
        ThreadPoolBuilder::new().num_threads(args.threads()).build().context("cannot start threads")?;
    let mut results = pool.install(|| {
        (0..args.games).into_par_iter().map(play).try_reduce(|| Results::new(args), |a, b| Ok(a.plus(&b)))
    })?;
    results.seconds = started.elapsed().as_secs_f64();
    progress.finish_and_clear();
    Ok(writeln!(out, "{}", serde_json::to_string(&results)?)?)
}
