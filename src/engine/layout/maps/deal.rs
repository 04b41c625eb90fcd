//! Dealing a scenario's terrain, numbers and harbours. A seed depends on every draw here, so none may change.

use super::sheet::{Sheet, Trades};
use crate::board::{HarbourDraft, Hex, HexDraft, Side, Terrain, is_red};
use crate::layout::frames::{Frame, pool};
use crate::layout::{NewGame, Numbering, Part, numbers};
use crate::random::{Seed, Stream};
use crate::rules::{Map, Production};

const MAIN: &str = "#";
const LETTERED: &str = "ABCDEF";
const FREE: &str = "o";
const FEWEST_ISLANDS: usize = 3;

/// Whether a hex may take a number, beside the numbers around it.
type Fits<'a> = &'a dyn Fn(Terrain, u8, [Option<u8>; 6]) -> bool;

pub(super) struct Deal {
    map: Map,
    pub sheet: &'static Sheet,
    seed: Seed,
    pub is_printed: bool,
    /// In reading order.
    pub hexes: Vec<HexDraft>,
}

impl Deal {
    /// The map as it is printed, with sea wherever nothing is.
    pub(super) fn new(map: Map, sheet: &'static Sheet, seed: Seed, is_printed: bool) -> Self {
        let mut printed = sheet.printed.iter().copied();
        let hex = |(at, symbol): (Hex, char)| {
            let has_tile = matches!(symbol, 'A'..='F' | ':') || (symbol == '#' && !sheet.deals_main);
            let (terrain, number) = has_tile.then(|| printed.next()).flatten().unwrap_or((Terrain::Sea, 0));
            HexDraft { at, terrain, number: terrain.produces().then_some(number), outer: false }
        };
        Self { map, sheet, seed, is_printed, hexes: sheet.symbols().into_iter().map(hex).collect() }
    }

    pub(super) fn land(&self) -> impl Iterator<Item = Hex> {
        self.hexes.iter().filter(|hex| hex.terrain != Terrain::Sea).map(|hex| hex.at)
    }

    pub(super) fn loose_terrain(&self) -> Vec<Terrain> {
        pool(&self.sheet.loose_terrain)
    }

    fn place(&self, at: Hex) -> Option<usize> {
        self.hexes.binary_search_by_key(&at, |hex| hex.at).ok()
    }

    fn places(&self, symbols: &str) -> Vec<usize> {
        self.sheet.hexes(symbols).into_iter().filter_map(|at| self.place(at)).collect()
    }

    /// V13, V15. Numbers travel with their terrain until they are dealt in turn.
    pub(super) fn terrain(&mut self) {
        let mut stream = self.seed.stream(Part::Terrain as u64);
        if self.sheet.deals_main {
            self.spread(MAIN, Frame::of(false, true).main_terrain(), &mut stream);
        } else if !self.is_printed {
            self.shuffle(MAIN, &mut stream);
        }
        if !self.is_printed {
            self.shuffle(LETTERED, &mut self.seed.stream(Part::OuterTerrain as u64));
        }
        let islands = |deal: &Self| Hex::groups(&deal.land().collect::<Vec<_>>()).len();
        while self.map == Map::NewWorld && islands(self) < FEWEST_ISLANDS {
            self.spread(FREE, self.loose_terrain(), &mut stream);
        }
    }

    fn spread(&mut self, symbols: &str, mut terrain: Vec<Terrain>, stream: &mut Stream) {
        stream.shuffle(&mut terrain);
        self.places(symbols)
            .into_iter()
            .zip(terrain)
            .for_each(|(place, terrain)| self.hexes[place].terrain = terrain);
    }

    fn shuffle(&mut self, symbols: &str, stream: &mut Stream) {
        let places = self.places(symbols);
        let mut tiles: Vec<HexDraft> = places.iter().map(|&place| self.hexes[place]).collect();
        stream.shuffle(&mut tiles);
        for (place, tile) in places.into_iter().zip(tiles) {
            self.hexes[place] = HexDraft { at: self.hexes[place].at, ..tile };
        }
    }

