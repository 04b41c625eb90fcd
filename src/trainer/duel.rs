//! `skerry-trainer duel`

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, bail};
use skerry_bots::training::{self, Network, Style};
use skerry_bots::{Level, chances};
use skerry_engine::{Action, Map, Preset, Seed};

use crate::table::{Table, usual_game};
use crate::tally::Tally;
use crate::weights;

#[derive(clap::Args)]
pub struct Args {
    /// A level, then any of weights=FILE, breadth=N, budget=N and carelessness=X, with commas between
    one: String,
    /// The same, for every other seat
    rest: String,
    #[arg(long, default_value_t = Preset::Advanced)]
    preset: Preset,
    /// A scenario, shuffled
    #[arg(long)]
    map: Option<Map>,
    #[arg(long, default_value_t = 4)]
    seats: usize,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Also compare the lone bot's estimates of its chance, as it ends each turn, with how the games end
    #[arg(long)]
    calibration: bool,
    #[arg(long, default_value = "duel")]
    seed: String,
}

fn read_bot(text: &str) -> anyhow::Result<(Style, Option<Network>)> {
    let mut parts = text.split(',');
    let word = parts.next();
    let level = Level::ALL.into_iter().find(|level| Some(level.word()) == word).context("no such level")?;
    let (mut style, mut network) = (training::style(level), None);
    for part in parts {
        match part.split_once('=') {
            Some(("weights", path)) => network = Some(weights::read(Path::new(path))?),
            Some(("breadth", count)) => style.effort.breadth = count.parse()?,
            Some(("budget", count)) => style.effort.budget = count.parse()?,
            Some(("carelessness", share)) => {
                style.carelessness = share.parse()?;
                style.knights_carelessness = style.carelessness;
            }
            _ => bail!("cannot read the setting {part}"),
        }
    }
    Ok((style, network))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (one, rest) = (read_bot(&args.one)?, read_bot(&args.rest)?);
    let (mut wins, mut unwon, mut times) = (0.0, 0, Vec::new());
    let (mut estimates, mut tally, mut moves) = (Vec::new(), Tally::default(), 0u32);
    let mut game = usual_game(args.preset, args.seats);
    game.map = args.map;
    for index in 0..args.games {
        // Each board and its dice are played from every seat, which evens out some of the luck.
        let name = format!("{} {}", args.seed, index / args.seats.max(1));
        let mut table = Table::new(&game, &name)?;
        let [one, rest] = [&one, &rest]
            .map(|(style, network)| training::player(*style, network.as_ref(), Seed::from_text(&name)));
        let lone = table.seats()[index % args.seats];
        let mut estimated = Vec::new();
        while let Some(seat) = table.awaited() {
            let started = Instant::now();
            let mv = table.ask(if seat == lone { &one } else { &rest }, seat)?;
            times.extend((seat == lone).then(|| started.elapsed().as_secs_f64() * 1000.0));
            table.play(mv)?;
            moves += 1;
            if args.calibration && mv == lone.does(Action::End) {
                estimated.push(chances(table.view(lone), table.memory(lone))[lone]);
            }
        }
        estimates.extend(
            table.result().iter().flat_map(|result| estimated.iter().map(|&chance| (chance, result[lone]))),
        );
        tally.add(table.tally());
        match table.result() {
            Some(result) => wins += f64::from(result[lone]),
            None => unwon += 1,
        }
    }
    times.sort_by(f64::total_cmp);
    let (games, share) = (args.games as f64, wins / args.games as f64);
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let slowest = |share: f64| times.get(((times.len() as f64 - 1.0) * share) as usize).copied().map(rounded);
    let report = serde_json::json!({
        "share": rounded(share),
        "margin95": rounded(1.96 * (share * (1.0 - share) / games).sqrt()),
        "deadlocked": unwon,
        "mean_moves": rounded(f64::from(moves) / games),
        "in_a_game": tally.means(games),
        "mean_ms": rounded(times.iter().sum::<f64>() / times.len() as f64),
        "ms_999_in_1000": slowest(0.999),
        "slowest_ms": slowest(1.0),
    });
    println!("{report}");
    print_calibration(&estimates);
    Ok(())
}

/// For each band of estimates: their mean, and how often the seat went on to win.
fn print_calibration(estimates: &[(f32, f32)]) {
    for band in [0.0..0.1, 0.1..0.2, 0.2..0.35, 0.35..0.5, 0.5..0.75, 0.75..1.01] {
        let within: Vec<_> = estimates.iter().filter(|(chance, _)| band.contains(chance)).collect();
        let (estimated, won) =
            within.iter().fold((0.0, 0.0), |sums, (chance, won)| (sums.0 + chance, sums.1 + won));
        if !within.is_empty() {
            let count = within.len() as f32;
            println!("{count} positions: estimated {:.3}, won {:.3}", estimated / count, won / count);
        }
    }
}
