//! Whole games, on every kind of board.

use serde_json::{Value, json};
use skerry_bots::{Level, Memory, chances, move_values};
use skerry_engine::knights::News;
use skerry_engine::{BySeat, Event, Events, Game, Layout, Phase};

use crate::table::{awaited, bot, decide, memory, new_game};

/// Plays to a win with `levels` taking turns round the table, and gives all the news.
fn win(layout: Layout, seats: usize, rules: Value, levels: &[Level]) -> Vec<News> {
    let mut game: Game = new_game(layout, seats, rules.clone(), "knights");
    let (mut memories, mut heard, mut in_turn) = (BySeat::<Memory>::default(), 0, 0);
    while let Some(seat) = awaited(&game) {
        for (seat, memory) in memories.iter_mut() {
            game.events(Some(seat)).skip(heard).for_each(|event| memory.emit(event));
        }
        heard = game.events(None).len();
        let (level, active) = (levels[seat as usize % levels.len()], game.view(None).active());
        let mv = bot(level).decide(game.view(Some(seat)), &memories[seat]).unwrap();
        game.play(mv).unwrap_or_else(|refusal| panic!("{mv:?}: {refusal}\n{}", game.record().to_json()));
        in_turn = if game.view(None).active() == active { in_turn + 1 } else { 0 };
        assert!(in_turn < 60, "a turn without end\n{}", game.record().to_json());
    }
    assert!(matches!(game.view(None).phase(), Phase::Over { deadlock: false, .. }), "{rules}");
    game.events(None)
        .filter_map(|event| if let Event::Knights(news) = event { Some(news) } else { None })
        .collect()
}

#[test]
fn every_combination_is_played_to_a_win_with_all_of_the_expansion() {
    let quick = [Level::Easy, Level::Medium];
    let news = [
        win(Layout::Variable, 4, json!({ "preset": "knights" }), &Level::ALL),
        win(
            Layout::Beginner,
            2,
            json!({ "preset": "knights", "production": "deck", "friendly_robber": true }),
            &quick,
        ),
        win(Layout::Variable, 5, json!({ "preset": "knights", "auction": true }), &quick),
        win(Layout::Variable, 6, json!({ "preset": "knights", "turns": "special-build" }), &quick),
        win(Layout::Variable, 3, json!({ "preset": "crucible", "development": "progress" }), &quick),
        win(Layout::Greater, 4, json!({ "preset": "greater", "development": "progress" }), &quick),
    ]
    .concat();
    let count = |is_it: fn(&News) -> bool| news.iter().filter(|news| is_it(news)).count();
    let repelled = count(|news| matches!(news, News::Attacked { attack, defence } if defence >= attack));
    assert!(2 * repelled > count(|news| matches!(news, News::Attacked { .. })), "{repelled}");
    assert!(count(|news| matches!(news, News::Metropolis { .. })) >= 6);
    assert!(count(|news| matches!(news, News::Chased { .. })) >= 6);
    assert!(count(|news| matches!(news, News::Walled { .. })) >= 6);
    let played = count(|news| matches!(news, News::Played { .. }));
    assert!(played > 10 * count(|news| matches!(news, News::Scrapped { .. })), "{played}");
}

#[test]
fn chances_add_up_and_every_move_has_a_value() {
    let (mut game, mut legal) =
        (new_game(Layout::Variable, 3, json!({ "preset": "knights" }), "values"), Vec::new());
    while let Some(seat) = awaited(&game) {
        let (view, mv) = (game.view(Some(seat)), decide(&game, Level::Easy, seat));
        if matches!(view.phase(), Phase::Knights(_)) || game.record().moves.len() % 8 == 0 {
            let chances = chances(game.view(None), &game.events(None).collect());
            assert!((chances.values().sum::<f32>() - 1.0).abs() < 1e-4, "{chances:?}");
            let values = move_values(view, &memory(&game, seat), None);
            view.legal(&mut legal);
            assert!(legal.iter().chain([&mv]).all(|mv| values.iter().any(|(valued, _)| valued == mv)));
            assert!(values.iter().all(|&(_, value)| value > 0.0 && value <= 1.0), "{values:?}");
        }
        game.play(mv).unwrap();
    }
}
