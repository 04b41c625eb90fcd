//! Everything that changes during a game, flat and `Copy`.

use enumset::EnumSet;

use super::knights::Realm;
use super::nibbles::Nibbles;
use super::shares::Sharers;
use super::{Phase, Role};
use crate::board::{CornerSet, Ground, Harbour, HexId, HexSet, SideSet, Terrain};
use crate::cards::{ByCard, DevCard, Hand, NumberCards};
use crate::piece::{ByPiece, Piece};
use crate::rules::{Bag, Regions, Scenario, Stacks};
use crate::seat::{BySeat, Order, Seat, Seats};

/// The length of the open row (N17).
pub(super) const ROW_LENGTH: usize = 5;

/// A game's whole state, secrets included. It is read through a [`View`](super::View).
///
/// Every method takes the [`Scenario`] that the state was made with. The order of the deck is not here: a draw is
/// dealt from what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct State {
    pub(super) phase: Phase,
    pub(super) turn: Turn,
    pub(super) order: Order,
    pub(super) players: BySeat<Player>,
    pub(super) bank: Hand,
    pub(super) deck: ByCard<u8>,
    pub(super) row: [Option<DevCard>; ROW_LENGTH],
    /// One bit for each card that has left the dice deck.
    pub(super) dice_drawn: u64,
    /// Corners with a building, a sitting-out colour's included (F8).
    pub(super) occupied: CornerSet,
    /// Corners that the distance rule bars.
    pub(super) crowded: CornerSet,
    pub(super) cities: CornerSet,
    #[serde(with = "serde_big_array::BigArray")]
    pub(super) sharers: [Sharers; HexId::LIMIT],
    /// Sides with a road or a ship.
    pub(super) laid: SideSet,
    pub(super) ships: SideSet,
    /// Each hex's chit, or 0.
    pub(super) numbers: Nibbles<{ HexId::LIMIT / 16 }>,
    pub(super) bag: Bag,
    /// Each hex's place in [`Terrain::ALL`]. Under fog it is sea.
    pub(super) terrain: Nibbles<{ HexId::LIMIT / 16 }>,
    /// Fog is in neither its land nor its sea.
    pub(super) ground: Ground,
    pub(super) fog: HexSet,
    pub(super) stacks: Stacks,
    pub(super) robber: Option<HexId>,
    /// `None` is the frame.
    pub(super) pirate: Option<HexId>,
    pub(super) longest_road: Option<Seat>,
    pub(super) largest_army: Option<Seat>,
    pub(super) harbourmaster: Option<Seat>,
    /// Turns begun since anyone beat their best score (B57).
    pub(super) quiet_turns: u16,
    pub(super) realm: Realm,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Player {
    pub buildings: CornerSet,
    /// Roads and ships.
    pub routes: SideSet,
    pub on_board: ByPiece<u8>,
    pub harbours: EnumSet<Harbour>,
    pub hand: Hand,
    pub cards: ByCard<u8>,
    pub knights: u8,
    pub route_length: u8,
    pub best_score: u8,
    /// The points that Cities & Knights adds.
    pub bonus: u8,
    /// The regions where it has a building, and those of them where it started (V8).
    pub regions: Regions,
    pub home: Regions,
    pub island_points: u8,
    pub progress: super::steady::Counters,
    pub number_cards_down: NumberCards,
    /// The auction's position, from 1.
    pub position: u8,
}

/// What is forgotten when the active seat changes (F14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Turn {
    pub active: Seat,
    pub lead: Seat,
    pub role: Role,
    pub produced: bool,
    pub card_played: bool,
    pub sailed: bool,
    /// Whether anything was traded, built or bought (N16).
    pub spent: bool,
    pub new_cards: ByCard<u8>,
    pub new_ships: SideSet,
}

impl Turn {
    pub(super) fn new(active: Seat, lead: Seat, role: Role) -> Self {
        Self {
            active,
            lead,
            role,
            produced: matches!(role, Role::Partner | Role::Builder),
            card_played: false,
            sailed: false,
            spent: false,
            new_cards: ByCard::default(),
            new_ships: SideSet::default(),
        }
    }
}

impl State {
    /// The board as it comes out of the box.
    pub(super) fn empty(sc: &Scenario) -> Self {
        let (mut numbers, mut terrain) = (Nibbles::ZEROS, Nibbles::ZEROS);
        for hex in sc.board.hexes() {
            numbers.set(hex.index(), sc.board[hex].number.unwrap_or(0));
            terrain.set(hex.index(), sc.board[hex].terrain as u8);
        }
        let has_figures = sc.rules.has_robber() && !sc.rules.has_knights();
        Self {
            phase: Phase::Turn,
            turn: Turn::new(sc.seats[0], sc.seats[0], Role::Opening),
            order: sc.seats,
            players: BySeat::default(),
            bank: sc.rules.full_bank(),
            deck: sc.rules.full_deck(),
            row: [None; ROW_LENGTH],
            dice_drawn: 0,
            occupied: CornerSet::default(),
            crowded: CornerSet::default(),
            cities: CornerSet::default(),
            sharers: [Sharers::default(); HexId::LIMIT],
            laid: SideSet::default(),
            ships: SideSet::default(),
            numbers,
            bag: sc.rules.bag,
            terrain,
            ground: Ground { sea: sc.board.ground.sea - sc.chart.fog, ..sc.board.ground },
            fog: sc.chart.fog,
            stacks: sc.chart.stacks,
            robber: sc.chart.robber.filter(|_| has_figures),
            pirate: sc.chart.pirate.filter(|_| has_figures),
            longest_road: None,
            largest_army: None,
            harbourmaster: None,
            quiet_turns: 0,
            realm: Realm::new(&sc.rules),
        }
    }

    pub(super) fn number(&self, hex: HexId) -> Option<u8> {
        Some(self.numbers.get(hex.index())).filter(|&number| number > 0)
    }

    #[inline]
    pub(super) fn terrain(&self, hex: HexId) -> Terrain {
        Terrain::ALL[usize::from(self.terrain.get(hex.index()) & 7)]
    }

    pub(super) fn in_stock(&self, sc: &Scenario, seat: Seat, piece: Piece) -> u8 {
        sc.rules.supply(piece).saturating_sub(self.players[seat].on_board[piece])
    }

    pub(super) fn pay_bank(&mut self, seat: Seat, cards: Hand) {
        self.players[seat].hand = self.players[seat].hand.minus(cards);
        self.bank = self.bank.plus(cards);
    }

    pub(super) fn take_from_bank(&mut self, seat: Seat, cards: Hand) {
        self.bank = self.bank.minus(cards);
        self.players[seat].hand = self.players[seat].hand.plus(cards);
    }

    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.players[from].hand = self.players[from].hand.minus(cards);
        self.players[to].hand = self.players[to].hand.plus(cards);
    }

    /// The seats of which `holds` is true. It asks every colour, seated or not, and so needs no branch.
    pub(super) fn seats_where(&self, holds: impl Fn(&Player) -> bool) -> Seats {
        let bit = |bits: u8, player: &Player| 2 * bits + u8::from(holds(player));
        Seats::from_u8_truncated(self.players.as_array().iter().rev().fold(0, bit))
    }
}
