//! The position: a state as the notation writes it, with every secret showing.

use serde::{Deserialize, Serialize};

use super::knights::{HousePosition, RealmPosition};
use super::steady::Counters;
use super::{Phase, Role, State};
use crate::board::{Corner, CornerSet, Hex, HexDraft, HexId, Side};
use crate::cards::{DevCard, NumberCard, Resource};
use crate::piece::Piece;
use crate::record::{Pairs, PiratePlace};
use crate::rules::{Development, Production, Region, Scenario, chits_of};
use crate::seat::Seat;

/// A position: what `skerry replay` prints, and what a record's `start` holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// The active seat.
    pub turn: Seat,
    /// Whose turn the active seat's part follows, while a partner or special builder acts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lead: Option<Seat>,
    /// The turn order, where an auction has changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<Seat>>,
    /// Whether this turn's production is over.
    #[serde(default)]
    pub rolled: bool,
    /// The robber's hex.
    #[serde(default)]
    pub robber: Option<Hex>,
    /// The pirate's place, in games that have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pirate: Option<PiratePlace>,
    /// Who holds Longest Road.
    #[serde(default)]
    pub longest_road: Option<Seat>,
    /// Who holds Largest Army.
    #[serde(default)]
    pub largest_army: Option<Seat>,
    /// Who holds Harbourmaster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harbourmaster: Option<Seat>,
    /// Each seat's pieces and cards.
    pub players: Pairs<Seat, PlayerPosition>,
    /// The settlements of a colour that sits out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub neutral: Vec<Corner>,
    /// The open row, front first, in games that have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub row: Option<Vec<DevCard>>,
    /// The development cards that were played and have left the game (B45).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spent: Vec<DevCard>,
    /// Each numbered hex's present number.
    #[serde(default)]
    pub numbers: Option<Pairs<Hex, Option<u8>>>,
    /// The chits not yet drawn.
    #[serde(default)]
    pub bag: Option<Vec<u8>>,
    /// What is shared in Cities & Knights.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub realm: Option<RealmPosition>,
    /// The fog, in scenarios that have any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fog: Option<FogPosition>,
    /// The winner, or the first of them. Ignored in a `start`.
    #[serde(default)]
    pub winner: Option<Seat>,
    /// The moves open now. Ignored in a `start`.
    #[serde(default)]
    pub legal: Vec<String>,
}

/// One seat's part of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerPosition {
    /// Its settlements.
    pub settlements: Vec<Corner>,
    /// Its cities.
    pub cities: Vec<Corner>,
    /// Its roads.
    pub roads: Vec<Side>,
    /// Its ships.
    pub ships: Vec<Side>,
    /// Its resources and commodities.
    pub hand: Pairs<Resource, u8>,
    /// Its unplayed development cards.
    pub cards: Vec<DevCard>,
    /// The knights that it has played.
    pub knights: u8,
    /// Its points, hidden ones too. Ignored in a `start`.
    pub points: u32,
    /// Its longest route. Ignored in a `start`.
    pub road_length: u32,
    /// Its counters under steady production.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Counters>,
    /// The number cards that it still holds in Clay Crucible.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number_cards: Option<Vec<NumberCard>>,
    /// What it has in Cities & Knights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<HousePosition>,
    /// The regions where it started. In a `start` they default to the starting regions where it has buildings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Vec<Region>>,
    /// Its bonuses for other regions, which `points` includes. Ignored in a `start`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub island_points: Option<u8>,
}

/// The `fog` of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FogPosition {
    /// The hexes that are still hidden. Ignored in a `start`.
    pub hexes: Vec<Hex>,
    /// The hexes that have come out of it, each with its present number.
    pub found: Vec<HexDraft>,
    /// The numbers not yet drawn. In a `start` they default to the stack less those of `found`.
    pub numbers: Option<Vec<u8>>,
}

impl State {
    pub(super) fn neutral_settlements(&self) -> CornerSet {
        self.players.values().fold(self.occupied, |rest, player| rest - player.buildings)
    }

