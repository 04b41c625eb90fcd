//! Where a seat got more cards than its rivals did.

use skerry_engine::{Arrange, BySeat, Seat};

use crate::{Channel, Timeline, ledger, luck};

/// A lead of fewer cards explains nothing.
const LEAST_LEAD: i32 = 3;

/// A source of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// What its buildings should have produced with average dice, the robber aside.
    Buildings,
    /// What the dice paid beyond that.
    Dice,
    /// Thefts both ways, blocked hexes and discards.
    Robber,
    /// Monopoly, Year of Plenty, progress cards and the Aqueduct.
    Cards,
    /// Cards not lost to the bank's rates, and won in trades with players.
    Trading,
}

/// The sources by which a seat beat the average of its rivals, each with that lead in cards, the greatest first.
pub fn edges(timeline: &Timeline, seat: Seat) -> Vec<(Edge, u32)> {
    let (accounts, luck) = (ledger(timeline), luck(timeline).ok());
    let tenths = BySeat::from_fn(|seat| {
        let account = &accounts[seat];
        let net = |channels: &[Channel]| -> i32 {
            channels
                .iter()
                .map(|&channel| 10 * (account.gained(channel) as i32 - account.lost(channel) as i32))
                .sum()
        };
        let dice = luck.as_ref().map_or(0, |luck| luck.seats[seat].surplus_tenths());
        let blocked = 10 * account.blocked() as i32;
        [
            (Edge::Buildings, net(&[Channel::Production, Channel::Gold]) - dice + blocked),
            (Edge::Dice, dice),
            (Edge::Robber, net(&[Channel::Theft, Channel::Discards]) - blocked),
            (Edge::Cards, net(&[Channel::Development, Channel::Aqueduct])),
            (Edge::Trading, net(&[Channel::Bank, Channel::Trades])),
        ]
    });
    let rivals = || timeline.scenario().seats.iter().filter(|&&rival| rival != seat);
    let lead = |(source, (edge, own)): (usize, (Edge, i32))| {
        let usual =
            rivals().map(|&rival| tenths[rival][source].1).sum::<i32>() / rivals().count().max(1) as i32;
        let cards = (own - usual + 5).div_euclid(10);
        (cards >= LEAST_LEAD).then_some((edge, cards as u32))
    };
    let mut edges: Vec<(Edge, u32)> = tenths[seat].into_iter().enumerate().filter_map(lead).collect();
    edges.arrange_by_key(|&(_, cards)| std::cmp::Reverse(cards));
    edges
}
