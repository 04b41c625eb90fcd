//! What must hold of any game that was accepted, however odd.

use skerry_engine::{Action, Game, Hand, Move, Phase, Record, Seed, Stream};

/// No refusal is longer, in bytes.
pub const LONGEST_MESSAGE: usize = 3_000;
pub const SPARE_SEED: Seed = Seed([0; 32]);

pub fn legal(game: &Game) -> Vec<Move> {
    let mut moves = Vec::new();
    game.state().legal(game.scenario(), &mut moves);
    moves
}

fn choose(game: &Game, stream: &mut Stream) -> Move {
    let seat = game.state().waiting().iter().next().expect("a game that is not over awaits someone");
    let view = game.view(Some(seat));
    match view.discard_owed(seat) {
        0 => stream.pick(&legal(game)).expect("an awaited seat has a move"),
        owed => seat.does(Action::Discard(view.hand(seat).unwrap().cards().take(owed.into()).collect())),
    }
}

fn assert_cards_are_conserved(game: &Game) {
    let table = game.view(None);
    let mut all: Hand = table.bank();
    table.order().iter().for_each(|&seat| all += game.view(Some(seat)).hand(seat).unwrap());
    if let Phase::Bidding(auction) = table.phase() {
        auction.bribes.into_iter().for_each(|bribes| all += bribes);
    }
    assert_eq!(all, table.rules().full_bank());
}

/// Plays up to `count` random moves. The game must never be stuck, and must allow every move that it lists.
pub fn play_on(game: &mut Game, count: usize, seed: &[u8]) {
    let mut stream = SPARE_SEED.stream(seed.iter().map(|&byte| u64::from(byte)).sum());
    for _ in 0..count {
        if matches!(game.view(None).phase(), Phase::Over { .. }) {
            break;
        }
        game.play(choose(game, &mut stream)).expect("a listed move is allowed");
    }
    assert_cards_are_conserved(game);
}

/// A game's file must give the same game again.
pub fn assert_reloads(game: &Game) {
    let record = Record::read(game.record().to_json().as_bytes()).expect("a written record is read");
    assert_eq!(&record, game.record());
    let again = Game::new(record, SPARE_SEED).expect("a written record replays");
    assert_eq!(again.state(), game.state());
    assert_eq!(again.position(), game.position());
}
