//! One name for each thing, everywhere.

use skerry_bots::Level;
use skerry_engine::board::{Harbour, Terrain};
use skerry_engine::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, Progress, Strength, Track};
use skerry_engine::{
    Award, DevCard, Development, Hand, Map, NumberCard, Piece, Preset, Production, Resource, Rules, Seat,
    Turns,
};

use super::{Value, named};
use crate::t;

macro_rules! named_values {
    ($($kind:ty => $family:literal),*) => {$(
        impl From<$kind> for Value {
            fn from(thing: $kind) -> Self {
                named($family, thing).into()
            }
        }
    )*};
}
named_values!(Resource => "resource", Piece => "piece", Terrain => "terrain", Seat => "colour", Track => "track", Strength => "strength", Progress => "progress");

impl From<Hand> for Value {
    fn from(cards: Hand) -> Self {
        hand_words(cards).into()
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "3.5", from 35.
pub fn tenths(count: i32) -> String {
    let whole = format!("{}{}", if count < 0 { "−" } else { "" }, count.abs() / 10);
    if count % 10 == 0 { whole } else { t!("decimal", whole, fraction = count.abs() % 10) }
}

/// "a", "a and b", "a, b and c"
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => t!("list", rest = items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn in_a_row(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// "2 wood and 1 ore"
pub fn hand_words(cards: Hand) -> String {
    match cards.is_empty() {
        true => t!("nothing"),
        false => listed(cards.kinds().map(|(resource, count)| t!("count-resource", count, resource))),
    }
}

pub fn resource_name(resource: Resource) -> String {
    named("resource", resource)
}

/// A colour as a name: "Red".
pub fn colour_name(seat: Seat) -> String {
    capitalised(&named("colour", seat))
}

pub fn piece_name(piece: Piece) -> String {
    capitalised(&named("piece", piece))
}

pub fn track_name(track: Track) -> String {
    capitalised(&named("track", track))
}

pub fn card_name(card: DevCard, rules: &Rules) -> String {
    if card == DevCard::Knight && !rules.has_robber() { t!("card-soldier") } else { named("card", card) }
}

pub fn card_text(card: DevCard, rules: &Rules) -> String {
    match card {
        DevCard::Knight if !rules.has_robber() => t!("card-text-soldier", limit = rules.hand_limit),
        _ => t!(&format!("card-text-{card}"), ships = rules.ships),
    }
}

pub fn card_face(card: NumberCard) -> String {
    card.number().map_or_else(|| t!("ace-face"), |number| number.to_string())
}

pub fn award_name(award: Award, rules: &Rules) -> String {
    match award {
        Award::LongestRoad if rules.ships => t!("award-route"),
        Award::LongestRoad => t!("award-road"),
        Award::LargestArmy => t!("award-army"),
    }
}

pub fn harbour_name(harbour: Harbour) -> String {
    harbour.resource().map_or_else(|| t!("harbour-any"), |resource| t!("harbour-special", resource))
}

pub fn player_kind(level: Option<Level>) -> String {
    named("player", level.map_or("person", Level::word))
}

pub fn preset_name(preset: Preset) -> String {
    named("preset", preset)
}

/// "The Fog Islands", or "Cities & Knights: The Fog Islands".
pub fn game_name(preset: Preset, map: Option<Map>) -> String {
    match map.map(|map| named("map", map)) {
        None => preset_name(preset),
        Some(map) if preset == Preset::Advanced => map,
        Some(map) => t!("game-on-map", game = preset_name(preset), map),
    }
}

/// Where a variant comes from.
pub fn preset_credit(preset: Preset) -> Option<String> {
    matches!(preset, Preset::Strategy | Preset::Crucible).then(|| named("credit", preset))
}

/// "Standard game, first to 10 points, with the friendly robber."
pub fn rules_summary(preset: Preset, rules: &Rules) -> String {
    let options = [
        (rules.ships && preset != Preset::Greater && rules.map.is_none(), "option-ships"),
        (rules.island_bonus > 0 && rules.map.is_none(), "option-bonus"),
        (rules.has_fog() && rules.map.is_none(), "option-fog"),
        (rules.harbourmaster, "award-harbourmaster"),
        (rules.turns == Turns::Paired, "option-paired"),
        (rules.turns == Turns::SpecialBuild, "option-special-build"),
        (matches!(rules.production, Production::Deck | Production::WholeDeck), "option-deck"),
        (rules.friendly_robber && rules.has_robber(), "option-friendly-robber"),
        (rules.has_knights() && preset != Preset::Knights, "preset-knights"),
        (rules.production == Production::Cards && preset != Preset::Crucible, "option-number-cards"),
        (rules.tournament_start && !rules.has_knights(), "option-tournament-start"),
        (rules.development == Development::OpenRow, "option-open-row"),
        (rules.auction, "option-auction"),
        (!rules.player_trades, "option-bank-only"),
        (!rules.soldier_timing, "option-early-soldiers"),
        (rules.hand_limit != Rules::USUAL_HAND_LIMIT, "option-hand-limit"),
    ];
    let options = listed(
        options.into_iter().filter(|&(is_on, _)| is_on).map(|(_, id)| t!(id, limit = rules.hand_limit)),
    );
    let id = if options.is_empty() { "rules-plain" } else { "rules-with-options" };
    t!(id, game = game_name(preset, rules.map), count = rules.target, options)
}

pub fn progress_name(card: Progress) -> String {
    named("progress", card)
}

pub fn progress_text(card: Progress, rules: &Rules) -> String {
    t!(
        &format!("progress-text-{card}"),
        ships = rules.ships,
        by_cards = rules.production == Production::Cards
    )
}

/// The name of a level from 1 to 5.
pub fn level_name(track: Track, level: u8) -> String {
    named("level", format_args!("{track}-{level}"))
}

/// What a level from 1 to 5 adds, the weightiest first.
pub fn level_gives(track: Track, level: u8, wins_metropolis: bool) -> Vec<String> {
    let more = match level {
        METROPOLIS_LEVEL if wins_metropolis => Some(t!("gives-metropolis")),
        _ if wins_metropolis => Some(t!("gives-metropolis-for-good")),
        ABILITY_LEVEL => Some(named("ability", track)),
        _ => None,
    };
    more.into_iter().chain([t!("gives-draws", track, most = level + 1)]).collect()
}
