//! Fog, and what is found under it (V24 to V30, V37).

use super::{Phase, State, Then};
use crate::board::{HexId, SideId, Terrain};
use crate::cards::Hand;
use crate::event::{Event, Events, Source};
use crate::moves::Outcome;
use crate::random::Stream;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Production, Scenario, Stacks, chits_of};
use crate::seat::BySeat;

impl State {
    /// Goes on from a road or a ship that has just been put on `side`, by way of whatever it has reached.
    #[inline]
    pub(super) fn arrive(&mut self, sc: &Scenario, side: SideId, then: Then, events: &mut impl Events) {
        match if self.fog.is_empty() { None } else { self.fog_reached(sc, side) } {
            Some(hex) => self.phase = Phase::Fog { hex, then },
            None => self.number_shore(sc, side, then, events),
        }
    }

    /// The fog at either end of a side. A side that can be built on has one such hex at most (V30).
    #[inline(never)]
    pub(super) fn fog_reached(&self, sc: &Scenario, side: SideId) -> Option<HexId> {
        let around = sc.board[side].ends.iter().flat_map(|&end| &sc.board[end].hexes);
        around.copied().find(|&hex| self.fog.contains(hex))
    }

    pub(super) fn check_explore(&self, hex: HexId) -> Allowed {
        require(matches!(self.phase, Phase::Fog { hex: due, .. } if due == hex), Refusal::FogNotReached)
    }

    /// What a hex can be drawn from. Clay Crucible leaves out a third equal number at a corner, if it can (V37).
    #[inline(never)]
    pub(super) fn stacks_for(&self, sc: &Scenario, hex: HexId) -> Stacks {
        let mut fitting = self.stacks;
        for corner in sc.board[hex].corners.iter().filter(|_| sc.rules.production == Production::Cards) {
            let mut numbers = sc.board[corner].hexes.iter().filter_map(|&other| self.number(other));
            if let Some(number) = numbers.next().filter(|&number| numbers.next() == Some(number)) {
                fitting.numbers[usize::from(number)] = 0;
            }
        }
        if chits_of(fitting.numbers).next().is_some() { fitting } else { self.stacks }
    }

    /// Lays a tile from the stack in place of the fog.
    pub(super) fn lift_fog(&mut self, sc: &Scenario, hex: HexId, terrain: Terrain) {
        self.fog.remove(hex);
        self.stacks.terrain[terrain as usize] -= 1;
        self.terrain.set(hex.index(), terrain as u8);
        if terrain == Terrain::Sea {
            self.ground.sea.insert(hex);
        } else {
            self.ground.raise(&sc.board, hex);
        }
    }

    #[inline(never)]
    pub(super) fn explore(
        &mut self,
        sc: &Scenario,
        terrain: Terrain,
        number: Option<u8>,
        events: &mut impl Events,
    ) {
        let (Phase::Fog { hex, then }, seat) = (self.phase, self.turn.active) else { return };
        self.lift_fog(sc, hex, terrain);
        if let Some(number) = number {
            self.stacks.numbers[usize::from(number)] -= 1;
            self.numbers.set(hex.index(), number);
        }
        events.emit(Event::Found { seat, hex, terrain, number });
        // V27, V28
        match terrain.resource() {
            Some(resource) if self.bank[resource] == 0 => events.emit(Event::Shortage(resource)),
            Some(resource) => {
                let cards = Hand::of(1, resource);
                self.take_from_bank(seat, cards);
                events.emit(Event::Received { seat, cards, source: Source::Fog });
            }
            None => {}
        }
        let mut gold = BySeat::default();
        gold[seat] = u8::from(terrain == Terrain::Gold);
        self.offer_gold(sc, gold, then, events);
    }
}

impl Stacks {
    pub(super) fn admit(self, terrain: Terrain, number: Option<u8>) -> Allowed {
        let is_there = |number: u8| chits_of(self.numbers).any(|left| left == number);
        let has_number = if terrain.produces() { number.is_some_and(is_there) } else { number.is_none() };
        require(self.terrain[terrain as usize] > 0 && has_number, Refusal::ImpossibleFind)
    }

    pub(super) fn deal(self, stream: &mut Stream) -> Option<Outcome> {
        let terrain = self.tiles().nth(stream.below(self.tiles().count()))?;
        let number = chits_of(self.numbers).nth(stream.below(chits_of(self.numbers).count()));
        Some(Outcome::Found(terrain, number.filter(|_| terrain.produces())))
    }
}
