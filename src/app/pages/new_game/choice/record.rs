//! The record that follows from a choice.

use skerry_engine::{Development, Layout, NewGame, Numbering, Production, Record, Rules, RulesDraft, Turns};
use skerry_screen::words::{rules_fault_words, sentence};

use super::{Choice, Island};

impl Choice {
    pub(super) fn new_game(&self) -> NewGame {
        let layout = match self.island {
            _ if self.is_on_greater_map() => Layout::Greater,
            Island::Beginner => Layout::Beginner,
            _ => Layout::Variable,
        };
        let mut game = NewGame::new(self.preset, layout, self.players.len());
        game.numbering = if self.island == Island::Random { Numbering::Random } else { Numbering::Spiral };
        game.map = self.map();
        if self.is_duel {
            game.rules = RulesDraft::duel();
            return game;
        }
        self.write_options(&mut game.rules);
        // A target that was set for a larger game may be out of reach in this one.
        let most = game.written_rules().resolve(game.seats).map_or(u8::MAX, |rules| rules.most_points());
        game.rules.target = self.target.map(|target| target.min(most));
        game
    }

    pub(super) fn write_options(&self, rules: &mut RulesDraft) {
        (rules.target, rules.hand_limit) = (self.target, self.hand_limit);
        rules.production = Some(self.rolls()).filter(|&rolls| self.has_dice() && rolls != Production::Dice);
        rules.turns = (self.special_build && self.is_large_table()).then_some(Turns::SpecialBuild);
        rules.development = (self.open_row && self.has_cards()).then_some(Development::OpenRow);
        rules.friendly_robber = (self.friendly_robber && self.has_robber()).then_some(true);
        rules.tournament_start = self.tournament_start.then_some(true);
        rules.auction = self.auction.then_some(true);
        rules.player_trades = self.bank_only.then_some(false);
        rules.harbourmaster = self.harbourmaster.then_some(true);
        rules.soldier_timing = (!self.soldier_timing && !self.has_robber()).then_some(false);
    }

    /// The record before anyone is seated, or why there can be none.
    fn blank_record(&self, board_seed: &str) -> Result<Record, String> {
        match &self.design {
            Some(design) => (design.deal)(self),
            None => self.new_game().record(board_seed).map_err(|fault| sentence(rules_fault_words(fault))),
        }
    }

    pub fn rules(&self) -> Option<Rules> {
        let designed = self.design.as_ref().and_then(|_| self.blank_record("").ok());
        designed
            .map_or_else(|| self.new_game().written_rules(), |it| it.rules)
            .resolve(self.players.len())
            .ok()
    }

    /// The game's record. `luck` picks the first player if nobody is named.
    pub fn record(&self, board_seed: &str, luck: impl FnOnce(usize) -> usize) -> Result<Record, String> {
        let mut record = self.blank_record(board_seed)?;
        let mut seats = self.seats();
        record.board.repaint_for(&seats);
        let first =
            seats.iter().position(|&seat| Some(seat) == self.first).unwrap_or_else(|| luck(seats.len()));
        seats.rotate_left(first);
        record.seats = seats;
        record.names = self.names();
        Ok(record)
    }
}