    fn spent_cards(&self, sc: &Scenario) -> Vec<DevCard> {
        let copies = |card: DevCard| {
            let held: u8 = self.players.values().map(|player| player.cards[card]).sum();
            let in_row = self.row.iter().filter(|&&place| place == Some(card)).count();
            std::iter::repeat_n(
                card,
                usize::from(sc.rules.full_deck()[card] - self.deck[card] - held) - in_row,
            )
        };
        DevCard::ALL.into_iter().filter(|card| card.leaves_the_game()).flat_map(copies).collect()
    }

    /// The position, as a referee who sees everything would write it.
    pub fn position(&self, sc: &Scenario) -> Position {
        let board = &sc.board;
        let mut legal = Vec::new();
        self.legal(sc, &mut legal);
        let winners = if let Phase::Over { winners, .. } = self.phase { winners } else { Default::default() };
        let has_pirate = sc.rules.ships && sc.rules.has_robber();
        Position {
            turn: self.turn.active,
            lead: matches!(self.turn.role, Role::Partner | Role::Builder).then_some(self.turn.lead),
            order: (self.order != sc.seats).then(|| self.order.to_vec()),
            rolled: self.turn.produced,
            robber: self.robber.map(|hex| board[hex].at),
            pirate: has_pirate.then(|| PiratePlace(self.pirate.map(|hex| board[hex].at))),
            longest_road: self.longest_road,
            largest_army: self.largest_army,
            harbourmaster: self.harbourmaster,
            players: self.order.iter().map(|&seat| (seat, self.player_position(sc, seat))).collect(),
            neutral: self.neutral_settlements().iter().map(|corner| board[corner].at).collect(),
            row: (sc.rules.development == Development::OpenRow)
                .then(|| self.row.into_iter().flatten().collect()),
            spent: self.spent_cards(sc),
            numbers: Some(
                board.hexes().filter_map(|hex| Some((board[hex].at, Some(self.number(hex)?)))).collect(),
            ),
            bag: Some(chits_of(self.bag).collect()),
            realm: sc.rules.has_knights().then(|| self.realm_position()),
            fog: (!sc.chart.fog.is_empty()).then(|| self.fog_position(sc)),
            winner: self.order.iter().copied().find(|&seat| winners.contains(seat)),
            legal: legal.into_iter().map(|mv| mv.write(board)).collect(),
        }
    }

    fn fog_position(&self, sc: &Scenario) -> FogPosition {
        let found = |hex: HexId| HexDraft {
            at: sc.board[hex].at,
            terrain: self.terrain(hex),
            number: self.number(hex),
            outer: false,
        };
        FogPosition {
            hexes: self.fog.iter().map(|hex| sc.board[hex].at).collect(),
            found: (sc.chart.fog - self.fog).iter().map(found).collect(),
            numbers: Some(chits_of(self.stacks.numbers).collect()),
        }
    }

    fn player_position(&self, sc: &Scenario, seat: Seat) -> PlayerPosition {
        let (board, player) = (&sc.board, &self.players[seat]);
        let corners = |set: CornerSet| set.iter().map(|corner| board[corner].at).collect();
        let sides = |piece: Piece| self.routes_of(seat, piece).iter().map(|side| board[side].at).collect();
        PlayerPosition {
            settlements: corners(player.buildings - self.cities),
            cities: corners(player.buildings & self.cities),
            roads: sides(Piece::Road),
            ships: sides(Piece::Ship),
            hand: sc.rules.kinds().iter().map(|&resource| (resource, player.hand[resource])).collect(),
            cards: player
                .cards
                .iter()
                .flat_map(|(card, &count)| std::iter::repeat_n(card, count.into()))
                .collect(),
            knights: player.knights,
            house: sc.rules.has_knights().then(|| self.house_position(board, seat)),
            home: (!sc.chart.regions.is_empty()).then(|| player.home.iter().collect()),
            island_points: (sc.rules.island_bonus > 0).then_some(player.island_points),
            points: self.points(seat).into(),
            road_length: player.route_length.into(),
            progress: (sc.rules.production == Production::Steady).then_some(player.progress),
            number_cards: (sc.rules.production == Production::Cards)
                .then(|| (!player.number_cards_down).iter().collect()),
        }
    }
}
