//! The board being designed.

use skerry_engine::board::{Board, BoardDraft, BoardFault, Hex, HexDraft, Side, Terrain};
use skerry_engine::{ChartDraft, Layout, Map, NewGame, Numbering, Production, RulesDraft, Seat};

use crate::{Constraints, Refused, shuffle};

/// The most chits in a design's bag, which keeps its link short.
pub(crate) const MOST_CHITS: usize = 200;

/// What a generated board follows from, beside its rules and its number of seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Any text.
    pub seed: String,
    /// The kind of board. Five or six seats pick its larger frame.
    pub layout: Layout,
    /// What the board must be like. The beginner board is printed, and ignores them.
    pub constraints: Constraints,
}

impl Recipe {
    /// The recipe of the board that the engine deals from `seed`.
    pub fn new(seed: &str, layout: Layout) -> Self {
        Self { seed: seed.to_owned(), layout, constraints: Constraints::default() }
    }
}

/// A board with its rules and seats. It may have errors, but it can always be drawn, saved and shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// Hexes are in reading order, and every harbour and piece touches one.
    pub(crate) board: BoardDraft,
    /// Never with `chart`, nor with `rulings`: a board belongs to no edition, and its games follow the latest.
    pub(crate) rules: RulesDraft,
    /// In the order of `Seat::ALL`.
    pub(crate) seats: Vec<Seat>,
    /// In reading order.
    pub(crate) locks: Vec<Hex>,
    pub(crate) recipe: Option<Recipe>,
    /// It names only hexes that suit it. With a recipe, its map is part of that.
    pub(crate) chart: Option<ChartDraft>,
}

impl Design {
    /// The board of a recipe. Rules with number cards bring Clay Crucible's tokens.
    pub fn generate(recipe: Recipe, rules: RulesDraft, seats: usize) -> Result<Self, Refused> {
        Self::deal(None, recipe, rules, seats)
    }

    /// A scenario of Seafarers: printed if the recipe's layout is the beginner's, and otherwise shuffled.
    pub fn generate_map(map: Map, recipe: Recipe, rules: RulesDraft, seats: usize) -> Result<Self, Refused> {
        Self::deal(Some(map), recipe, rules, seats)
    }

    pub(crate) fn deal(
        map: Option<Map>,
        mut recipe: Recipe,
        mut rules: RulesDraft,
        seats: usize,
    ) -> Result<Self, Refused> {
        rules.chart = None;
        let mut game = NewGame::new(rules.preset, recipe.layout, seats);
        (game.rules, game.numbering, game.map) = (rules, recipe.constraints.numbering, map);
        // A design may have a target that is out of reach, as an error of its own.
        let target = game.rules.target.take_if(|_| map.is_some());
        let record = game.record(&recipe.seed)?;
        (game.rules.target, game.rules.chart) = (game.rules.target.or(target), record.rules.chart);
        let mut design = Self::of(record.board, game.rules, record.seats)?;
        // A map has its own rules on numbers, which hold unless more is asked.
        let asks_more =
            Constraints { numbering: Numbering::Spiral, ..recipe.constraints } != Constraints::default();
        if recipe.layout == Layout::Beginner {
            recipe.constraints = Constraints::default();
        } else if map.is_none() || asks_more {
            shuffle::constrain(&mut design, recipe.constraints, &recipe.seed)?;
        }
        Ok(Self { recipe: Some(recipe), ..design })
    }

    pub(crate) fn of(board: BoardDraft, mut rules: RulesDraft, seats: Vec<Seat>) -> Result<Self, Refused> {
        rules.rulings = None;
        let mut design =
            Self { chart: rules.chart.take(), board, rules, seats, locks: Vec::new(), recipe: None };
        design.check_limits()?;
        design.tidy_chart();
        Ok(design)
    }

