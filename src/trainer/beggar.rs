//! A player who keeps asking for small favours, to see whether the bots can be milked.

use skerry_bots::{Answer, Terms};
use skerry_engine::{Hand, Move, Seat};

use crate::bargaining::{Players, Talks};
use crate::table::Table;

/// Asks for one card and then for two, for each card of its own, on every turn. It asks only for what would help it,
/// the most helpful first, and takes the first yes.
pub fn beg(talks: &mut Talks, table: &Table, seat: Seat, players: &Players<'_>) -> Option<Move> {
    talks.note_turn(table);
    let (view, memory) = (table.view(seat), table.memory(seat));
    view.can_trade_with_players().ok()?;
    let mut favours: Vec<(f32, Terms)> = Vec::new();
    for (given, _) in view.hand(seat)?.kinds() {
        for (&wanted, count) in view.rules().kinds().iter().flat_map(|kind| [(kind, 1), (kind, 2)]) {
            let terms = Terms { give: Hand::of(1, given), take: Hand::of(count, wanted) };
            if terms.check().is_ok() && !talks.has_offered(terms) {
                let gain = skerry_bots::training::gain(players(seat), view, memory, terms)
                    .filter(|&gain| gain > 0.01);
                favours.extend(gain.map(|gain| (if count == 1 { 100.0 + gain } else { gain }, terms)));
            }
        }
    }
    favours.sort_by(|one, other| other.0.total_cmp(&one.0));
    favours.into_iter().find_map(|(_, terms)| {
        let mut answers = talks.ask(table, terms, players);
        answers.retain(|&(_, answer)| answer == Answer::Accept);
        answers.first().map(|&(rival, _)| seat.does(terms.with(rival)))
    })
}
