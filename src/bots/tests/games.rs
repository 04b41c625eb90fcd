//! Whole games: every level plays every kind of game by the rules, to a win.

use serde_json::{Value, json};
use skerry_bots::Level;
use skerry_engine::{Action, Game, Layout, Map, Phase, Placed, Record, Seat};

use crate::table::{awaited, bot, decide, load, memory, new_game, on_map, play_on, posed, standard};

/// Plays to the end with the levels taking turns round the table, and gives every action.
fn play_mixed(game: &mut Game) -> Vec<Action> {
    let mut actions = Vec::new();
    while let Some(seat) = awaited(game) {
        let mv = decide(game, Level::ALL[seat as usize % 3], seat);
        game.play(mv).unwrap_or_else(|refusal| panic!("{mv:?}: {refusal}\n{}", game.record().to_json()));
        actions.push(mv.action);
    }
    actions
}

fn win(layout: Layout, seats: usize, rules: Value) -> Vec<Action> {
    let mut game = new_game(layout, seats, rules.clone(), "games");
    let actions = play_mixed(&mut game);
    assert!(matches!(game.view(None).phase(), Phase::Over { deadlock: false, .. }), "{rules}");
    actions
}

#[test]
fn every_preset_and_option_is_played_to_a_win() {
    win(Layout::Beginner, 3, json!({ "preset": "simple" }));
    win(Layout::Beginner, 5, json!({ "preset": "advanced", "tournament_start": true, "auction": true }));
    win(Layout::Variable, 2, json!({ "preset": "advanced", "production": "deck", "friendly_robber": true }));
    win(Layout::Variable, 6, json!({ "preset": "advanced", "turns": "special-build", "hand_limit": 9 }));
    win(Layout::Variable, 3, json!({ "preset": "strategy", "soldier_timing": false }));
    win(Layout::Variable, 4, json!({ "preset": "strategy", "development": "open-row", "auction": true }));
    win(Layout::Variable, 4, json!({ "preset": "crucible" }));
}

#[test]
fn they_win_under_both_editions_of_the_rulings() {
    for rulings in [1, 2] {
        win(Layout::Greater, 4, json!({ "preset": "knights", "rulings": rulings }));
    }
}

#[test]
fn they_sail_and_number_the_outer_islands() {
    let actions = win(Layout::Greater, 4, json!({ "preset": "greater" }));
    assert!(actions.iter().any(|action| matches!(action, Action::Build(Placed::Ship(_)))));
    assert!(actions.iter().any(|action| matches!(action, Action::Chit { .. })));
}

#[test]
fn they_win_each_scenario_and_reach_its_islands_or_its_fog() {
    for (index, map) in Map::ALL.into_iter().enumerate() {
        let preset = ["knights", "strategy", "advanced", "crucible", "advanced"][index];
        let mut game =
            on_map(map, [3, 4, 5, 3, 2][index], json!({ "preset": preset, "harbourmaster": true }), "games");
        play_mixed(&mut game);
        let view = game.view(None);
        assert!(matches!(view.phase(), Phase::Over { deadlock: false, .. }), "{map}");
        let has_landed = view.order().iter().any(|&seat| view.score(seat).islands > 0);
        assert!(has_landed || view.fog() != view.chart().fog, "{map}");
    }
}

#[test]
fn a_designed_board_with_gold_and_no_room_is_played_out() {
    for preset in ["advanced", "strategy"] {
        let hexes = json!([
            { "at": "0,0", "terrain": "gold", "number": 6 }, { "at": "1,0", "terrain": "gold", "number": 9 },
            { "at": "0,1", "terrain": "hills", "number": 5 }, { "at": "-1,1", "terrain": "sea" }
        ]);
        let rules = json!({ "preset": preset, "ships": true, "target": 7 });
        let record = json!({ "format": 1, "rules": rules, "seats": ["red", "blue", "white"], "board": { "hexes": hexes }, "moves": [] });
        let mut game = load(Record::read(record.to_string().as_bytes()).unwrap());
        assert!(play_mixed(&mut game).iter().any(|action| matches!(action, Action::Gold(_))));
        assert!(matches!(game.view(None).phase(), Phase::Over { deadlock: false, .. }));
    }
}

#[test]
fn an_auction_ends_before_it_has_to_be_closed() {
    for seats in 2..=6 {
        let mut game =
            new_game(Layout::Variable, seats, json!({ "preset": "advanced", "auction": true }), "bids");
        while !matches!(game.view(None).phase(), Phase::Placing { .. }) {
            assert!(!matches!(game.view(None).phase(), Phase::Bidding(auction) if auction.is_closing()));
            play_on(&mut game, Level::Hard, 1);
        }
    }
}

#[test]
fn a_reloaded_game_gets_the_same_move_and_only_for_the_awaited_seat() {
    let mut game = standard("reload");
    for _ in 0..20 {
        play_on(&mut game, Level::Easy, 7);
        let (seat, reloaded) = (awaited(&game).unwrap(), load(game.record().clone()));
        Level::ALL
            .into_iter()
            .for_each(|level| assert_eq!(decide(&game, level, seat), decide(&reloaded, level, seat)));
        for idle in Seat::ALL.into_iter().filter(|&other| !game.view(None).waiting().contains(other)) {
            assert_eq!(bot(Level::Hard).decide(game.view(Some(idle)), &memory(&game, idle)), None);
        }
    }
}

#[test]
fn every_level_finds_a_win_behind_three_bank_trades() {
    for level in Level::ALL {
        let cards = ["point"; 5];
        let red = json!({ "hand": { "wool": 12, "wheat": 2 }, "cards": cards, "knights": 3 });
        let mut game = posed(json!({ "largest_army": "red", "players": { "red": red } }));
        play_on(&mut game, level, 4);
        assert_eq!(game.position().winner, Some(Seat::Red), "{level:?}");
    }
}

#[test]
fn a_huge_hand_is_played_and_discarded() {
    let hand = json!({ "wood": 19, "brick": 19, "wool": 19, "wheat": 19, "ore": 19 });
    let mut game = posed(json!({ "rolled": false, "players": { "red": { "hand": hand } } }));
    let mut record = game.record().clone();
    record.moves.push("red roll 3 4".into());
    game = load(record);
    play_on(&mut game, Level::Hard, 1);
    assert_eq!(game.view(None).hand_size(Seat::Red), 48);
    play_on(&mut game, Level::Hard, 3);
    assert!(game.view(None).hand_size(Seat::Red) < 48);
}