    /// Refuses what could not be drawn or put in a link.
    pub(crate) fn check_limits(&self) -> Result<(), Refused> {
        use BoardFault::*;
        if !(2..=6).contains(&self.seats.len()) {
            return Err(skerry_engine::RulesFault::Seats.into());
        }
        if self.rules.bag.as_ref().is_some_and(|bag| bag.len() > MOST_CHITS) {
            return Err(Refused::FullBag);
        }
        self.check_chart_limits()?;
        if self.land().next().is_none() {
            return Err(Refused::LastLand);
        }
        let is_fatal = |fault: &BoardFault| {
            !matches!(
                fault,
                NoLand | InlandHarbour(_) | SettlementOffIsland(_) | SettlementTooClose(_) | StrayRoad(_)
            )
        };
        let faults = Board::new(&self.board).err().unwrap_or_default();
        faults.into_iter().find(is_fatal).map_or(Ok(()), |fault| Err(Refused::Board(fault)))
    }

    /// The hexes, harbours and starting pieces, faulty ones included.
    pub fn board(&self) -> &BoardDraft {
        &self.board
    }

    /// The rules as they were asked for, without what the board adds to them.
    pub fn rules(&self) -> &RulesDraft {
        &self.rules
    }

    /// The colours that play: two to six.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The hexes that a shuffle leaves alone.
    pub fn locks(&self) -> &[Hex] {
        &self.locks
    }

    /// What the board came from, for as long as it is unedited.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// The scenario of Seafarers that it was dealt from, until it is edited by hand.
    pub fn map(&self) -> Option<Map> {
        self.chart()?.map
    }

    /// The hex at a place, unless that is the frame.
    pub fn hex(&self, at: Hex) -> Option<&HexDraft> {
        self.board.hexes.iter().find(|hex| hex.at == at)
    }

    /// Whether the rules call for Clay Crucible's tokens, which have no dots and no red.
    pub fn has_crucible_tokens(&self) -> bool {
        self.rules.production() == Production::Cards
    }

    /// The empty places beside the board, where a hex can be added.
    pub fn rim(&self) -> Vec<Hex> {
        let mut rim = Vec::new();
        for at in self.board.hexes.iter().flat_map(|hex| hex.at.neighbours()) {
            if !rim.contains(&at) && self.hex(at).is_none() {
                rim.push(at);
            }
        }
        rim
    }

    /// The sides where a harbour can lie.
    pub fn coast(&self) -> Vec<Side> {
        let sides = self.land().flat_map(|hex| hex.at.sides());
        sides.filter(|side| !side.hexes().into_iter().all(|at| self.is_land(at))).collect()
    }

    pub(crate) fn land(&self) -> impl Iterator<Item = &HexDraft> {
        self.board.hexes.iter().filter(|hex| hex.terrain != Terrain::Sea)
    }

    pub(crate) fn is_land(&self, at: Hex) -> bool {
        self.hex(at).is_some_and(|hex| hex.terrain != Terrain::Sea)
    }

    pub(crate) fn has_outer_islands(&self) -> bool {
        self.board.hexes.iter().any(|hex| hex.outer)
    }

    /// The board without its faulty harbours and pieces. No edit or link leads to `None`.
    pub fn drawing(&self) -> Option<Board> {
        let mut draft = self.board.clone();
        if self.land().all(|hex| hex.outer) {
            draft.hexes.iter_mut().for_each(|hex| hex.outer = false);
        }
        let faults = match Board::new(&draft) {
            Ok(board) => return Some(board),
            Err(faults) => faults,
        };
        draft.harbours.retain(|harbour| !faults.contains(&BoardFault::InlandHarbour(harbour.at)));
        draft.pieces.retain(|piece| {
            !faults.contains(&BoardFault::SettlementOffIsland(piece.settlement))
                && !faults.contains(&BoardFault::SettlementTooClose(piece.settlement))
                && !faults.contains(&BoardFault::StrayRoad(piece.road))
        });
        Board::new(&draft).ok()
    }
}
