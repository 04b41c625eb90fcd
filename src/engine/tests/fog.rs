//! Fog is chance: it is dealt when it is lifted, and until then nobody knows it.

use skerry_engine::board::Terrain;
use skerry_engine::{Game, Layout, Map, Outcome, Record, Seat, Seed};

use crate::playout::{Playout, new_game};
use crate::views::knowledge;

fn fog_islands(seed: &str) -> Record {
    let mut game = new_game(Layout::Beginner, 4, "target=18");
    game.map = Some(Map::FogIslands);
    let mut record = game.record("fog").unwrap();
    record.seed = Some(Seed::from_text(seed));
    record
}

/// As `docs/record.md` describes it.
#[test]
fn finds_come_from_their_own_stream_whoever_makes_them_and_whenever() {
    for choices in ["one way", "another way"] {
        let record = fog_islands("mist");
        let (mut stream, mut fog) = (record.seed.unwrap().stream(6), record.rules.chart.clone().unwrap().fog);
        fog.terrain.sort_by_key(|terrain| Terrain::ALL.iter().position(|it| it == terrain));
        let mut playout = Playout::new(record, choices);
        while fog.terrain.len() > 4 {
            let mv = playout.choose();
            if let Some(Outcome::Found(terrain, number)) = playout.game.play(mv).unwrap().outcome {
                assert_eq!(terrain, fog.terrain.remove(stream.below(fog.terrain.len())));
                let place = stream.below(fog.numbers.len());
                assert_eq!(number, terrain.produces().then(|| fog.numbers.remove(place)));
            }
        }
    }
}

#[test]
fn no_view_can_tell_two_seeds_apart_until_the_fog_lifts() {
    let [mut one, mut other] = ["mist", "haze"].map(|seed| Playout::new(fog_islands(seed), "same"));
    while one.is_opening() {
        let mv = one.choose();
        let known = |game: &Game| [None, Some(Seat::Red)].map(|viewer| knowledge(game, viewer));
        assert_eq!(known(&one.game), known(&other.game));
        if one.game.play(mv) != other.game.play(mv) {
            assert_ne!(known(&one.game), known(&other.game));
            break;
        }
    }
    assert!(one.game.record().moves.len() >= 3);
}
