//! A saved design as the board of a new game.

use std::sync::Arc;

use skerry_design::{Design, Edit};
use skerry_engine::{Development, Record, Turns};

use super::Choice;
use crate::faults::{problem_words, refused_words};

type Deal = dyn Fn(&Choice) -> Result<Record, String> + Send + Sync;

/// The design sits in a closure, so that its code is fetched only by those who pick one.
#[derive(Clone)]
pub struct Designed {
    pub name: String,
    pub link: String,
    pub(super) deal: Arc<Deal>,
}

impl Designed {
    pub fn new(name: String, design: Design) -> Self {
        Self { name, link: design.saved(), deal: Arc::new(move |choice| choice.record_on(design.clone())) }
    }
}

impl PartialEq for Designed {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.link) == (&other.name, &other.link)
    }
}

impl std::fmt::Debug for Designed {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.link)
    }
}

impl Choice {
    /// Plays on a saved design, beginning with its game, its options and its number of seats.
    pub fn set_design(&mut self, name: String, design: Design) {
        let rules = design.rules();
        (self.preset, self.target, self.hand_limit) = (rules.preset, rules.target, rules.hand_limit);
        self.dice = rules.production();
        self.special_build = rules.turns == Some(Turns::SpecialBuild);
        self.open_row = rules.development == Some(Development::OpenRow);
        self.friendly_robber = rules.friendly_robber == Some(true);
        self.tournament_start = rules.tournament_start == Some(true);
        self.auction = rules.auction == Some(true);
        self.bank_only = rules.player_trades == Some(false);
        self.harbourmaster = rules.harbourmaster == Some(true);
        self.soldier_timing = rules.soldier_timing != Some(false);
        self.set_count(design.seats().len());
        self.design = Some(Designed::new(name, design));
    }

    fn record_on(&self, mut design: Design) -> Result<Record, String> {
        design.apply(Edit::Seats(self.players.len())).map_err(refused_words)?;
        design.apply(Edit::Preset(self.preset)).map_err(refused_words)?;
        let mut rules = design.rules().clone();
        self.write_options(&mut rules);
        design.apply(Edit::Rules(rules)).map_err(refused_words)?;
        let mut record = design.record(self.preset).map_err(|problem| problem_words(&problem))?;
        record.board.pieces.retain(|piece| record.seats.contains(&piece.seat));
        Ok(record)
    }
}
