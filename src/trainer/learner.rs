//! Gradient descent on the network: cross-entropy over the seats of a table, with AdamW.

use skerry_bots::training::{
    Activity, FEATURES, NARROW, Network, OUTPUT, SECOND, THUMB, THUMB_SCALE, WEIGHTS, WIDE,
};

use crate::lesson::{Sample, Shares, softmax};

const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.07;
/// The bots play by an average over about this many steps, which is steadier than the latest weights.
const AVERAGED_STEPS: f32 = 800.0;

/// Each part has a number for every weight.
pub struct Learner {
    pub latest: Box<Network>,
    pub averaged: Box<Network>,
    momentum: Box<Network>,
    scale: Box<Network>,
    gradient: Box<Network>,
}

impl Learner {
    pub fn new(network: Box<Network>) -> Self {
        let all = |value| Box::new(Network([value; WEIGHTS]));
        // A large first scale keeps the first steps small.
        Self {
            latest: network.clone(),
            averaged: network,
            momentum: all(0.0),
            scale: all(1.0),
            gradient: all(0.0),
        }
    }

    /// All that it needs to go on from here.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.latest, &mut self.averaged, &mut self.momentum, &mut self.scale]
            .into_iter()
            .flat_map(|it| &mut it.0)
    }

    /// Adds the gradient of a sample's loss, and gives the chances that it sees there now.
    pub fn study(&mut self, sample: &Sample, targets: Shares) -> Shares {
        let seats: Vec<([f32; FEATURES], Activity)> =
            sample.seats().map(|features| (features, self.latest.run(&features))).collect();
        let chances = softmax(seats.iter().map(|(_, activity)| activity.strength));
        for (((features, activity), chance), target) in seats.iter().zip(chances).zip(targets) {
            self.propagate(features, activity, chance - target);
        }
        chances
    }

    fn propagate(&mut self, features: &[f32; FEATURES], activity: &Activity, error: f32) {
        let (weights, gradient) = (&self.latest.0, &mut self.gradient.0);
        gradient[THUMB] += error * THUMB_SCALE * features[0];
        let mut narrow = [0.0; NARROW];
        for unit in 0..NARROW {
            gradient[OUTPUT + unit] += error * activity.narrow[unit];
            narrow[unit] = if activity.narrow[unit] > 0.0 { error * weights[OUTPUT + unit] } else { 0.0 };
        }
        let (rows, mut wide) = (&weights[SECOND..].as_chunks::<NARROW>().0[1..], [0.0; WIDE]);
        for unit in live(&activity.wide) {
            wide[unit] = dot(&rows[unit], &narrow);
        }
        accumulate(&mut gradient[SECOND..OUTPUT], &activity.wide, &narrow);
        accumulate(&mut gradient[..SECOND], features, &wide);
    }

    /// Takes one step along the gradients added since the last.
    pub fn step(&mut self, rate: f32) {
        let slopes = self.gradient.0.iter_mut().zip(self.momentum.0.iter_mut().zip(&mut self.scale.0));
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

/// The places of the inputs that are not 0.
fn live(inputs: &[f32]) -> impl Iterator<Item = usize> {
    let (mut places, mut count) = ([0u16; FEATURES], 0);
    for (place, &input) in inputs.iter().enumerate() {
        places[count] = place as u16;
        count += usize::from(input != 0.0);
    }
    places.into_iter().take(count).map(usize::from)
}

/// It adds by halves, which a processor does many at a time.
fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    let products: [f32; NARROW] = std::array::from_fn(|place| one[place] * other[place]);
    let halves: [f32; NARROW / 2] =
        std::array::from_fn(|place| products[place] + products[place + NARROW / 2]);
    let quarters: [f32; NARROW / 4] = std::array::from_fn(|place| halves[place] + halves[place + NARROW / 4]);
    quarters.iter().sum()
}

fn accumulate<const UNITS: usize>(gradient: &mut [f32], inputs: &[f32], errors: &[f32; UNITS]) {
    let rows = gradient.as_chunks_mut::<UNITS>().0;
    let errors = *errors;
    for (row, input) in live(inputs).map(|place| (1 + place, inputs[place])).chain([(0, 1.0)]) {
        rows[row].iter_mut().zip(&errors).for_each(|(sum, error)| *sum += input * error);
    }
}

#[cfg(test)]
mod tests {
    use skerry_engine::Preset;

    use super::*;
    use crate::table::{Table, usual_game};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut table = Table::new(&usual_game(Preset::Advanced, 3), "slope").unwrap();
        let bot = skerry_bots::Player::new(skerry_bots::Level::Easy, skerry_engine::Seed([0; 32]));
        for _ in 0..12 {
            table.play(table.ask(&bot, table.awaited().unwrap()).unwrap()).unwrap();
        }
        let (sample, targets) = (Sample::new(&table.features()), [0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
        let network = crate::weights::random("slope");
        let mut learner = Learner::new(network.clone());
        learner.study(&sample, targets);
        for layer in [0..SECOND, SECOND..OUTPUT, OUTPUT..WEIGHTS] {
            let steepness = |&index: &usize| (learner.gradient.0[index].abs() * 1e6) as u32;
            let index = layer.max_by_key(steepness).unwrap();
            let loss_at = |shift: f32| {
                let mut shifted = network.clone();
                shifted.0[index] += shift;
                -Learner::new(shifted).study(&sample, targets)[1].ln()
            };
            let (slope, gradient) = ((loss_at(0.002) - loss_at(-0.002)) / 0.004, learner.gradient.0[index]);
            assert!(
                gradient != 0.0 && (slope / gradient - 1.0).abs() < 0.05,
                "{index}: {slope} and {gradient}"
            );
        }
    }
}
