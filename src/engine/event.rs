//! What happened as a move was played.

use crate::board::{HexId, SideId, Terrain};
use crate::cards::{DevCard, Hand, NumberCard, Resource};
use crate::piece::Placed;
use crate::play::Role;
use crate::play::knights::News;
use crate::rules::Region;
use crate::seat::{BySeat, Order, Seat, Seats};

/// One of the base game's two awards of 2 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Award {
    /// Longest Road, or with ships the Longest Trade Route.
    LongestRoad,
    /// Largest Army.
    LargestArmy,
}

impl Award {
    /// What each is worth to its holder.
    pub const POINTS: u8 = 2;
}

/// Why the bank paid a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Source {
    /// The first harvest.
    Start,
    /// A roll, a number card or a steady tick.
    Production,
    /// A gold field.
    Gold,
    /// Year of Plenty.
    Plenty,
    /// Bribes won in the auction.
    Bribes,
    /// The Aqueduct.
    Aqueduct,
    /// Irrigation or Mining.
    Progress,
    /// Land found under fog.
    Fog,
}

/// One thing that happened. A field that is an `Option` may be a secret; see [`Event::seen_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
#[non_exhaustive]
pub enum Event {
    TurnBegan {
        seat: Seat,
        role: Role,
    },
    Built {
        seat: Seat,
        placed: Placed,
    },
    Sailed {
        seat: Seat,
        from: SideId,
        to: SideId,
    },
    Rolled {
        seat: Seat,
        dice: [u8; 2],
    },
    /// The dice deck was shuffled.
    Shuffled,
    NumberPlayed {
        seat: Seat,
        card: NumberCard,
    },
    /// A hex's number came up.
    Produced(HexId),
    /// A hex's number came up, and the robber kept it from paying someone.
    Blocked(HexId),
    /// The bank could not meet every claim (B21).
    Shortage(Resource),
    Received {
        seat: Seat,
        cards: Hand,
        source: Source,
    },
    Discarded {
        seat: Seat,
        cards: Hand,
    },
    RobberMoved {
        seat: Seat,
        hex: HexId,
    },
    PirateMoved {
        seat: Seat,
        hex: Option<HexId>,
    },
    Stole {
        thief: Seat,
        victim: Seat,
        card: Option<Resource>,
    },
    Bought {
        seat: Seat,
        card: Option<DevCard>,
        openly: bool,
    },
    /// A card joined the open row.
    Revealed(DevCard),
    CardPlayed {
        seat: Seat,
        card: DevCard,
        openly: bool,
    },
    Monopolised {
        seat: Seat,
        resource: Resource,
        taken: BySeat<u8>,
    },
    /// A trade with a player, or with the bank if `with` is `None`.
    Traded {
        seat: Seat,
        with: Option<Seat>,
        gave: Hand,
        took: Hand,
    },
    /// An outer hex got a chit, from the bag if `from` is `None`.
    Numbered {
        seat: Seat,
        hex: HexId,
        number: u8,
        from: Option<HexId>,
    },
    AwardMoved {
        award: Award,
        from: Option<Seat>,
        to: Option<Seat>,
    },
    Picked(Seat),
    AuctionOpened {
        positions: BySeat<u8>,
        acting: Order,
    },
    Shifted {
        seat: Seat,
        position: u8,
    },
    Bribed {
        seat: Seat,
        position: u8,
        card: Resource,
    },
    Skipped(Seat),
    Seated(Order),
    Won {
        winners: Seats,
        deadlock: bool,
    },
    /// Something that only Cities & Knights has.
    Knights(News),
    /// A hex came out of the fog.
    Found {
        seat: Seat,
        hex: HexId,
        terrain: Terrain,
        number: Option<u8>,
    },
    /// A seat's first settlement in a region earned the bonus.
    Landed {
        seat: Seat,
        region: Region,
        points: u8,
    },
    HarbourmasterMoved {
        from: Option<Seat>,
        to: Option<Seat>,
    },
    /// A seat gave up, and so ended the game.
    Resigned(Seat),
}

impl Event {
    /// The event as `viewer` knows it, or with `None` as the whole table does (B22).
    pub fn seen_by(self, viewer: Option<Seat>) -> Self {
        match self {
            Self::Stole { thief, victim, .. } if viewer != Some(thief) && viewer != Some(victim) => {
                Self::Stole { thief, victim, card: None }
            }
            Self::Bought { seat, openly: false, .. } if viewer != Some(seat) => {
                Self::Bought { seat, card: None, openly: false }
            }
            Self::Knights(news) => Self::Knights(news.seen_by(viewer)),
            public => public,
        }
    }

    /// Whether anyone learnt something hidden. Undo stops at such an event.
    pub(crate) fn reveals(self) -> bool {
        if let Self::Knights(news) = self {
            return news.reveals();
        }
        matches!(
            self,
            Self::Rolled { .. }
                | Self::Discarded { .. }
                | Self::Traded { with: Some(_), .. }
                | Self::Stole { .. }
                | Self::Bought { openly: false, .. }
                | Self::Revealed(_)
                | Self::CardPlayed { openly: false, .. }
                | Self::Monopolised { .. }
                | Self::Numbered { from: None, .. }
                | Self::Found { .. }
                | Self::Picked(_)
                | Self::AuctionOpened { .. }
                | Self::Won { .. }
        )
    }
}

/// Where events go. `()` drops them, at no cost, and a `Vec` keeps them.
pub trait Events {
    /// Takes one event.
    fn emit(&mut self, event: Event);
}

impl Events for () {
    fn emit(&mut self, _: Event) {}
}

impl Events for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
