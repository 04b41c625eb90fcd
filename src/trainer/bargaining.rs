//! Offers and answers between bots, as a table passes them.

use skerry_bots::{Answer, Player, Terms};
use skerry_engine::{Move, Seat};

use crate::table::Table;

/// What has been said in the present turn.
#[derive(Default)]
pub struct Talks {
    turn: u32,
    made: usize,
    refused: Vec<Terms>,
}

/// The player of each seat.
pub type Players<'a> = dyn Fn(Seat) -> &'a Player<'a> + 'a;

impl Talks {
    /// Lets a bot make its offers, and gives the deal that they come to.
    pub fn bargain(&mut self, table: &Table, seat: Seat, players: &Players<'_>) -> Option<Move> {
        self.note_turn(table);
        let (view, memory) = (table.view(seat), table.memory(seat));
        loop {
            let terms = players(seat).propose(view, memory, self.made, &self.refused)?;
            let answers = self.ask(table, terms, players);
            if let Some(deal) = players(seat).choose_deal(view, memory, terms, &answers) {
                return Some(deal);
            }
        }
    }

    pub fn note_turn(&mut self, table: &Table) {
        if self.turn != table.turns() {
            *self = Self { turn: table.turns(), ..Self::default() };
        }
    }

    pub fn has_offered(&self, terms: Terms) -> bool {
        self.refused.contains(&terms)
    }

    /// Puts the active seat's offer to its rivals.
    pub fn ask(&mut self, table: &Table, terms: Terms, players: &Players<'_>) -> Vec<(Seat, Answer)> {
        let earlier = self.made;
        self.made += 1;
        self.refused.push(terms);
        let answer = |rival| players(rival).respond(table.view(rival), table.memory(rival), terms, earlier).0;
        table.rivals().map(|rival| (rival, answer(rival))).collect()
    }
}
