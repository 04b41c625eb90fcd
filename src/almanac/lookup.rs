//! The entry for a link, a refusal or a card.

use skerry_engine::knights::Progress;
use skerry_engine::{DevCard, Piece, Refusal};

use crate::{ENTRIES, Entry, OVERVIEW, RULES, SHORT_RULES};

/// The entry or introduction that `#slug` links to.
pub fn entry(slug: &str) -> Option<&'static Entry> {
    ENTRIES.iter().chain([&OVERVIEW, &SHORT_RULES]).find(|entry| entry.slug == slug)
}

/// The entry that explains a refusal: as a rule, the one that covers its rule.
pub fn for_refusal(refusal: Refusal) -> &'static Entry {
    let found = match refusal {
        // These name a rule that is wider than their cause.
        Refusal::NoPlace(Piece::Ship) => entry("ship"),
        Refusal::NoPlace(Piece::Settlement) | Refusal::SettlementOnWater => entry("settlement"),
        Refusal::NoPlace(Piece::City) => entry("city"),
        Refusal::FreeRouteFirst => entry("road-building"),
        Refusal::RobberFirst => entry("robber"),
        Refusal::ThreeAlike => entry("moving-chits"),
        Refusal::KnightOnWater => entry("recruit"),
        Refusal::MerchantOnGold => entry("merchant"),
        Refusal::SamePiece => entry("diplomat"),
        _ => covering(refusal.rule()),
    };
    found.unwrap_or(&SHORT_RULES)
}

fn covering(rule: &str) -> Option<&'static Entry> {
    ENTRIES.get(RULES.iter().position(|ids| ids.split(' ').any(|id| id == rule))?)
}

/// The entry for a development card.
pub fn for_card(card: DevCard) -> &'static Entry {
    let slug = match card {
        DevCard::Knight => "knight",
        DevCard::Roads => "road-building",
        DevCard::Plenty => "year-of-plenty",
        DevCard::Monopoly => "monopoly",
        DevCard::Point => "victory-point-card",
    };
    entry(slug).unwrap_or(&SHORT_RULES)
}

/// The entry for a progress card. Road Building shares the development card's.
pub fn for_progress(card: Progress) -> &'static Entry {
    let slug = match card {
        Progress::Roads => "road-building",
        Progress::Harbour => "commercial-harbour",
        Progress::Fleet => "merchant-fleet",
        _ => card.word(),
    };
    entry(slug).unwrap_or(&SHORT_RULES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_that_a_refusal_names_has_an_entry() {
        for rule in Refusal::RULES {
            assert!(covering(rule).is_some(), "{rule}");
        }
    }
}
