//! New boards from a seed. The same seed and choices give the same board for ever.

mod frames;
mod maps;
mod numbers;
mod printed;

use crate::board::{BoardDraft, Harbour, HarbourDraft, Hex, HexDraft, Terrain};
use crate::random::Seed;
use crate::record::Record;
use crate::rules::{
    Development, LATEST_RULINGS, Map, OutOfReach, Preset, Production, RulesDraft, RulesFault,
};
use crate::seat::Seat;
use crate::words::words;
use frames::Frame;
pub use numbers::spirals;

words! {
    /// A kind of board. Five or six seats pick its larger frame.
    Layout, "a layout" {
        /// The printed first-game board, with its starting pieces (B8, F8).
        Beginner = "beginner",
        /// A shuffled island (B12, B13).
        Variable = "variable",
        /// A Greater Catan map (G12, G13).
        Greater = "greater",
    }
}

impl Layout {
    /// Greater Catan's map for that preset, and a shuffled island for the others.
    pub fn usual(preset: Preset) -> Self {
        if preset == Preset::Greater { Self::Greater } else { Self::Variable }
    }

    /// The ordinary number tokens of the 19-hex island or of the large one, in letter order (B12, F2).
    #[doc(hidden)]
    pub fn tokens(is_large: bool) -> &'static [u8] {
        Frame::of(false, is_large).tokens()
    }
}

words! {
    /// How number tokens are laid on a shuffled island.
    Numbering, "a numbering" {
        /// In letter order along a spiral (B12).
        Spiral = "spiral",
        /// At random, with no two red numbers side by side (B13).
        Random = "random",
    }
}

/// The streams of a board's seed. Each part has its own, so that changing one leaves the others as they were.
enum Part {
    Terrain,
    Numbers,
    Harbours,
    OuterTerrain,
    SittingOut,
}

/// What a new game is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewGame {
    /// The rules.
    pub rules: RulesDraft,
    /// The kind of board.
    pub layout: Layout,
    /// How numbers are laid. Clay Crucible and the beginner board have their own.
    pub numbering: Numbering,
    /// How many play.
    pub seats: usize,
    /// A scenario of Seafarers. [`Layout::Beginner`] is then its printed map, and [`Layout::Variable`] a shuffled one.
    pub map: Option<Map>,
}

impl NewGame {
    /// The fewest players that Greater Catan has a map for.
    pub const LEAST_SEATS_AT_SEA: usize = 4;

    /// A preset on a layout, with spiral numbers.
    pub fn new(preset: Preset, layout: Layout, seats: usize) -> Self {
        Self { rules: preset.into(), layout, numbering: Numbering::Spiral, seats, map: None }
    }

    /// Whether these choices go together (B69, B70, V38).
    pub fn check(&self) -> Result<(), RulesFault> {
        let on_greater = self.layout == Layout::Greater;
        if !(2..=6).contains(&self.seats) {
            Err(RulesFault::Seats)
        } else if self.map.is_some() && (on_greater || self.rules.preset == Preset::Greater) {
            Err(RulesFault::GreaterScenario)
        } else if self.map.is_some() && self.rules.development() == Development::None {
            Err(RulesFault::SimpleScenario)
        } else if self.map.is_some() && self.rules.ships == Some(false) {
            Err(RulesFault::ScenarioNeedsShips)
        } else if self.rules.preset == Preset::Greater && !on_greater {
            Err(RulesFault::GreaterNeedsItsMap)
        } else if on_greater && self.rules.development() == Development::None {
            Err(RulesFault::SimpleAtSea)
        } else if on_greater && self.seats < Self::LEAST_SEATS_AT_SEA {
            Err(RulesFault::GreaterNeedsFour)
        } else if self.layout == Layout::Beginner
            && self.map.is_none()
            && self.rules.production() == Production::Cards
        {
            Err(RulesFault::CardsWithPrintedPieces)
        } else {
            self.rules.resolve(self.seats).map(drop)
        }
    }

