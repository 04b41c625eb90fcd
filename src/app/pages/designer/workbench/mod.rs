//! The designer's workbench: a design, its history, and what the next tap will do to it. It is plain data.

mod brush;

use crate::faults::refused_words;
use skerry_design::{Constraints, Design, Edit, Parts, Place, Recipe, Refused, Unmet};
use skerry_engine::board::BoardDraft;
use skerry_engine::{Layout, Map, NewGame, Numbering, Preset};
use skerry_screen::t;

pub use brush::{Brush, Marker, Swap};

/// Undo goes back this many edits.
const HISTORY: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Workbench {
    design: Design,
    past: Vec<Design>,
    future: Vec<Design>,
    /// What the next shuffle must meet. An edited design has no recipe to keep them in.
    constraints: Constraints,
    brush: Option<Brush>,
    /// The first half of a swap.
    held: Option<Place>,
    /// Why the last edit was not made.
    refusal: Option<String>,
    /// What the last change did that might go unnoticed.
    remark: Option<String>,
}

/// Whether its starting pieces are the beginner board's, which suit no other.
fn has_printed_pieces(board: &BoardDraft) -> bool {
    let are_printed_for = |seats: usize| {
        let printed = NewGame::new(Preset::Advanced, Layout::Beginner, seats).record("");
        printed.is_ok_and(|printed| board.pieces.iter().all(|piece| printed.board.pieces.contains(piece)))
    };
    !board.pieces.is_empty() && (are_printed_for(4) || are_printed_for(6))
}

impl Workbench {
    fn new(design: Design) -> Self {
        let constraints = design.recipe().map(|recipe| recipe.constraints).unwrap_or_default();
        Self {
            design,
            past: Vec::new(),
            future: Vec::new(),
            constraints,
            brush: None,
            held: None,
            refusal: None,
            remark: None,
        }
    }

    /// A linked design, with the draft one step of undo behind it. The draft's own link brings back its locks.
    pub fn resumed(linked: Design, draft: Option<Design>) -> Self {
        let mut bench = Self::new(draft.unwrap_or_else(|| linked.clone()));
        if bench.design.link() != linked.link() {
            bench.open(linked);
        }
        bench
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn constraints(&self) -> Constraints {
        self.constraints
    }

    pub fn brush(&self) -> Option<Brush> {
        self.brush
    }

    pub fn held(&self) -> Option<Place> {
        self.held
    }

    pub fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    pub fn remark(&self) -> Option<String> {
        self.remark.clone()
    }

    pub fn say(&mut self, remark: String) {
        self.remark = Some(remark);
    }

    /// The beginner board is printed, so no constraint changes it.
    pub fn is_printed(&self) -> bool {
        self.design.recipe().is_some_and(|recipe| recipe.layout == Layout::Beginner)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn set_brush(&mut self, brush: Option<Brush>) {
        (self.brush, self.held, self.refusal) = (brush, None, None);
    }

    /// Puts another design on the bench, as one step of undo.
    pub fn open(&mut self, design: Design) {
        if design != self.design {
            self.past.drain(..self.past.len().saturating_sub(HISTORY - 1));
            let replaced = self.swap_in(design);
            self.past.push(replaced);
            self.future.clear();
        }
    }

    fn swap_in(&mut self, design: Design) -> Design {
        (self.held, self.refusal, self.remark) = (None, None, None);
        self.constraints = design
            .recipe()
            .filter(|recipe| recipe.layout != Layout::Beginner)
            .map_or(self.constraints, |recipe| recipe.constraints);
        std::mem::replace(&mut self.design, design)
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut design = self.design.clone();
        let result = design.apply(edit);
        self.conclude(design, result);
    }

    fn conclude(&mut self, design: Design, result: Result<(), Refused>) {
        (self.held, self.refusal) = (None, result.err().map(refused_words));
        self.open(design);
    }

    /// As [`Self::conclude`] for a board that was dealt anew, and says what became of the starting pieces.
    fn conclude_a_deal(&mut self, mut design: Design, result: Result<(), Refused>) {
        let old = self.design.board();
        let is_new_land =
            !old.pieces.is_empty() && design.board().hexes != old.hexes && design.recipe().is_none();
        if is_new_land && has_printed_pieces(old) {
            design.apply(Edit::ClearPieces).ok();
        }
        let remark = match design.board().pieces.is_empty() {
            true if !old.pieces.is_empty() => Some(t!("designer-pieces-removed")),
            false if is_new_land => Some(t!("designer-pieces-kept")),
            _ => None,
        };
        self.conclude(design, result);
        self.remark = remark;
    }

    pub fn undo(&mut self) {
        if let Some(design) = self.past.pop() {
            let undone = self.swap_in(design);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(design) = self.future.pop() {
            let redone = self.swap_in(design);
            self.past.push(redone);
        }
    }

    pub fn generate(&mut self, layout: Layout, seed: String) {
        let mut design = self.design.clone();
        let result = design.apply(Edit::Generate(Recipe { seed, layout, constraints: self.constraints }));
        self.conclude_a_deal(design, result);
    }

    /// A scenario from the gallery, as it is printed.
    pub fn open_map(&mut self, map: Map, seed: String) {
        self.deal_map(map, if map.is_printed() { Layout::Beginner } else { Layout::Variable }, seed);
    }

    pub fn deal_map(&mut self, map: Map, layout: Layout, seed: String) {
        let mut design = self.design.clone();
        let result =
            design.apply(Edit::GenerateMap(map, Recipe { seed, layout, constraints: self.constraints }));
        self.conclude_a_deal(design, result);
    }

    /// The board that this seed gives anyone, whatever edits and locks were on the bench.
    pub fn use_seed(&mut self, seed: String) {
        if let Some(map) = self.design.map() {
            return self.deal_map(map, Layout::Variable, seed);
        }
        let has_outer_islands = self.design.board().hexes.iter().any(|hex| hex.outer);
        self.generate(if has_outer_islands { Layout::Greater } else { Layout::Variable }, seed);
    }

    pub fn shuffle(&mut self, parts: Parts, seed: String) {
        let mut design = self.design.clone();
        match design.apply(Edit::Shuffle { parts, constraints: self.constraints, seed: seed.clone() }) {
            // The spiral is only the default, and a board of one's own has none.
            Err(Refused::Unmet(Unmet::Spiral)) if self.constraints.numbering == Numbering::Spiral => {
                self.constraints.numbering = Numbering::Random;
                self.shuffle(parts, seed);
            }
            result => self.conclude_a_deal(design, result),
        }
    }

    /// A generated board is dealt again from its seed. An edited one waits for the next shuffle.
    pub fn constrain(&mut self, constraints: Constraints) {
        (self.constraints, self.refusal) = (constraints, None);
        if let Some(recipe) = self.design.recipe().filter(|recipe| recipe.layout != Layout::Beginner) {
            self.shuffle(Parts::ALL, recipe.seed.clone());
        }
    }
}

#[cfg(test)]
mod tests;
