//! The names, texts and pictures of progress cards and improvements.

use skerry_engine::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, Progress, Track};
use skerry_engine::{Production, Rules};

/// Each card's picture, name and text, in the order of [`Progress::ALL`].
#[rustfmt::skip]
const CARDS: [(&str, &str, &str); Progress::ALL.len()] = [
    ("progress-alchemist", "Alchemist", "Before you roll, choose what the dice show."),
    ("progress-crane", "Crane", "Buy one improvement for one commodity less."),
    ("progress-engineer", "Engineer", "Build a city wall for free."),
    ("progress-inventor", "Inventor", "Swap two numbers, but no 2, 6, 8 or 12."),
    ("progress-irrigation", "Irrigation", "Take 2 wheat for each fields hex that you have built on."),
    ("progress-medicine", "Medicine", "Build a city for 1 wheat and 2 ore."),
    ("progress-mining", "Mining", "Take 2 ore for each mountains hex that you have built on."),
    ("progress-printer", "Printer", "Worth 1 point."),
    ("progress-roads", "Road Building", "Place two roads for free."),
    ("progress-smith", "Smith", "Promote up to two knights for free."),
    ("progress-harbour", "Commercial Harbour", "This turn, give each rival a resource for a commodity of their choice."),
    ("progress-master-merchant", "Master Merchant", "See the hand of a rival with more points, and take 2 cards."),
    ("progress-merchant", "Merchant", "Place the merchant by your building: 1 point, and that hex's resource trades at 2:1."),
    ("progress-fleet", "Merchant Fleet", "Name a card. It trades at 2:1 with the bank this turn."),
    ("progress-resource-monopoly", "Resource Monopoly", "Name a resource. Each rival gives you up to 2."),
    ("progress-trade-monopoly", "Trade Monopoly", "Name a commodity. Each rival gives you 1."),
    ("progress-bishop", "Bishop", "Move the robber, and rob every rival there."),
    ("progress-constitution", "Constitution", "Worth 1 point."),
    ("progress-deserter", "Deserter", "A rival gives up a knight, and you may place one as strong."),
    ("progress-diplomat", "Diplomat", "Remove a road with a loose end. If it is yours, place it anew."),
    ("progress-intrigue", "Intrigue", "Drive off a rival's knight that stands on one of your roads."),
    ("progress-saboteur", "Saboteur", "Rivals with at least your points discard half their cards."),
    ("progress-spy", "Spy", "See a rival's progress cards, and take one."),
    ("progress-warlord", "Warlord", "Activate all your knights for free."),
    ("progress-wedding", "Wedding", "Each rival with more points gives you 2 cards."),
];

const LEVELS: [[&str; 5]; 3] = [
    ["School", "Library", "Aqueduct", "Theatre", "University"],
    ["Market", "Trading House", "Merchant Guild", "Bank", "Great Exchange"],
    ["Town Hall", "Embassy", "Fortress", "Courthouse", "High Assembly"],
];

pub fn picture_of(card: Progress) -> &'static str {
    CARDS[card as usize].0
}

pub fn progress_name(card: Progress) -> &'static str {
    CARDS[card as usize].1
}

pub fn progress_text(card: Progress, rules: &Rules) -> &'static str {
    let by_cards = rules.production == Production::Cards;
    match card {
        Progress::Alchemist if by_cards => "In place of a number card, choose the red die and any number.",
        Progress::Inventor if by_cards => "Swap two different numbers.",
        Progress::Roads if rules.ships => "Place two roads or ships for free.",
        Progress::Diplomat if rules.ships => {
            "Remove a road or ship with a loose end. If it is yours, place it anew."
        }
        _ => CARDS[card as usize].2,
    }
}

pub fn emblem_of(track: Track) -> &'static str {
    ["track-science", "track-trade", "track-politics"][track as usize]
}

pub fn back_of(track: Track) -> &'static str {
    ["science-back", "trade-back", "politics-back"][track as usize]
}

/// The name of a level from 1 to 5.
pub fn level_name(track: Track, level: u8) -> &'static str {
    LEVELS[track as usize].get(usize::from(level).wrapping_sub(1)).copied().unwrap_or_default()
}

pub fn ability(track: Track) -> &'static str {
    match track {
        Track::Science => "Take a resource when a roll gives you nothing.",
        Track::Trade => "Commodities trade at 2:1 with the bank.",
        Track::Politics => "Knights can become mighty.",
    }
}

/// What a level from 1 to 5 adds.
pub fn level_gives(track: Track, level: u8, wins_metropolis: bool) -> String {
    let more = match (level, track) {
        (METROPOLIS_LEVEL, _) if wins_metropolis => "The metropolis: 2 points. ",
        _ if wins_metropolis => "The metropolis, for good: 2 points. ",
        (ABILITY_LEVEL, _) => &format!("{} ", ability(track)),
        _ => "",
    };
    format!("{more}Draw {track} cards on a red 1–{}.", level + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_card_has_its_own_row_and_a_picture() {
        let art = include_str!("../../../../art/knights.svg");
        for card in Progress::ALL {
            assert_eq!(picture_of(card), format!("progress-{card}"));
            assert!(art.contains(&format!("id=\"{}\"", picture_of(card))), "{card}");
        }
    }
}
