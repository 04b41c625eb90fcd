//! The game that follows one that is over.

use skerry_engine::Record;

/// The same players, rules and board from the beginning, under today's rulings and with the next seat starting.
pub fn rematch(played: &Record) -> Record {
    let mut record = Record::new(played.rules.clone(), played.seats.clone(), played.board.clone());
    record.rules.rulings = Some(skerry_engine::LATEST_RULINGS);
    record.seats.rotate_left(1);
    record.names = played.names.clone();
    record
}
