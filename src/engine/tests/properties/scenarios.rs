//! The properties on the scenarios' maps.

use skerry_engine::{Layout, Map, Record};

use super::conserved::Ledger;
use super::derived::Recount;
use super::referee::Sights;
use super::{assert_seen, offered, referee, referee_rich};
use crate::playout::{Playout, is_over, new_game};

/// The fourteen maps.
fn maps() -> impl Iterator<Item = (Map, usize)> {
    Map::ALL
        .into_iter()
        .flat_map(|map| [3, 4, 6].map(|seats| (map, seats)))
        .filter(|&it| it != (Map::NewWorld, 3))
}

fn deal(map: Map, seats: usize, rules: &str, index: usize) -> (Record, String) {
    let mut game = new_game([Layout::Variable, Layout::Beginner][index % 2], seats, rules);
    game.map = Some(map);
    let seed = format!("{map} {seats} {rules} {index}");
    (game.record(&seed).unwrap(), seed)
}

#[test]
fn a_whole_game_on_each_map() {
    let mut sights = Sights::new();
    for (index, (map, seats)) in maps().enumerate() {
        let (record, seed) = deal(map, seats, "harbourmaster=true", index);
        assert!(is_over(&referee(record, &seed, 50_000, 300, &mut sights).game), "{seed} never ends");
    }
    assert_seen(&sights, "landing, land found, sea found, gold found, harbourmaster, sail, gold");
}

#[test]
fn each_scenario_under_each_kind_of_rules() {
    let tables = [
        (2, "preset=knights"),
        (4, "preset=knights production=cards harbourmaster=true"),
        (5, "preset=strategy development=open-row auction=true"),
        (3, "preset=crucible tournament_start=true harbourmaster=true"),
        (6, "turns=special-build production=deck friendly_robber=true"),
    ];
    let mut sights = Sights::new();
    for (index, (map, (seats, rules))) in
        Map::ALL.into_iter().flat_map(|map| tables.map(|it| (map, it))).enumerate()
    {
        let (record, seed) = deal(map, seats, &format!("{rules} hand_limit=99"), index);
        referee_rich(record, &seed, 500, 200, &mut sights);
    }
    assert_seen(&sights, "landing, land found, sea found, shortage, pillaged, undo");
}

/// It leaves out the trial of every conceivable move, and of every save.
#[test]
#[ignore = "it takes many minutes"]
fn two_thousand_games_on_each_map() {
    let games = std::env::var("GAMES").map_or(2_000, |games| games.parse().unwrap());
    for (map, seats) in maps() {
        let mut moves = 0;
        for index in 0..games {
            let (record, seed) = deal(map, seats, &format!("harbourmaster={}", index % 4 > 1), index);
            let mut playout = Playout::new(record, &seed);
            let (mut ledger, mut recount) = (Ledger::new(&playout.game), Recount::new(&playout.game));
            while !is_over(&playout.game) {
                let mv = playout.choose();
                playout.game.play(mv).unwrap();
                ledger.check(&playout.game, mv);
                recount.check(&playout.game);
                offered::check_offers(&playout.game);
            }
            moves += playout.game.record().moves.len();
        }
        println!("{map} for {seats}: {moves} moves");
    }
}
