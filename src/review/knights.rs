//! In Cities & Knights a roll pays only after its event, which may cost a city or end the game.

use skerry_engine::knights::{News, Step};
use skerry_engine::steady::Income;
use skerry_engine::{BySeat, Event, Hand, Phase, View};

use crate::Timeline;

/// Whether the last roll before a position has paid.
pub(crate) fn is_paid(timeline: &Timeline, position: usize) -> bool {
    let scenario = timeline.scenario();
    !scenario.rules.has_knights()
        || !matches!(
            timeline.state(position).view(scenario, None).phase(),
            Phase::Over { .. }
                | Phase::Knights(
                    Step::Event { .. } | Step::Pillage { .. } | Step::Draw { .. } | Step::Surplus { .. }
                )
        )
}

/// Takes from a number's `income` what a city would have added, if that is pillaged among `events`.
pub(crate) fn deduct_pillage(before: View<'_>, events: &[Event], number: u8, income: &mut BySeat<Income>) {
    let Some(&Event::Knights(News::Pillaged { seat, at })) = events.first() else { return };
    let Income { cards, gold } = &mut income[seat];
    for &hex in &before.board()[at].hexes {
        if before.number(hex) == Some(number) && before.robber() != Some(hex) {
            match before.terrain(hex).resource() {
                Some(kind) => *cards = cards.without(Hand::of(1, kind.commodity().unwrap_or(kind))),
                None => *gold = gold.saturating_sub(1),
            }
        }
    }
}
