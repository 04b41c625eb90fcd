use skerry_engine::{Game, Hand, Layout, NewGame, Played, Preset, Resource, Seed};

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
fn a_hint_in_cities_and_knights_is_a_legal_move_with_a_sentence() {
    let record = NewGame::new(Preset::Knights, Layout::Variable, 3).record("puffin").unwrap();
    let (mut game, mut sentences) = (Game::new(record, Seed::from_text("a secret")).unwrap(), Vec::new());
    while let Some(seat) = game.view(None).waiting().iter().next() {
        let view = game.view(Some(seat));
        let hint = skerry_bots::hint(view, &game.events(Some(seat)).collect()).unwrap();
        let (reason, named) = reasons::in_words(hint, view);
        assert!(reason.ends_with('.') && reason.contains("{}") == named.is_some(), "{reason}");
        game.play(hint.mv).unwrap();
        sentences.push(reason);
    }
    for word in ["barbarians", "Defender", "metropolis", "event die"] {
        assert!(sentences.iter().any(|sentence| sentence.contains(word)), "{word}");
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
