//! The trained judgement: a small network that gives one seat's features a strength, on the scale of log odds.

use std::sync::LazyLock;

use skerry_engine::View;

use super::features::FEATURES;

/// The units of the first hidden layer.
pub const WIDE: usize = 64;
/// The units of the second.
pub const NARROW: usize = 16;
/// Stored weights are bytes, and this many share one scale.
pub const BLOCK: usize = 16;

/// Where the second layer's weights begin. Each layer has a row for each input and then a row of biases.
pub const SECOND: usize = (FEATURES + 1) * WIDE;
/// Where the output's weights begin. It has no bias, since only differences of strength count.
pub const OUTPUT: usize = SECOND + (WIDE + 1) * NARROW;
/// How many weights there are.
pub const WEIGHTS: usize = OUTPUT + NARROW;

static USUAL: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
static FOR_SCENARIOS: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("scenarios.bin")));

/// The weights of the network.
#[derive(Clone)]
pub struct Network(pub Vec<f32>);

/// What each layer made of one seat.
pub struct Activity {
    /// The first hidden layer.
    pub wide: [f32; WIDE],
    /// The second.
    pub narrow: [f32; NARROW],
    /// The output.
    pub strength: f32,
}

impl Network {
    /// The network that the hard bot uses in this game.
    pub fn shipped(view: View<'_>) -> &'static Self {
        let is_a_scenario = view.rules().island_bonus > 0 || view.rules().has_fog();
        if is_a_scenario { &FOR_SCENARIOS } else { &USUAL }
    }

    /// Reads blocks of a scale's byte and [`BLOCK`] signed bytes. Missing weights are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        for (weights, block) in weights.chunks_mut(BLOCK).zip(bytes.chunks_exact(BLOCK + 1)) {
            for (weight, &byte) in weights.iter_mut().zip(&block[1..]) {
                *weight = f32::from(byte as i8) * Self::step(block[0]);
            }
        }
        Self(weights)
    }

    /// What one unit of a stored weight is worth in a block with this scale.
    pub fn step(scale: u8) -> f32 {
        (1.0 + f32::from(scale)) / 4096.0
    }

    /// Runs the network on one seat's features.
    pub fn run(&self, features: &[f32; FEATURES]) -> Activity {
        let wide = layer(&self.0[..SECOND], features);
        let narrow = layer(&self.0[SECOND..OUTPUT], &wide);
        let strength = narrow.iter().zip(&self.0[OUTPUT..]).map(|(unit, weight)| unit * weight).sum();
        Activity { wide, narrow, strength }
    }
}

fn layer<const UNITS: usize>(weights: &[f32], inputs: &[f32]) -> [f32; UNITS] {
    let rows = weights.as_chunks::<UNITS>().0;
    // Most inputs are 0, in no pattern that a branch could predict.
    let (mut live, mut count) = ([0u8; FEATURES + 1], 0);
    for (index, &input) in inputs.iter().enumerate() {
        live[count] = index as u8;
        count += usize::from(input != 0.0);
    }
    let mut sums = rows[inputs.len()];
    // Four rows to a pass, for builds that do not unroll. Past the last live input, the factors are 0.
    for first in (0..count).step_by(4) {
        let term = |place: usize| match live[..count].get(first + place) {
            Some(&index) => (inputs[usize::from(index)], &rows[usize::from(index)]),
            None => (0.0, &rows[0]),
        };
        let (a, b, c, d) = (term(0), term(1), term(2), term(3));
        let mut unit = 0;
        while unit < UNITS {
            sums[unit] = sums[unit] + a.0 * a.1[unit] + b.0 * b.1[unit] + c.0 * c.1[unit] + d.0 * d.1[unit];
            unit += 1;
        }
    }
    sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    sums
}
