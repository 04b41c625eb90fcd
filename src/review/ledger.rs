//! Where each seat's cards came from, and where they went. It counts cards and never kinds, so all of it is public.

use skerry_engine::knights::News;
use skerry_engine::{BySeat, DevCard, Event, Phase, Seat, Source, View};

use crate::Timeline;

/// A way for cards to enter or leave a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Channel {
    /// The hand in a record's `start`.
    Start,
    /// Bribes won in the auction.
    Bribes,
    /// The first harvest, and the card for each hex found under fog.
    Harvest,
    /// Rolls, number cards and steady yields.
    Production,
    /// Picks from gold fields.
    Gold,
    /// Trades with players.
    Trades,
    /// Trades with the bank.
    Bank,
    /// Year of Plenty, Monopoly and progress cards, both ways.
    Development,
    /// The robber's, the pirate's, a soldier's and the Bishop's thefts, both ways.
    Theft,
    /// Discards, the Saboteur's too.
    Discards,
    /// Pieces and walls paid for.
    Building,
    /// Development cards paid for.
    Buying,
    /// The Aqueduct's resources.
    Aqueduct,
    /// Knights recruited, activated and promoted.
    Knights,
    /// City improvements paid for.
    Improvements,
}

impl Channel {
    /// Every channel.
    pub const ALL: [Self; 15] = [
        Self::Start,
        Self::Bribes,
        Self::Harvest,
        Self::Production,
        Self::Gold,
        Self::Trades,
        Self::Bank,
        Self::Development,
        Self::Theft,
        Self::Discards,
        Self::Building,
        Self::Buying,
        Self::Aqueduct,
        Self::Knights,
        Self::Improvements,
    ];
}

/// One seat's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    gained: [u32; Channel::ALL.len()],
    lost: [u32; Channel::ALL.len()],
    blocked: u32,
}

impl Account {
    /// The cards that came in by a channel.
    pub fn gained(&self, channel: Channel) -> u32 {
        self.gained[channel as usize]
    }

    /// The cards that went out by a channel.
    pub fn lost(&self, channel: Channel) -> u32 {
        self.lost[channel as usize]
    }

    /// The cards that the robber kept its hexes from paying. They are no part of the balance.
    pub fn blocked(&self) -> u32 {
        self.blocked
    }

    /// All gains less all losses: the size of the hand.
    pub fn balance(&self) -> u32 {
        self.gained.iter().sum::<u32>() - self.lost.iter().sum::<u32>()
    }
}

/// Each seat's account of the game so far.
pub fn ledger(timeline: &Timeline) -> BySeat<Account> {
    let mut books = Books::default();
    for (seat, player) in timeline.record().start.iter().flat_map(|start| start.players.iter()) {
        let held = player.hand.iter().map(|&(_, count)| u32::from(count)).sum();
        books.gain(*seat, Channel::Start, held);
    }
    // Under steady production, a start pays before any move is made.
    let first = timeline.state(0);
    books.enter(first.view(timeline.scenario(), None), &timeline.events()[timeline.events_into(0)]);
    timeline.walk(&mut |_, before, events| books.enter(before, events));
    books.0
}

#[derive(Default)]
struct Books(BySeat<Account>);

impl Books {
    fn gain(&mut self, seat: Seat, channel: Channel, count: u32) {
        self.0[seat].gained[channel as usize] += count;
    }

    fn lose(&mut self, seat: Seat, channel: Channel, count: u32) {
        self.0[seat].lost[channel as usize] += count;
    }

    fn hand_over(&mut self, from: Seat, to: Seat, channel: Channel, count: u32) {
        self.lose(from, channel, count);
        self.gain(to, channel, count);
    }

    fn enter(&mut self, before: View<'_>, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Received { seat, cards, source } => self.gain(seat, channel_of(source), cards.total()),
                Event::Traded { seat, with: Some(rival), gave, took } => {
                    self.hand_over(seat, rival, Channel::Trades, gave.total());
                    self.hand_over(rival, seat, Channel::Trades, took.total());
                }
                Event::Traded { seat, with: None, gave, took } => {
                    self.lose(seat, Channel::Bank, gave.total());
                    self.gain(seat, Channel::Bank, took.total());
                }
                Event::Monopolised { seat, taken, .. } => {
                    for rival in Seat::ALL {
                        self.hand_over(rival, seat, Channel::Development, taken[rival].into());
                    }
                }
                Event::Stole { thief, victim, .. } => self.hand_over(victim, thief, Channel::Theft, 1),
                Event::Discarded { seat, cards } => self.lose(seat, Channel::Discards, cards.total()),
                // In every other phase a piece is free.
                Event::Built { seat, placed } if before.phase() == Phase::Turn => {
                    self.lose(seat, Channel::Building, placed.piece().cost().total());
                }
                Event::Bought { seat, .. } => self.lose(seat, Channel::Buying, DevCard::COST.total()),
                Event::Knights(News::Paid { seat, cards }) => {
                    self.lose(seat, channel_for(events.get(index + 1)), cards.total());
                }
                Event::Knights(News::Passed { from, to, count, .. }) => {
                    self.hand_over(from, to, Channel::Development, count.into());
                }
                Event::Blocked(hex) => {
                    let shares = before.shares(hex);
                    Seat::ALL.into_iter().for_each(|seat| self.0[seat].blocked += u32::from(shares[seat]));
                }
                _ => {}
            }
        }
    }
}

/// The channel of a payment, by the event that follows it.
fn channel_for(bought: Option<&Event>) -> Channel {
    match bought {
        Some(Event::Knights(News::Improved { .. })) => Channel::Improvements,
        Some(Event::Knights(News::Walled { .. } | News::Upgraded { .. })) => Channel::Building,
        _ => Channel::Knights,
    }
}

fn channel_of(source: Source) -> Channel {
    match source {
        Source::Start | Source::Fog => Channel::Harvest,
        Source::Production => Channel::Production,
        Source::Aqueduct => Channel::Aqueduct,
        Source::Gold => Channel::Gold,
        Source::Bribes => Channel::Bribes,
        // Year of Plenty, or a progress card.
        _ => Channel::Development,
    }
}
