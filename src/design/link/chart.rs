//! A scenario as bits. It follows the board's in a code, so a version that knows none finds the code too long.

use skerry_engine::board::{HexDraft, Terrain};
use skerry_engine::{ChartDraft, Region, RegionDraft};

use super::bits::{Reader, Writer, width_of};
use super::keys::Value;

pub(super) fn pack(chart: &ChartDraft, hexes: &[HexDraft], out: &mut Writer) {
    chart.map.pack(out);
    chart.target.pack(out);
    chart.bonus.pack(out);
    out.number(chart.regions.len());
    chart.regions.iter().for_each(|region| out.flag(region.start));
    for hex in hexes {
        if hex.terrain == Terrain::Sea {
            out.flag(chart.fog.hexes.contains(&hex.at));
        } else {
            let region = chart.regions.iter().position(|region| region.hexes.contains(&hex.at));
            out.bits(region.map_or(0, |nth| nth + 1), width_of(chart.regions.len() + 1));
        }
    }
    Terrain::ALL
        .iter()
        .for_each(|kind| out.number(chart.fog.terrain.iter().filter(|&it| it == kind).count()));
    (2..=12).for_each(|number| out.number(chart.fog.numbers.iter().filter(|&&it| it == number).count()));
    for figure in [chart.robber, chart.pirate] {
        out.number(hexes.iter().position(|hex| Some(hex.at) == figure).map_or(0, |nth| nth + 1));
    }
}

pub(super) fn unpack(hexes: &[HexDraft], bits: &mut Reader) -> Option<ChartDraft> {
    let mut chart = ChartDraft::default();
    chart.map.unpack(bits)?;
    chart.target.unpack(bits)?;
    chart.bonus.unpack(bits)?;
    for _ in 0..bits.number().filter(|&count| count <= Region::LIMIT)? {
        chart.regions.push(RegionDraft::new(Vec::new(), bits.flag()?));
    }
    for hex in hexes {
        if hex.terrain == Terrain::Sea {
            chart.fog.hexes.extend(bits.flag()?.then_some(hex.at));
        } else if let Some(nth) = bits.bits(width_of(chart.regions.len() + 1))?.checked_sub(1) {
            chart.regions.get_mut(nth)?.hexes.push(hex.at);
        }
    }
    for kind in Terrain::ALL {
        chart.fog.terrain.extend(std::iter::repeat_n(kind, bits.number()?));
    }
    for number in 2..=12 {
        chart.fog.numbers.extend(std::iter::repeat_n(number, bits.number()?));
    }
    for figure in [&mut chart.robber, &mut chart.pirate] {
        if let Some(nth) = bits.number()?.checked_sub(1) {
            *figure = Some(hexes.get(nth)?.at);
        }
    }
    Some(chart)
}
