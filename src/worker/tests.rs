use skerry_engine::{Game, Hand, Layout, NewGame, Played, Preset, Resource, Seat, Seed};
use skerry_table::{Level, Matter, Question, Terms};

use super::*;

fn game() -> Game {
    let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("puffin").unwrap();
    Game::new(record, Seed::from_text("a secret")).unwrap()
}

fn ask(game: &Game, seat: Seat, matter: Matter) -> Option<Reply> {
    read_reply(&respond(&message(&Question { seat, level: Level::Hard, matter }, game.record())))
}

#[test]
fn a_message_does_not_hold_the_dice_to_come() {
    let game = game();
    let message =
        message(&Question { seat: Seat::Red, level: Level::Easy, matter: Matter::Move }, game.record());
    assert!(!message.contains(&game.record().seed.unwrap().to_string()));
}

#[test]
fn a_hint_is_a_legal_move() {
    let mut game = game();
    for _ in 0..60 {
        let seat = game.view(None).waiting().iter().next().unwrap();
        let Some(Reply::Hint(mv, _)) = ask(&game, seat, Matter::Hint) else { panic!("no hint") };
        game.play(Played::read(&mv, &game.scenario().board).unwrap().mv).unwrap();
    }
}

#[test]
fn terms_carry_commodities() {
    let terms = Terms { give: Hand::of(2, Resource::Paper), take: Hand::of(1, Resource::Coin) };
    let text = serde_json::to_string(&terms).unwrap();
    assert_eq!(text, r#"{"give":["paper","paper"],"take":["coin"]}"#);
    assert_eq!(serde_json::from_str::<Terms>(&text).unwrap(), terms);
}

#[test]
fn nonsense_and_questions_out_of_turn_get_no_reply() {
    assert_eq!(respond("{}\n{}"), "");
    assert_eq!(ask(&game(), Seat::Blue, Matter::Move), None);
}
