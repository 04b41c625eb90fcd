//! Gradient descent on the network: cross-entropy over the seats of a table, with AdamW.

use skerry_bots::training::{Activity, FEATURES, NARROW, Network, OUTPUT, SECOND, WEIGHTS, WIDE};

use crate::samples::{Sample, softmax};

const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.05;
/// The bots play by an average over about this many steps, which is steadier than the latest weights.
const AVERAGED_STEPS: f32 = 400.0;

pub struct Learner {
    latest: Network,
    pub averaged: Network,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    scale: Vec<f32>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let zeros = || vec![0.0; WEIGHTS];
        // A large first scale keeps the first steps small.
        Self {
            latest: network.clone(),
            averaged: network,
            gradient: zeros(),
            momentum: zeros(),
            scale: vec![1.0; WEIGHTS],
        }
    }

    /// Adds a sample's gradient, and gives its loss.
    pub fn study(&mut self, sample: &Sample) -> f32 {
        let activities: Vec<Activity> =
            sample.seats.iter().map(|seat| self.latest.run(&seat.features())).collect();
        let chances = softmax(activities.iter().map(|activity| activity.strength));
        let mut loss = 0.0;
        for ((seat, activity), chance) in sample.seats.iter().zip(&activities).zip(chances) {
            self.propagate(&seat.features(), activity, chance - seat.target);
            loss -= seat.target * chance.max(1e-9).ln();
        }
        loss
    }

    fn propagate(&mut self, features: &[f32; FEATURES], activity: &Activity, error: f32) {
        let weights = &self.latest.0;
        let mut narrow = [0.0; NARROW];
        for unit in 0..NARROW {
            self.gradient[OUTPUT + unit] += error * activity.narrow[unit];
            narrow[unit] = if activity.narrow[unit] > 0.0 { error * weights[OUTPUT + unit] } else { 0.0 };
        }
        let (rows, mut wide) = (weights[SECOND..].as_chunks::<NARROW>().0, [0.0; WIDE]);
        for unit in (0..WIDE).filter(|&unit| activity.wide[unit] > 0.0) {
            wide[unit] = rows[unit].iter().zip(&narrow).map(|(weight, error)| weight * error).sum();
        }
        accumulate(&mut self.gradient[SECOND..OUTPUT], &activity.wide, &narrow);
        accumulate(&mut self.gradient[..SECOND], features, &wide);
    }

    /// Takes one step along the gradients added since the last.
    pub fn step(&mut self, rate: f32) {
        let slopes = self.gradient.iter_mut().zip(self.momentum.iter_mut().zip(&mut self.scale));
        let weights = self.latest.0.iter_mut().zip(&mut self.averaged.0);
        for ((gradient, (momentum, scale)), (weight, averaged)) in slopes.zip(weights) {
            // The small terms keep an idle weight's numbers from sinking to subnormals, which are slow.
            *momentum = MOMENTUM * *momentum + (1.0 - MOMENTUM) * *gradient + 1e-20;
            *scale = SCALE_MEMORY * *scale + (1.0 - SCALE_MEMORY) * *gradient * *gradient + 1e-8;
            *weight -= rate * (*momentum / scale.sqrt() + WEIGHT_DECAY * *weight);
            *averaged += (*weight - *averaged) / AVERAGED_STEPS;
            *gradient = 0.0;
        }
    }
}

fn accumulate<const UNITS: usize>(gradient: &mut [f32], inputs: &[f32], errors: &[f32; UNITS]) {
    let rows = gradient.as_chunks_mut::<UNITS>().0;
    for (row, input) in rows.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        row.iter_mut().zip(errors).for_each(|(sum, error)| *sum += input * error);
    }
}

#[cfg(test)]
mod tests {
    use skerry_engine::{Preset, Seat};

    use super::*;
    use crate::table::{Table, usual_game};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let table = Table::new(&usual_game(Preset::Advanced, 3), "slope").unwrap();
        let mut sample = Sample::new(&table, Seat::Red);
        sample.seats[1].target = 1.0;
        let network = crate::weights::random(FEATURES, "slope");
        let mut learner = Learner::new(network.clone());
        learner.study(&sample);
        for layer in [0..SECOND, SECOND..OUTPUT, OUTPUT..WEIGHTS] {
            let steepness = |&index: &usize| (learner.gradient[index].abs() * 1e6) as u32;
            let index = layer.max_by_key(steepness).unwrap();
            let loss_at = |shift: f32| {
                let mut shifted = network.clone();
                shifted.0[index] += shift;
                Learner::new(shifted).study(&sample)
            };
            let (slope, gradient) = ((loss_at(0.002) - loss_at(-0.002)) / 0.004, learner.gradient[index]);
            assert!(
                gradient != 0.0 && (slope / gradient - 1.0).abs() < 0.05,
                "{index}: {slope} and {gradient}"
            );
        }
    }
}
