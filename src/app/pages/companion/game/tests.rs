use skerry_engine::Placed;
use skerry_screen::words::spoken;

use super::*;

fn beginners() -> Companion {
    let mut game =
        Companion { seats: Seat::ALL[..4].to_vec(), board: printed_board(4), ..Companion::default() };
    game.begin();
    game.screen = Screen::Chart;
    game
}

/// The turns up to 30 on which red gets this counter's card.
fn paydays(game: &Companion, resource: skerry_engine::Resource) -> Vec<usize> {
    (1..=30)
        .zip(game.incomes())
        .filter(|(_, incomes)| incomes[Seat::Red].cards[resource] > 0)
        .map(|(turn, _)| turn)
        .collect()
}

#[test]
fn printed_pieces_give_the_rates_of_n29() {
    let rates = beginners().rates(0);
    let expected = [[7, 5, 1, 4, 3, 0], [5, 4, 6, 3, 2, 0], [4, 5, 4, 1, 5, 0], [4, 3, 3, 8, 2, 0]];
    assert_eq!(rates.as_slice()[..4], expected.map(Counters));
}

#[test]
fn turns_are_announced_as_in_a16() {
    let said = |turn: usize| spoken(&Companion { turn, ..beginners() }.announcement());
    assert_eq!(said(1), "Red to play. No cards this turn.");
    assert_eq!(said(6), "Blue to play. Blue, one wood. White, one brick and one ore. Red, one brick.");
}

#[test]
fn an_entry_counts_from_the_next_turn_as_in_n31_and_n32() {
    use skerry_engine::Resource::{Wheat, Wood};
    let mut game = beginners();
    assert_eq!(paydays(&game, Wood), [5, 9, 13, 18, 22, 26, 30]);
    game.entries.push(Entry {
        turn: 9,
        seat: Seat::Red,
        increase: Counters([7, 0, 0, 4, 0, 0]),
        at: "-2,1:N".parse().ok(),
    });
    assert_eq!(paydays(&game, Wood)[..3], [5, 9, 11]);
    assert_eq!(paydays(&game, Wheat)[..2], [8, 12]);

    let board = game.checked_board().unwrap();
    let corner = board.corner("-2,1:N".parse().unwrap()).unwrap();
    assert!(game.buildings(&board, 8).contains(&(Seat::Red, Placed::Settlement(corner))));
    assert!(game.buildings(&board, 9).contains(&(Seat::Red, Placed::City(corner))));
}

#[test]
fn a_colour_that_is_tapped_again_leaves_and_later_ones_move_up() {
    let mut game = Companion::default();
    [Seat::White, Seat::Red, Seat::Green, Seat::Red].into_iter().for_each(|seat| game.toggle(seat));
    assert_eq!(game.seats, [Seat::White, Seat::Green]);
}

