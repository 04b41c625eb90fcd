//! The entry for a link, a refusal or a card.

use skerry_engine::knights::Progress;
use skerry_engine::{DevCard, Piece, Refusal};

use crate::{Almanac, Entry};

impl Almanac {
    /// The entry or introduction that `#slug` links to.
    pub fn entry(&self, slug: &str) -> Option<&Entry> {
        self.all().find(|entry| entry.slug == slug)
    }

    /// The entry that explains a refusal: as a rule, the one that covers its rule.
    pub fn for_refusal(&self, refusal: Refusal) -> &Entry {
        let found = match refusal {
            // These name a rule that is wider than their cause.
            Refusal::NoPlace(Piece::Ship) => self.entry("ship"),
            Refusal::NoPlace(Piece::Settlement) | Refusal::SettlementOnWater => self.entry("settlement"),
            Refusal::NoPlace(Piece::City) => self.entry("city"),
            Refusal::FreeRouteFirst => self.entry("road-building"),
            Refusal::RobberFirst => self.entry("robber"),
            Refusal::ThreeAlike => self.entry("moving-chits"),
            Refusal::KnightOnWater => self.entry("recruit"),
            Refusal::MerchantOnGold => self.entry("merchant"),
            Refusal::SamePiece => self.entry("diplomat"),
            _ => self.covering(refusal.rule()),
        };
        found.unwrap_or(&self.short_rules)
    }

    fn covering(&self, rule: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.rules.split(' ').any(|id| id == rule))
    }

    /// The entry for a development card.
    pub fn for_card(&self, card: DevCard) -> &Entry {
        let slug = match card {
            DevCard::Knight => "knight",
            DevCard::Roads => "road-building",
            DevCard::Plenty => "year-of-plenty",
            DevCard::Monopoly => "monopoly",
            DevCard::Point => "victory-point-card",
        };
        self.entry(slug).unwrap_or(&self.short_rules)
    }

    /// The entry for a progress card. Road Building shares the development card's.
    pub fn for_progress(&self, card: Progress) -> &Entry {
        let slug = match card {
            Progress::Roads => "road-building",
            Progress::Harbour => "commercial-harbour",
            Progress::Fleet => "merchant-fleet",
            _ => card.word(),
        };
        self.entry(slug).unwrap_or(&self.short_rules)
    }
}
