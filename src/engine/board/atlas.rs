//! A draft's places on a grid. Walking the grid meets them in the order of their ids, so nothing is sorted.

use super::{Corner, CornerId, Hex, HexDraft, HexId, Side, SideId};

/// The places that are named after one hex, each with its number counted from 1, or 0 if it is not in play.
#[derive(Clone, Copy, Default)]
struct Cell {
    hex: u16,
    corners: [u16; 2],
    sides: [u16; 3],
}

pub(super) struct Atlas {
    north_west: Hex,
    width: usize,
    cells: Vec<Cell>,
    /// In reading order. Of a hex that is listed twice, the later entry.
    pub hexes: Vec<HexDraft>,
    pub corners: Vec<Corner>,
    pub sides: Vec<Side>,
    /// The entries that repeat an earlier one's place, by their index in the draft.
    pub repeats: Vec<usize>,
}

impl Atlas {
    /// `drafts` must be within the limits on their count and on coordinates, which bound the grid.
    pub(super) fn new(drafts: &[HexDraft]) -> Self {
        let first = drafts.first().map_or(Hex::new(0, 0), |hex| hex.at);
        let (low, high) = drafts.iter().fold((first, first), |(low, high), HexDraft { at, .. }| {
            (Hex::new(low.q.min(at.q), low.r.min(at.r)), Hex::new(high.q.max(at.q), high.r.max(at.r)))
        });
        // A margin of one, since places on the rim are named after the hexes beyond it.
        let (width, height) = ((high.q - low.q + 3) as usize, (high.r - low.r + 3) as usize);
        let mut atlas = Self {
            north_west: Hex::new(low.q - 1, low.r - 1),
            width,
            cells: vec![Cell::default(); width * height],
            hexes: Vec::with_capacity(drafts.len()),
            corners: Vec::with_capacity(6 * drafts.len()),
            sides: Vec::with_capacity(6 * drafts.len()),
            repeats: Vec::new(),
        };
        for (index, hex) in drafts.iter().enumerate() {
            atlas.mark(index, hex.at);
        }
        atlas.number(drafts);
        atlas
    }

    fn slot(&self, at: Hex) -> usize {
        (at.r - self.north_west.r) as usize * self.width + (at.q - self.north_west.q) as usize
    }

    fn cell(&mut self, at: Hex) -> &mut Cell {
        let slot = self.slot(at);
        &mut self.cells[slot]
    }

    fn mark(&mut self, index: usize, at: Hex) {
        if std::mem::replace(&mut self.cell(at).hex, index as u16 + 1) > 0 {
            self.repeats.push(index);
        }
        for corner in at.corners() {
            self.cell(corner.hex).corners[usize::from(corner.south)] = 1;
        }
        for side in at.sides() {
            self.cell(side.hex).sides[usize::from(side.direction)] = 1;
        }
    }

    fn number(&mut self, drafts: &[HexDraft]) {
        for (r, row) in (self.north_west.r..).zip(self.cells.chunks_mut(self.width)) {
            for (q, cell) in (self.north_west.q..).zip(row) {
                let hex = Hex::new(q, r);
                if cell.hex > 0 {
                    self.hexes.push(drafts[usize::from(cell.hex - 1)]);
                    cell.hex = self.hexes.len() as u16;
                }
                for half in 0..2 {
                    if cell.corners[half] > 0 {
                        self.corners.push(Corner { hex, south: half == 1 });
                        cell.corners[half] = self.corners.len() as u16;
                    }
                }
                for way in 0..3 {
                    if cell.sides[way] > 0 {
                        self.sides.push(Side { hex, direction: way as u8 });
                        cell.sides[way] = self.sides.len() as u16;
                    }
                }
            }
        }
    }

    /// The id of the hex at any place, if there is one.
    pub(super) fn hex(&self, at: Hex) -> Option<HexId> {
        let along = |axis: i16, start: i16| usize::try_from(i32::from(axis) - i32::from(start)).ok();
        let column = along(at.q, self.north_west.q).filter(|&column| column < self.width)?;
        let cell = self.cells.get(along(at.r, self.north_west.r)? * self.width + column)?;
        usize::from(cell.hex).checked_sub(1).map(HexId::new)
    }

    /// The id of a corner that is in play.
    pub(super) fn corner(&self, at: Corner) -> CornerId {
        CornerId::new(usize::from(self.cells[self.slot(at.hex)].corners[usize::from(at.south)] - 1))
    }

    /// The id of a side that is in play.
    pub(super) fn side(&self, at: Side) -> SideId {
        SideId::new(usize::from(self.cells[self.slot(at.hex)].sides[usize::from(at.direction)] - 1))
    }
}
