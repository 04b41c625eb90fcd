//! Designs to test with, and the constraints said again in the slow and obvious way.

use skerry_design::{ChartEdit, Constraints, Design, Edit, Parts};
use skerry_engine::board::{Harbour, Hex, HexDraft, Terrain, dots, is_red};
use skerry_engine::{Map, Preset, Region, Seat, Seed, Stream};

pub const FRAMES: [&str; 4] = [
    "layout=variable&seats=4",
    "layout=variable&seats=6",
    "layout=greater&seats=4",
    "layout=greater&seats=5",
];

pub fn open(link: &str) -> Design {
    Design::from_link(link).unwrap_or_else(|error| panic!("{link}: {error}"))
}

pub fn edited(link: &str, edits: impl IntoIterator<Item = Edit>) -> Design {
    let mut design = open(link);
    edits.into_iter().for_each(|edit| design.apply(edit).unwrap());
    design
}

pub fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}

pub fn shuffle(parts: Parts, constraints: Constraints, seed: impl ToString) -> Edit {
    Edit::Shuffle { parts, constraints, seed: seed.to_string() }
}

/// Every tile, without its place.
pub fn tiles(design: &Design) -> Vec<String> {
    let board = design.board();
    let terrain = board.hexes.iter().map(|hex| format!("{} {}", hex.terrain, hex.outer));
    let numbers = board.hexes.iter().map(|hex| format!("{:?} {}", hex.number, hex.outer));
    let mut all: Vec<String> =
        terrain.chain(numbers).chain(board.harbours.iter().map(|one| one.trade.to_string())).collect();
    all.sort();
    all
}

pub fn meets(design: &Design, wanted: Constraints) -> bool {
    let cards = design.has_crucible_tokens();
    let fits = |hex: &HexDraft| {
        let pairs_fit = hex.at.neighbours().into_iter().filter_map(|at| design.hex(at)).all(|other| {
            let numbers = hex.number.zip(other.number);
            let reds = wanted.reds_apart && !cards && numbers.is_some_and(|(a, b)| is_red(a) && is_red(b));
            let equals = wanted.equals_apart && numbers.is_some_and(|(a, b)| a == b);
            let cluster = wanted.terrain_apart && hex.terrain.produces() && hex.terrain == other.terrain;
            !(reds || equals || cluster)
        });
        let corners_fit = hex.at.corners().into_iter().all(|corner| {
            let numbers: Vec<u8> =
                corner.hexes().into_iter().filter_map(|at| design.hex(at)?.number).collect();
            match cards {
                true => numbers.len() < 3 || numbers.iter().any(|&number| number != numbers[0]),
                false => numbers.into_iter().map(dots).sum::<u8>() <= wanted.max_dots.unwrap_or(15),
            }
        });
        let middle = hex.at == Hex::new(0, 0) || (hex.at == Hex::new(-1, 0) && design.seats().len() > 4);
        let is_numbered = hex.number.is_some() == (hex.terrain.produces() && !hex.outer);
        pairs_fit
            && corners_fit
            && is_numbered
            && (!wanted.desert_middle || middle == (hex.terrain == Terrain::Desert))
    };
    design.board().hexes.iter().all(fits)
}

