//! What each corner is worth, and what each seat would get.

use skerry_engine::Seat;
use skerry_engine::board::{Board, Corner, CornerId, CornerSet};

use crate::grid::worth;

/// One corner of the heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct CornerValue {
    pub at: Corner,
    /// The dots of the hexes that meet here.
    pub dots: u8,
    /// Those dots as a percentage of the board's best corner.
    pub heat: u8,
}

/// One seat's starting settlements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct SeatStart {
    pub seat: Seat,
    pub settlements: Vec<Corner>,
    /// Their dots together.
    pub dots: u32,
}

/// The printed starting settlements, or else those of a snake draft in which each seat takes the most dots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fairness {
    /// In turn order.
    pub seats: Vec<SeatStart>,
    /// The dots by which the best seat leads the worst.
    pub gap: u32,
}

fn dots_at(board: &Board, corner: CornerId, cards: bool) -> u8 {
    board[corner].hexes.iter().map(|&hex| worth(board[hex].number.unwrap_or(0), cards)).sum()
}

pub(super) fn heat_map(board: &Board, cards: bool) -> Vec<CornerValue> {
    let corners = board.corners_of(board.land());
    let best = corners.iter().map(|corner| dots_at(board, corner, cards)).fold(1, u8::max);
    let value = |corner| {
        let dots = dots_at(board, corner, cards);
        CornerValue { at: board[corner].at, dots, heat: (100 * u32::from(dots) / u32::from(best)) as u8 }
    };
    corners.iter().map(value).collect()
}

pub(super) fn fairness(board: &Board, start: CornerSet, seats: &[Seat], cards: bool) -> Fairness {
    let mut taken: Vec<(Seat, CornerId)> =
        board.printed().iter().map(|piece| (piece.seat, piece.settlement)).collect();
    let mut open = if taken.is_empty() { start } else { CornerSet::default() };
    for &seat in seats.iter().chain(seats.iter().rev()) {
        let best = open.iter().min_by_key(|&corner| u8::MAX - dots_at(board, corner, cards));
        let Some(corner) = best else { break };
        taken.push((seat, corner));
        open.remove(corner);
        board[corner].links.iter().for_each(|&(_, next)| open.remove(next));
    }
    let start = |&seat: &Seat| {
        let own = taken.iter().filter(|(owner, _)| *owner == seat).map(|&(_, corner)| corner);
        let dots = own.clone().map(|corner| u32::from(dots_at(board, corner, cards))).sum();
        SeatStart { seat, settlements: own.map(|corner| board[corner].at).collect(), dots }
    };
    let seats: Vec<SeatStart> = seats.iter().map(start).collect();
    let dots = || seats.iter().map(|start| start.dots);
    Fairness { gap: dots().max().unwrap_or(0) - dots().min().unwrap_or(0), seats }
}
