//! Which picture stands for a thing, where it is not simply the thing's word.

use skerry_engine::Award;
use skerry_engine::knights::{Progress, Track};

const PROGRESS: [&str; Progress::ALL.len()] = [
    "progress-alchemist",
    "progress-crane",
    "progress-engineer",
    "progress-inventor",
    "progress-irrigation",
    "progress-medicine",
    "progress-mining",
    "progress-printer",
    "progress-roads",
    "progress-smith",
    "progress-harbour",
    "progress-master-merchant",
    "progress-merchant",
    "progress-fleet",
    "progress-resource-monopoly",
    "progress-trade-monopoly",
    "progress-bishop",
    "progress-constitution",
    "progress-deserter",
    "progress-diplomat",
    "progress-intrigue",
    "progress-saboteur",
    "progress-spy",
    "progress-warlord",
    "progress-wedding",
];

pub fn picture_of(card: Progress) -> &'static str {
    PROGRESS[card as usize]
}

pub fn emblem_of(track: Track) -> &'static str {
    ["track-science", "track-trade", "track-politics"][track as usize]
}

pub fn back_of(track: Track) -> &'static str {
    ["science-back", "trade-back", "politics-back"][track as usize]
}

pub fn award_picture(award: Award) -> &'static str {
    match award {
        Award::LongestRoad => "longest-road",
        Award::LargestArmy => "largest-army",
    }
}
