//! Weights in files, as the bots read them.

use std::fs;
use std::path::Path;

use anyhow::Context;
use skerry_bots::training::{GRAIN, NARROW, Network, OUTPUT, SECOND, THUMB, WEIGHTS, WIDE};
use skerry_engine::Seed;

/// Small random weights, which leave the judgement near to the rules of thumb.
pub fn random(seed: &str) -> Box<Network> {
    let mut stream = Seed::from_text(seed).stream(0);
    let mut within = |most: f32| most * (stream.below(2001) as f32 / 1000.0 - 1.0);
    Box::new(Network(std::array::from_fn(|place| match place {
        ..SECOND => within(0.06),
        SECOND..THUMB => within(0.12),
        _ => 0.8,
    })))
}

pub fn read(path: &Path) -> anyhow::Result<Box<Network>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    anyhow::ensure!(bytes.len() == 2 * WEIGHTS, "{} does not fit the network", path.display());
    Ok(Network::from_bytes(&bytes))
}

pub fn write(network: &Network, path: &Path) -> anyhow::Result<()> {
    fs::write(path, pack(network)).with_context(|| format!("cannot write {}", path.display()))
}

fn pack(network: &Network) -> Vec<u8> {
    let mut grains: Vec<i16> = network.0.iter().map(|weight| (weight / GRAIN).round() as i16).collect();
    put_silent_units_last(&mut grains);
    let stored = grains.iter().map(|grain| ((grain << 1) ^ (grain >> 15)).to_le_bytes());
    stored.clone().map(|[low, _]| low).chain(stored.map(|[_, high]| high)).collect()
}

/// The bots then skip them.
fn put_silent_units_last(grains: &mut [i16]) {
    let (first, second) = grains[..OUTPUT].split_at_mut(SECOND);
    let (inward, outward) = (first.as_chunks_mut::<WIDE>().0, &mut second.as_chunks_mut::<NARROW>().0[1..]);
    let mut units: [usize; WIDE] = std::array::from_fn(|unit| unit);
    // The bots tell where the silent ones begin by their biases, so a live one with none must not come last.
    units.sort_by_key(|&unit| (inward.iter().all(|row| row[unit] == 0), inward[0][unit] != 0));
    inward.iter_mut().for_each(|row| *row = units.map(|unit| row[unit]));
    let rows = units.map(|unit| outward[unit]);
    outward.copy_from_slice(&rows);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_each_weight_closely() {
        let network = random("packing");
        let unpacked = Network::from_bytes(&pack(&network));
        assert!(network.0.iter().zip(&unpacked.0).all(|(before, after)| (before - after).abs() < 0.0005));
    }

    #[test]
    fn silent_units_are_stored_last_and_change_no_strength() {
        let mut network = Network::from_bytes(&pack(&random("silence")));
        let is_silent = |place: usize| !(place % WIDE).is_multiple_of(4);
        (0..SECOND).filter(|&place| is_silent(place)).for_each(|place| network.0[place] = 0.0);
        let unpacked = Network::from_bytes(&pack(&network));
        assert!(unpacked.0[WIDE / 4..WIDE].iter().all(|&bias| bias == 0.0));
        let features = [0.5, 1.0, 0.0, -0.25, 2.0];
        assert_eq!(network.run(&features).strength, unpacked.run(&features).strength);
    }
}
