//! The science cards (CK44, CK47, CC16, G34).

use super::{News, Play, Progress, Step};
use crate::board::{CornerId, HexId, Terrain};
use crate::cards::{Hand, Resource};
use crate::event::{Event, Events, Source};
use crate::piece::{Piece, Placed};
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Production, Rules, Scenario};

/// What a city costs with Medicine (CK44f).
pub const MEDICINE_COST: Hand = Hand::new([0, 0, 0, 1, 2]);

/// What the Alchemist can name besides the red die.
fn second_choices(sc: &Scenario) -> std::ops::RangeInclusive<u8> {
    if sc.rules.production == Production::Cards { 2..=7 } else { 1..=6 }
}

/// The number that an Alchemist's choice produces, or `None` for a 7 that wakes the robber (CK44a, CC16).
pub fn alchemy(rules: &Rules, red: u8, other: u8) -> Option<u8> {
    if rules.production == Production::Cards {
        Some(other)
    } else {
        Some(red.saturating_add(other)).filter(|&total| total != 7)
    }
}

impl Progress {
    /// The terrain that it harvests, if it is Irrigation or Mining.
    pub fn harvests(self) -> Option<Terrain> {
        match self {
            Self::Irrigation => Some(Terrain::Fields),
            Self::Mining => Some(Terrain::Mountains),
            _ => None,
        }
    }
}

impl State {
    fn check_swap(&self, sc: &Scenario, hexes: [HexId; 2]) -> Allowed {
        let [Some(one), Some(other)] = hexes.map(|hex| self.number(hex)) else {
            return Err(Refusal::NoToken);
        };
        require(one != other, Refusal::EqualTokens)?;
        if sc.rules.production != Production::Cards {
            return require(
                ![one, other].iter().any(|number| matches!(number, 2 | 6 | 8 | 12)),
                Refusal::FixedToken,
            );
        }
        let afterwards = |hex: HexId| match hexes.iter().position(|&swapped| swapped == hex) {
            Some(place) => Some([other, one][place]),
            None => self.number(hex),
        };
        let is_alike = |corner: CornerId| match sc.board[corner].hexes[..] {
            [a, b, c] => afterwards(a) == afterwards(b) && afterwards(b) == afterwards(c),
            _ => false,
        };
        let corners = sc.board[hexes[0]].corners | sc.board[hexes[1]].corners;
        require(!corners.iter().any(is_alike), Refusal::SwapThreeAlike)
    }

    fn check_medicine(&self, sc: &Scenario, at: CornerId) -> Allowed {
        let seat = self.turn.active;
        self.check_upgrade(seat, at)?;
        require(self.in_stock(sc, seat, Piece::City) > 0, Refusal::NoPieceLeft(Piece::City))?;
        self.check_price(seat, MEDICINE_COST, Refusal::MedicineCost)
    }

    pub(super) fn check_science(&self, sc: &Scenario, play: Play) -> Allowed {
        let seat = self.turn.active;
        match play {
            Play::Alchemist { red, other } => {
                require((1..=6).contains(&red) && second_choices(sc).contains(&other), Refusal::NoSuchRoll)
            }
            Play::Crane { track, city } => self.check_improve(&sc.rules, seat, track, city, true),
            Play::Engineer(at) => self.check_wall(seat, at),
            Play::Inventor(one, other) => self.check_swap(sc, [one, other]),
            Play::Medicine(at) => self.check_medicine(sc, at),
            Play::Roads => require(self.can_place_route(sc), Refusal::NoFreeRoute),
            Play::Smith(at) => self.check_promotable(seat, at),
            _ => Ok(()),
        }
    }

    pub(super) fn list_science(&self, sc: &Scenario, card: Progress, offer: &mut dyn FnMut(Play)) {
        let seat = self.turn.active;
        match card {
            Progress::Alchemist => {
                for red in 1..=6 {
                    second_choices(sc).for_each(|other| offer(Play::Alchemist { red, other }));
                }
            }
            Progress::Crane => {
                self.list_levels(&sc.rules, seat, true, &mut |track, city| offer(Play::Crane { track, city }))
            }
            Progress::Engineer => self.wall_places(seat).iter().map(Play::Engineer).for_each(offer),
            Progress::Inventor => {
                for one in self.ground.land.iter() {
                    let others = self.ground.land.iter().filter(|&other| other > one);
                    for other in others.filter(|&other| self.check_swap(sc, [one, other]).is_ok()) {
                        offer(Play::Inventor(one, other));
                    }
                }
            }
            Progress::Irrigation => offer(Play::Irrigation),
            Progress::Medicine => (self.upgradable(seat).iter())
                .filter(|&at| self.check_medicine(sc, at).is_ok())
                .map(Play::Medicine)
                .for_each(offer),
            Progress::Mining => offer(Play::Mining),
            Progress::Roads if self.can_place_route(sc) => offer(Play::Roads),
            Progress::Smith => self.promotable(seat).iter().map(Play::Smith).for_each(offer),
            _ => {}
        }
    }

    /// What Irrigation or Mining would pay the active seat.
    pub(super) fn bounty(&self, terrain: Terrain) -> Hand {
        let is_worked = |&hex: &HexId| {
            self.terrain(hex) == terrain && self.sharers[hex.index()].seats().contains(self.turn.active)
        };
        let resource = terrain.resource().unwrap_or(Resource::Wheat);
        let due = 2 * self.ground.land.iter().filter(is_worked).count();
        Hand::of(due.min(self.bank[resource].into()) as u8, resource)
    }

    pub(super) fn play_science(&mut self, sc: &Scenario, play: Play, events: &mut impl Events) {
        let seat = self.turn.active;
        match play {
            Play::Alchemist { red, other } => self.await_event(alchemy(&sc.rules, red, other), Some(red)),
            Play::Crane { track, city } => self.improve(track, city, true, events),
            Play::Engineer(at) => self.wall(seat, at, events),
            Play::Inventor(one, other) => {
                let [first, second] = [one, other].map(|hex| self.numbers.get(hex.index()));
                self.numbers.set(one.index(), second);
                self.numbers.set(other.index(), first);
                events.emit(News::Swapped([one, other]).into());
            }
            Play::Irrigation | Play::Mining => {
                let cards = play.card().harvests().map(|terrain| self.bounty(terrain)).unwrap_or_default();
                self.take_from_bank(seat, cards);
                events.emit(Event::Received { seat, cards, source: Source::Progress });
            }
            Play::Medicine(at) => {
                self.pay_for(seat, MEDICINE_COST, events);
                self.put(&sc.board, seat, Placed::City(at));
                events.emit(News::Upgraded { seat, at }.into());
                self.score_building(sc, seat, at, events);
            }
            Play::Roads => self.phase = Phase::FreeRoute { last: false },
            Play::Smith(at) => {
                self.promote(seat, at, events);
                if !self.promotable(seat).is_empty() {
                    self.phase = Phase::Knights(Step::Smith);
                }
            }
            _ => {}
        }
    }
}
