//! Clocks, resigning and rated games.

use skerry_engine::Seat::{Blue, Red, White};
use skerry_engine::{Game, Layout, Map, NewGame, Preset, Record, Resource, Seat, Seed};
use skerry_table::{Arrangements, Ask, Conduct, Denial, Level, Notice, Reply, Table, TimeLeft, TimeLimit};

use crate::bargaining::{ask, notice, terms};

const TIMED: Conduct = Conduct {
    is_rated: false,
    bars_hints: false,
    bars_undo: false,
    bars_tracker: false,
    clock: Some(TimeLimit { turn: 30, reserve: 60 }),
};
const RATED: Conduct = Conduct { is_rated: true, clock: None, ..TIMED };

fn seated(record: Record, people: usize, conduct: Conduct) -> Table {
    let bots = record.seats.iter().skip(people).map(|&seat| (seat, Level::Easy)).collect();
    Table::new(
        Game::new(record, Seed([0; 32])).unwrap(),
        Arrangements { conduct, ..Arrangements::with_bots(bots) },
    )
}

/// Red has rolled, and holds 8 wood. Blue holds 8 ore.
fn rolled(seats: usize) -> Record {
    let mut record = NewGame::new(Preset::Advanced, Layout::Variable, seats).record("clock").unwrap();
    let players = r#"{"red":{"hand":{"wood":8}},"blue":{"hand":{"ore":8}}}"#;
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"red","rolled":true,"players":{players}}}"#)).unwrap();
    record
}

fn play(table: &mut Table, seat: Seat, rest: &str) {
    ask(table, seat, Ask::Play(format!("{seat} {rest}"))).unwrap();
}

fn left(table: &Table) -> Vec<(u32, u32, bool)> {
    let clocks = table.sight(None, None).common.clocks.into_iter();
    clocks.map(|clock| (clock.left.turn / 1000, clock.left.reserve / 1000, clock.is_running)).collect()
}

fn wait(table: &mut Table, seconds: u32) {
    table.count_time(1000 * seconds);
    table.enforce_clocks();
}

#[test]
fn a_turn_draws_on_the_reserve_and_only_the_turn_s_time_comes_back() {
    let mut table = seated(rolled(3), 2, TIMED);
    wait(&mut table, 20);
    play(&mut table, Red, "bank 4 wood ore");
    assert_eq!(left(&table), [(10, 60, true), (30, 60, false)]);
    wait(&mut table, 25);
    assert_eq!(left(&table), [(0, 45, true), (30, 60, false)]);
    play(&mut table, Red, "end");
    assert_eq!(left(&table), [(30, 45, false), (30, 60, true)]);
    assert_eq!(ask(&mut table, Red, Ask::Undo), Err(Denial::UndoWouldGain));
}

#[test]
fn a_paused_clock_loses_nothing_and_a_reload_gives_nothing_back() {
    let mut table = seated(rolled(2), 2, TIMED);
    wait(&mut table, 40);
    table.pause_clocks(true);
    wait(&mut table, 1000);
    assert_eq!(left(&table), [(0, 50, false), (30, 60, false)]);

    let stored = serde_json::to_string(table.arrangements()).unwrap();
    let again = Table::new(
        Game::new(table.record().clone(), Seed([0; 32])).unwrap(),
        serde_json::from_str(&stored).unwrap(),
    );
    assert_eq!(left(&again), [(0, 50, true), (30, 60, false)]);
    assert!(TimeLeft { turn: 1, reserve: 1 }.after(u32::MAX).is_up());
}

#[test]
fn time_that_is_up_ends_the_turn_and_its_offer_and_spends_nothing() {
    let mut table = seated(rolled(2), 2, TIMED);
    ask(&mut table, Red, Ask::Offer(terms(Resource::Wood, Resource::Ore))).unwrap();
    wait(&mut table, 89);
    assert!(table.record().moves.is_empty());
    wait(&mut table, 1);
    assert_eq!(table.record().moves, ["red end"]);
    assert_eq!((notice(&table), &table.arrangements().offer), (Some(Notice::OutOfTime(Red)), &None));
}

#[test]
fn a_bot_s_offer_is_declined_for_whoever_lets_the_time_run_out() {
    let mut record = rolled(2);
    record.seats.reverse();
    let mut table = seated(record, 1, TIMED);
    assert_eq!(left(&table), [(30, 60, false)]);
    table.take_reply(
        &table.question(true).unwrap(),
        Some(Reply::Offer(terms(Resource::Wood, Resource::Ore), Vec::new())),
    );
    assert_eq!((left(&table), table.question(true)), (vec![(30, 60, true)], None));
    wait(&mut table, 90);
    assert!(table.question(true).is_some() && table.record().moves.is_empty());
}

