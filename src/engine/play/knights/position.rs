//! The part of a position that Cities & Knights adds.

use serde::{Deserialize, Serialize};

use super::barbarians::MOST_DEFENDER_POINTS;
use super::cards::each_card;
use super::{ATTACK_AT, Knight, METROPOLIS_LEVEL, MOST_HELD, Progress, Strength, TOP_LEVEL, Track};
use crate::board::{Board, Corner, CornerId, CornerSet, Hex, Terrain};
use crate::piece::Piece;
use crate::play::{StartFault, State};
use crate::record::Pairs;
use crate::refusal::Refusal;
use crate::rules::Scenario;
use crate::seat::Seat;

/// The `realm` of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RealmPosition {
    /// The steps that the barbarians' ship has made.
    pub ship: u8,
    /// Whether the first attack is over. In a `start`, a robber on the board says so too.
    pub attacked: bool,
    /// The cards that have gone under their decks, in each deck the earliest first.
    pub under: Vec<Progress>,
}

/// The `house` of a seat in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HousePosition {
    /// Its knights.
    pub knights: Vec<KnightPosition>,
    /// Its cities with a wall.
    pub walls: Vec<Corner>,
    /// Those of its settlements that are ruins (CK34).
    pub ruins: Vec<Corner>,
    /// Its level in each track.
    pub levels: Pairs<Track, u8>,
    /// The cities that carry its metropolises.
    pub metropolises: Pairs<Track, Corner>,
    /// Its progress cards, the face-up points among them.
    pub cards: Vec<Progress>,
    /// Its Defender points.
    pub defender: u8,
    /// The merchant's hex, if it controls the merchant.
    pub merchant: Option<Hex>,
}

/// A knight in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct KnightPosition {
    /// Its corner.
    pub at: Corner,
    /// Its rank.
    pub strength: Strength,
    /// Whether it is active.
    #[serde(default)]
    pub active: bool,
}

type Loaded = Result<(), StartFault>;

fn ensure(holds: bool, what: &'static str) -> Loaded {
    if holds { Ok(()) } else { Err(StartFault::Realm(what)) }
}

fn corner(board: &Board, at: Corner) -> Result<CornerId, StartFault> {
    board.corner(at).ok_or(StartFault::NoCorner(at))
}

impl State {
    pub(in crate::play) fn realm_position(&self) -> RealmPosition {
        let under = self.realm.decks.under.values().flatten().flatten().copied().collect();
        RealmPosition { ship: self.realm.ship, attacked: !self.realm.is_peaceful, under }
    }

    pub(in crate::play) fn house_position(&self, board: &Board, seat: Seat) -> HousePosition {
        let (realm, house) = (&self.realm, self.house(seat));
        let own =
            |set: CornerSet| (set & self.players[seat].buildings).iter().map(|at| board[at].at).collect();
        let knight =
            |Knight { at, strength, active, .. }| KnightPosition { at: board[at].at, strength, active };
        let metropolis = |track: Track| Some((track, board[realm.metropolises[track]?].at));
        HousePosition {
            knights: house.army.iter().map(knight).collect(),
            walls: own(realm.walls),
            ruins: own(realm.ruins),
            levels: house.levels.into_iter().collect(),
            metropolises: self.metropolises_of(seat).filter_map(metropolis).collect(),
            cards: each_card(house.cards).collect(),
            defender: house.defender_points,
            merchant: realm.merchant.filter(|&(holder, _)| holder == seat).map(|(_, hex)| board[hex].at),
        }
    }

    fn take_from_deck(&mut self, card: Progress) -> Loaded {
        let left = &mut self.realm.decks.shuffled[card];
        *left = left.checked_sub(1).ok_or(StartFault::TooManyProgress(card))?;
        Ok(())
    }

