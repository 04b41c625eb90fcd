//! What an `expect` line can ask about.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use skerry_engine::board::{Corner, Side};
use skerry_engine::knights::{Strength, Track};
use skerry_engine::{Action, Game, Phase, Piece, Resource, Seat, Seats, View};

use super::table::{HOUSE_KEYS, REALM_KEYS, counts, value};
use crate::data::{list, sorted, split};

pub fn expect(game: &Game, path: &str, text: &str) {
    let facts = facts(game);
    let (holder, key) =
        path.split_once('.').map_or((&facts, path), |(seat, key)| (&facts["players"][seat], key));
    let (found, wanted) = match key {
        "number" => (&facts["numbers"][split(text).0], value(key, split(text).1)),
        "army" | "held" => {
            return assert_eq!(unordered(&holder[key]), unordered(&value(key, text)), "{path}");
        }
        "settlements" | "cities" | "neutral" | "walls" | "ruins" => {
            (&holder[key], json!(sorted(list::<Corner>(text))))
        }
        "roads" | "ships" | "movable" => (&holder[key], json!(sorted(list::<Side>(text)))),
        _ => (holder.get(key).unwrap_or_else(|| panic!("there is no {path}")), value(key, text)),
    };
    assert_eq!(*found, wanted, "expect {path} {text}");
}

fn unordered(list: &Value) -> Vec<String> {
    sorted(list.as_array().unwrap().iter().map(Value::to_string))
}

/// The position, and what the table's view adds to it.
fn facts(game: &Game) -> Value {
    let view = game.view(None);
    let listed = |seats: Seats| json!(seats.iter().collect::<Vec<Seat>>());
    let mut facts = json!(game.position());
    facts["bank"] = counts(view.bank());
    for kind in Resource::ALL {
        facts[format!("bank_{kind}")] = json!(view.bank()[kind]);
    }
    facts["deck"] = json!(view.cards_for_sale());
    facts["target"] = json!(view.rules().target);
    facts["order"] = json!(*view.order());
    facts["lead"] = json!(view.lead());
    facts["waiting"] = listed(view.waiting());
    facts["sheltered"] = listed(view.sheltered());
    if let Phase::Over { winners, deadlock } = view.phase() {
        (facts["winners"], facts["deadlock"]) = (listed(winners), json!(deadlock));
    }
    facts["harbourmaster"] = json!(view.harbourmaster());
    facts["hidden"] = json!(view.fog().len());
    facts["neutral"] = json!(game.position().neutral);
    for &seat in view.order().iter() {
        let player = &mut facts["players"][seat.word()];
        let hand = player["hand"].as_object_mut().unwrap();
        assert_eq!(hand.len(), if view.rules().has_knights() { 8 } else { 5 });
        hand.retain(|_, count| *count != 0);
        player["owes"] = json!(view.discard_owed(seat));
        player["public_points"] = json!(view.score(seat).total);
        player["harbour_points"] = json!(view.harbour_points(seat));
        player["rates"] = json!(view.rates(seat));
        player["movable"] = json!(movable(game, seat));
        for piece in Piece::ALL {
            player[format!("{piece}_stock")] = json!(view.in_stock(seat, piece));
        }
    }
    if view.rules().has_knights() {
        add_realm(view, &mut facts);
    }
    facts
}

fn add_realm(view: View<'_>, facts: &mut Value) {
    REALM_KEYS.into_iter().for_each(|key| facts[key] = facts["realm"][key].clone());
    (facts["attack"], facts["defence"]) = (json!(view.attack()), json!(view.defence()));
    facts["decks"] = json!(Track::ALL.map(|track| view.deck_size(track)));
    for &seat in view.order().iter() {
        let player = &mut facts["players"][seat.word()];
        HOUSE_KEYS.into_iter().for_each(|(name, key)| player[name] = player["house"][key].clone());
        player["levels"].as_object_mut().unwrap().retain(|_, level| *level != 0);
        player["limit"] = json!(view.hand_limit(seat));
        player["wall_stock"] = json!(view.walls_in_stock(seat));
        player["knight_stock"] = json!(Strength::ALL.map(|strength| view.knights_in_stock(seat, strength)));
        player["held_counts"] = json!(view.progress_counts(seat).as_slice());
    }
}

/// The ships that a seat is offered a move for.
fn movable(game: &Game, seat: Seat) -> BTreeSet<Side> {
    let mut moves = Vec::new();
    game.view(Some(seat)).legal(&mut moves);
    let berth = |action| if let Action::Sail { from, .. } = action { Some(from) } else { None };
    moves.iter().filter_map(|mv| berth(mv.action)).map(|side| game.scenario().board[side].at).collect()
}
