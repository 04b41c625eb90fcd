//! `skerry-trainer train`

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;

use anyhow::Context;
use rayon::prelude::*;
use skerry_bots::training::{self, Network};
use skerry_engine::{Preset, Record, Seat, Seed, Stream};

use crate::learner::Learner;
use crate::samples::Lesson;
use crate::table::{Table, usual_game};
use crate::{self_play, weights};

/// The games that are played with one set of weights.
const ROUND: usize = 100;
const ROUNDS_PER_REPORT: usize = 20;
/// The latest games that are kept to learn from.
const KEPT: usize = 40_000;
const BATCH: usize = 512;
/// A game's targets are worked out afresh for each this many positions studied.
const STUDIES_PER_REFRESH: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// The weights to go on from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to write the packed weights; the exact ones go beside them
    #[arg(long)]
    out: PathBuf,
    /// A file of records, one a line: the latest are learnt from too, and new games are added
    #[arg(long)]
    records: PathBuf,
    /// How many games to play
    #[arg(long)]
    games: usize,
    /// How many of the first are played by the rules of thumb
    #[arg(long, default_value_t = 0)]
    warm_up: usize,
    #[command(flatten)]
    syllabus: self_play::Syllabus,
    /// How many positions are studied for each game played
    #[arg(long, default_value_t = 800)]
    studies: usize,
    /// The learning rate, which falls evenly to --last-rate
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    #[arg(long, default_value_t = 0.0001)]
    last_rate: f32,
    /// How much of a target comes from beyond the next round
    #[arg(long, default_value_t = 0.5)]
    lambda: f32,
    #[arg(long, default_value = "training")]
    seed: String,
}

struct School {
    learner: Learner,
    lessons: VecDeque<Lesson>,
    stream: Stream,
    lambda: f32,
}

impl School {
    fn add(&mut self, mut lesson: Lesson) {
        lesson.set_targets(&self.learner.averaged, self.lambda);
        self.lessons.extend(Some(lesson).filter(|lesson| !lesson.samples.is_empty()));
        self.lessons.drain(..self.lessons.len().saturating_sub(KEPT));
    }

    fn study(&mut self, studies: usize, rate: f32) {
        if self.lessons.is_empty() {
            return;
        }
        for count in 1..=studies {
            let drawn = self.stream.below(self.lessons.len());
            let lesson = &mut self.lessons[drawn];
            if count % STUDIES_PER_REFRESH == 0 {
                lesson.set_targets(&self.learner.averaged, self.lambda);
            }
            self.learner.study(&lesson.samples[self.stream.below(lesson.samples.len())]);
            if count % BATCH == 0 {
                self.learner.step(rate);
            }
        }
    }
}

fn first_weights(args: &Args) -> anyhow::Result<Network> {
    if let Some(path) = &args.from {
        return weights::read(path);
    }
    let table = Table::new(&usual_game(Preset::Advanced, 4), "")?;
    let features = training::features(table.view(Seat::Red), table.memory(Seat::Red));
    Ok(weights::random(features.first().map_or(0, |(_, features)| features.len), &args.seed))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (learner, stream) = (Learner::new(first_weights(args)?), Seed::from_text(&args.seed).stream(0));
    let mut school = School { learner, lessons: VecDeque::new(), stream, lambda: args.lambda };
    let mut file = (File::options().read(true).append(true).create(true).open(&args.records))
        .with_context(|| format!("cannot open {}", args.records.display()))?;
    for line in BufReader::new(&file).lines().collect::<Result<Vec<_>, _>>()?.iter().rev().take(KEPT).rev() {
        Lesson::of(&Record::read(line.as_bytes())?)?.into_iter().for_each(|lesson| school.add(lesson));
    }
    let (rounds, mut surprises) = (args.games.div_ceil(ROUND), Vec::new());
    for round in 0..rounds {
        let network = Some(&school.learner.averaged).filter(|_| round * ROUND >= args.warm_up);
        let play = |index| {
            let record = self_play::play(&format!("{} {round} {index}", args.seed), args.syllabus, network)?;
            anyhow::Ok((record.to_json() + "\n", Lesson::of(&record)?))
        };
        for (line, lesson) in (0..ROUND).into_par_iter().map(play).collect::<anyhow::Result<Vec<_>>>()? {
            file.write_all(line.as_bytes())?;
            surprises.extend(lesson.iter().map(|lesson| lesson.surprise(&school.learner.averaged)));
            lesson.into_iter().for_each(|lesson| school.add(lesson));
        }
        let rate = args.rate + (args.last_rate - args.rate) * round as f32 / rounds as f32;
        school.study(ROUND * args.studies, rate);
        if (round + 1) % ROUNDS_PER_REPORT == 0 || round + 1 == rounds {
            let surprise = surprises.iter().sum::<f32>() / surprises.len() as f32;
            eprintln!(
                "{} games: {} more won, with log loss {surprise:.3}",
                (round + 1) * ROUND,
                surprises.len()
            );
            surprises.clear();
            weights::write(&school.learner.averaged, &args.out)?;
        }
    }
    Ok(())
}