    /// The rules as a record of this game writes them: with the latest rulings unless others were asked for, and with
    /// the scenario's keys on a Greater Catan map. Of a [`Map`]'s chart they have only what no seed changes.
    pub fn written_rules(&self) -> RulesDraft {
        let mut rules = self.rules.clone();
        rules.rulings.get_or_insert(LATEST_RULINGS);
        if self.layout == Layout::Greater && rules.preset != Preset::Greater {
            rules.add_greater_catan();
        }
        if let Some(map) = self.map {
            rules.ships.get_or_insert(true);
            rules.chart = Some(map.blank_chart());
        }
        rules
    }

    /// A record with no moves, whose board follows from `seed`.
    pub fn record(&self, seed: &str) -> Result<Record, RulesFault> {
        self.check()?;
        let seed = Seed::from_text(seed);
        let mut rules = self.written_rules();
        rules.target = Some(rules.resolve(self.seats)?.target);
        let frame = Frame::of(self.layout == Layout::Greater, self.seats >= 5);
        let mut seats = Seat::ALL[..self.seats].to_vec();
        if let Some(map) = self.map {
            let (board, chart) = map.lay_out(self, seed);
            rules.chart = Some(chart);
            let dealt = rules.resolve(self.seats)?;
            if dealt.target > dealt.most_points() && !dealt.has_knights() {
                let beyond = OutOfReach { most: dealt.most_points(), defender_aside: false };
                return Err(RulesFault::Target(dealt.target, beyond));
            }
            return Ok(Record::new(rules, seats, board));
        }
        if self.layout != Layout::Beginner {
            return Ok(Record::new(rules, seats, self.shuffled(frame, seed)));
        }
        match self.seats {
            // B68, B10, F8
            2 => seats = vec![Seat::Blue, Seat::Orange],
            3 => seats = vec![Seat::Blue, Seat::White, Seat::Orange],
            5 => {
                seats = Seat::ALL.to_vec();
                seats.remove(seed.stream(Part::SittingOut as u64).below(6));
            }
            _ => {}
        }
        let mut board = printed::board(frame);
        board.pieces.retain(|piece| frame.is_large || seats.contains(&piece.seat));
        Ok(Record::new(rules, seats, board))
    }

    fn shuffled(&self, frame: &Frame, seed: Seed) -> BoardDraft {
        let deal_terrain =
            |places: Vec<Hex>, mut pool: Vec<Terrain>, part: Part, outer: bool| -> Vec<HexDraft> {
                seed.stream(part as u64).shuffle(&mut pool);
                places
                    .into_iter()
                    .zip(pool)
                    .map(|(at, terrain)| HexDraft { at, terrain, number: None, outer })
                    .collect()
            };
        let mut hexes = deal_terrain(frame.hexes('#'), frame.main_terrain(), Part::Terrain, false);
        let mut stream = seed.stream(Part::Numbers as u64);
        match (self.rules.production(), self.numbering) {
            (Production::Cards, _) => numbers::lay_for_cards(&mut hexes, &mut stream),
            (_, Numbering::Spiral) => numbers::lay_spiral(&mut hexes, frame.tokens(), &mut stream),
            (_, Numbering::Random) => numbers::lay_at_random(&mut hexes, frame.tokens(), &mut stream),
        }
        let mut others = deal_terrain(frame.hexes('o'), frame.outer_terrain(), Part::OuterTerrain, true);
        for at in frame.hexes('~') {
            others.push(HexDraft { at, terrain: Terrain::Sea, number: None, outer: false });
        }
        for hex in others {
            hexes.insert(hexes.partition_point(|other| other.at < hex.at), hex);
        }

        let mut trades: Vec<Harbour> = frame.harbour_trades().to_vec();
        seed.stream(Part::Harbours as u64).shuffle(&mut trades);
        let harbours =
            frame.harbour_sides().zip(trades).map(|(at, trade)| HarbourDraft { at, trade }).collect();
        BoardDraft { hexes, harbours, pieces: Vec::new() }
    }
}
