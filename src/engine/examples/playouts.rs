//! Plays the games of `skerry play --games 5000` with no clock and no I/O, so that it runs as bare WASM too.
//! This prints its games a second:
//!
//! ```sh
//! cargo build --profile web --target wasm32-unknown-unknown -p skerry-engine --example playouts \
//!   --config 'profile.web.package.skerry-engine.opt-level=2'
//! wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
//!   target/wasm32-unknown-unknown/web/examples/playouts.wasm -o playouts.wasm
//! node --no-liftoff -e '
//!   const { main } = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync("playouts.wasm"))).exports;
//!   const start = process.cpuUsage();
//!   if (main() === 0) console.log(5000e6 / process.cpuUsage(start).user);'
//! ```

use std::error::Error;

use skerry_engine::board::Board;
use skerry_engine::{
    Action, BySeat, Dealer, Hand, Layout, NewGame, Preset, RecordError, Scenario, Seat, Seed, State, Stream,
};

const GAMES: u32 = 5_000;

fn discard(mut hand: Hand, count: u8, stream: &mut Stream) -> Hand {
    let draw = || {
        let card = hand.cards().nth(stream.below(hand.total() as usize))?;
        hand[card] -= 1;
        Some(card)
    };
    std::iter::from_fn(draw).take(count.into()).collect()
}

/// Gives the number of moves.
fn play(name: &str) -> Result<u32, Box<dyn Error>> {
    let record = NewGame::new(Preset::Advanced, Layout::Variable, 4).record(name)?;
    let board = Board::new(&record.board).map_err(RecordError::Board)?;
    let sc = Scenario::new(board, &record.rules, &record.seats).map_err(RecordError::Rules)?;
    let mut dealer = Dealer::new(Seed::from_text(&format!("{name} chance")));
    let mut streams = BySeat::from_fn(|seat: Seat| Seed::from_text(&format!("{name} {seat}")).stream(0));
    let (mut state, mut moves, mut count) = (State::new(&sc, &mut ()), Vec::new(), 0);
    while let Some(seat) = state.waiting().iter().next() {
        let (view, stream) = (state.view(&sc, Some(seat)), &mut streams[seat]);
        let mv = match view.discard_owed(seat) {
            0 => {
                view.legal(&mut moves);
                stream.pick(&moves).ok_or("the game is stuck")?
            }
            owed => seat.does(Action::Discard(discard(view.hand(seat).unwrap_or_default(), owed, stream))),
        };
        state.play(&sc, mv, &mut dealer, &mut ())?;
        count += 1;
    }
    Ok(count)
}

fn main() -> Result<(), Box<dyn Error>> {
    let moves: u32 = (0..GAMES).map(|game| play(&format!("skerry {game}"))).sum::<Result<_, _>>()?;
    println!("{GAMES} games, {moves} moves, {} bytes a state", size_of::<State>());
    Ok(())
}
