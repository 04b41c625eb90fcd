//! Chances of winning, and the value of each move.

use serde_json::json;
use skerry_bots::{Level, chances, move_values};
use skerry_engine::{Action, Game, Hand, Layout, Placed, Seat};

use crate::table::{awaited, decide, memory, new_game, posed};

fn values(game: &Game, seat: Seat, also: Option<Action>) -> Vec<(Action, f32)> {
    move_values(game.view(Some(seat)), &memory(game, seat), also)
        .iter()
        .map(|(mv, value)| (mv.action, *value))
        .collect()
}

#[test]
fn chances_add_up_and_every_move_has_a_value_throughout_a_game() {
    let rules = json!({ "preset": "advanced", "auction": true, "development": "open-row" });
    let (mut game, mut legal) = (new_game(Layout::Variable, 3, rules, "review"), Vec::new());
    while let Some(seat) = awaited(&game) {
        let chances = chances(game.view(None), &game.events(None).collect());
        assert!(
            (chances.values().sum::<f32>() - 1.0).abs() < 1e-4 && chances[Seat::Orange] == 0.0,
            "{chances:?}"
        );
        let mv = decide(&game, Level::Medium, seat);
        let values = values(&game, seat, None);
        game.view(Some(seat)).legal(&mut legal);
        assert!(legal.iter().chain([&mv]).all(|mv| values.iter().any(|(action, _)| *action == mv.action)));
        assert!(values.iter().all(|&(_, value)| value > 0.0 && value <= 1.0), "{values:?}");
        game.play(mv).unwrap();
    }
    assert_eq!(chances(game.view(None), &Default::default())[game.position().winner.unwrap()], 1.0);
}

#[test]
fn a_lead_raises_the_chance() {
    let chance = |points: usize| {
        let game = posed(json!({ "players": { "red": { "cards": vec!["point"; points] } } }));
        chances(game.view(Some(Seat::Red)), &memory(&game, Seat::Red))[Seat::Red]
    };
    assert!((0.1..0.4).contains(&chance(0)) && chance(0) < chance(2) && chance(2) < chance(5));
}

#[test]
fn a_city_beats_passing_and_a_gift_of_its_ore() {
    let players = json!({ "red": { "hand": { "wheat": 2, "ore": 3 } }, "blue": { "hand": { "wool": 1 } } });
    let gift = Action::Trade {
        with: Seat::Blue,
        give: Hand::new([0, 0, 0, 0, 3]),
        take: Hand::new([0, 0, 1, 0, 0]),
    };
    let values = values(&posed(json!({ "players": players })), Seat::Red, Some(gift));
    let value = |is_it: &dyn Fn(Action) -> bool| values.iter().find(|(action, _)| is_it(*action)).unwrap().1;
    let city = value(&|action| matches!(action, Action::Build(Placed::City(_))));
    assert!(
        city > value(&|action| action == Action::End) && city > value(&|action| action == gift),
        "{values:?}"
    );
}
