use skerry_bots::Level;
use skerry_engine::{Action, BySeat, Game, Preset, Seat};
use skerry_review::coach::{
    Edge, Grade, Merit, Report, TurningPoint, course, edges, judge, reports, turning_points,
};
use skerry_review::{CERTAIN, Timeline};

use crate::games::{fresh, of_preset, played_by_each};
use crate::support::{TYPICAL, small_table};

fn coached(game: &Game) -> BySeat<Report> {
    let timeline = Timeline::new(game);
    reports(&timeline, &judge(&timeline, 0..timeline.last()))
}

#[test]
fn every_seat_gets_three_decisions_and_the_better_player_the_better_marks() {
    let levels = |seat| [Level::Easy, Level::Medium, Level::Hard][seat as usize];
    let games = ["coach", "coach 2", "coach 3", "coach 4"]
        .map(|name| played_by_each(&levels, fresh(&of_preset(Preset::Simple, 3), name), name));
    let all = games.each_ref().map(coached);
    // One short game can put two levels either way round.
    let marks = [Seat::Red, Seat::Blue, Seat::White]
        .map(|seat| all.iter().map(|it| u32::from(it[seat].accuracy.unwrap())).sum::<u32>());
    assert!(marks[0] < marks[1] && marks[1] < marks[2], "{marks:?}");

    let (reports, timeline) = (&all[0], Timeline::new(&games[0]));
    let [easy, medium, hard] = [Seat::Red, Seat::Blue, Seat::White].map(|seat| &reports[seat]);
    assert!(hard.opening.as_ref().unwrap().grade < easy.opening.as_ref().unwrap().grade);
    assert!(hard.opening.as_ref().unwrap().grade <= Grade::B);
    for report in [easy, medium, hard] {
        assert_eq!(report.highlights.len(), 3);
        assert!(report.highlights.iter().all(|it| if it.is_a_slip {
            it.other_value >= it.value
        } else {
            it.other_value <= it.value
        }));
        for (position, best) in &report.opening.as_ref().unwrap().placements {
            let state = timeline.state(*position);
            assert!(best.len() == 3 && best.iter().all(|&mv| state.check(timeline.scenario(), mv).is_ok()));
        }
    }
    assert!(hard.highlights.iter().any(|it| !it.is_a_slip) && easy.highlights.iter().any(|it| it.is_a_slip));
    assert_eq!(reports[Seat::Orange], Report::default());
}

#[test]
fn a_missed_win_and_a_trade_that_hands_one_over_are_both_found() {
    let red = r#", "settlements": ["0,0:SW"], "hand": {"wheat": 2, "ore": 3}"#;
    let blue = r#", "cities": ["2,0:SE"], "hand": {"wheat": 2, "ore": 2, "wool": 1}"#;
    let moves =
        ["red roll 1 1", "red end", "blue roll 1 1", "blue trade red wool for ore", "blue city 1,0:SE"];
    let game = small_table(r#", "target": 4"#, red, blue, &moves);
    let reports = coached(&game);
    let at =
        |seat: Seat, position| *reports[seat].highlights.iter().find(|it| it.position == position).unwrap();

    let missed = at(Seat::Red, 1);
    assert_eq!((missed.is_a_slip, missed.merit, missed.other_value), (true, Merit::Wins, CERTAIN));
    assert_eq!(missed.mistake().map(|it| it.best), Timeline::new(&game).read_move("red city 0,0:SW"));
    let agreed = at(Seat::Red, 3);
    assert!(agreed.is_clear() && agreed.other.is_none() && agreed.mistake().is_none(), "{agreed:?}");
    let made = reports[Seat::Blue].highlights[0];
    assert!(!made.is_a_slip && made.value == CERTAIN && made.merit == Merit::Wins, "{made:?}");
    assert_eq!(reports[Seat::Blue].highlights.len(), 2, "both of its only turn");
    let judged = judge(&Timeline::new(&game), 3..4);
    assert_eq!(judged.iter().map(|it| it.seat).collect::<Vec<_>>(), [Seat::Blue, Seat::Red]);
    assert!(matches!(agreed.made.action, Action::Trade { .. }));
}

#[test]
fn batches_give_what_one_call_does_and_an_unfinished_game_gets_no_judgement() {
    let timeline = Timeline::new(&TYPICAL);
    let (from, last) = (timeline.last() - 20, timeline.last());
    let batches = (from..last + 10).step_by(6).map(|first| first..first + 6);
    assert_eq!(
        batches.clone().flat_map(|it| judge(&timeline, it)).collect::<Vec<_>>(),
        judge(&timeline, from..last)
    );
    assert_eq!(
        batches.flat_map(|it| course(&timeline, it)).collect::<Vec<_>>(),
        course(&timeline, from..last + 1)
    );
    let unfinished = Game::new(timeline.cut(60), skerry_engine::Seed([0; 32])).unwrap();
    assert_eq!(judge(&Timeline::new(&unfinished), 0..60), []);
}

#[test]
fn the_turning_points_are_the_greatest_leaps_but_not_a_favourites_win() {
    let timeline = Timeline::new(&small_table("", "", "", &[]));
    let found = |reds: &[u16]| {
        let course: Vec<_> =
            reds.iter().enumerate().map(|(at, &red)| (at, [red, CERTAIN - red, 0, 0, 0, 0])).collect();
        turning_points(&timeline, &course)
    };
    let points = found(&[500, 580, 380, 400, 500, 650, CERTAIN]);
    let leaps: Vec<_> = points.iter().map(|it| (it.moves.start, it.seat)).collect();
    assert_eq!(leaps, [(1, Seat::Blue), (3, Seat::Red), (4, Seat::Red)]);
    assert_eq!(
        found(&[420, 400, CERTAIN]),
        [TurningPoint { moves: 1..2, seat: Seat::Red, before: 400, after: CERTAIN }]
    );
}

#[test]
fn an_edge_is_a_lead_in_cards_over_the_rivals() {
    let moves = ["red roll 1 1", "red monopoly ore"];
    let timeline =
        Timeline::new(&small_table("", r#", "cards": ["monopoly"]"#, r#", "hand": {"ore": 4}"#, &moves));
    assert_eq!(edges(&timeline, Seat::Red), [(Edge::Cards, 8)]);
    assert_eq!(edges(&timeline, Seat::Blue), []);
}

#[test]
fn a_game_that_was_resigned_at_any_point_is_reviewed_and_its_last_move_is_not_judged() {
    let whole = crate::games::played_at_random(
        crate::games::fresh(&crate::games::of_preset(Preset::Knights, 3), "gives up"),
        "gives up",
    );
    for moves in [0, 3, 13, 41] {
        let mut record = whole.record().clone();
        record.moves.truncate(moves);
        record.moves.push("blue resign".into());
        let timeline =
            Timeline::new(&skerry_engine::Game::new(record.clone(), skerry_engine::Seed([0; 32])).unwrap());
        assert_eq!(skerry_review::chances(&timeline, timeline.last())[skerry_engine::Seat::Blue as usize], 0);
        assert_eq!(judge(&timeline, moves..moves + 1), []);
        assert_eq!(
            skerry_review::link::decode(&skerry_review::link::encode(&record).unwrap()).unwrap(),
            record
        );
    }
}
