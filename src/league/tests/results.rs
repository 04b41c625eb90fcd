//! From a game to its result.

use skerry_engine::{Action, Game, Layout, NewGame, Preset, Record, RulesDraft, Seat, Seats, Seed};
use skerry_league::{GameResult, League, Roster, game_id};
use skerry_table::{Arrangements, Conduct, Level};

fn seeded() -> Game {
    Game::new(Record::read(include_bytes!("../../../tests/data/seeded.json")).unwrap(), Seed([0; 32]))
        .unwrap()
}

fn places(result: &GameResult) -> Vec<u8> {
    result.seats.iter().map(|finish| finish.place).collect()
}

#[test]
fn a_game_has_one_id_for_ever_however_far_a_copy_was_played() {
    let mut earlier = seeded().record().clone();
    earlier.moves.truncate(5);
    earlier.title = Some("Renamed".into());
    assert_eq!([game_id(&earlier), game_id(seeded().record())], ["6a4a1d5462fb1fec"; 2]);
}

#[test]
fn a_record_without_its_seed_counts_once_and_not_beside_the_original() {
    let imported = |spare: u8| {
        let mut record = seeded().record().clone();
        record.seed = None;
        Game::new(record, Seed([spare; 32])).unwrap()
    };
    let results =
        [seeded(), imported(1), imported(2)].map(|game| GameResult::of(&game, &Arrangements::default(), 0));
    assert_eq!(results[1].id, results[2].id);
    assert_eq!(League::new(results.to_vec(), Roster::default()).results.len(), 1);
}

#[test]
fn those_who_resigned_come_last_whatever_their_bots_made_of_it() {
    let mut record = NewGame::new(Preset::Advanced, Layout::Variable, 4).record("").unwrap();
    let players = r#"{"red":{"cities":["0,0:N"]},"blue":{"cities":["0,2:N","0,-2:N"]},"white":{"settlements":["2,0:N"]}}"#;
    record.start = serde_json::from_str(&format!(r#"{{"turn":"red","players":{players}}}"#)).unwrap();
    record.moves.push("red resign".into());
    let table = Arrangements {
        resigned: vec![Seat::Blue],
        ..Arrangements::with_bots(vec![(Seat::Blue, Level::Medium), (Seat::White, Level::Hard)])
    };
    let result = GameResult::of(&Game::new(record, Seed([0; 32])).unwrap(), &table, 0);
    assert_eq!(places(&result), [3, 4, 1, 2]);
    assert_eq!(
        result.seats.iter().map(|finish| finish.bot).collect::<Vec<_>>(),
        [None, None, Some(Level::Hard), None]
    );
}

#[test]
fn walking_out_of_a_rated_duel_is_the_same_loss_as_resigning_it() {
    let mut duel = NewGame::new(Preset::Advanced, Layout::Variable, 2);
    duel.rules = RulesDraft::duel();
    let mut game = Game::new(duel.record("").unwrap(), Seed([7; 32])).unwrap();
    let table =
        Arrangements { conduct: Conduct { is_rated: true, ..Conduct::default() }, ..Arrangements::default() };
    let left = GameResult::walked_out(
        game.record(),
        &Seed([7; 32]).fingerprint(),
        game.view(None),
        &table,
        Seats::only(Seat::Red),
        1,
    );
    game.play(Seat::Red.does(Action::Resign)).unwrap();
    let resigned = GameResult::of(&game, &table, 2);
    assert_eq!(
        (&left.id, &left.game[..], left.rated, places(&left)),
        (&resigned.id, "duel", true, vec![2, 1])
    );
    assert_eq!(places(&resigned), [2, 1]);
    assert_eq!(left.merged(resigned.clone()), resigned);
}

#[test]
fn a_result_of_a_game_that_was_given_up_opens_whole() {
    let sample = include_str!("../../../tests/data/result-1-given-up.json").trim();
    let result: GameResult = serde_json::from_str(sample).unwrap();
    assert!(result.deleted && result.seats[0].resigned);
    assert_eq!(serde_json::to_string(&result).unwrap(), sample);
}

#[test]
fn a_result_of_format_1_opens_whole_and_a_copy_can_add_to_it() {
    let sample = include_str!("../../../tests/data/result-1.json").trim();
    let result: GameResult = serde_json::from_str(sample).unwrap();
    assert_eq!(serde_json::to_string(&result).unwrap(), sample);
    assert!(serde_json::from_str::<GameResult>(&sample.replacen(":1,", ":2,", 1)).is_err());

    let mut unreviewed = result.clone();
    unreviewed.seats[0].accuracy = None;
    assert_eq!(unreviewed.merged(GameResult { rated: false, ended: 0, ..result.clone() }), result);
}
