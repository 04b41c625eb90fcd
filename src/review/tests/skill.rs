use skerry_bots::{hint, move_values};
use skerry_engine::{Game, Preset, Seat};
use skerry_review::{Assessment, CERTAIN, Decision, Timeline, assess, judge_retry, mistakes};

use crate::games::{awaited, fresh, of_preset};
use crate::support::{TYPICAL, play_on, small_table, variants};

/// Red could win with a city at once. It ends its turn, and Blue wins instead.
fn thrown_away(blues_hand: &str) -> Timeline {
    let red = r#", "settlements": ["0,0:SW"], "hand": {"wheat": 2, "ore": 3}"#;
    let blue = format!(r#", "cards": ["point", "point"], "hand": {blues_hand}"#);
    let moves = ["red roll 1 1", "red end", "blue roll 1 1", "blue city 1,0:SE"];
    Timeline::new(&small_table(r#", "target": 4"#, red, &blue, &moves))
}

#[test]
fn a_missed_win_is_a_mistake_and_finding_it_passes() {
    let timeline = thrown_away(r#"{"wheat": 2, "ore": 3}"#);
    let assessments = assess(&timeline, 0..timeline.last());
    let found = mistakes(&timeline, &assessments);
    let [mistake] = found[Seat::Red][..] else { panic!("{found:?}") };
    let [city, end] = ["red city 0,0:SW", "red end"].map(|text| timeline.read_move(text).unwrap());
    assert_eq!((mistake.position, mistake.made, mistake.best, mistake.best_value), (1, end, city, CERTAIN));
    assert_eq!(found[Seat::Blue], []);
    assert_eq!([city, end].map(|mv| judge_retry(&timeline, 1, mv).unwrap().is_near_best()), [true, false]);
    assert_eq!(judge_retry(&timeline, 1, timeline.read_move("red buy").unwrap()), None);
    assert_eq!(assessments.last().unwrap().chances, Some([0, CERTAIN, 0, 0, 0, 0]));
}

#[test]
fn a_hinted_move_is_no_mistake_even_where_a_shorter_look_would_say_so() {
    let (mut game, mut disputed) = (fresh(&of_preset(Preset::Advanced, 3), "hinted"), 0);
    for position in 0..100 {
        let seat = awaited(&game).unwrap();
        let (view, memory) = (game.view(Some(seat)), game.events(Some(seat)).collect());
        let (mv, values) = (hint(view, &memory).unwrap().mv, move_values(view, &memory, None));
        let own = values.iter().find(|(other, _)| *other == mv).map_or(1.0, |&(_, value)| value);
        disputed += usize::from(values.iter().any(|&(_, value)| value > own + 0.021));
        game.play(mv).unwrap();
        assert!(
            judge_retry(&Timeline::new(&game), position, mv).is_none_or(|it| it.is_near_best()),
            "{mv:?}"
        );
    }
    assert!(disputed > 0);
}

#[test]
fn a_decision_is_judged_without_the_rivals_secrets() {
    let judged = |blues_cards: &str| {
        let blue = format!(r#", "cards": {blues_cards}"#);
        let red = r#", "hand": {"wood": 1, "brick": 1, "wool": 1, "wheat": 1, "ore": 1}"#;
        let timeline = Timeline::new(&small_table("", red, &blue, &["red roll 1 1"]));
        (judge_retry(&timeline, 1, timeline.read_move("red end").unwrap()).unwrap(), assess(&timeline, 0..1))
    };
    assert_eq!(judged(r#"["point", "point", "point"]"#), judged(r#"["knight", "roads", "plenty"]"#));
}

#[test]
fn batches_give_what_one_call_does() {
    let timeline = Timeline::new(&TYPICAL);
    let (from, last) = (timeline.last() - 24, timeline.last());
    let whole = assess(&timeline, from..last);
    let batches = (from..last + 10).step_by(6).flat_map(|first| assess(&timeline, first..first + 6));
    assert_eq!(batches.collect::<Vec<_>>(), whole);
    let charted = whole.iter().filter(|it| it.chances.is_some()).map(|it| it.position);
    let starts = timeline.turn_starts().iter().copied().filter(|start| (from..last).contains(start));
    assert!(charted.eq(starts.chain([last])));
    assert!(whole.iter().any(|it| it.decision.is_some()));
}

#[test]
fn an_unfinished_game_has_chances_in_every_variant_and_no_verdicts() {
    for variant in variants() {
        let mut game = fresh(&variant, "chances");
        play_on(&mut game, 90, "chances");
        let timeline = Timeline::new(&game);
        for assessment in assess(&timeline, 80..90) {
            assert_eq!(assessment.decision, None);
            assert!(assessment.chances.unwrap().iter().sum::<u16>().abs_diff(CERTAIN) <= 3);
        }
    }
    let empty = Timeline::new(&fresh(&of_preset(Preset::Simple, 4), "empty"));
    assert_eq!(assess(&empty, 0..1).len(), 1);
}

/// Five turns of Red's, the first of three builds and the second with a card bought.
fn five_turns() -> Game {
    let mut moves = vec!["red roll 1 1", "red road 0,0:NE", "red road 0,0:E", "red road 0,0:NW", "red end"];
    moves.extend(["blue roll 1 1", "blue end", "red roll 1 1", "red buy point", "red road 0,0:W", "red end"]);
    moves.extend(["blue roll 1 1", "blue end", "red roll 1 1", "red end"].repeat(3));
    let red = r#", "hand": {"wood": 4, "brick": 4, "wool": 1, "wheat": 1, "ore": 1}"#;
    small_table("", red, "", &moves)
}

/// The positions and costs of Red's mistakes, from a position, value, best move and its value for each decision.
fn listed(decisions: &[(usize, u16, &str, u16)]) -> Vec<(usize, u16)> {
    let assessment = |&(position, value, best, best_value): &(usize, u16, &str, u16)| Assessment {
        position,
        chances: None,
        decision: Some(Decision { value, best: format!("red {best}"), best_value }),
    };
    let found =
        mistakes(&Timeline::new(&five_turns()), &decisions.iter().map(assessment).collect::<Vec<_>>());
    found[Seat::Red].iter().map(|it| (it.position, it.cost())).collect()
}

#[test]
fn the_three_costliest_are_listed_and_one_from_a_turn() {
    let in_one_turn = [(1, 400, "buy", 500), (2, 350, "buy", 500)];
    let later = [(10, 400, "buy", 450), (14, 100, "buy", 400), (18, 400, "buy", 460), (22, 400, "buy", 410)];
    assert_eq!(listed(&[&in_one_turn[..], &later].concat()), [(14, 300), (2, 150), (18, 60)]);
    assert_eq!(listed(&later[3..]), [], "within the noise");
    assert_eq!(listed(&[(999, 0, "buy", 500), (1, 0, "dance", 500)]), [], "not of this game");
}

#[test]
fn another_order_or_a_plan_that_the_search_missed_is_no_mistake() {
    assert_eq!(listed(&[(1, 400, "road 0,0:NW", 500)]), []);
    assert_eq!(listed(&[(1, 400, "road 0,0:W", 500)]), [(1, 100)], "it came only a turn later");
    assert_eq!(listed(&[(1, 400, "end", 500)]), [(1, 100)]);
    assert_eq!(listed(&[(1, 400, "buy", 500), (3, 495, "road 0,0:NW", 495)]), []);
    assert_eq!(
        listed(&[(1, 400, "road 0,0:NW", 500), (3, 410, "road 0,0:NW", 410)]),
        [(1, 90)],
        "it did not undo the harm"
    );
    assert_eq!(listed(&[(8, 400, "end", 500), (9, 600, "road 0,0:W", 600)]), [(8, 100)], "a lucky draw");
}