    /// Loads a seat's part, once every building stands.
    pub(in crate::play) fn load_house(&mut self, sc: &Scenario, seat: Seat, house: &HousePosition) -> Loaded {
        let board = &sc.board;
        let fails = |at: Corner| move |why: Refusal| StartFault::BadCorner(at, why);
        for &KnightPosition { at, strength, active } in &house.knights {
            let place = corner(board, at)?;
            self.check_vacant(place).and(self.check_stock(seat, strength)).map_err(fails(at))?;
            self.post(board, seat, Knight::new(place, strength, active));
        }
        for &at in &house.walls {
            self.check_wall(seat, corner(board, at)?).map_err(fails(at))?;
            self.wall(seat, corner(board, at)?, &mut ());
        }
        self.load_ruins(sc, seat, &house.ruins)?;
        for &(track, level) in house.levels.iter() {
            ensure(level <= TOP_LEVEL, "a track has five levels (rule CK15)")?;
            self.realm.houses[seat].levels[track] = level;
        }
        for &(track, at) in house.metropolises.iter() {
            let city = corner(board, at)?;
            let is_free = self.realm.metropolises[track].is_none() && self.plain_cities(seat).contains(city);
            ensure(is_free, "each track has one metropolis, on a city of its own (rule CK20)")?;
            self.realm.metropolises[track] = Some(city);
        }
        for &card in &house.cards {
            self.take_from_deck(card)?;
            self.realm.houses[seat].cards[card] += 1;
        }
        let spare = usize::from(seat == self.turn.active && self.turn.produced);
        let is_within = each_card(self.held(seat)).count() <= usize::from(MOST_HELD) + spare;
        ensure(is_within, "a seat holds too many progress cards (rule CK41)")?;
        ensure(house.defender <= MOST_DEFENDER_POINTS, "a seat has too many Defender points")?;
        self.realm.houses[seat].defender_points = house.defender;
        let Some(at) = house.merchant else { return Ok(()) };
        let hex =
            board.hex(at).filter(|&hex| self.ground.land.contains(hex) && self.terrain(hex) != Terrain::Gold);
        ensure(
            hex.is_some() && self.realm.merchant.is_none(),
            "there is one merchant, on land but not on gold (rule CK49)",
        )?;
        self.realm.merchant = hex.map(|hex| (seat, hex));
        Ok(())
    }

    fn load_ruins(&mut self, sc: &Scenario, seat: Seat, ruins: &[Corner]) -> Loaded {
        for &at in ruins {
            self.realm.ruins.insert(corner(&sc.board, at)?);
        }
        let (pieces, count) = (self.players[seat].on_board, ruins.len());
        let fits = (self.realm.ruins & (self.players[seat].buildings - self.cities)).len() == count
            && usize::from(pieces[Piece::Settlement])
                == usize::from(sc.rules.supply(Piece::Settlement)) + count
            && usize::from(pieces[Piece::City]) + count <= sc.rules.supply(Piece::City).into();
        ensure(
            count == 0 || fits,
            "a ruin is a city's piece that stands in for a sixth or later settlement (rule CK34)",
        )
    }

    /// Loads what is shared, once every seat's part is in.
    pub(in crate::play) fn load_realm(&mut self, sc: &Scenario, realm: &RealmPosition) -> Loaded {
        ensure(realm.ship < ATTACK_AT, "the barbarians' ship is on a step from 0 to 6 (rule CK31)")?;
        self.realm.ship = realm.ship;
        self.realm.is_peaceful = !realm.attacked && self.robber.is_none() && self.pirate.is_none();
        if !self.realm.is_peaceful {
            self.robber = self.robber.or(sc.chart.robber);
        }
        for &card in &realm.under {
            ensure(!card.is_point(), "a point never goes back to its deck (rule CK42)")?;
            self.take_from_deck(card)?;
            self.realm.decks.put_under(card);
        }
        for track in Track::ALL {
            let best = self.realm.houses.values().map(|house| house.levels[track]).max();
            let holders = self.metropolis_holder(track).map(|holder| self.house(holder).levels[track]);
            let is_right = holders == best.filter(|&level| level >= METROPOLIS_LEVEL);
            ensure(
                is_right,
                "a metropolis is with a seat on its track's highest level, once that is 4 (rule CK20)",
            )?;
        }
        self.recount_bonuses();
        Ok(())
    }
}