#[test]
fn nobody_can_stall_any_kind_of_game_and_nothing_is_bought_for_them() {
    for (preset, seats, map) in [
        (Preset::Advanced, 5, None),
        (Preset::Knights, 3, None),
        (Preset::Crucible, 3, None),
        (Preset::Strategy, 3, None),
        (Preset::Advanced, 3, Some(Map::FogIslands)),
    ] {
        let mut game = NewGame::new(preset, Layout::Variable, seats);
        (game.map, game.rules.auction) = (map, Some(preset == Preset::Strategy));
        let mut table = seated(game.record("idle").unwrap(), seats, TIMED);
        for _ in 0..150 {
            let before = table.record().moves.len();
            wait(&mut table, 90);
            assert!(table.record().moves.len() > before, "{preset}: {:?}", table.record().moves.last());
        }
        let verbs: Vec<&str> = table.record().moves.iter().filter_map(|mv| mv.split(' ').nth(1)).collect();
        let in_play = verbs.iter().skip_while(|&&verb| verb != "end");
        let spent: Vec<_> = in_play
            .filter(|verb| {
                ["road", "settle", "city", "buy", "bank", "play", "recruit", "improve"].contains(verb)
            })
            .collect();
        assert!(spent.is_empty(), "{preset}: {spent:?}");
    }
}

#[test]
fn a_bot_plays_on_for_whoever_resigns_until_the_last_person_does() {
    let mut table = seated(rolled(3), 2, Conduct::default());
    assert_eq!(ask(&mut table, Blue, Ask::Play("blue resign".into())), Err(Denial::NotAMove));
    ask(&mut table, Blue, Ask::Resign).unwrap();
    assert_eq!((notice(&table), table.is_over()), (Some(Notice::Resigned(Blue)), false));
    table.seat_bot(Blue, None);
    assert_eq!(table.people(), Red);
    assert_eq!(ask(&mut table, Blue, Ask::Resign), Err(Denial::Outdated));

    ask(&mut table, Red, Ask::Resign).unwrap();
    assert_eq!(table.record().moves, ["red resign"]);
    assert_eq!(table.arrangements().resigned, [Blue, Red]);
    assert_eq!(table.arrangements().habits().bots, [(White, Level::Easy)]);
}

#[test]
fn a_resignation_ends_a_game_for_two() {
    let mut table = seated(rolled(2), 2, Conduct::default());
    ask(&mut table, Blue, Ask::Resign).unwrap();
    assert!(table.is_over() && ask(&mut table, Red, Ask::Resign).is_err());
}

#[test]
fn a_rated_game_opens_no_hand_and_lends_no_seat() {
    let mut table = seated(rolled(3), 2, RATED);
    table.open_hands(true);
    table.seat_bot(White, None);
    assert_eq!(
        (table.sight(None, None).common.open_hands, table.people()),
        (None, [Red, Blue].into_iter().collect())
    );
    table.seat_bot(Blue, Some(Level::Hard));
    assert_eq!(table.arrangements().resigned, [Blue]);
}

#[test]
fn a_rated_game_takes_back_a_slip_but_nothing_that_was_answered() {
    let undo_after = |conduct: Conduct, then: &dyn Fn(&mut Table)| {
        let mut table = seated(rolled(2), 1, conduct);
        play(&mut table, Red, "bank 4 wood ore");
        then(&mut table);
        ask(&mut table, Red, Ask::Undo)
    };
    let end = |table: &mut Table| play(table, Red, "end");
    let sound_out = |table: &mut Table| {
        ask(table, Red, Ask::Offer(terms(Resource::Wood, Resource::Ore))).unwrap();
        ask(table, Red, Ask::Withdraw).unwrap();
    };
    assert_eq!(undo_after(RATED, &|_| ()), Ok(()));
    assert_eq!(undo_after(RATED, &end), Err(Denial::UndoWouldGain));
    assert_eq!(undo_after(RATED, &sound_out), Err(Denial::UndoWouldGain));
    assert_eq!(undo_after(Conduct::default(), &end), Ok(()));
    assert_eq!(
        undo_after(Conduct { bars_undo: true, ..Conduct::default() }, &|_| ()),
        Err(Denial::UndoBarred)
    );
}

#[test]
fn those_who_discard_at_one_device_are_timed_in_turn_and_at_two_together() {
    let mut record = rolled(2);
    record.start.iter_mut().for_each(|start| start.rolled = false);
    record.moves.push("red roll 3 4".into());
    let mut table = seated(record, 2, TIMED);
    assert_eq!(left(&table), [(30, 60, true), (30, 60, false)]);
    table.spread_over([Red, Blue].map(skerry_engine::Seats::only).to_vec());
    assert_eq!(left(&table), [(30, 60, true), (30, 60, true)]);
}

#[test]
fn placing_a_road_again_wins_no_time() {
    let mut table =
        seated(NewGame::new(Preset::Advanced, Layout::Variable, 2).record("clock").unwrap(), 2, TIMED);
    for (seat, rest) in
        [(Red, "settle 0,0:N"), (Red, "road 0,0:NE"), (Blue, "settle 0,2:N"), (Blue, "road 0,2:NE")]
    {
        play(&mut table, seat, rest);
    }
    assert_eq!(ask(&mut table, Blue, Ask::Undo), Err(Denial::UndoWouldGain));
}
