//! The plain deal, before any search.

use skerry_engine::{Layout, Stream};

use super::{Shuffler, Unmet};

/// Shuffles the items at `places` among themselves.
fn shuffle_at(places: &[usize], stream: &mut Stream, mut swap: impl FnMut(usize, usize)) {
    for last in (1..places.len()).rev() {
        swap(places[last], places[stream.below(last + 1)]);
    }
}

/// Whether a token belongs to the other set: the ordinary one, or Clay Crucible's.
pub(super) fn is_dead(number: u8, cards: bool) -> bool {
    if cards { number > 7 } else { number == 7 }
}

pub(super) fn box_tokens(count: usize, cards: bool) -> Vec<u8> {
    let set = if cards { &[2, 3, 4, 5, 6, 7] } else { Layout::tokens(count > 18) };
    set.iter().copied().cycle().take(count).collect()
}

impl Shuffler {
    pub(super) fn deal(&mut self) {
        if self.parts.numbers {
            self.replace_dead_tokens();
        }
        if self.parts.terrain {
            for island in 0..2 {
                if self.deserts_move {
                    shuffle_at(&self.free[island], &mut self.stream, |a, b| self.tiles.swap_hexes(a, b));
                } else {
                    shuffle_at(&self.producing(island), &mut self.stream, |a, b| {
                        self.tiles.terrain.swap(a, b)
                    });
                }
            }
        }
        if self.parts.numbers {
            self.deal_numbers();
        }
        if self.parts.harbours {
            shuffle_at(&self.free_harbours, &mut self.stream, |a, b| self.tiles.trades.swap(a, b));
        }
    }

    pub(super) fn deal_numbers(&mut self) {
        for island in 0..2 {
            shuffle_at(&self.producing(island), &mut self.stream, |a, b| self.tiles.numbers.swap(a, b));
        }
    }

    fn producing(&self, island: usize) -> Vec<usize> {
        self.free[island].iter().copied().filter(|&hex| !self.tiles.is_desert(hex)).collect()
    }

    /// After a change between dice and number cards, takes the other set of tokens from the box.
    fn replace_dead_tokens(&mut self) {
        let (cards, mut free) = (self.grid.cards, self.producing(0));
        free.extend(self.producing(1).into_iter().filter(|_| self.is_all_numbered));
        if !free.iter().any(|&hex| is_dead(self.tiles.numbers[hex], cards)) {
            return;
        }
        let is_numbered =
            |&hex: &usize| (self.grid.is_main[hex] || self.is_all_numbered) && !self.tiles.is_desert(hex);
        let all: Vec<usize> = (0..self.grid.places.len()).filter(is_numbered).collect();
        let mut tokens = box_tokens(all.len(), cards);
        for &locked in all.iter().filter(|hex| !free.contains(hex)) {
            if let Some(used) = tokens.iter().position(|&token| token == self.tiles.numbers[locked]) {
                tokens.remove(used);
            }
        }
        free.into_iter().zip(tokens).for_each(|(hex, token)| self.tiles.numbers[hex] = token);
    }

    /// Moves the main island's deserts to its middle, and says whether any moved.
    pub(super) fn centre_deserts(&mut self) -> Result<bool, Unmet> {
        let (grid, tiles, free) = (&self.grid, &mut self.tiles, &self.free[0]);
        let distance = |hex: usize| grid.offsets[hex].iter().map(|&axis| i64::from(axis).pow(2)).sum::<i64>();
        let deserts: Vec<usize> = grid.main.iter().copied().filter(|&hex| tiles.is_desert(hex)).collect();
        let is_middle = |hex: usize| {
            grid.main.iter().filter(|&&other| distance(other) < distance(hex)).count() < deserts.len()
        };
        let middle: Vec<usize> = grid.main.iter().copied().filter(|&hex| is_middle(hex)).collect();
        let mut moved = false;
        for &desert in deserts.iter().filter(|desert| !middle.contains(desert)) {
            let room = middle.iter().copied().filter(|&hex| free.contains(&hex) && !tiles.is_desert(hex));
            let to = room.min_by_key(|&hex| distance(hex)).filter(|_| free.contains(&desert));
            tiles.swap_hexes(desert, to.ok_or(Unmet::DesertMiddle)?);
            moved = true;
        }
        Ok(moved)
    }
}
