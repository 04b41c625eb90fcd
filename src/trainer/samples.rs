//! The positions of a game, each with the chances that it should have been given.

use skerry_bots::training::{self, FEATURES, Network};
use skerry_engine::{Action, BySeat, Played, Record, Role, Seat};

use crate::table::Table;

/// Features are kept in two bytes, as multiples of this.
const GRAIN: f32 = 1.0 / 2048.0;

/// A position between two turns, as one seat saw it.
pub struct Sample {
    viewer: Seat,
    pub seats: Vec<Standing>,
}

pub struct Standing {
    seat: Seat,
    features: [i16; FEATURES],
    pub target: f32,
}

impl Standing {
    pub fn features(&self) -> [f32; FEATURES] {
        self.features.map(|grains| f32::from(grains) * GRAIN)
    }
}

impl Sample {
    pub fn new(table: &Table, viewer: Seat) -> Self {
        let standing = |(seat, features): (_, training::Features)| Standing {
            seat,
            features: features.values.map(|value| (value / GRAIN).round() as i16),
            target: 0.0,
        };
        let features = training::features(table.view(viewer), table.memory(viewer));
        Self { viewer, seats: features.into_iter().map(standing).collect() }
    }

    pub fn chances(&self, network: &Network) -> Vec<f32> {
        softmax(self.seats.iter().map(|standing| network.run(&standing.features()).strength))
    }
}

/// Chances in proportion to e to the power of each strength.
pub fn softmax(strengths: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut chances: Vec<f32> = strengths.collect();
    let greatest = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|chance| *chance = (*chance - greatest).exp());
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}

/// A game that was won, at the end of its set-up and of every turn.
pub struct Lesson {
    pub samples: Vec<Sample>,
    result: BySeat<f32>,
}

impl Lesson {
    /// `None` if nobody won.
    pub fn of(record: &Record) -> anyhow::Result<Option<Self>> {
        let (mut table, mut samples) = (Table::at_start(record)?, Vec::new());
        for text in &record.moves {
            let played = Played::read(text, table.board())?;
            let seat = played.mv.seat;
            if played.mv.action == Action::End {
                samples.push(Sample::new(&table, seat));
            }
            let was_opening = table.view(seat).role() == Role::Opening;
            table.replay(played)?;
            if was_opening && table.view(seat).role() != Role::Opening {
                samples.push(Sample::new(&table, seat));
            }
        }
        Ok(table.result().map(|result| Self { samples, result }))
    }

    /// Sets the targets by TD(λ). Each viewer's positions form their own chain, since only it knows its cards.
    pub fn set_targets(&mut self, network: &Network, lambda: f32) {
        let mut returns = BySeat::from_fn(|_| self.result);
        for sample in self.samples.iter_mut().rev() {
            let chances = sample.chances(network);
            for (standing, chance) in sample.seats.iter_mut().zip(chances) {
                let later = &mut returns[sample.viewer][standing.seat];
                standing.target = *later;
                *later = lambda * *later + (1.0 - lambda) * chance;
            }
        }
    }

    /// The mean of minus the log of the chance that `network` gives the winner.
    pub fn surprise(&self, network: &Network) -> f32 {
        let of_winner = |sample: &Sample| -> f32 {
            sample
                .seats
                .iter()
                .zip(sample.chances(network))
                .map(|(it, chance)| self.result[it.seat] * chance)
                .sum()
        };
        -self.samples.iter().map(|sample| of_winner(sample).ln()).sum::<f32>()
            / self.samples.len().max(1) as f32
    }
}
