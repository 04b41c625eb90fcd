//! Designs with regions, a bonus and fog.

use skerry_design::{ChartEdit, Constraints, Design, Edit, Parts, Place};
use skerry_engine::board::Terrain;
use skerry_engine::{Game, Layout, Map, NewGame, Preset, Region, Seed};

use crate::support::{edited, hex, open, shuffle, tiles};

const SHORES: &str = "layout=beginner&seats=4&map=new-shores";
const FOG: &str = "layout=beginner&seats=4&map=fog-islands";

fn charted(link: &str, edits: impl IntoIterator<Item = ChartEdit>) -> Design {
    edited(link, edits.into_iter().map(Edit::Chart))
}

fn only_error(design: &Design) -> (String, Vec<Place>) {
    let errors = design.check().errors;
    assert_eq!(errors.len(), 1, "{errors:?}");
    assert_eq!(design.record(Preset::Advanced).unwrap_err().text, errors[0].text);
    (errors[0].text.clone(), errors[0].places.clone())
}

#[test]
fn a_seed_link_gives_the_game_that_the_engine_deals_and_it_has_no_error() {
    for (map, seats) in Map::ALL.into_iter().flat_map(|map| (2..=6).map(move |seats| (map, seats))) {
        for layout in [Layout::Beginner, Layout::Variable] {
            let mut game = NewGame::new(Preset::Advanced, layout, seats);
            game.map = Some(map);
            let design = open(&format!("seed=tern&layout={layout}&seats={seats}&map={map}"));
            assert_eq!(design.record(Preset::Advanced), Ok(game.record("tern").unwrap()));
            assert_eq!(design.check().errors, []);
        }
    }
}

#[test]
fn a_scenario_is_painted_from_a_plain_board() {
    let land =
        [("3,0", Terrain::Sea), ("3,-1", Terrain::Sea), ("4,-1", Terrain::Gold), ("4,0", Terrain::Hills)];
    let land = land.map(|(at, terrain)| Edit::Terrain(hex(at), terrain));
    let rest = [
        Edit::Number(hex("4,-1"), Some(5)),
        Edit::Number(hex("4,0"), Some(9)),
        Edit::Chart(ChartEdit::Bonus(3)),
        Edit::Chart(ChartEdit::Fog(hex("4,0"), true)),
    ];
    let design = edited("seed=puffin", land.into_iter().chain(rest));
    let chart = design.chart().unwrap();
    let regions: Vec<_> = chart.regions.iter().map(|region| (region.hexes.len(), region.start)).collect();
    assert_eq!(regions, [(19, true), (1, false)]);
    assert_eq!((&chart.fog.terrain[..], &chart.fog.numbers[..]), (&[Terrain::Hills][..], &[9][..]));

    let game = Game::new(open(&design.link()).record(Preset::Advanced).unwrap(), Seed([0; 32])).unwrap();
    let view = game.view(None);
    assert_eq!((view.rules().island_bonus, view.rules().ships, view.fog().iter().count()), (3, true, 1));
}

#[test]
fn what_cannot_be_played_is_named_and_pointed_at() {
    let (text, places) = only_error(&charted(SHORES, [ChartEdit::Start(hex("0,0"), false)]));
    assert_eq!(text, "There is nowhere to start: mark a region as a start.");
    assert!(places.contains(&Place::Hex(hex("0,0"))));

    let (text, places) = only_error(&charted(SHORES, [ChartEdit::Region(hex("0,0"), Region::all().last())]));
    assert!(text.starts_with("Two regions meet"), "{text}");
    assert!(places.iter().all(|place| hex("0,0").corners().map(Place::Corner).contains(place)));

    let fog = open(FOG).chart().unwrap().fog.clone();
    let short = ChartEdit::Stacks { terrain: fog.terrain[1..].to_vec(), numbers: fog.numbers[1..].to_vec() };
    let (text, places) = only_error(&charted(FOG, [short]));
    assert_eq!(text, "The fog needs a tile for each of its hexes: 12, not 11.");
    assert_eq!(places, fog.hexes.iter().copied().map(Place::Hex).collect::<Vec<_>>());

    let (text, _) = only_error(&open(&format!("{SHORES}&target=60")));
    // 13 for buildings, 4 for awards, 5 for cards and 2 for each of three islands.
    assert_eq!(text, "Nobody can score more than 28 points in this game.");
}

#[test]
fn fog_gives_back_a_tile_and_its_number() {
    let design = charted(SHORES, [ChartEdit::Fog(hex("0,0"), true), ChartEdit::Fog(hex("0,0"), false)]);
    assert_eq!((design.board(), design.chart().unwrap().fog.terrain.len()), (open(SHORES).board(), 0));

    let (foggy, plain) = (open(FOG), edited(FOG, [Edit::ClearChart]));
    let numbers = |design: &Design| design.board().hexes.iter().filter_map(|hex| hex.number).count();
    assert_eq!(numbers(&plain), numbers(&foggy) + foggy.chart().unwrap().fog.numbers.len());
    assert_eq!(plain.chart(), None);
}

#[test]
fn a_shuffle_keeps_the_coasts_the_regions_and_the_desert_that_divides_them() {
    let before = charted("layout=beginner&seats=4&map=desert", [ChartEdit::Bonus(1)]);
    let barren = |design: &Design| {
        let hexes = design.board().hexes.iter().filter(|hex| !hex.terrain.produces());
        hexes.map(|hex| (hex.at, hex.terrain)).collect::<Vec<_>>()
    };
    for seed in 0..10 {
        let mut after = before.clone();
        after.apply(shuffle(Parts::ALL, Constraints::default(), seed)).unwrap();
        assert_ne!(after.board(), before.board());
        assert_eq!(
            (tiles(&after), barren(&after), after.chart()),
            (tiles(&before), barren(&before), before.chart())
        );
    }
}

#[test]
fn a_change_to_clay_crucible_renumbers_the_islands_and_the_fog() {
    for link in [SHORES, FOG] {
        let numbers = shuffle(Parts::NUMBERS, Constraints::default(), "any");
        let design =
            edited(link, [Edit::Chart(ChartEdit::Bonus(1)), Edit::Preset(Preset::Crucible), numbers]);
        let laid = design.board().hexes.iter().filter_map(|hex| hex.number);
        assert_eq!(laid.chain(design.chart().unwrap().fog.numbers.clone()).max(), Some(7));
        assert_eq!(design.check().errors, []);
    }
}
