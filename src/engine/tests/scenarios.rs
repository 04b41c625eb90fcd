//! The scenarios that `NewGame` lays out, against `scenarios.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use skerry_engine::board::{Hex, HexDraft, Side, Terrain};
use skerry_engine::{ChartDraft, Layout, Map, NewGame, Numbering, Preset, Record};

use crate::data::{load, read, sorted};

const SEEDS: usize = 30;

/// One of the fourteen maps, as it is specified.
struct Spec {
    map: Map,
    facts: Value,
}

fn specs() -> Vec<Spec> {
    let all: BTreeMap<String, Value> = serde_json::from_str(&read("scenarios.json")).unwrap();
    assert_eq!(all.len(), 14);
    let name =
        |key: &str| key.trim_end_matches(|it: char| it == '_' || it.is_ascii_digit()).replace('_', "-");
    all.into_iter().map(|(key, facts)| Spec { map: name(&key).parse().unwrap(), facts }).collect()
}

fn hex(pair: &Value) -> Hex {
    Hex::new(pair[0].as_i64().unwrap() as i16, pair[1].as_i64().unwrap() as i16)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn counted<T: ToString>(all: impl Iterator<Item = T>) -> Value {
    let mut counts = BTreeMap::new();
    all.for_each(|it| *counts.entry(it.to_string()).or_insert(0) += 1);
    json!(counts)
}

impl Spec {
    fn hexes(&self, key: &str) -> Vec<Hex> {
        sorted(items(&self.facts[key]).map(hex))
    }

    fn islands(&self) -> Vec<Vec<Hex>> {
        items(&self.facts["islands"]).map(|island| sorted(items(island).map(hex))).collect()
    }

    fn tokens(&self, key: &str) -> Vec<u8> {
        sorted(items(&self.facts[key]).map(|number| number.as_u64().unwrap() as u8))
    }

    /// Deals for every number of seats that uses this map. Two use the one for three.
    fn deals(&self, preset: Preset, layout: Layout) -> Vec<Record> {
        let [least, most] = [0, 1].map(|end| self.facts["players"][end].as_u64().unwrap() as usize);
        let deals = |seats| {
            let mut game = NewGame::new(preset, layout, seats);
            game.map = Some(self.map);
            (0..SEEDS).map(move |seed| game.record(&format!("{seats} {seed}")).unwrap())
        };
        (if least == 3 { 2 } else { least }..=most).flat_map(deals).collect()
    }

    fn every_deal(&self) -> Vec<Record> {
        [Layout::Beginner, Layout::Variable].map(|layout| self.deals(Preset::Advanced, layout)).concat()
    }
}

fn chart(record: &Record) -> &ChartDraft {
    record.rules.chart.as_ref().unwrap()
}

fn tile(record: &Record, at: Hex) -> Option<HexDraft> {
    record.board.hexes.iter().copied().find(|hex| hex.at == at)
}

fn land(record: &Record) -> Vec<Hex> {
    record.board.hexes.iter().filter(|hex| hex.terrain != Terrain::Sea).map(|hex| hex.at).collect()
}

#[test]
fn every_deal_has_the_hexes_and_the_pools_of_its_map() {
    for spec in specs() {
        let islands = spec.islands().concat();
        let others = ["main", "sea", "fog", "deserts", "open"].map(|key| spec.hexes(key)).concat();
        for record in spec.every_deal() {
            let (board, fog) = (&record.board, &chart(&record).fog);
            assert_eq!(
                board.hexes.iter().map(|hex| hex.at).collect::<Vec<_>>(),
                sorted([&others[..], &islands].concat())
            );
            for (key, terrain) in [("sea", Terrain::Sea), ("fog", Terrain::Sea), ("deserts", Terrain::Desert)]
            {
                assert!(spec.hexes(key).iter().all(|&at| tile(&record, at).unwrap().terrain == terrain));
            }
            for (prefix, places) in
                [("", spec.hexes("main")), ("island_", islands.clone()), ("open_", spec.hexes("open"))]
            {
                let tiles = || places.iter().map(|&at| tile(&record, at).unwrap());
                let pool = spec.facts.get(format!("{prefix}terrain_pool")).cloned().unwrap_or(json!({}));
                assert_eq!(counted(tiles().map(|hex| hex.terrain)), pool);
                assert!(tiles().all(|hex| hex.number.is_some() == hex.terrain.produces()));
                let mut unused = spec.tokens(&format!("{prefix}tokens"));
                for number in tiles().filter_map(|hex| hex.number) {
                    unused.remove(unused.iter().position(|&token| token == number).unwrap());
                }
                // V17
                assert_eq!(unused.len(), usize::from(places.len() == 63));
            }
            assert_eq!((&fog.hexes, &fog.numbers), (&spec.hexes("fog"), &spec.tokens("fog_tokens")));
            assert_eq!(
                counted(fog.terrain.iter()),
                spec.facts.get("fog_terrain_pool").cloned().unwrap_or(json!({}))
            );
            assert_eq!(
                counted(board.harbours.iter().map(|harbour| harbour.trade)),
                spec.facts["harbour_pool"]
            );
        }
    }
}

#[test]
fn every_deal_has_the_regions_start_bonus_and_target_of_its_map() {
    for spec in specs() {
        for record in spec.every_deal() {
            let (chart, main) = (chart(&record), spec.hexes("main"));
            let is_start = |hexes: &Vec<Hex>| spec.facts["start"] == "any" || *hexes == main;
            let regions = match spec.map {
                Map::NewWorld => Hex::groups(&land(&record)),
                _ => spec.islands().into_iter().chain((!main.is_empty()).then(|| main.clone())).collect(),
            };
            assert_eq!(
                sorted(chart.regions.iter().map(|region| (region.hexes.clone(), region.start))),
                sorted(regions.iter().map(|hexes| (hexes.clone(), is_start(hexes))))
            );
            assert!(regions.len() >= if spec.map == Map::NewWorld { 3 } else { 2 });
            let rules = load(record.to_json()).unwrap().scenario().rules;
            assert_eq!(
                json!([rules.island_bonus, rules.target]),
                json!([spec.facts["bonus"], spec.facts["target"]])
            );
            assert_eq!((record.rules.ships, record.rules.target), (Some(true), Some(rules.target)));
        }
    }
}

#[test]
fn harbours_lie_where_the_map_has_them_or_else_apart_on_the_coast() {
    for spec in specs() {
        let side =
            |it: &Value| format!("{}:{}", hex(&it["hex"]), it["side"].as_str().unwrap()).parse().unwrap();
        let wanted: Vec<Side> = items(&spec.facts["harbours"]).map(side).collect();
        for record in spec.every_deal() {
            let sides: Vec<Side> = record.board.harbours.iter().map(|harbour| harbour.at).collect();
            let corners: BTreeSet<_> = sides.iter().flat_map(|side| side.corners()).collect();
            assert!(sides == wanted || (spec.map == Map::NewWorld && corners.len() == 2 * sides.len()));
        }
    }
}

#[test]
fn printed_maps_are_as_printed() {
    for spec in specs().iter().filter(|spec| spec.map.is_printed()) {
        let records = spec.deals(Preset::Advanced, Layout::Beginner);
        let trades =
            |record: &Record| json!(record.board.harbours.iter().map(|it| it.trade).collect::<Vec<_>>());
        for record in &records {
            for fixed in items(&spec.facts["fixed"]["hexes"]) {
                let laid = tile(record, hex(&fixed["hex"])).unwrap();
                assert_eq!(json!([laid.terrain, laid.number]), json!([fixed["terrain"], fixed["number"]]));
            }
            assert_eq!(
                load(record.to_json()).unwrap().position().robber,
                Some(hex(&spec.facts["fixed"]["robber"]))
            );
        }
        let kinds: Value = items(&spec.facts["harbours"]).map(|it| it["kind"].clone()).collect();
        // V12: where no kinds are given they are shuffled.
        let is_as_given = records.iter().all(|record| trades(record) == kinds);
        assert!(is_as_given || (kinds[0].is_null() && trades(&records[0]) != trades(&records[1])));
    }
}

#[test]
fn shuffled_maps_differ_and_keep_their_rules_on_numbers() {
    for spec in specs() {
        let records = spec.deals(Preset::Advanced, Layout::Variable);
        let mut reds_meet = false;
        for record in &records {
            let is_red = |at: Hex| matches!(tile(record, at).and_then(|hex| hex.number), Some(6 | 8));
            for &HexDraft { at, terrain, number, .. } in &record.board.hexes {
                reds_meet |= is_red(at) && at.neighbours().into_iter().any(is_red);
                let is_weak_for_ships =
                    matches!((terrain, number), (Terrain::Forest | Terrain::Pasture, Some(2 | 3 | 11 | 12)));
                assert!(!(spec.map == Map::FourIslands && is_weak_for_ships));
                assert!(
                    !(matches!(spec.map, Map::Desert | Map::NewWorld)
                        && terrain == Terrain::Gold
                        && is_red(at))
                );
            }
            let first =
                |is_it: fn(&&HexDraft) -> bool| record.board.hexes.iter().find(is_it).map(|hex| hex.at);
            let robber = match spec.facts["robber"].as_str() {
                Some("twelve") => first(|hex| hex.number == Some(12)),
                Some("desert") => first(|hex| hex.terrain == Terrain::Desert),
                Some(_) => None,
                None => Some(hex(&spec.facts["robber"])),
            };
            let position = load(record.to_json()).unwrap().position();
            assert_eq!(position.robber, robber);
            assert_eq!(
                position.pirate.unwrap().0,
                spec.facts["pirate"].is_array().then(|| hex(&spec.facts["pirate"]))
            );
        }
        assert_eq!(reds_meet, spec.map == Map::FogIslands);
        let boards: BTreeSet<String> = records.iter().map(|record| json!(record.board).to_string()).collect();
        assert_eq!(boards.len(), records.len());
    }
}

#[test]
fn the_large_main_island_of_new_shores_is_dealt_along_a_spiral() {
    let spec = specs().into_iter().find(|spec| spec.facts.get("spirals").is_some()).unwrap();
    let is_spiral = |record: &Record| {
        let along = |path| items(path).filter_map(|at| tile(record, hex(at))?.number).collect::<Value>();
        items(&spec.facts["spirals"]).any(|path| along(path) == spec.facts["tokens"])
    };
    assert!(spec.every_deal().iter().all(is_spiral));
    let mut game = NewGame::new(Preset::Advanced, Layout::Variable, 6);
    (game.map, game.numbering) = (Some(spec.map), Numbering::Random);
    assert!(!is_spiral(&game.record("auk").unwrap()));
}

/// V36
#[test]
fn crucible_deals_its_numbers_over_the_whole_map_and_the_fog() {
    for spec in specs() {
        for record in [Layout::Beginner, Layout::Variable].map(|it| spec.deals(Preset::Crucible, it)).concat()
        {
            let (hexes, fog) = (&record.board.hexes, &chart(&record).fog);
            let tokens = sorted(hexes.iter().filter_map(|hex| hex.number).chain(fog.numbers.clone()));
            let count = hexes.iter().filter(|hex| hex.terrain.produces()).count() + fog.numbers_wanted();
            assert_eq!(tokens, sorted((2..=7).cycle().take(count)));
            for corner in hexes.iter().flat_map(|hex| hex.at.corners()) {
                let [one, two, three] = corner.hexes().map(|at| tile(&record, at)?.number);
                assert!(one.is_none() || one != two || two != three);
            }
            let robber = load(record.to_json()).unwrap().position().robber;
            assert!(robber.is_none_or(|at| tile(&record, at).unwrap().terrain == Terrain::Desert));
        }
    }
}

#[test]
fn groups_are_the_hexes_that_touch() {
    let hexes = crate::data::list::<Hex>;
    assert_eq!(
        Hex::groups(&hexes("0,0 2,0 4,0 0,1 1,1 4,1 1,-2")),
        [hexes("0,0 2,0 0,1 1,1"), hexes("4,0 4,1"), hexes("1,-2")]
    );
}
