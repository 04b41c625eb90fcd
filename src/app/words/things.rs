//! One name for each thing, everywhere.

use skerry_engine::board::Harbour;
use skerry_engine::{Award, DevCard, Development, Preset, Production, Rules, Turns};

use skerry_worker::Level;

use super::{counted, listed};

pub fn card_name(card: DevCard, rules: &Rules) -> &'static str {
    match card {
        DevCard::Knight if !rules.has_robber() => "Soldier",
        DevCard::Knight => "Knight",
        DevCard::Roads => "Road Building",
        DevCard::Plenty => "Year of Plenty",
        DevCard::Monopoly => "Monopoly",
        DevCard::Point => "Victory Point",
    }
}

pub fn card_text(card: DevCard, rules: &Rules) -> String {
    match card {
        DevCard::Knight if !rules.has_robber() => {
            return format!(
                "Everyone with more than {} cards discards half, you too. Then rob any rival.",
                rules.hand_limit
            );
        }
        DevCard::Knight if rules.ships => "Move the robber or the pirate, and rob a rival there.",
        DevCard::Knight => "Move the robber, and rob a rival there.",
        DevCard::Roads if rules.ships => "Place two roads or ships for free.",
        DevCard::Roads => "Place two roads for free.",
        DevCard::Plenty => "Take any two cards from the bank.",
        DevCard::Monopoly => "Name a resource. Everyone hands you all they have of it.",
        DevCard::Point => "Worth 1 point for as long as you hold it.",
    }
    .to_owned()
}

pub fn award_name(award: Award, rules: &Rules) -> &'static str {
    match award {
        Award::LongestRoad if rules.ships => "Longest Trade Route",
        Award::LongestRoad => "Longest Road",
        Award::LargestArmy => "Largest Army",
    }
}

pub fn harbour_name(harbour: Harbour) -> String {
    harbour.resource().map_or("3:1 harbour".to_owned(), |resource| format!("2:1 {resource} harbour"))
}

pub fn player_kind(level: Option<Level>) -> &'static str {
    match level {
        None => "Person",
        Some(Level::Easy) => "Easy bot",
        Some(Level::Medium) => "Medium bot",
        Some(Level::Hard) => "Hard bot",
    }
}

pub fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Simple => "Simple game",
        Preset::Advanced => "Advanced game",
        Preset::Greater => "Greater Catan",
        Preset::Strategy => "Strategy Settlers",
        Preset::Crucible => "Clay Crucible",
        Preset::Knights => "Cities & Knights",
    }
}

/// Where a variant comes from.
pub fn preset_credit(preset: Preset) -> Option<&'static str> {
    match preset {
        Preset::Strategy => Some("After the Strategy Settlers rules, an unofficial variant."),
        Preset::Crucible => Some(
            "After Clay Crucible Catan, an unofficial variant by Michael Iachini of Clay Crucible Games.",
        ),
        _ => None,
    }
}

/// "Advanced game, first to 10 points, with the friendly robber."
pub fn rules_summary(preset: Preset, rules: &Rules) -> String {
    let options = [
        (rules.ships && preset != Preset::Greater, "ships"),
        (rules.turns == Turns::Paired, "paired players"),
        (rules.turns == Turns::SpecialBuild, "the special building phase"),
        (matches!(rules.production, Production::Deck | Production::WholeDeck), "the dice deck"),
        (rules.friendly_robber && rules.has_robber(), "the friendly robber"),
        (rules.has_knights() && preset != Preset::Knights, "Cities & Knights"),
        (rules.production == Production::Cards && preset != Preset::Crucible, "number cards"),
        (rules.tournament_start && !rules.has_knights(), "the tournament start"),
        (rules.development == Development::OpenRow, "the open row"),
        (rules.auction, "an auction for the turn order"),
        (!rules.soldier_timing, "soldiers only before spending"),
    ];
    let mut options: Vec<String> =
        options.into_iter().filter(|&(is_on, _)| is_on).map(|(_, name)| name.to_owned()).collect();
    options.extend((rules.hand_limit != 7).then(|| format!("a hand limit of {}", rules.hand_limit)));
    let with = if options.is_empty() { String::new() } else { format!(", with {}", listed(options)) };
    format!("{}, first to {}{with}.", preset_name(preset), counted(rules.target, "point"))
}
