//! From a design to a game, and back.

use skerry_engine::board::{Board, Terrain};
use skerry_engine::{Development, LATEST_RULINGS, Preset, Production, Record, RulesDraft, Seat};

use crate::{Design, Problem, Refused};

/// The same options under another preset, less those that would undo what makes it that preset.
pub(crate) fn under(rules: &RulesDraft, preset: Preset) -> RulesDraft {
    let mut new = rules.clone();
    if preset == rules.preset {
        return new;
    }
    let plain = RulesDraft::from(preset);
    (new.preset, new.target) = (preset, None);
    new.production = match rules.production() {
        // Knights are a level, not a way to produce, so Clay Crucible's tokens can stay (CC15).
        Production::Cards if preset == Preset::Knights => Some(Production::Cards),
        own @ (Production::Deck | Production::WholeDeck) if plain.production() == Production::Dice => {
            Some(own)
        }
        _ => None,
    };
    new.development = rules.development.filter(|&own| {
        plain.development() == Development::Deck && matches!(own, Development::Deck | Development::OpenRow)
    });
    if (new.production() == Production::Cards) != (rules.production() == Production::Cards) {
        new.bag = None;
    }
    new
}

impl Design {
    /// The rules of a new game, with what the board calls for: ships for sea, its chart, and Greater Catan for outer
    /// islands (B69).
    pub fn written_rules(&self) -> RulesDraft {
        let mut rules = self.rules.clone();
        (rules.rulings, rules.chart) = (Some(LATEST_RULINGS), self.chart.clone());
        if rules.preset != Preset::Greater {
            if self.has_outer_islands() {
                rules.add_greater_catan();
            } else if self.board.hexes.iter().any(|hex| hex.terrain == Terrain::Sea) {
                rules.ships.get_or_insert(true);
            }
        }
        rules.target = rules.resolve(self.seats.len()).map_or(rules.target, |all| Some(all.target));
        rules
    }

    /// A new game on this very board, or the first reason why `preset` cannot be played on it.
    pub fn record(&self, preset: Preset) -> Result<Record, Problem> {
        let design = Self { rules: under(&self.rules, preset), ..self.clone() };
        match design.errors().into_iter().next() {
            Some(problem) => Err(problem),
            None => Ok(Record::new(design.written_rules(), design.seats, design.board)),
        }
    }

    /// The board that a game began on, with its rules and colours. Its moves, names, dice and rulings stay behind.
    pub fn from_record(record: &Record) -> Result<Self, Refused> {
        let checked = Board::new(&record.board).map_err(|faults| Refused::Board(faults[0]))?;
        let mut board = record.board.clone();
        // A checked board numbers its hexes in reading order.
        for &hex in &record.board.hexes {
            if let Some(id) = checked.hex(hex.at) {
                board.hexes[id.index()] = hex;
            }
        }
        let seats: Vec<Seat> = Seat::ALL.into_iter().filter(|seat| record.seats.contains(seat)).collect();
        let count = seats.len();
        let mut design = Self::of(board, record.rules.clone(), seats)?;
        let mut played = record.rules.clone();
        played.chart.clone_from(&design.chart);
        let mut played = played.resolve(count)?;
        played.rulings = LATEST_RULINGS;

        // A record's board decides no rule, and a design's does. So spell out all that it could decide...
        if design.rules.preset == Preset::Greater {
            design.rules.add_greater_catan();
            if !design.has_outer_islands() {
                design.rules.preset = Preset::Advanced;
            }
        }
        let rules = &mut design.rules;
        (rules.target, rules.ships, rules.cities) =
            (Some(played.target), Some(played.ships), Some(played.cities));
        rules.bag.get_or_insert_default();
        // ...and then drop what it decides the same way, so that those keys follow later edits.
        let drops: [fn(&mut RulesDraft); 4] = [
            |rules| rules.target = None,
            |rules| rules.ships = None,
            |rules| rules.cities = None,
            |rules| rules.bag = None,
        ];
        for drop_key in drops {
            let kept = design.rules.clone();
            drop_key(&mut design.rules);
            if design.written_rules().resolve(count) != Ok(played) {
                design.rules = kept;
            }
        }
        Ok(design)
    }
}
