//! The lengths of the codes of games between medium bots, who trade.

use skerry_bots::Level;
use skerry_engine::Preset;
use skerry_review::link::{decode, encode};

use crate::games::{fresh, of_preset, played_by};

pub fn print(games: usize) {
    println!("| preset | seats | moves | trades | median code | longest |");
    let of_six = [(Preset::Advanced, 6), (Preset::Greater, 6)];
    for (preset, seats) in Preset::ALL.map(|preset| (preset, 4)).into_iter().chain(of_six) {
        let (mut moves, mut trades, mut lengths) = (0, 0, Vec::new());
        for name in (0..games).map(|index| format!("link {index}")) {
            let game = played_by(Level::Medium, fresh(&of_preset(preset, seats), &name), &name);
            let (record, code) = (game.record(), encode(game.record()).unwrap());
            assert_eq!(&decode(&code).unwrap(), record);
            moves += record.moves.len();
            trades += record.moves.iter().filter(|text| text.contains(" trade ")).count();
            lengths.push(code.len());
        }
        lengths.sort();
        let (moves, trades, median, longest) =
            (moves / games, trades / games, lengths[games / 2], lengths[games - 1]);
        println!("| `{preset}` | {seats} | {moves} | {trades} | {median} | {longest} |");
    }
}
