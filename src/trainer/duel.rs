//! `skerry-trainer duel`

use std::time::Instant;

use anyhow::ensure;
use rayon::prelude::*;
use skerry_engine::{Action, Map, Preset};

use crate::bargaining::Talks;
use crate::beggar::beg;
use crate::calibration;
use crate::contestant::{Contestant, Offers};
use crate::other_build::OtherBuild;
use crate::report::Estimate;
use crate::report::{self, Outcome};
use crate::table::{Table, usual_game};

#[derive(clap::Args)]
pub struct Args {
    /// A level, then any of narrow, trades, begs, weights=FILE, breadth=N, budget=N, guesses=N and foresight=N, with
    /// commas between
    one: String,
    /// The same for every other seat, or a level and build=FILE for the bot of another `skerry`
    rest: String,
    #[arg(long, default_value_t = Preset::Advanced)]
    preset: Preset,
    /// A scenario, shuffled
    #[arg(long)]
    map: Option<Map>,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    seats: u8,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Also compare the lone bot's estimates of its chance, as it ends each turn, with how the games end
    #[arg(long)]
    calibration: bool,
    #[arg(long, default_value = "duel")]
    seed: String,
}

fn play(args: &Args, one: &Contestant, rest: &Contestant, index: usize) -> anyhow::Result<Outcome> {
    // Each board and its dice are played from every seat, which evens out some of the luck. Margins of
    // calibration need games that have nothing in common.
    let seats = usize::from(args.seats);
    let name = format!("{} {}", args.seed, if args.calibration { index } else { index / seats });
    let start = |program| OtherBuild::start(program, rest.level.word(), args.preset, seats, &name);
    let (mut other, record) = rest.build.as_deref().map(start).transpose()?.unzip();
    let mut game = usual_game(args.preset, seats);
    game.map = args.map;
    let mut table = record.map_or_else(|| Table::new(&game, &name), |record| Table::at_start(&record))?;

    let lone = table.seats()[index % seats];
    let (lone_player, rest_player) = (one.player(&name), rest.player(&name));
    let players = |seat| if seat == lone { &lone_player } else { &rest_player };
    let (mut outcome, mut talks) = (Outcome::default(), Talks::default());
    while let Some(seat) = Some(lone).filter(|&lone| table.awaits(lone)).or(table.awaited()) {
        let started = Instant::now();
        let deal = match if seat == lone { one.offers } else { rest.offers } {
            Offers::None => None,
            Offers::Usual => talks.bargain(&table, seat, &players),
            Offers::Begging => beg(&mut talks, &table, seat, &players),
        };
        let mv = match (deal, other.as_mut().filter(|_| seat != lone)) {
            (Some(deal), _) => deal,
            (None, Some(other)) => other.ask(table.board())?,
            (None, None) => table.ask(players(seat), seat)?,
        };
        outcome.times.extend((seat == lone).then(|| started.elapsed().as_secs_f64() * 1000.0));
        let (played, luck) = table.play_noting_luck(mv, Some(one.network()))?;
        other.iter_mut().for_each(|other| other.note(played, table.board()));
        outcome.luck += f64::from(luck[lone]);
        outcome.deals += u32::from(deal.is_some() && seat == lone);
        if args.calibration && mv == lone.does(Action::End) {
            let chance = skerry_bots::chances(table.view(lone), table.memory(lone))[lone].into();
            outcome.estimates.push(Estimate { chance, luck_so_far: outcome.luck });
        }
    }
    outcome.tally.add(table.tally());
    outcome.won = table.result().map(|result| result[lone].into());
    Ok(outcome)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (one, rest) = (Contestant::read(&args.one)?, Contestant::read(&args.rest)?);
    let is_plain = args.map.is_none() && one.offers == Offers::None && rest.offers == Offers::None;
    ensure!(
        one.build.is_none() && (rest.build.is_none() || is_plain),
        "another build plays the rest, with no map or trades"
    );
    ensure!(!(args.calibration && one.has_own_weights()), "only the shipped weights can be calibrated");
    let games = (0..args.games).into_par_iter().with_max_len(1);
    let outcomes = games.map(|index| play(args, &one, &rest, index)).collect::<anyhow::Result<Vec<_>>>()?;
    report::print(&outcomes);
    if args.calibration {
        println!("{}", calibration::row(&outcomes));
    }
    Ok(())
}
