//! A scenario's errors, each with its places, and its notices.

use skerry_engine::{ChartDraft, ChartFault, sentence};

use super::{Place, Problems};
use crate::Design;

pub(super) fn add_fault(design: &Design, chart: &ChartDraft, fault: ChartFault, errors: &mut Problems) {
    let fog = || chart.fog.hexes.iter().copied().map(Place::Hex).collect();
    let land = |is_start: bool| {
        let hexes = design.land().filter(|hex| design.is_start(hex) == is_start);
        hexes.map(|hex| Place::Hex(hex.at)).collect()
    };
    let (text, places): (Option<&str>, Vec<Place>) = match fault {
        ChartFault::RegionsMeet(.., at) => (
            Some("Two regions meet at a corner. Join them, or part them by land that is in neither."),
            vec![Place::Corner(at)],
        ),
        ChartFault::NoStart => (Some("There is nowhere to start: mark a region as a start."), land(false)),
        ChartFault::SmallStart(..) => (None, land(true)),
        ChartFault::DeadNumber(_) => {
            (Some("The fog's numbers do not suit this game: shuffle the numbers to change them."), fog())
        }
        ChartFault::TerrainStack { .. } | ChartFault::NumberStack { .. } => (None, fog()),
        ChartFault::FogBesideOuter(at) => (Some("Fog lies beside an outer island."), vec![Place::Hex(at)]),
        ChartFault::HarbourInFog(at) => {
            (Some("A harbour faces fog, which may turn out to be land."), vec![Place::Side(at)])
        }
        ChartFault::PieceInFog(at) => {
            (Some("A starting settlement, or its road, touches fog."), vec![Place::Corner(at)])
        }
        ChartFault::PieceOffStart(at) => {
            (Some("A starting settlement is not in a starting region."), vec![Place::Corner(at)])
        }
        _ => (None, Vec::new()),
    };
    errors.add(&text.map_or_else(|| sentence(&fault), str::to_owned), &places);
}

pub(super) fn add_notices(design: &Design, chart: &ChartDraft, notices: &mut Problems) {
    if chart.bonus > 0 && chart.regions.len() < 2 {
        notices.add("Nobody can earn the bonus: that takes a second region, such as another island.", &[]);
    }
    for hex in design.land().filter(|hex| hex.terrain.produces() && design.region_of(hex.at).is_none()) {
        if !chart.regions.is_empty() {
            notices.add(
                "Some land is in no region, so it is no start and earns no bonus.",
                &[Place::Hex(hex.at)],
            );
        }
    }
}
