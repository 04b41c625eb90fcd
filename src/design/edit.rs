//! Every change that can be made to a design.

use skerry_engine::board::{Corner, Harbour, Hex, Side, Terrain};
use skerry_engine::{Development, Layout, Map, Preset, RulesDraft, RulesFault, Seat, Turns};

use crate::game::under;
use crate::{ChartEdit, Constraints, Design, Parts, Recipe, Refused, shuffle};

/// One change, and one step of undo. Locks hold against shuffles only.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Edit {
    /// Starts afresh. The preset and the seats give way if the layout cannot take them.
    Generate(Recipe),
    /// Deals the unlocked tiles again. A whole, unlocked, generated board stays a generated one.
    Shuffle { parts: Parts, constraints: Constraints, seed: String },
    /// Numbers stay, unless a desert or sea lands on one: then it moves the other way.
    SwapTerrain(Hex, Hex),
    /// Either may be blank.
    SwapNumbers(Hex, Hex),
    /// Terrain and number together.
    SwapHexes(Hex, Hex),
    /// If one side has no harbour, the other's moves there.
    SwapHarbours(Side, Side),
    /// Paints a hex, or adds one where there is none.
    Terrain(Hex, Terrain),
    /// Sets or removes a token.
    Number(Hex, Option<u8>),
    /// Sets or removes a harbour.
    Harbour(Side, Option<Harbour>),
    /// Turns a hex into frame.
    Remove(Hex),
    /// Whether a hex belongs to an outer island. One that joins gives up its number (G9).
    Outer(Hex, bool),
    /// Places a starting settlement and its road, or any road for `None`. A third replaces a seat's oldest.
    Piece { seat: Seat, settlement: Corner, road: Option<Side> },
    /// Removes a starting settlement and its road.
    RemovePiece(Corner),
    /// Removes all starting pieces, so that the game opens with a set-up.
    ClearPieces,
    /// Locks or unlocks a hex, with its number and its harbours.
    Lock(Hex, bool),
    /// Unlocks every hex.
    UnlockAll,
    /// How many play. A generated board is generated again, as it is by the next two.
    Seats(usize),
    /// Changes the preset, and keeps the options that go with it.
    Preset(Preset),
    /// Replaces the rules.
    Rules(RulesDraft),
    /// Starts afresh on a scenario of Seafarers. The preset gives way if a scenario cannot take it.
    GenerateMap(Map, Recipe),
    /// Changes the scenario, or makes one.
    Chart(ChartEdit),
    /// Makes it a plain board again. The fog's tiles are laid where the fog was.
    ClearChart,
}

impl Design {
    /// Makes an edit, or refuses it and changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Refused> {
        let seats = self.seats.len();
        let next = match edit {
            Edit::Generate(recipe) => self.afresh(None, recipe)?,
            Edit::GenerateMap(map, recipe) => self.afresh(Some(map), recipe)?,
            Edit::Shuffle { parts, constraints, seed } => self.shuffled(parts, constraints, seed)?,
            Edit::Seats(count) => self.with_table(self.rules.clone(), count)?,
            Edit::Preset(preset) => self.with_table(under(&self.rules, preset), seats)?,
            Edit::Rules(rules) => self.with_table(rules, seats)?,
            _ => {
                let mut next = self.clone();
                next.change(edit)?;
                next.chart_new_land(self);
                next.tidy_chart();
                next.forget_origin_if_unlike(self);
                next
            }
        };
        next.check_limits()?;
        *self = next;
        Ok(())
    }

    fn forget_origin_if_unlike(&mut self, before: &Self) {
        if (&self.board, &self.chart) != (&before.board, &before.chart) {
            self.recipe = None;
            self.chart.iter_mut().for_each(|chart| chart.map = None);
        }
    }

    fn afresh(&self, map: Option<Map>, recipe: Recipe) -> Result<Self, Refused> {
        let on_greater = recipe.layout == Layout::Greater;
        let rules = match recipe.layout {
            _ if map.is_some()
                && (self.rules.development() == Development::None
                    || self.rules.preset == Preset::Greater) =>
            {
                self.ordinary()
            }
            _ if map.is_some() => self.rules.clone(),
            Layout::Greater if self.rules.development() == Development::None => self.plain(Preset::Greater),
            Layout::Beginner if self.has_crucible_tokens() => self.ordinary(),
            _ if !on_greater && self.rules.preset == Preset::Greater => self.ordinary(),
            _ => self.rules.clone(),
        };
        Self::deal(map, recipe, rules, self.seats.len().max(if on_greater { 4 } else { 2 }))
    }

    /// The rules with dice and for one island. Knights stay, as they suit every layout.
    fn ordinary(&self) -> RulesDraft {
        let rules = self.plain(Preset::Advanced);
        if self.rules.development() == Development::Progress { under(&rules, Preset::Knights) } else { rules }
    }

    /// The rules under `preset`, even if it is the present one and options have made it another game.
    fn plain(&self, preset: Preset) -> RulesDraft {
        if preset == self.rules.preset { preset.into() } else { under(&self.rules, preset) }
    }

    fn shuffled(&self, parts: Parts, constraints: Constraints, seed: String) -> Result<Self, Refused> {
        let layout = self.recipe.as_ref().map(|recipe| recipe.layout);
        if let Some(layout) = layout.filter(|_| parts == Parts::ALL && self.locks.is_empty()) {
            let layout = if layout == Layout::Beginner { Layout::Variable } else { layout };
            return self.afresh(self.map(), Recipe { seed, layout, constraints });
        }
        let mut next = self.clone();
        shuffle::shuffle(&mut next, parts, constraints, &seed)?;
        next.forget_origin_if_unlike(self);
        // The printed pieces suit only the printed board.
        if layout == Some(Layout::Beginner) && next.board.hexes != self.board.hexes {
            next.board.pieces.clear();
        }
        Ok(next)
    }

    fn with_table(&self, mut rules: RulesDraft, count: usize) -> Result<Self, Refused> {
        if !(2..=6).contains(&count) {
            return Err(RulesFault::Seats.into());
        }
        (rules.rulings, rules.chart) = (None, None);
        if count != self.seats.len() {
            rules.turns = rules.turns.filter(|&turns| (turns == Turns::Single) == (count < 5));
        }
        if let Some(recipe) = &self.recipe {
            let mut next = Self::deal(self.map(), recipe.clone(), rules, count)?;
            if next.board.hexes.len() == self.board.hexes.len() {
                next.locks.clone_from(&self.locks);
            }
            return Ok(next);
        }
        let seats = if count == self.seats.len() { self.seats.clone() } else { self.colours(count) };
        Ok(Self { rules, seats, ..self.clone() })
    }

    /// Colours with starting pieces sit down first, in the order of the beginner board (B10, B68).
    fn colours(&self, count: usize) -> Vec<Seat> {
        use Seat::{Blue, Brown, Green, Orange, Red, White};
        let has_pieces = |seat: &Seat| self.board.pieces.iter().any(|piece| piece.seat == *seat);
        let first = [Blue, Orange, White, Red, Green, Brown].into_iter().filter(has_pieces);
        let others = Seat::ALL.into_iter().filter(|seat| !has_pieces(seat));
        let chosen: Vec<Seat> = first.chain(others).take(count).collect();
        Seat::ALL.into_iter().filter(|seat| chosen.contains(seat)).collect()
    }
}