    /// Lays the numbers, and gives those that are left for the fog.
    pub(super) fn numbers(&mut self, game: &NewGame) -> Vec<u8> {
        let mut stream = self.seed.stream(Part::Numbers as u64);
        if game.rules.production() == Production::Cards {
            return self.numbers_for_cards(&mut stream);
        }
        let map = self.map;
        let fits = move |terrain: Terrain, number: u8, around: [Option<u8>; 6]| {
            let reds_meet = is_red(number) && around.into_iter().flatten().any(is_red);
            // V13, V14
            match (map, terrain, number) {
                (Map::FourIslands, Terrain::Forest | Terrain::Pasture, 2 | 3 | 11 | 12) => false,
                (Map::Desert | Map::NewWorld, Terrain::Gold, 6 | 8) => false,
                _ => map == Map::FogIslands || !reds_meet,
            }
        };
        if self.sheet.deals_main {
            self.number_large_island(game.numbering, &mut stream);
        }
        if map == Map::NewWorld {
            return self.lay(&self.places(FREE), self.sheet.loose_numbers.to_vec(), &mut stream, &fits);
        }
        let groups: &[&str] = if self.sheet.deals_main { &[LETTERED] } else { &[MAIN, LETTERED] };
        for places in
            groups.iter().filter(|_| !self.is_printed).map(|group| self.places(group)).collect::<Vec<_>>()
        {
            let tokens = places.iter().filter_map(|&place| self.hexes[place].number).collect();
            self.lay(&places, tokens, &mut stream, &fits);
        }
        self.sheet.loose_numbers.to_vec()
    }

    /// F3
    fn number_large_island(&mut self, numbering: Numbering, stream: &mut Stream) {
        let (places, tokens) = (self.places(MAIN), Frame::of(false, true).tokens());
        let mut island: Vec<HexDraft> = places.iter().map(|&place| self.hexes[place]).collect();
        match numbering {
            Numbering::Spiral => numbers::lay_spiral(&mut island, tokens, stream),
            Numbering::Random => numbers::lay_at_random(&mut island, tokens, stream),
        }
        places.into_iter().zip(island).for_each(|(place, hex)| self.hexes[place] = hex);
    }

    /// V36
    fn numbers_for_cards(&mut self, stream: &mut Stream) -> Vec<u8> {
        let hidden = if self.map == Map::NewWorld { 0 } else { self.sheet.loose_numbers.len() };
        let count = self.hexes.iter().filter(|hex| hex.terrain.produces()).count() + hidden;
        let (places, tokens) =
            ((0..self.hexes.len()).collect::<Vec<_>>(), (2..=7).cycle().take(count).collect());
        self.lay(&places, tokens, stream, &|_, number, around| numbers::makes_no_triple(number, around))
    }

    /// Deals until every token fits, so that each legal board is as likely. It gives the spare ones in rising order.
    fn lay(&mut self, places: &[usize], mut tokens: Vec<u8>, stream: &mut Stream, fits: Fits) -> Vec<u8> {
        let producing = places.iter().copied().filter(|&place| self.hexes[place].terrain.produces());
        let rings: Vec<_> = producing
            .map(|place| (place, self.hexes[place].at.neighbours().map(|at| self.place(at))))
            .collect();
        // Most deals fail, so each stops at its first bad token.
        let mut try_deal = || {
            rings.iter().for_each(|&(place, _)| self.hexes[place].number = None);
            rings.iter().enumerate().all(|(nth, &(place, ring))| {
                let drawn = nth + stream.below(tokens.len() - nth);
                tokens.swap(nth, drawn);
                self.hexes[place].number = Some(tokens[nth]);
                fits(self.hexes[place].terrain, tokens[nth], ring.map(|other| self.hexes[other?].number))
            })
        };
        while !try_deal() {}
        let spare = &tokens[rings.len()..];
        (2..=12).flat_map(|number| spare.iter().copied().filter(move |&token| token == number)).collect()
    }

    pub(super) fn harbours(&self) -> Vec<HarbourDraft> {
        let mut stream = self.seed.stream(Part::Harbours as u64);
        let (Trades::Printed(trades) | Trades::Loose(trades)) = self.sheet.trades;
        let mut trades = trades.to_vec();
        if !self.is_printed || matches!(self.sheet.trades, Trades::Loose(_)) {
            stream.shuffle(&mut trades);
        }
        let mut sides: Vec<Side> =
            self.sheet.harbours.split(' ').filter_map(|side| side.parse().ok()).collect();
        if sides.is_empty() {
            sides = self.random_harbours(&mut stream);
        }
        sides.into_iter().zip(trades).map(|(at, trade)| HarbourDraft { at, trade }).collect()
    }

    /// Sides of coast in a random order, no two with a corner in common (V16).
    fn random_harbours(&self, stream: &mut Stream) -> Vec<Side> {
        let land: Vec<Hex> = self.land().collect();
        let is_coast = |side: &Side| !side.hexes().iter().all(|at| land.contains(at));
        let mut coast: Vec<Side> = land.iter().flat_map(|at| at.sides()).filter(is_coast).collect();
        stream.shuffle(&mut coast);
        let mut taken = Vec::new();
        coast.retain(|side| {
            let is_free = !side.corners().iter().any(|corner| taken.contains(corner));
            taken.extend(side.corners().into_iter().filter(|_| is_free));
            is_free
        });
        coast
    }
}
