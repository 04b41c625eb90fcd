//! The companion with a board, where a tap on a corner counts its dots.

use serde::{Deserialize, Serialize};
use skerry_design::{Design, Recipe};
use skerry_engine::board::{Board, BoardDraft, Corner, CornerId};
use skerry_engine::steady::Counters;
use skerry_engine::{Layout, Map, NewGame, Placed, Preset, Rules, Seat};
use skerry_screen::t;
use skerry_screen::words::named;

use super::{Companion, Screen, Start};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableBoard {
    /// In the language that was in use when it was chosen.
    pub name: String,
    pub layout: BoardDraft,
}

/// The printed scenarios for a table of this size, but for the one with fog.
pub fn printed_maps(seats: usize) -> impl Iterator<Item = TableBoard> {
    let board = move |map: Map| {
        let design =
            Design::generate_map(map, Recipe::new("", Layout::Beginner), Preset::Strategy.into(), seats);
        TableBoard::of(named("map", map), &design.ok()?)
    };
    // The large New Shores has no printed main island.
    let is_printed =
        move |&map: &Map| map.is_printed() && !(map == Map::NewShores && Rules::is_large_table(seats));
    Map::ALL.into_iter().filter(is_printed).filter_map(board)
}

/// The printed first-game board for a table of this size, with the pieces of every colour.
pub fn printed_board(seats: usize) -> Option<TableBoard> {
    let record =
        NewGame::new(Preset::Strategy, Layout::Beginner, if Rules::is_large_table(seats) { 6 } else { 4 })
            .record("")
            .ok()?;
    Some(TableBoard { name: t!("companion-beginner-board"), layout: record.board })
}

impl TableBoard {
    /// If it is a printed board, the same for a table of this size, where there is one.
    pub fn for_table_of(&self, seats: usize) -> Option<Self> {
        let printed = |seats: usize| printed_board(seats).into_iter().chain(printed_maps(seats));
        match [3, 4, 6].into_iter().flat_map(printed).find(|board| board.layout == self.layout) {
            Some(own) => printed(seats).find(|board| board.name == own.name),
            None => Some(self.clone()),
        }
    }

    /// `None` unless the design can be played with steady production, and has no fog, which would hide its dots.
    pub fn of(name: String, design: &Design) -> Option<Self> {
        let record = design.record(Preset::Strategy).ok()?;
        record
            .rules
            .chart
            .is_none_or(|chart| chart.fog.is_empty())
            .then_some(Self { name, layout: record.board })
    }
}

pub fn is_same_layout(one: &Option<TableBoard>, other: &Option<TableBoard>) -> bool {
    one.as_ref().map(|it| &it.layout) == other.as_ref().map(|it| &it.layout)
}

impl Start {
    /// Whether both its settlements are on the board.
    pub fn is_full(&self) -> bool {
        self.corners.len() >= 2
    }
}

impl Companion {
    pub fn checked_board(&self) -> Option<Board> {
        Board::new(&self.board.as_ref()?.layout).ok()
    }

    /// Corners mean nothing on another board, so they are forgotten. Their dots stay once play is under way.
    pub fn set_board(&mut self, board: Option<TableBoard>) {
        if is_same_layout(&std::mem::replace(&mut self.board, board), &self.board) {
            return;
        }
        let is_under_way = self.is_under_way();
        self.starts.retain(|_, start| std::mem::take(&mut start.corners).is_empty() || is_under_way);
        self.entries.iter_mut().for_each(|entry| entry.at = None);
    }

    pub fn is_under_way(&self) -> bool {
        self.furthest_turn() > 1 || !self.entries.is_empty()
    }

    pub fn dots_at(board: &Board, corner: CornerId) -> Counters {
        Counters::at(board, corner, |hex| board[hex].number)
    }

    /// Goes on to the starting rates. Printed pieces fill in those of the seats that have none yet.
    pub fn begin(&mut self) {
        if !self.is_under_way() {
            self.set_board(self.board.as_ref().and_then(|board| board.for_table_of(self.seats.len())));
        }
        if let Some(board) = self.checked_board() {
            let unset: Vec<Seat> =
                self.seats.iter().copied().filter(|seat| self.starts.get(seat).is_none()).collect();
            for piece in board.printed().iter().filter(|piece| unset.contains(&piece.seat)) {
                self.toggle_start(&board, piece.seat, piece.settlement);
            }
        }
        self.screen = Screen::Rates(0);
    }

    /// Puts a starting settlement on a corner, or takes it off, and counts the seat's dots again. There is no
    /// room for a third.
    pub fn toggle_start(&mut self, board: &Board, seat: Seat, corner: CornerId) {
        let start = self.start_of(seat);
        match start.corners.iter().position(|&at| at == board[corner].at) {
            Some(place) => _ = start.corners.remove(place),
            None if start.is_full() => return,
            None => start.corners.push(board[corner].at),
        }
        let corners = start.corners.iter().filter_map(|&at| board.corner(at));
        start.rates = corners.fold(Counters::default(), |rates, corner| rates + Self::dots_at(board, corner));
    }

    pub fn is_built_on(&self, at: Corner) -> bool {
        self.starts.iter().any(|(_, start)| start.corners.contains(&at))
            || self.entries.iter().any(|entry| entry.at == Some(at))
    }

    /// The buildings that were tapped up to `turn`. A second entry on a corner made it a city.
    pub fn buildings(&self, board: &Board, turn: usize) -> Vec<(Seat, Placed)> {
        let started =
            self.starts.iter().flat_map(|(seat, start)| start.corners.iter().map(|&at| (*seat, at)));
        let built = self
            .entries
            .iter()
            .filter(|entry| entry.turn <= turn)
            .filter_map(|entry| Some((entry.seat, entry.at?)));
        let taps: Vec<(Seat, Corner)> =
            started.chain(built).filter(|(seat, _)| self.seats.contains(seat)).collect();
        let building = |corner: CornerId| {
            let mut here = taps.iter().filter(|&&(_, at)| at == board[corner].at);
            let &(seat, _) = here.next()?;
            Some((
                seat,
                if here.next().is_some() { Placed::City(corner) } else { Placed::Settlement(corner) },
            ))
        };
        board.corners().filter_map(building).collect()
    }
}
