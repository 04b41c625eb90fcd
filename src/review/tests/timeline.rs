use skerry_engine::{Event, Game, Role, Seat, Seed};
use skerry_review::{Timeline, points};

use crate::games::fresh;
use crate::support::{TYPICAL, load, play_on, restarted, small_table, variants};

#[test]
fn every_position_is_what_replaying_the_record_gives() {
    for variant in variants() {
        let mut game = fresh(&variant, "replay");
        play_on(&mut game, 150, "replay");
        let mut from_start = restarted(&game);
        play_on(&mut from_start, 70, "replay");
        for game in [game, from_start] {
            let timeline = Timeline::new(&game);
            let agrees = |game: &Game| {
                let position = game.record().moves.len();
                assert_eq!(timeline.state(position), *game.state());
                assert_eq!(timeline.events_into(position).end, game.events(None).len());
            };
            agrees(&load(timeline.cut(0)));
            Game::new_watched(game.record().clone(), Seed([0; 32]), agrees).unwrap();
            let written = timeline.moves().iter().map(|played| played.write(&timeline.scenario().board));
            assert_eq!(written.collect::<Vec<_>>(), game.record().moves);
            assert_eq!(timeline.state(usize::MAX), *game.state());
        }
    }
}

#[test]
fn a_turn_starts_where_the_events_say() {
    let timeline = Timeline::new(&TYPICAL);
    let is_start = |event: &Event| matches!(event, Event::TurnBegan { role: Role::Lead, .. });
    let starts =
        (0..=timeline.last()).filter(|&at| timeline.events()[timeline.events_into(at)].iter().any(is_start));
    assert_eq!(starts.collect::<Vec<_>>(), timeline.turn_starts());
    assert_eq!(timeline.turn_starts()[0], 16);
    assert!(timeline.is_over());
}

#[test]
fn a_cut_game_stands_at_that_position_with_fresh_dice() {
    let timeline = Timeline::new(&TYPICAL);
    let game = load(timeline.cut(100));
    assert_eq!(*game.state(), timeline.state(100));
    assert_eq!((game.record().seed, game.record().seed_from), (Some(Seed::from_text("spare")), Some(100)));
}

#[test]
fn hidden_points_count_only_once_the_game_is_over() {
    let reds = |moves: &[&str]| {
        let red = r#", "cards": ["point"], "hand": {"wool": 1, "wheat": 1, "ore": 1}"#;
        let standings = points(&Timeline::new(&small_table(r#", "target": 4"#, red, "", moves)));
        standings.iter().map(|it| (it.position, it.points[Seat::Red])).collect::<Vec<_>>()
    };
    let moves = ["red roll 1 1", "red end", "blue roll 1 1", "blue end", "red roll 1 1", "red buy point"];
    assert_eq!(reds(&moves[..4]), [(0, 2), (2, 2), (4, 2)]);
    assert_eq!(reds(&moves), [(0, 3), (2, 3), (4, 3), (6, 4)]);
}
