//! Weights in files: exact, to go on training, or packed into bytes, for the bots.

use std::fs;
use std::path::Path;

use anyhow::Context;
use skerry_bots::training::{BLOCK, Network, SECOND, WEIGHTS, WIDE};
use skerry_engine::Seed;

/// The largest stored weight. Less than a byte holds, so that the file compresses.
const LEVELS: f32 = 63.0;

/// Small random weights, but none for the spare places after the first `features`.
pub fn random(features: usize, seed: &str) -> Network {
    let mut stream = Seed::from_text(seed).stream(0);
    let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| (stream.below(2001) as f32 - 1000.0) / 5000.0).collect();
    weights[features * WIDE..SECOND].fill(0.0);
    Network(weights)
}

/// Reads either form, told apart by its size.
pub fn read(path: &Path) -> anyhow::Result<Network> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() == 4 * WEIGHTS {
        return Ok(Network(bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect()));
    }
    anyhow::ensure!(
        bytes.len() == WEIGHTS / BLOCK * (BLOCK + 1),
        "{} does not fit the network",
        path.display()
    );
    Ok(Network::from_bytes(&bytes))
}

/// Writes the packed form to `path`, and the exact one beside it.
pub fn write(network: &Network, path: &Path) -> anyhow::Result<()> {
    let exact: Vec<u8> = network.0.iter().flat_map(|weight| weight.to_le_bytes()).collect();
    let written =
        fs::write(path.with_extension("exact"), exact).and_then(|()| fs::write(path, pack(network)));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn pack(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for block in network.0.chunks(BLOCK) {
        let largest = block.iter().fold(0.0f32, |largest, weight| largest.max(weight.abs()));
        let scale = (0..=u8::MAX).find(|&scale| Network::step(scale) * LEVELS >= largest).unwrap_or(u8::MAX);
        bytes.push(scale);
        bytes.extend(block.iter().map(|weight| (weight / Network::step(scale)).round() as i8 as u8));
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_each_weight_closely() {
        let network = random(100, "packing");
        let unpacked = Network::from_bytes(&pack(&network));
        assert!(network.0.iter().zip(&unpacked.0).all(|(before, after)| (before - after).abs() < 0.002));
    }
}