#[test]
fn a_stored_game_of_format_1_opens_whole_and_a_damaged_one_does_not() {
    let sample = include_str!("../../../../../tests/data/companion-1.json");
    let game = Companion::parse(sample).unwrap();
    assert_eq!(spoken(&game.announcement()), "Blue to play. Blue, one ore. Red, one wood.");
    assert_eq!(
        serde_json::to_value(&game).unwrap(),
        serde_json::from_str::<serde_json::Value>(sample).unwrap()
    );
    for (good, bad) in
        [(r#""turn":4"#, r#""turn":0"#), (r#"["red","blue"]"#, "[]"), (r#""format":1"#, r#""format":2"#)]
    {
        assert_eq!(Companion::parse(&sample.replace(good, bad)), None, "{bad}");
    }
}

#[test]
fn a_fifth_colour_moves_everyone_to_the_larger_board() {
    let mut game = beginners();
    game.toggle(Seat::Green);
    game.begin();
    let mut fresh = Companion { seats: game.seats.clone(), board: printed_board(5), ..Companion::default() };
    fresh.begin();
    assert_eq!(game.starts, fresh.starts);
}

#[test]
fn a_seat_starts_with_no_more_than_two_settlements() {
    let mut game = beginners();
    let board = game.checked_board().unwrap();
    game.toggle_start(&board, Seat::Red, board.corner("0,0:N".parse().unwrap()).unwrap());
    assert_eq!(game, beginners());
}

#[test]
fn a_mended_entry_says_which_cards_are_owed_either_way() {
    let entry = |increase| Entry { turn: 1, seat: Seat::Red, increase: Counters(increase), at: None };
    let wrong = Companion { turn: 11, entries: vec![entry([0, 0, 0, 0, 6, 0])], ..beginners() };
    let right = Companion { entries: vec![entry([3, 0, 0, 0, 0, 0])], ..wrong.clone() };
    assert_eq!(right.amends_since(&wrong), "Red takes one wood and gives back two ore.");
    assert_eq!(right.amends_since(&right), "");
    let gone_back = Companion { turn: 1, ..right.clone() };
    assert_eq!(gone_back.amends_since(&wrong), right.amends_since(&wrong));
}

#[test]
fn entries_are_kept_in_the_order_of_their_turns() {
    let mut game = beginners();
    for turn in [9, 3, 5] {
        game.enter(Entry { turn, seat: Seat::Red, increase: Counters::default(), at: None });
    }
    assert_eq!(game.entries.iter().map(|entry| entry.turn).collect::<Vec<_>>(), [3, 5, 9]);
}

#[test]
fn a_seat_with_one_settlement_is_not_set_up() {
    let mut game = beginners();
    assert_eq!(game.not_set_up(), []);
    game.start_of(Seat::Blue).corners.pop();
    assert_eq!(game.not_set_up(), [Seat::Blue]);
}

#[test]
fn putting_the_board_away_in_mid_game_keeps_the_rates() {
    let mut game = Companion { turn: 6, ..beginners() };
    game.set_board(None);
    assert_eq!(game.rates(6), beginners().rates(6));
}

fn backdate(game: &mut Companion, seat: Seat, increase: [u16; 6]) {
    game.begin_correction();
    game.enter(Entry { turn: 1, seat, increase: Counters(increase), at: None });
}

#[test]
fn a_correction_is_spoken_stored_and_told_once() {
    let mut game = Companion { turn: 11, ..beginners() };
    backdate(&mut game, Seat::Red, [3, 0, 0, 0, 0, 0]);
    let mut game = Companion::parse(&serde_json::to_string(&game).unwrap()).unwrap();
    assert!(game.speech().ends_with("only this is left to do: Red takes one wood."));
    backdate(&mut game, Seat::Blue, [0, 0, 0, 0, 3, 0]);
    assert_eq!(
        game.amends().unwrap(),
        "If turns up to 11 are paid, only this is left to do: Blue takes one ore."
    );
    game.go_back();
    game.next_turn();
    assert!(game.amends().is_some());
    game.next_turn();
    assert_eq!(game.amends(), None);
}

#[test]
fn cards_that_were_called_out_before_are_marked_until_play_has_passed_them() {
    let mut game = Companion { turn: 9, ..beginners() };
    game.go_back();
    game.go_back();
    let mut repeats = Vec::new();
    for _ in 7..=10 {
        repeats.push(game.speech().contains("called out before"));
        game.next_turn();
    }
    // Turn 7 pays nothing.
    assert_eq!(repeats, [false, true, true, false]);
}

#[test]
fn a_colour_that_leaves_and_comes_back_has_its_entries() {
    let mut game = Companion { turn: 5, ..beginners() };
    backdate(&mut game, Seat::Orange, [3, 0, 0, 0, 0, 0]);
    let rates = game.rates(5);
    for _ in 0..2 {
        game.toggle(Seat::Orange);
        game.begin();
    }
    assert_eq!(game.rates(5), rates);
}
