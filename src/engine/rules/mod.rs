//! The rules of one game, as data along independent axes.

mod chart;
mod draft;
mod most_points;
mod scenario;

use crate::cards::{ByCard, Hand, Resource};
use crate::piece::Piece;
use crate::words::words;
pub use chart::{BadRegion, Chart, ChartDraft, ChartFault, FogDraft, MOST_BONUS, Map, Region, RegionDraft};
pub(crate) use chart::{Regions, Stacks};
pub use draft::MOST_CITIES;
pub use draft::{Preset, RulesDraft};
pub use most_points::OutOfReach;
pub use scenario::{RulesFault, Scenario};

words! {
    /// What decides which hexes produce.
    Production, "a way of producing" {
        /// Two dice.
        Dice = "dice",
        /// 36 cards, shuffled again when five are left (B59, B60).
        Deck = "deck",
        /// 36 cards, all drawn before the next shuffle (B60).
        WholeDeck = "whole-deck",
        /// Strategy Settlers: every building earns a little each turn (N4).
        Steady = "steady",
        /// Clay Crucible: the player picks a number card (CC4).
        Cards = "cards",
    }
}

impl Production {
    /// The draws between two shuffles, if there is a dice deck (B60).
    pub const fn deck_cycle(self) -> Option<u32> {
        match self {
            Self::Deck => Some(31),
            Self::WholeDeck => Some(36),
            Self::Dice | Self::Steady | Self::Cards => None,
        }
    }
}

words! {
    /// Where development cards come from.
    Development, "a source of development cards" {
        /// There are none (B1).
        None = "none",
        /// A face-down deck (B37).
        Deck = "deck",
        /// A face-up row of five (N17).
        OpenRow = "open-row",
        /// Progress cards in their place, and with them all of Cities & Knights (CK1).
        Progress = "progress",
    }
}

words! {
    /// Who acts between one roll and the next.
    Turns, "a turn structure" {
        /// The player whose turn it is.
        Single = "single",
        /// That player, then a partner three places to the left (F10).
        Paired = "paired",
        /// That player, then everyone else may build (F16).
        SpecialBuild = "special-build",
    }
}

/// The edition of the rulings that new games follow. A record keeps its own, so that it replays the same for ever.
pub const LATEST_RULINGS: u8 = 2;

/// How many chits of each number, indexed by the number.
pub(crate) type Bag = [u8; 13];

/// Every rule that can differ between games. [`RulesDraft::resolve`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The points needed to win.
    pub target: u8,
    /// The most cards that are safe from a 7 (B29).
    pub hand_limit: u8,
    /// What decides which hexes produce.
    pub production: Production,
    /// Where development cards come from.
    pub development: Development,
    /// Who acts between one roll and the next.
    pub turns: Turns,
    /// Whether there are ships and a pirate.
    pub ships: bool,
    /// The cities that each seat owns.
    pub cities: u8,
    /// Whether seats on their starting score are sheltered (B62).
    pub friendly_robber: bool,
    /// Whether the second placement is a city (B65).
    pub tournament_start: bool,
    /// Whether turn order is auctioned (N20).
    pub auction: bool,
    /// Whether a soldier may follow a trade, build or purchase (N15).
    pub soldier_timing: bool,
    /// The edition of the rulings, from 1 to [`LATEST_RULINGS`].
    pub rulings: u8,
    /// Whether there is an award for buildings on harbours (V39).
    pub harbourmaster: bool,
    /// The scenario that the board was dealt from.
    pub map: Option<Map>,
    /// The points for a seat's first settlement in a region that is not its home (V9).
    pub island_bonus: u8,
    /// Whether players may trade with one another (V44).
    pub player_trades: bool,
    /// How many regions the chart has, and how many hexes of land its fog hides. They bound the score.
    pub(crate) regions: u8,
    pub(crate) hidden_land: u8,
    pub(crate) bag: Bag,
    /// Five or six seats share a larger bank and deck (F5).
    pub(crate) large_table: bool,
}

impl Rules {
    /// The hand limit that holds unless another is asked for (B29).
    pub const USUAL_HAND_LIMIT: u8 = 7;

    /// Whether so many players use the rules for five and six.
    pub fn is_large_table(seats: usize) -> bool {
        seats >= 5
    }

    /// Whether there is a robber (N10).
    pub fn has_robber(&self) -> bool {
        self.production != Production::Steady
    }

    /// Whether this is Cities & Knights.
    pub fn has_knights(&self) -> bool {
        self.development == Development::Progress
    }

    /// Whether there are development cards, and so a Largest Army.
    pub fn has_development_cards(&self) -> bool {
        matches!(self.development, Development::Deck | Development::OpenRow)
    }

    /// Whether there is land under fog (V24).
    pub fn has_fog(&self) -> bool {
        self.hidden_land > 0
    }

    /// Whether ships in a loop can move (S12).
    pub fn frees_loops(&self) -> bool {
        self.rulings >= 2
    }

    /// Whether levels 4 and 5 need a free city even when they win no metropolis (CK21).
    pub fn high_levels_need_a_free_city(&self) -> bool {
        self.rulings >= 2
    }

    /// The kinds of card that a hand can hold.
    pub fn kinds(&self) -> &'static [Resource] {
        if self.has_knights() { &Resource::ALL } else { &Resource::BASIC }
    }

    /// Whether a hex with this number can ever produce.
    pub fn can_come_up(&self, number: u8) -> bool {
        if self.production == Production::Cards {
            (2..=7).contains(&number)
        } else {
            matches!(number, 2..=6 | 8..=12)
        }
    }

    /// How many of a piece each seat owns (B7, S1, G7).
    pub fn supply(&self, piece: Piece) -> u8 {
        match piece {
            Piece::Road => 15,
            Piece::Ship if self.ships => 15,
            Piece::Ship => 0,
            Piece::Settlement => 5,
            Piece::City => self.cities,
        }
    }

    /// The bank before anything is dealt (B6, F5, CK2, CK67).
    pub fn full_bank(&self) -> Hand {
        let (resources, commodities) = if self.large_table { (24, 18) } else { (19, 12) };
        let commodities = if self.has_knights() { commodities } else { 0 };
        Hand::of_all(Resource::ALL.map(|kind| if kind.is_commodity() { commodities } else { resources }))
    }

    /// The deck before anything is bought (B38 to B42, F5).
    pub fn full_deck(&self) -> ByCard<u8> {
        ByCard::from_array(match self.development {
            Development::None | Development::Progress => [0; 5],
            _ if self.large_table => [20, 3, 3, 3, 5],
            _ => [14, 2, 2, 2, 5],
        })
    }

    /// The score that everyone has after the set-up.
    pub(crate) fn starting_score(&self) -> u8 {
        2 + u8::from(self.tournament_start)
    }
}

/// Sorts chits into a bag. `None` if one is not a number token, or there are absurdly many.
pub(crate) fn bag_of(chits: &[u8]) -> Option<Bag> {
    let mut bag = Bag::default();
    for &chit in chits {
        let count = bag.get_mut(usize::from(chit)).filter(|_| chit >= 2)?;
        *count = count.checked_add(1)?;
    }
    Some(bag)
}

/// The chits of a bag, in rising order.
pub(crate) fn chits_of(bag: Bag) -> impl Iterator<Item = u8> {
    (0..).zip(bag).flat_map(|(number, count)| std::iter::repeat_n(number, count.into()))
}
