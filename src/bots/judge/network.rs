//! The trained judgement: a small network that gives one seat's features a strength, on the scale of log odds.

use std::sync::LazyLock;

use super::features::{FEATURES, THUMB_SCALE};

/// The units of the first hidden layer.
pub const WIDE: usize = 192;
/// The units of the second.
pub const NARROW: usize = 32;
/// Where the second layer's weights begin. Each layer has a row of biases and then a row for each input.
pub const SECOND: usize = (1 + FEATURES) * WIDE;
/// Where the output's weights begin. It has no bias, since only differences of strength count.
pub const OUTPUT: usize = SECOND + (1 + WIDE) * NARROW;
/// Where the output's weight for the rules of thumb is. The layers need learn only what those miss.
pub const THUMB: usize = OUTPUT + NARROW;
/// How many weights there are.
pub const WEIGHTS: usize = THUMB + 1;
/// A stored weight is two bytes, which count this much each.
pub const GRAIN: f32 = 1.0 / 1024.0;

/// The units that are summed at once. They fit in a processor's registers.
const BAND: usize = if cfg!(target_feature = "avx512f") { 64 } else { 32 };

static SHIPPED: LazyLock<Box<Network>> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// The weights of the network. Their rows begin where the lines of a processor's cache do.
#[derive(Clone)]
#[repr(align(64))]
pub struct Network(pub [f32; WEIGHTS]);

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
    /// The network that the hard bot uses.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// Reads stored weights: all the low bytes and then all the high ones, with the sign in the lowest bit, which
    /// compresses well. Missing ones are 0.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut network = Box::new(Self([0.0; WEIGHTS]));
        let (low, high) = bytes.split_at(bytes.len() / 2);
        for (weight, (&low, &high)) in network.0.iter_mut().zip(low.iter().zip(high)) {
            let stored = u16::from_le_bytes([low, high]);
            *weight = f32::from((stored >> 1).cast_signed() ^ -(stored & 1).cast_signed()) * GRAIN;
        }
        network
    }

    /// How many units of the first layer are worth running. Training silences most, and stores those last as zeros.
    fn awake(&self) -> usize {
        BAND * self.0[..WIDE]
            .chunks(BAND)
            .take_while(|biases| biases.iter().any(|bias| bias.abs() > GRAIN / 2.0))
            .count()
    }

    /// Runs the network on one seat's features. Those left off the end are 0.
    pub fn run(&self, features: &[f32]) -> Activity {
        let awake = self.awake();
        let wide = layer::<WIDE, BAND>(&self.0[..SECOND], features, awake);
        let narrow = layer::<NARROW, NARROW>(&self.0[SECOND..OUTPUT], &wide[..awake], NARROW);
        let learnt: f32 = narrow.iter().zip(&self.0[OUTPUT..]).map(|(unit, weight)| unit * weight).sum();
        let strength = learnt + self.0[THUMB] * THUMB_SCALE * features.first().unwrap_or(&0.0);
        Activity { wide, narrow, strength }
    }
}

/// It sums the first `count` units, `AT_ONCE` at a time. Each sum has one order, so every machine gets the same.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn layer<const UNITS: usize, const AT_ONCE: usize>(
    weights: &[f32],
    inputs: &[f32],
    count: usize,
) -> [f32; UNITS] {
    let rows = weights.as_chunks::<UNITS>().0;
    // Half the inputs are 0, in no pattern that a branch could predict.
    let (mut live, mut found) = ([0u16; FEATURES], 0);
    for (index, &input) in inputs.iter().enumerate().take(FEATURES) {
        live[found] = index as u16;
        found += usize::from(input != 0.0);
    }
    let mut units = rows[0];
    for (band, units) in units[..count].as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
        let mut sums = *units;
        for index in live[..found].iter().map(|&index| usize::from(index)) {
            let (input, weights) = (inputs[index], &rows[1 + index].as_chunks::<AT_ONCE>().0[band]);
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        *units = sums.map(|sum| if sum > 0.0 { sum } else { 0.0 });
    }
    units
}
