//! Intents in the notation's words, which mean the same in every version.

use skerry_engine::board::Board;
use skerry_engine::knights::{Progress, Track};
use skerry_engine::{Piece, Seat};

use crate::choices::{Errand, Intent};

/// `None` for no intent, and for a counter-offer, which is kept with the offer.
pub(super) fn written(intent: Intent, board: &Board) -> Option<String> {
    Some(match intent {
        Intent::None | Intent::Counter(_) => return None,
        Intent::Build(piece) => format!("build {piece}"),
        Intent::Sail(None) => "sail".into(),
        Intent::Sail(Some(side)) => format!("sail {}", board[side].at),
        Intent::Number(hex) => format!("chit {}", board[hex].at),
        Intent::Buy => "buy".into(),
        Intent::Plenty => "plenty".into(),
        Intent::Monopoly => "monopoly".into(),
        Intent::Trade => "bank".into(),
        Intent::Errand(Errand::Knights) => "knights".into(),
        Intent::Errand(Errand::Knight(corner)) => format!("knight {}", board[corner].at),
        Intent::Errand(Errand::March(corner)) => format!("march {}", board[corner].at),
        Intent::Errand(Errand::Wall) => "wall".into(),
        Intent::Errand(Errand::Metropolis { track, crane }) => {
            format!("{} {track}", if crane { "crane" } else { "improve" })
        }
        Intent::Errand(Errand::Card(card)) => format!("play {card}"),
        Intent::Errand(Errand::Swap(hex)) => format!("swap {}", board[hex].at),
        Intent::Errand(Errand::Dice(red)) => format!("red-die {red}"),
        Intent::Errand(Errand::Harbour(None)) => "offer".into(),
        Intent::Errand(Errand::Harbour(Some(guest))) => format!("offer {guest}"),
        Intent::Errand(Errand::Scrap) => "scrap".into(),
    })
}

fn all_errands(board: &Board) -> Vec<Errand> {
    let mut all = vec![Errand::Knights, Errand::Wall, Errand::Harbour(None), Errand::Scrap];
    all.extend(board.corners().flat_map(|corner| [Errand::Knight(corner), Errand::March(corner)]));
    all.extend(
        Track::ALL
            .into_iter()
            .flat_map(|track| [false, true].map(|crane| Errand::Metropolis { track, crane })),
    );
    all.extend(Progress::ALL.map(Errand::Card));
    all.extend(board.hexes().map(Errand::Swap));
    all.extend((1..=6).map(Errand::Dice));
    all.extend(Seat::ALL.map(|guest| Errand::Harbour(Some(guest))));
    all
}

fn all_intents(board: &Board) -> Vec<Intent> {
    let mut all = vec![Intent::Sail(None), Intent::Buy, Intent::Plenty, Intent::Monopoly, Intent::Trade];
    all.extend(Piece::ALL.map(Intent::Build));
    all.extend(board.sides().map(|side| Intent::Sail(Some(side))));
    all.extend(board.hexes().map(Intent::Number));
    all.extend(all_errands(board).into_iter().map(Intent::Errand));
    all
}

pub(super) fn read(text: &str, board: &Board) -> Option<Intent> {
    all_intents(board).into_iter().find(|&intent| written(intent, board).as_deref() == Some(text))
}

#[cfg(test)]
mod tests {
    use skerry_engine::{Layout, NewGame, Preset};

    use super::*;

    #[test]
    fn each_kind_of_intent_that_a_save_may_hold_is_read() {
        let record = NewGame::new(Preset::Advanced, Layout::Beginner, 3).record("").unwrap();
        let board = Board::new(&record.board).unwrap();
        let saved = "build city, sail, sail 0,0:E, chit 0,0, buy, plenty, monopoly, bank, knights, knight 0,0:N, \
            march 0,0:N, wall, improve trade, crane science, play spy, swap 0,0, red-die 6, offer, offer blue, scrap";
        for text in saved.split(", ") {
            assert!(read(text, &board).is_some(), "{text}");
        }
    }
}
