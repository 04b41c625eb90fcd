use skerry_engine::{Game, Layout, NewGame, Played, Preset, Seed};

use super::*;

fn game() -> Game {
    let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("puffin").unwrap();
    Game::new(record, Seed::from_text("a secret")).unwrap()
}

fn ask(game: &Game, seat: Seat, matter: Matter) -> Option<Reply> {
    Reply::read(&respond(&Question { seat, level: Level::Hard, matter }.about(game.record())))
}

#[test]
fn a_message_does_not_hold_the_dice_to_come() {
    let game = game();
    let message = Question { seat: Seat::Red, level: Level::Easy, matter: Matter::Move }.about(game.record());
    assert!(!message.contains(&game.record().seed.unwrap().to_string()));
}

#[test]
fn a_hint_is_a_legal_move_with_a_sentence() {
    let mut game = game();
    for _ in 0..60 {
        let seat = game.view(None).waiting().iter().next().unwrap();
        let Some(Reply::Hint(mv, reason, named)) = ask(&game, seat, Matter::Hint) else { panic!("no hint") };
        assert!(reason.ends_with('.') && reason.contains("{}") == named.is_some(), "{reason}");
        game.play(Played::read(&mv, &game.scenario().board).unwrap().mv).unwrap();
    }
}

#[test]
fn nonsense_and_questions_out_of_turn_get_no_reply() {
    assert_eq!(respond("{}\n{}"), "");
    assert_eq!(ask(&game(), Seat::Blue, Matter::Move), None);
}
