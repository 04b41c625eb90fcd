//! How the league's pages name things.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use skerry_engine::{Map, Preset};
use skerry_league::rating::Rating;
use skerry_league::{GameResult, League, Person, Player};
use skerry_screen::t;
use skerry_screen::words::{named, player_kind, preset_name};

use crate::league::people::name_of;

pub fn route_of(person: &Person) -> String {
    format!("/league/#player={}", utf8_percent_encode(&person.key(), NON_ALPHANUMERIC))
}

pub fn game_words(game: &str) -> String {
    match (game, game.parse::<Preset>(), game.parse::<Map>()) {
        (GameResult::DUEL, ..) => t!("duel"),
        (GameResult::REAL_TABLE, ..) => t!("league-real-table"),
        (_, Ok(preset), _) => preset_name(preset),
        (_, _, Ok(map)) => named("map", map),
        _ => t!("front-a-game"),
    }
}

pub fn player_words(league: &League, player: Player) -> String {
    match player {
        Player::Member(member) if league.members[member].is_shown => name_of(&league.members[member].person),
        Player::Bot(level) => player_kind(Some(level)),
        _ => t!("league-somebody"),
    }
}

pub fn margin_words(rating: Rating) -> String {
    format!("± {}", rating.margin().round() as i32)
}
