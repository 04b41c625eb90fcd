//! Replaying a record beside a dealer who has its seed.

use skerry_engine::board::Board;
use skerry_engine::{Dealer, Game, Outcome, Played, Record, RecordError, Seed};

/// Checks a record. Nothing is dealt in a replay, so any spare seed will do.
pub(crate) fn check(record: Record) -> Result<Game, RecordError> {
    Game::new(record, Seed([0; 32]))
}

/// Shows `visit` each move as written, with what the seed deals it, up to the first that cannot be played.
///
/// A written outcome rules, and the seed's stands in for one that is left out.
pub(crate) fn redeal(record: &Record, visit: &mut dyn FnMut(&Board, Played, Option<Outcome>)) {
    let mut opening = record.clone();
    opening.moves.clear();
    let Ok(game) = check(opening) else { return };
    let (scenario, mut state) = (game.scenario(), *game.state());
    let (mut dealer, mut events) = (record.seed.map(Dealer::new), Vec::new());
    for (index, text) in record.moves.iter().enumerate() {
        let Ok(written) = Played::read(text, &scenario.board) else { return };
        let mut dealt = None;
        if let Some(dealer) = dealer.as_mut().filter(|_| index >= record.seed_from.unwrap_or(0)) {
            let Ok(played) = { state }.play(scenario, written.mv, dealer, &mut events) else { return };
            dealt = played.outcome;
        }
        visit(&scenario.board, written, dealt);
        let played = Played { outcome: written.outcome.or(dealt), ..written };
        let Ok(()) = state.replay(scenario, played, &mut events) else { return };
        events.clear();
    }
}
