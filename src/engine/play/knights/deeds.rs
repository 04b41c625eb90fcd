//! What a seat can do in Cities & Knights, beyond the base game.

use super::{Progress, Strength, Track};
use crate::board::{CornerId, HexId, SideId};
use crate::cards::{Hand, Resource};
use crate::moves::Action;
use crate::seat::Seat;

/// An action of Cities & Knights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Deed {
    /// Roll the event die, after the roll or what stands for it. In Clay Crucible the red die comes too.
    Event,
    /// Draw a progress card.
    Draw(Track),
    /// Put a progress card under its deck, for holding too many.
    Scrap(Progress),
    /// Give up a city to the barbarians.
    Pillage(CornerId),
    /// Take the Aqueduct's resource.
    Aqueduct(Resource),
    /// Build a wall.
    Wall(CornerId),
    /// Buy a track's next level. `city` carries the metropolis, if the level wins one.
    Improve { track: Track, city: Option<CornerId> },
    /// Recruit a basic knight.
    Recruit(CornerId),
    /// Activate a knight.
    Activate(CornerId),
    /// Promote a knight: paid for, or the Smith's second.
    Promote(CornerId),
    /// Move a knight, to an empty corner or onto a weaker rival.
    March { from: CornerId, to: CornerId },
    /// Move a displaced knight.
    Retreat(CornerId),
    /// Have a knight chase the robber or the pirate, which is moved next.
    Chase(CornerId),
    /// Play a progress card.
    Play(Play),
    /// Commercial Harbour: hand a rival a resource, for a commodity.
    Offer { to: Seat, card: Resource },
    /// Give the active seat cards: a Wedding's gift, or a Commercial Harbour's commodity.
    Give(Hand),
    /// Master Merchant: take cards from the hand that is shown.
    Take(Hand),
    /// Spy: take one of the progress cards that are shown.
    Seize(Progress),
    /// Deserter: give up a knight.
    Desert(CornerId),
    /// Deserter: place a knight for the one given up.
    Enlist { at: CornerId, strength: Strength },
    /// Do without what a card still offers: a promotion, a knight, a road or a card.
    Decline,
}

/// A progress card with what it is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Play {
    /// `other` is the yellow die, or in Clay Crucible the number.
    Alchemist {
        red: u8,
        other: u8,
    },
    Crane {
        track: Track,
        city: Option<CornerId>,
    },
    Engineer(CornerId),
    Inventor(HexId, HexId),
    Irrigation,
    Medicine(CornerId),
    Mining,
    Roads,
    /// The first knight to promote.
    Smith(CornerId),
    Harbour,
    MasterMerchant(Seat),
    Merchant(HexId),
    Fleet(Resource),
    ResourceMonopoly(Resource),
    TradeMonopoly(Resource),
    Bishop(HexId),
    Deserter(Seat),
    Diplomat(SideId),
    Intrigue(CornerId),
    Saboteur,
    Spy(Seat),
    Warlord,
    Wedding,
}

impl Play {
    /// The card that is played.
    pub const fn card(self) -> Progress {
        match self {
            Self::Alchemist { .. } => Progress::Alchemist,
            Self::Crane { .. } => Progress::Crane,
            Self::Engineer(_) => Progress::Engineer,
            Self::Inventor(..) => Progress::Inventor,
            Self::Irrigation => Progress::Irrigation,
            Self::Medicine(_) => Progress::Medicine,
            Self::Mining => Progress::Mining,
            Self::Roads => Progress::Roads,
            Self::Smith(_) => Progress::Smith,
            Self::Harbour => Progress::Harbour,
            Self::MasterMerchant(_) => Progress::MasterMerchant,
            Self::Merchant(_) => Progress::Merchant,
            Self::Fleet(_) => Progress::Fleet,
            Self::ResourceMonopoly(_) => Progress::ResourceMonopoly,
            Self::TradeMonopoly(_) => Progress::TradeMonopoly,
            Self::Bishop(_) => Progress::Bishop,
            Self::Deserter(_) => Progress::Deserter,
            Self::Diplomat(_) => Progress::Diplomat,
            Self::Intrigue(_) => Progress::Intrigue,
            Self::Saboteur => Progress::Saboteur,
            Self::Spy(_) => Progress::Spy,
            Self::Warlord => Progress::Warlord,
            Self::Wedding => Progress::Wedding,
        }
    }
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        Self::Knights(deed)
    }
}

impl From<Play> for Action {
    fn from(play: Play) -> Self {
        Self::Knights(Deed::Play(play))
    }
}
