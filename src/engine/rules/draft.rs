//! Rules as a record writes them: a preset, and what differs from it.

use serde::{Deserialize, Serialize};

use super::{
    ChartDraft, Development, LATEST_RULINGS, Production, Rules, RulesFault, Turns, bag_of, chits_of,
};
use crate::board::Terrain;
use crate::words::words;

words! {
    /// A named set of rules.
    #[derive(Default)]
    Preset, "a preset" {
        /// Simply Catan: 7 points and no development cards (B1).
        Simple = "simple",
        /// The standard game (B2).
        #[default]
        Advanced = "advanced",
        /// Greater Catan: ships, outer islands and 18 points.
        Greater = "greater",
        /// Strategy Settlers: steady production.
        Strategy = "strategy",
        /// Clay Crucible: number cards in place of dice.
        Crucible = "crucible",
        /// Cities & Knights: commodities, barbarians and 13 points.
        Knights = "knights",
    }
}

macro_rules! rules_draft {
    ($($(#[$meta:meta])* $key:ident: $kind:ty,)+) => {
        /// The `rules` of a record. Each key that is present overrides the preset; see [`Rules`] for their meaning.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "`Rules` explains the keys")]
        pub struct RulesDraft {
            /// The rules to start from.
            pub preset: Preset,
            $(
                $(#[$meta])*
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub $key: Option<$kind>,
            )+
        }

        impl RulesDraft {
            pub(crate) const KEYS: &[&str] = &["preset", $(stringify!($key)),+];
        }
    };
}

rules_draft! {
    target: u8,
    hand_limit: u8,
    production: Production,
    development: Development,
    turns: Turns,
    ships: bool,
    cities: u8,
    /// The spare chits of Greater Catan (G5).
    bag: Vec<u8>,
    friendly_robber: bool,
    tournament_start: bool,
    auction: bool,
    soldier_timing: bool,
    /// Absent, it is 1. A new game writes [`LATEST_RULINGS`].
    rulings: u8,
    harbourmaster: bool,
    /// A scenario's regions, bonus, start and fog.
    chart: ChartDraft,
    player_trades: bool,
}

const GREATER_TARGET: u8 = 18;
const GREATER_CITIES: u8 = 8;
/// The most cities that a seat may own. It keeps every score, and every count of cards owed, well inside a byte.
pub const MOST_CITIES: u8 = 20;

impl From<Preset> for RulesDraft {
    fn from(preset: Preset) -> Self {
        Self { preset, ..Self::default() }
    }
}

impl RulesDraft {
    /// The rules of the duel that leagues play, for two on the standard island (V43, V44).
    pub fn duel() -> Self {
        Self {
            target: Some(15),
            hand_limit: Some(9),
            production: Some(Production::Deck),
            friendly_robber: Some(true),
            player_trades: Some(false),
            ..Preset::Advanced.into()
        }
    }

    /// Whether these are the rules of a duel, under any edition of the rulings.
    pub fn is_duel(&self, seats: usize) -> bool {
        seats == 2
            && self.resolve(seats).ok() == Self { rulings: self.rulings, ..Self::duel() }.resolve(seats).ok()
    }

    /// What decides which hexes produce.
    pub fn production(&self) -> Production {
        self.production.unwrap_or(match self.preset {
            Preset::Strategy => Production::Steady,
            Preset::Crucible => Production::Cards,
            _ => Production::Dice,
        })
    }

    /// Where development cards come from.
    pub fn development(&self) -> Development {
        self.development.unwrap_or(match self.preset {
            Preset::Simple => Development::None,
            Preset::Knights => Development::Progress,
            _ => Development::Deck,
        })
    }

    /// Whether dice decide what produces, or a deck in their place.
    pub fn has_dice(&self) -> bool {
        !matches!(self.production(), Production::Steady | Production::Cards)
    }

    /// Whether it is a game of Cities & Knights.
    pub fn has_knights(&self) -> bool {
        self.development() == Development::Progress
    }

    /// Whether there is a robber (N9).
    pub fn has_robber(&self) -> bool {
        self.production() != Production::Steady
    }

    /// Whether there are development cards to buy.
    pub fn has_development_cards(&self) -> bool {
        matches!(self.development(), Development::Deck | Development::OpenRow)
    }

    /// Writes in Greater Catan's ships, cities, bag and target, where nothing else is asked for.
    #[doc(hidden)]
    pub fn add_greater_catan(&mut self) {
        // G5, CC14
        let bag = if self.production() == Production::Cards {
            [2, 3, 4, 5, 6, 7, 7]
        } else {
            [2, 3, 4, 5, 9, 10, 11]
        };
        self.ships.get_or_insert(true);
        self.cities.get_or_insert(GREATER_CITIES);
        self.bag.get_or_insert_with(|| bag.to_vec());
        let target = self.raised_target(GREATER_TARGET);
        self.target.get_or_insert(target);
    }

    /// A map's target with what Cities & Knights and Harbourmaster add to it (CK58, V32, V40).
    fn raised_target(&self, target: u8) -> u8 {
        target.saturating_add(2 * u8::from(self.has_knights()) + u8::from(self.harbourmaster == Some(true)))
    }

    /// The rules for a table of `seats` players.
    pub fn resolve(&self, seats: usize) -> Result<Rules, RulesFault> {
        let mut draft = self.clone();
        if draft.preset == Preset::Greater {
            draft.add_greater_catan();
        }
        let (production, development, large_table) =
            (draft.production(), draft.development(), Rules::is_large_table(seats));
        // B71
        let usual_target = match (development, production, seats) {
            (Development::Progress, ..) => 13,
            (Development::None, ..) => 7,
            (_, Production::Steady, 2) => 15,
            (_, Production::Steady, 3) => 12,
            _ => 10,
        };
        let harbourmaster = draft.harbourmaster.unwrap_or(false);
        let chart = draft.chart.take().unwrap_or_default();
        // V35, V41
        let usual_target =
            chart.target.map_or(usual_target + u8::from(harbourmaster), |target| draft.raised_target(target));
        let count = |count: usize| count.try_into().unwrap_or(u8::MAX);
        let rules = Rules {
            target: draft.target.unwrap_or(usual_target),
            hand_limit: draft.hand_limit.unwrap_or(Rules::USUAL_HAND_LIMIT),
            production,
            development,
            turns: if large_table {
                draft.turns.unwrap_or(Turns::Paired)
            } else {
                draft.turns.unwrap_or(Turns::Single)
            },
            ships: draft.ships.unwrap_or(false),
            cities: draft.cities.unwrap_or(4),
            friendly_robber: draft.friendly_robber.unwrap_or(false),
            tournament_start: draft.tournament_start.unwrap_or(false) || development == Development::Progress,
            auction: draft.auction.unwrap_or(false),
            soldier_timing: draft.soldier_timing.unwrap_or(true),
            rulings: draft.rulings.unwrap_or(1),
            bag: bag_of(draft.bag.as_deref().unwrap_or_default()).ok_or(RulesFault::BadBag)?,
            harbourmaster,
            map: chart.map,
            island_bonus: chart.bonus,
            player_trades: draft.player_trades.unwrap_or(true),
            regions: count(chart.regions.len()),
            hidden_land: count(chart.fog.terrain.iter().filter(|&&terrain| terrain != Terrain::Sea).count()),
            large_table,
        };
        match rules {
            Rules { rulings, .. } if !(1..=LATEST_RULINGS).contains(&rulings) => {
                Err(RulesFault::UnknownRulings(rulings))
            }
            Rules { production: Production::Steady, development: Development::Progress, .. } => {
                Err(RulesFault::SteadyKnights)
            }
            Rules { target: 0, .. } => Err(RulesFault::NoTarget),
            Rules { cities, .. } if !(1..=MOST_CITIES).contains(&cities) => Err(RulesFault::Cities),
            _ if chits_of(rules.bag).any(|chit| !rules.can_come_up(chit)) => Err(RulesFault::BadBag),
            Rules { turns, .. } if (turns == Turns::Single) == large_table => Err(RulesFault::Turns),
            _ => Ok(rules),
        }
    }
}
