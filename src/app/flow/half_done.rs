//! What is half-chosen, in the notation's words, so that it outlasts a reload.

use serde::{Deserialize, Serialize};
use skerry_engine::board::Board;
use skerry_engine::knights::{Progress, Track};
use skerry_engine::{Hand, Piece, Seat};
use skerry_worker::as_words;

use super::{Errand, Flow, Intent, Step, Terms};
use crate::board::Spot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfDone {
    pub seat: Seat,
    intent: Option<String>,
    spot: Option<String>,
    choice: Option<String>,
    bank: Terms,
    #[serde(with = "as_words")]
    picked: Hand,
}

/// `None` for no intent, and for terms with players, which are kept with the offer.
fn written(intent: Intent, board: &Board) -> Option<String> {
    Some(match intent {
        Intent::None | Intent::Trade | Intent::Counter(_) => return None,
        Intent::Build(piece) => format!("build {piece}"),
        Intent::Sail(None) => "sail".into(),
        Intent::Sail(Some(side)) => format!("sail {}", board[side].at),
        Intent::Number(hex) => format!("chit {}", board[hex].at),
        Intent::Buy => "buy".into(),
        Intent::Plenty => "plenty".into(),
        Intent::Monopoly => "monopoly".into(),
        Intent::Bank => "bank".into(),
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
    let mut all = vec![Intent::Sail(None), Intent::Buy, Intent::Plenty, Intent::Monopoly, Intent::Bank];
    all.extend(Piece::ALL.map(Intent::Build));
    all.extend(board.sides().map(|side| Intent::Sail(Some(side))));
    all.extend(board.hexes().map(Intent::Number));
    all.extend(all_errands(board).into_iter().map(Intent::Errand));
    all
}

impl Flow {
    pub(super) fn half_done(&self) -> Option<HalfDone> {
        let (seat, board) = (self.actor(), self.table().board());
        let half_done = HalfDone {
            seat,
            intent: written(self.intent, board),
            spot: self.spot.map(|spot| spot.written(board)),
            choice: self.choice.map(|action| seat.does(action).write(board)),
            bank: if self.intent == Intent::Bank { self.draft } else { Terms::default() },
            picked: self.picked(),
        };
        let is_begun = half_done.intent.is_some() || self.spot.is_some() || self.choice.is_some();
        // A hint's move would come back without its reason.
        let is_hinted = self.remark.is_some() && self.choice.is_some();
        ((is_begun || !half_done.picked.is_empty()) && !is_hinted).then_some(half_done)
    }

    /// Takes up what was half-chosen before a reload, once its seat has the device: it could give a hand away.
    pub(super) fn take_up_half_done(&mut self) {
        let is_due = !matches!(self.step(), Step::Cover | Step::Builders | Step::Waiting);
        let actor = self.actor();
        let Some(half) = self.put_by.take_if(|half| is_due && half.seat == actor) else { return };
        let scenario = self.game.scenario().clone();
        let board = &scenario.board;
        if half.intent.is_some() {
            let intent = all_intents(board).into_iter().find(|&intent| written(intent, board) == half.intent);
            (self.intent, self.draft) = (intent.unwrap_or(Intent::None), half.bank);
        }
        let places = board.hexes().map(Spot::Hex).chain(board.sides().map(Spot::Side));
        let mut places = places.chain(board.corners().map(Spot::Corner));
        self.spot = half.spot.and_then(|name| places.find(|spot| spot.written(board) == name));
        let choice = half.choice.and_then(|written| self.read_move(actor, &written));
        self.choice = choice.map(|mv| mv.action).filter(|&action| self.actor_view().check(action).is_ok());
        if (1..=self.cards_wanted()).contains(&half.picked.total()) {
            (self.aside.picked, self.aside.picker) = (half.picked, Some(actor));
        }
    }
}
