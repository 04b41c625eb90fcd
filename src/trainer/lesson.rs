//! The positions of a game, each with the chances that it should have been given.

use skerry_bots::training::{FEATURES, Features, Network};

/// Features are kept in two bytes, as multiples of this.
const GRAIN: f32 = 1.0 / 2048.0;
const MOST_SEATS: usize = 6;
/// The most turns ahead that a target draws on.
const HORIZON: usize = 16;

/// A number for each seat, in turn order.
pub type Shares = [f32; MOST_SEATS];

/// A position between two turns, with every card known.
pub struct Sample {
    /// Each seat's features, one after another.
    features: Box<[i16]>,
    seats: usize,
    /// What chance did to each seat between this position and the next.
    pub luck: Shares,
    /// What the network made of it when it last looked.
    pub chances: Shares,
}

impl Sample {
    pub fn new(seats: &[Features]) -> Self {
        let grains = seats.iter().flat_map(Features::values).map(|value| (value / GRAIN).round() as i16);
        Self {
            features: grains.collect(),
            seats: seats.len(),
            luck: Shares::default(),
            chances: Shares::default(),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = [f32; FEATURES]> {
        self.features.chunks(self.features.len() / self.seats).map(|grains| {
            let mut values = [0.0; FEATURES];
            values.iter_mut().zip(grains).for_each(|(value, &grains)| *value = f32::from(grains) * GRAIN);
            values
        })
    }

    pub fn judge(&mut self, network: &Network) {
        self.chances = softmax(self.seats().map(|features| network.run(&features).strength));
    }
}

/// Chances in proportion to e to the power of each strength.
pub fn softmax(strengths: impl Iterator<Item = f32>) -> Shares {
    let mut chances = [f32::NEG_INFINITY; MOST_SEATS];
    chances.iter_mut().zip(strengths).for_each(|(place, strength)| *place = strength);
    let greatest = chances.into_iter().fold(f32::MIN, f32::max);
    let odds = chances.map(|strength| (strength - greatest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// A game that was won, at the end of its set-up and of every turn.
pub struct Lesson {
    pub samples: Vec<Sample>,
    pub result: Shares,
}

impl Lesson {
    /// The chances that a position should have been given: TD(λ), less the luck on the way.
    pub fn targets(&self, place: usize, lambda: f32) -> Shares {
        let ahead = &self.samples[place..self.samples.len().min(place + HORIZON)];
        let mut later = self.samples.get(place + HORIZON).map_or(self.result, |sample| sample.chances);
        let mut targets = later;
        for sample in ahead.iter().rev() {
            targets = std::array::from_fn(|seat| later[seat] - sample.luck[seat]);
            later =
                std::array::from_fn(|seat| lambda * targets[seat] + (1.0 - lambda) * sample.chances[seat]);
        }
        targets
    }

    /// The mean of minus the log of the chance that the winner was given.
    pub fn surprise(&self) -> f32 {
        let of_winner =
            |sample: &Sample| sample.chances.iter().zip(self.result).map(|(a, b)| a * b).sum::<f32>();
        -self.samples.iter().map(|sample| of_winner(sample).ln()).sum::<f32>() / self.samples.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_blends_what_followed_and_leaves_out_the_luck() {
        let sample = |chance: f32, luck: f32| Sample {
            features: Box::default(),
            seats: 2,
            luck: [luck, -luck, 0.0, 0.0, 0.0, 0.0],
            chances: [chance, 1.0 - chance, 0.0, 0.0, 0.0, 0.0],
        };
        let lesson = Lesson {
            samples: vec![sample(0.5, 0.125), sample(0.5, 0.25)],
            result: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        };
        assert_eq!(lesson.targets(1, 0.5)[..2], [0.75, 0.25]);
        assert_eq!(lesson.targets(0, 0.5)[..2], [0.5, 0.5]);
        assert_eq!(lesson.targets(0, 1.0)[..2], [0.625, 0.375]);
    }
}