fn any_edit(design: &Design, luck: &mut Stream) -> Edit {
    let mut places = design.rim();
    places.extend(design.board().hexes.iter().map(|hex| hex.at));
    let (a, b) = (luck.pick(&places).unwrap(), luck.pick(&places).unwrap());
    let (side, corner) = (luck.pick(&a.sides()).unwrap(), luck.pick(&a.corners()).unwrap());
    let mostly = luck.below(4) > 0;
    match luck.below(19) {
        0 => Edit::SwapTerrain(a, b),
        1 => Edit::SwapNumbers(a, b),
        2 => Edit::SwapHexes(a, b),
        3 => Edit::SwapHarbours(side, luck.pick(&design.coast()).unwrap()),
        4..=6 => Edit::Terrain(a, luck.pick(&Terrain::ALL).unwrap()),
        7 => Edit::Number(a, mostly.then(|| luck.below(14) as u8)),
        8 => Edit::Harbour(side, luck.pick(&Harbour::ALL).filter(|_| mostly)),
        9 | 10 => Edit::Remove(a),
        11 => Edit::Outer(a, mostly),
        12 => Edit::Piece {
            seat: luck.pick(&Seat::ALL).unwrap(),
            settlement: corner,
            road: (!mostly).then_some(side),
        },
        13 => Edit::ClearPieces,
        14 => Edit::Lock(a, mostly),
        15 => Edit::Seats(luck.below(8)),
        16 => Edit::Preset(luck.pick(&Preset::ALL).unwrap()),
        17 => {
            let mut rules = design.rules().clone();
            (rules.target, rules.auction) = (mostly.then(|| luck.below(256) as u8), Some(mostly));
            rules.bag = (!mostly).then(|| (0..luck.below(5)).map(|_| luck.below(13) as u8).collect());
            Edit::Rules(rules)
        }
        _ => {
            let parts = luck.pick(&[Parts::ALL, Parts::TERRAIN, Parts::NUMBERS, Parts::HARBOURS]).unwrap();
            let numbering = luck.pick(&skerry_engine::Numbering::ALL).unwrap();
            let constraints = Constraints { numbering, desert_middle: !mostly, ..Constraints::default() };
            shuffle(parts, constraints, luck.below(1000))
        }
    }
}

fn any_chart_edit(design: &Design, luck: &mut Stream) -> Edit {
    let at = luck.pick(&design.board().hexes).unwrap().at;
    let mostly = luck.below(4) > 0;
    Edit::Chart(match luck.below(12) {
        0 | 1 => ChartEdit::Region(at, Region::all().nth(luck.below(8)).filter(|_| mostly)),
        2 => ChartEdit::RegionsByIsland,
        3 => ChartEdit::Start(at, mostly),
        4 => ChartEdit::Bonus(luck.below(12) as u8),
        5..=7 => ChartEdit::Fog(at, mostly),
        8 => ChartEdit::Stacks {
            terrain: (0..luck.below(4)).filter_map(|_| luck.pick(&Terrain::ALL)).collect(),
            numbers: (0..luck.below(4)).map(|_| luck.below(14) as u8).collect(),
        },
        9 => ChartEdit::Robber(mostly.then_some(at)),
        10 => ChartEdit::Pirate(mostly.then_some(at)),
        _ => return Edit::ClearChart,
    })
}

fn try_out(design: &mut Design, edit: Edit) {
    let before = design.clone();
    if design.apply(edit).is_err() {
        assert_eq!(*design, before);
    }
}

/// Designs after up to 120 random edits, sound or not. A refused edit must change nothing.
pub fn wild_designs(count: u64) -> impl Iterator<Item = Design> {
    (0..count).map(|nth| {
        let mut luck = Seed::from_text("wild").stream(nth);
        let frame = luck
            .pick(&[&FRAMES[..], &["layout=beginner&seats=3", "layout=beginner&seats=5"]].concat())
            .unwrap();
        let mut design = open(&format!("seed={nth}&{frame}"));
        for _ in 0..luck.pick(&[0, 3, 10, 40, 120]).unwrap() {
            let edit = any_edit(&design, &mut luck);
            try_out(&mut design, edit);
        }
        design
    })
}

/// The same from the scenarios' maps, with edits to their charts too.
pub fn wild_scenarios(count: u64) -> impl Iterator<Item = Design> {
    (0..count).map(|nth| {
        let mut luck = Seed::from_text("wild scenarios").stream(nth);
        let (map, layout) = (luck.pick(&Map::ALL).unwrap(), ["variable", "beginner"][luck.below(2)]);
        let mut design = open(&format!("seed={nth}&layout={layout}&seats={}&map={map}", 2 + luck.below(5)));
        for _ in 0..luck.pick(&[0, 1, 3, 10, 40]).unwrap() {
            let edit = [any_edit, any_chart_edit][luck.below(2)](&design, &mut luck);
            try_out(&mut design, edit);
        }
        design
    })
}
