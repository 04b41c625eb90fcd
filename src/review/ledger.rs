//! Where each seat's cards came from, and where they went. Until the game is over, all of it is public.

use skerry_engine::knights::News;
use skerry_engine::{BySeat, DevCard, Event, Hand, Phase, Resource, Seat, Source, View};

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

/// A count for each kind of card, and last for those whose kind is a secret.
type Counts = [u32; Resource::ALL.len() + 1];

fn place_of(kind: Option<Resource>) -> usize {
    kind.map_or(Resource::ALL.len(), |kind| kind as usize)
}

fn seen(cards: Hand) -> Counts {
    std::array::from_fn(|place| Resource::ALL.get(place).map_or(0, |&kind| cards[kind].into()))
}

fn unseen(count: u32) -> Counts {
    std::array::from_fn(|place| if place == place_of(None) { count } else { 0 })
}

/// One seat's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    gained: [Counts; Channel::ALL.len()],
    lost: [Counts; Channel::ALL.len()],
    blocked: u32,
}

impl Account {
    /// The cards that came in by a channel.
    pub fn gained(&self, channel: Channel) -> u32 {
        self.gained[channel as usize].iter().sum()
    }

    /// Those of them of one kind, or with `None` of a kind that is still a secret.
    pub fn gained_of(&self, channel: Channel, kind: Option<Resource>) -> u32 {
        self.gained[channel as usize][place_of(kind)]
    }

    /// The cards that went out by a channel.
    pub fn lost(&self, channel: Channel) -> u32 {
        self.lost[channel as usize].iter().sum()
    }

    /// Those of them of one kind, or with `None` of a kind that is still a secret.
    pub fn lost_of(&self, channel: Channel, kind: Option<Resource>) -> u32 {
        self.lost[channel as usize][place_of(kind)]
    }

    /// The cards that the robber kept its hexes from paying. They are no part of the balance.
    pub fn blocked(&self) -> u32 {
        self.blocked
    }

    /// All gains less all losses: the size of the hand.
    pub fn balance(&self) -> u32 {
        self.gained.iter().flatten().sum::<u32>() - self.lost.iter().flatten().sum::<u32>()
    }
}

/// Each seat's account of the game so far.
pub fn ledger(timeline: &Timeline) -> BySeat<Account> {
    let mut books = Books { accounts: BySeat::default(), is_open: timeline.is_over() };
    for (seat, player) in timeline.record().start.iter().flat_map(|start| start.players.iter()) {
        let mut held = Hand::default();
        player.hand.iter().for_each(|&(kind, count)| held[kind] = count);
        books.gain(*seat, Channel::Start, if books.is_open { seen(held) } else { unseen(held.total()) });
    }
    // Under steady production, a start pays before any move is made.
    let first = timeline.state(0);
    books.enter(first.view(timeline.scenario(), None), &timeline.events()[timeline.events_into(0)]);
    timeline.walk(&mut |_, before, events| books.enter(before, events));
    books.accounts
}

struct Books {
    accounts: BySeat<Account>,
    /// Whether secrets may be entered.
    is_open: bool,
}

impl Books {
    fn gain(&mut self, seat: Seat, channel: Channel, cards: Counts) {
        self.accounts[seat].gained[channel as usize]
            .iter_mut()
            .zip(cards)
            .for_each(|(sum, count)| *sum += count);
    }

    fn lose(&mut self, seat: Seat, channel: Channel, cards: Counts) {
        self.accounts[seat].lost[channel as usize]
            .iter_mut()
            .zip(cards)
            .for_each(|(sum, count)| *sum += count);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, channel: Channel, cards: Counts) {
        self.lose(from, channel, cards);
        self.gain(to, channel, cards);
    }

    fn enter(&mut self, before: View<'_>, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            match if self.is_open { *event } else { event.seen_by(None) } {
                Event::Received { seat, cards, source } => self.gain(seat, channel_of(source), seen(cards)),
                Event::Traded { seat, with: Some(rival), gave, took } => {
                    self.hand_over(seat, rival, Channel::Trades, seen(gave));
                    self.hand_over(rival, seat, Channel::Trades, seen(took));
                }
                Event::Traded { seat, with: None, gave, took } => {
                    self.lose(seat, Channel::Bank, seen(gave));
                    self.gain(seat, Channel::Bank, seen(took));
                }
                Event::Monopolised { seat, resource, taken } => {
                    for rival in Seat::ALL {
                        self.hand_over(
                            rival,
                            seat,
                            Channel::Development,
                            seen(Hand::of(taken[rival], resource)),
                        );
                    }
                }
                Event::Stole { thief, victim, card } => self.hand_over(
                    victim,
                    thief,
                    Channel::Theft,
                    card.map_or(unseen(1), |card| seen(Hand::of(1, card))),
                ),
                Event::Discarded { seat, cards } => self.lose(seat, Channel::Discards, seen(cards)),
                // In every other phase a piece is free.
                Event::Built { seat, placed } if before.phase() == Phase::Turn => {
                    self.lose(seat, Channel::Building, seen(placed.piece().cost()));
                }
                Event::Bought { seat, .. } => self.lose(seat, Channel::Buying, seen(DevCard::COST)),
                Event::Knights(News::Paid { seat, cards }) => {
                    self.lose(seat, channel_for(events.get(index + 1)), seen(cards));
                }
                Event::Knights(News::Passed { from, to, count, cards, .. }) => {
                    self.hand_over(from, to, Channel::Development, cards.map_or(unseen(count.into()), seen));
                }
                Event::Blocked(hex) => {
                    let shares = before.shares(hex);
                    Seat::ALL
                        .into_iter()
                        .for_each(|seat| self.accounts[seat].blocked += u32::from(shares[seat]));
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
