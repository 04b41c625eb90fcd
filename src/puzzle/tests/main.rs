#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::HashSet;

use skerry_engine::{Action, Game, Phase, Record, Seats, Seed};
use skerry_puzzle::{Answer, Day, Kind, NotADate, Puzzle, Verdict};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The verdict on these moves, played as the app would.
fn verdict(puzzle: &Puzzle, actions: &[Action]) -> (Option<Verdict>, Game) {
    let mut game = puzzle.game().unwrap();
    for &action in actions {
        game.play(puzzle.seat.does(action)).unwrap();
    }
    (puzzle.judge(&puzzle.tried(&game.record().moves), game.view(None).is_over()), game)
}

fn check(puzzle: &Puzzle) {
    let game = Game::new(Record::read(puzzle.record.to_json().as_bytes()).unwrap(), Seed([1; 32])).unwrap();
    assert_eq!(game.view(None).waiting(), puzzle.seat);
    match &puzzle.answer {
        Answer::Ranked(ranked) => {
            let mut legal = Vec::new();
            game.view(Some(puzzle.seat)).legal(&mut legal);
            assert_eq!(
                ranked.iter().map(|it| it.action).collect::<HashSet<_>>(),
                legal.iter().map(|mv| mv.action).collect()
            );
            assert_eq!(verdict(puzzle, &[ranked[0].action]).0, Some(Verdict::Solved));
            assert_eq!(verdict(puzzle, &[ranked[2].action]).0, Some(Verdict::Missed));
        }
        Answer::Line(line) => {
            let (solved, won) = verdict(puzzle, line);
            assert_eq!(
                (solved, won.view(None).phase()),
                (Some(Verdict::Solved), Phase::Over { winners: Seats::only(puzzle.seat), deadlock: false })
            );
            assert_eq!(verdict(puzzle, &line[..line.len() - 1]).0, None);
            assert_eq!(verdict(puzzle, &[Action::End]).0, Some(Verdict::Missed));
            assert_eq!(puzzle.judge(&[Action::Buy], true), Some(Verdict::Gambled));
        }
    }
}

/// All that a solver is shown, and the answers that pass, in the notation's words.
fn essence(puzzle: &Puzzle) -> String {
    let game = puzzle.game().unwrap();
    let (view, board) = (game.view(Some(puzzle.seat)), &game.scenario().board);
    let mut lines: Vec<String> = puzzle
        .record
        .board
        .hexes
        .iter()
        .map(|hex| format!("{} {} {:?}", hex.at, hex.terrain, hex.number))
        .collect();
    lines.extend(
        puzzle.record.board.harbours.iter().map(|harbour| format!("{} {}", harbour.at, harbour.trade)),
    );
    lines.extend(view.robber().map(|hex| format!("robber {}", board[hex].at)));
    for &seat in view.order().iter() {
        lines.push(format!("{seat} holds {}", view.card_count(seat)));
        lines.extend(view.pieces(seat).map(|placed| seat.does(Action::Build(placed)).write(board)));
        lines.push(format!(
            "{seat} {} {} {}",
            view.score(seat).total,
            view.hand_size(seat),
            view.knights_played(seat)
        ));
    }
    lines.extend(view.hand(puzzle.seat).unwrap().kinds().map(|(kind, count)| format!("{count} {kind}")));
    lines.extend(view.cards(puzzle.seat).unwrap().iter().map(|(card, count)| format!("{count} {card}")));
    if let Answer::Ranked(ranked) = &puzzle.answer {
        lines.extend(ranked.iter().filter(|it| it.passes).map(|it| puzzle.seat.does(it.action).write(board)));
    }
    lines.sort();
    lines.join("\n")
}

#[test]
fn a_year_of_puzzles_is_legal_solvable_all_different_and_the_same_for_ever() {
    let days: Vec<Day> = (0..365).map(|days| day("2026-12-01").plus(days)).collect();
    let puzzles: Vec<Puzzle> = days.iter().map(|&day| Puzzle::of(day).unwrap()).collect();
    puzzles.iter().for_each(check);
    for (&day, puzzle) in days.iter().zip(&puzzles) {
        assert_eq!(matches!(puzzle.answer, Answer::Line(_)), Kind::of(day) == Kind::Win);
    }
    let essences: Vec<String> = puzzles.iter().map(essence).collect();
    assert_eq!(essences.iter().collect::<HashSet<_>>().len(), 365);
    assert_eq!(
        Seed::from_text(&essences.join("\n\n")).fingerprint(),
        "f010 ba6a b7a0 63ed ece9 ae2b 503c 683f"
    );
}

#[test]
fn a_date_is_read_as_people_type_it_or_refused() {
    assert_eq!(day(" 2028-2-29 ").plus(1).to_string(), "2028-03-01");
    assert_eq!((day("2026-12-25").weekday(), day("2027-02-10").month().count()), (4, 28));
    for text in [
        "",
        "2027-02-29",
        "2026-13-01",
        "25-12-2026",
        "26-12-25",
        "2026-12",
        "2026-12-25-1",
        "today",
        "99999-01-01",
    ] {
        assert_eq!(text.parse::<Day>(), Err(NotADate), "{text}");
    }
}
