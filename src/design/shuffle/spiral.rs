//! Spiral numbers. The tip and the deserts decide them all, so every choice can be tried.

use skerry_engine::board::Hex;
use skerry_engine::{Layout, spirals};

use super::{NumberRules, Shuffler, Unmet};
use crate::grid::Tiles;

/// How many good spirals are handed on to the search for terrain and balance.
const KEPT: usize = 7;

impl Shuffler {
    /// Some boards whose spiral meets the whole ladder, those with the deserts unmoved first.
    pub(super) fn spirals(&mut self, ladder: &[(Unmet, NumberRules)]) -> Result<Vec<Tiles>, Unmet> {
        let (mut paths, tokens) = self.paths().zip(self.tokens()).ok_or(Unmet::Spiral)?;
        let deserts: Vec<usize> =
            self.free[0].iter().copied().filter(|&hex| self.tiles.is_desert(hex)).collect();
        let (mut found, mut highest) = (Vec::new(), 0);
        for places in self.desert_places(&deserts) {
            let mut tiles = self.tiles.clone();
            let leaving = deserts.iter().filter(|hex| !places.contains(hex));
            for (&from, &to) in leaving.zip(places.iter().filter(|hex| !deserts.contains(hex))) {
                tiles.swap_hexes(from, to);
            }
            self.stream.shuffle(&mut paths);
            for path in &paths {
                let producing = path.iter().filter(|hex| !places.contains(hex));
                producing.zip(&tokens).for_each(|(&hex, &token)| tiles.numbers[hex] = token);
                let met = ladder.iter().take_while(|(_, rules)| rules.hold(&self.grid, &tiles)).count();
                highest = highest.max(met);
                if met == ladder.len() {
                    found.push(tiles.clone());
                }
                if found.len() == KEPT {
                    return Ok(found);
                }
            }
        }
        ladder.get(highest).map_or(Ok(found), |&(unmet, _)| Err(unmet))
    }

    /// The spirals that cover the main island, without its locked hexes.
    fn paths(&self) -> Option<Vec<Vec<usize>>> {
        let island: Vec<Hex> = self.grid.main.iter().map(|&hex| self.grid.places[hex]).collect();
        if !matches!(island.len(), 19 | 30) {
            return None;
        }
        let free = |at: &Hex| self.free[0].iter().copied().find(|&hex| self.grid.places[hex] == *at);
        let whole = spirals(&island).into_iter().filter(|path| path.len() == island.len());
        let paths: Vec<Vec<usize>> = whole.map(|path| path.iter().filter_map(free).collect()).collect();
        (!paths.is_empty()).then_some(paths)
    }

    /// The unlocked tokens in letter order, if the island has just those of the box.
    fn tokens(&self) -> Option<Vec<u8>> {
        let mut unseen = Layout::tokens(self.grid.main.len() > 19).to_vec();
        let mut unlocked = unseen.clone();
        let take = |tokens: &mut Vec<u8>, number: u8| {
            tokens.iter().position(|&token| token == number).map(|place| tokens.remove(place))
        };
        for &hex in self.grid.main.iter().filter(|&&hex| !self.tiles.is_desert(hex)) {
            take(&mut unseen, self.tiles.numbers[hex])?;
            if !self.free[0].contains(&hex) {
                take(&mut unlocked, self.tiles.numbers[hex]);
            }
        }
        unseen.is_empty().then_some(unlocked)
    }

    /// Where the one or two unlocked deserts could lie: where they are, then everywhere in a random order.
    fn desert_places(&mut self, deserts: &[usize]) -> Vec<Vec<usize>> {
        let free = &self.free[0];
        let mut all = Vec::new();
        for (place, &one) in free.iter().enumerate().filter(|_| self.deserts_move) {
            match deserts.len() {
                1 => all.push(vec![one]),
                2 => all.extend(free[place + 1..].iter().map(|&other| vec![one, other])),
                _ => {}
            }
        }
        all.retain(|places| places != deserts);
        self.stream.shuffle(&mut all);
        all.insert(0, deserts.to_vec());
        all
    }
}
