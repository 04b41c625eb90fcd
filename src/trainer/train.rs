//! `skerry-trainer train`

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use rayon::prelude::*;
use skerry_engine::{Seed, Stream};

use crate::learner::Learner;
use crate::lesson::Lesson;
use crate::{checkpoint, self_play, weights};

/// The games that are played with one set of weights, while the earlier ones are studied.
const ROUND: usize = 100;
const ROUNDS_PER_SAVE: usize = 20;
/// The first games are played by the rules of thumb.
const WARM_UP: usize = 1_000;
/// The latest games that are kept to learn from, and the fewest that are studied at the full pace.
const KEPT: usize = 25_000;
const ENOUGH: usize = 2_000;
/// How many positions are studied for each game played.
const STUDIES: usize = 1_400;
const BATCH: usize = 256;
/// How much of a target comes from beyond the next turn: more at first, while the network's own estimates are poor.
const FIRST_LAMBDA: f32 = 0.85;
const LAMBDA: f32 = 0.2;
const GAMES_TO_SETTLE: f32 = 6_000.0;
/// The learning rate, and the share of the games over which it falls to nothing at the end.
const RATE: f32 = 0.002;
const COOLING: f32 = 0.7;

#[derive(clap::Args)]
pub struct Args {
    /// Where the checkpoint and the weights go. If it has a checkpoint, training goes on from there
    folder: PathBuf,
    /// How many games to have played in all
    #[arg(long)]
    games: usize,
    #[arg(long, default_value = "training")]
    seed: String,
}

struct School {
    learner: Learner,
    lessons: VecDeque<Lesson>,
}

impl School {
    fn study(&mut self, stream: &mut Stream, rate: f32, lambda: f32) {
        for count in 1..=ROUND * STUDIES * self.lessons.len().min(ENOUGH) / ENOUGH {
            let drawn = stream.below(self.lessons.len());
            let lesson = &mut self.lessons[drawn];
            let place = stream.below(lesson.samples.len());
            // Most of the target is the next position's chances, so those are brought up to date.
            lesson.samples.get_mut(place + 1).into_iter().for_each(|next| next.judge(&self.learner.latest));
            lesson.samples[place].chances =
                self.learner.study(&lesson.samples[place], lesson.targets(place, lambda));
            if count % BATCH == 0 {
                self.learner.step(rate);
            }
        }
    }

    /// Plays a round of games on the other cores while it studies, and gives the mean log loss on those games.
    fn hold_round(&mut self, args: &Args, round: usize) -> anyhow::Result<f32> {
        let network = self.learner.averaged.clone();
        let play = |index| {
            let name = format!("{} {round} {index}", args.seed);
            let lesson = self_play::play(&name, Some(&*network).filter(|_| round * ROUND >= WARM_UP))?;
            anyhow::Ok(lesson.map(|mut lesson| {
                lesson.samples.iter_mut().for_each(|sample| sample.judge(&network));
                (lesson.surprise(), lesson)
            }))
        };
        let left = 1.0 - (round * ROUND) as f32 / args.games as f32;
        let lambda =
            LAMBDA + (FIRST_LAMBDA - LAMBDA) * (1.0 - (round * ROUND) as f32 / GAMES_TO_SETTLE).max(0.0);
        let mut stream = Seed::from_text(&format!("{} {round}", args.seed)).stream(0);
        let ((), played) = rayon::join(
            || self.study(&mut stream, RATE * (left / COOLING).min(1.0), lambda),
            || (0..ROUND).into_par_iter().with_max_len(1).map(play).collect::<anyhow::Result<Vec<_>>>(),
        );
        let (errors, lessons): (Vec<f32>, Vec<Lesson>) = played?.into_iter().flatten().unzip();
        self.lessons.extend(lessons);
        self.lessons.drain(..self.lessons.len().saturating_sub(KEPT));
        Ok(errors.iter().sum::<f32>() / errors.len() as f32)
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    fs::create_dir_all(&args.folder).with_context(|| format!("cannot make {}", args.folder.display()))?;
    let mut school = School { learner: Learner::new(weights::random(&args.seed)), lessons: VecDeque::new() };
    let (saved, rounds) = (args.folder.join("checkpoint"), args.games.div_ceil(ROUND));
    let mut errors = Vec::new();
    for round in checkpoint::load(&saved, &mut school.learner)?..rounds {
        errors.push(school.hold_round(args, round)?);
        if (round + 1) % ROUNDS_PER_SAVE == 0 || round + 1 == rounds {
            let error = errors.iter().sum::<f32>() / errors.len() as f32;
            eprintln!("{} of {} games, with a log loss of {error:.3}", (round + 1) * ROUND, args.games);
            errors.clear();
            weights::write(&school.learner.averaged, &args.folder.join("weights.bin"))?;
            checkpoint::save(&saved, round + 1, &mut school.learner)?;
        }
    }
    Ok(())
}
