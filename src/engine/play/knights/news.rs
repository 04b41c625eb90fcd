//! What can happen in Cities & Knights, beyond the base game.

use super::{Face, Knight, Play, Progress, Track};
use crate::board::{CornerId, HexId};
use crate::cards::Hand;
use crate::event::Event;
use crate::piece::Placed;
use crate::seat::Seat;

/// An event of Cities & Knights. A `card` or `cards` that is an `Option` is a secret of the seats named beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum News {
    /// The event die was rolled. `ship` is where the barbarians now are.
    Event {
        face: Face,
        red: u8,
        ship: u8,
    },
    /// The barbarians landed.
    Attacked {
        attack: u8,
        defence: u8,
    },
    /// A seat earned a Defender point.
    Defended(Seat),
    /// A city became a settlement.
    Pillaged {
        seat: Seat,
        at: CornerId,
    },
    /// The first attack is over, so the robber is in play.
    RobberArrived,
    Drew {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    Scrapped {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    Played {
        seat: Seat,
        play: Play,
    },
    /// A seat paid the bank for what the next event tells. A road, ship or building at its usual price has none.
    Paid {
        seat: Seat,
        cards: Hand,
    },
    /// A city was built with Medicine.
    Upgraded {
        seat: Seat,
        at: CornerId,
    },
    Walled {
        seat: Seat,
        at: CornerId,
    },
    Improved {
        seat: Seat,
        track: Track,
        level: u8,
    },
    /// A metropolis was raised, or taken `from` its holder.
    Metropolis {
        seat: Seat,
        track: Track,
        at: CornerId,
        from: Option<Seat>,
    },
    /// A knight was recruited, or placed for a deserter.
    Recruited {
        seat: Seat,
        knight: Knight,
    },
    Activated {
        seat: Seat,
        at: CornerId,
    },
    Promoted {
        seat: Seat,
        knight: Knight,
    },
    Marched {
        seat: Seat,
        from: CornerId,
        to: CornerId,
    },
    /// A knight of `seat` was driven from its corner.
    Displaced {
        seat: Seat,
        by: Seat,
        at: CornerId,
    },
    Retreated {
        seat: Seat,
        from: CornerId,
        to: CornerId,
    },
    /// A knight went back to stock: it deserted, or had nowhere to retreat.
    Dismissed {
        seat: Seat,
        knight: Knight,
    },
    Chased {
        seat: Seat,
        at: CornerId,
    },
    /// The Diplomat sent a piece of `seat` back to stock.
    Removed {
        seat: Seat,
        placed: Placed,
    },
    /// The Inventor swapped the numbers of two hexes.
    Swapped([HexId; 2]),
    /// The merchant was placed, and taken `from` its controller.
    MerchantMoved {
        seat: Seat,
        hex: HexId,
        from: Option<Seat>,
    },
    /// A Commercial Harbour's offer was made. It is `void` if the rival has no commodity.
    Offered {
        seat: Seat,
        to: Seat,
        void: bool,
    },
    /// Cards changed hands face down.
    Passed {
        from: Seat,
        to: Seat,
        count: u8,
        cards: Option<Hand>,
    },
    Seized {
        thief: Seat,
        victim: Seat,
        track: Track,
        card: Option<Progress>,
    },
    Declined(Seat),
}

impl News {
    pub(crate) fn seen_by(mut self, viewer: Option<Seat>) -> Self {
        let is_outside = |one: Seat, other: Seat| viewer != Some(one) && viewer != Some(other);
        match &mut self {
            Self::Drew { seat, card, .. } | Self::Scrapped { seat, card, .. } if viewer != Some(*seat) => {
                *card = card.filter(|card| card.is_point());
            }
            Self::Seized { thief, victim, card, .. } if is_outside(*thief, *victim) => *card = None,
            Self::Passed { from, to, cards, .. } if is_outside(*from, *to) => *cards = None,
            _ => {}
        }
        self
    }

    pub(crate) fn reveals(self) -> bool {
        matches!(
            self,
            Self::Event { .. }
                | Self::Drew { .. }
                | Self::Scrapped { .. }
                | Self::Played { .. }
                | Self::Offered { .. }
                | Self::Passed { .. }
                | Self::Seized { .. }
        )
    }
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        Self::Knights(news)
    }
}
