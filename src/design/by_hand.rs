//! The edits that change one or two places.

use skerry_engine::Seat;
use skerry_engine::board::{Corner, Harbour, HarbourDraft, Hex, HexDraft, PrintedDraft, Side, Terrain};

use crate::{ChartEdit, Design, Edit, Refused};

/// The three sides that end at a corner.
pub(crate) fn sides_at(corner: Corner) -> Vec<Side> {
    let [a, b, c] = corner.hexes();
    let between =
        |(one, other): (Hex, Hex)| one.sides().into_iter().find(|side| other.sides().contains(side));
    [(a, b), (b, c), (c, a)].into_iter().filter_map(between).collect()
}

impl Design {
    pub(crate) fn change(&mut self, edit: Edit) -> Result<(), Refused> {
        match edit {
            Edit::SwapTerrain(a, b) => {
                let with_numbers = self.hex_mut(a)?.terrain.produces() != self.hex_mut(b)?.terrain.produces();
                self.swap_terrain(a, b, with_numbers)?;
            }
            Edit::SwapHexes(a, b) => self.swap_terrain(a, b, true)?,
            Edit::SwapNumbers(a, b) => {
                let (one, other) = (self.hex_mut(a)?.number, self.hex_mut(b)?.number);
                self.set_number(a, other)?;
                self.set_number(b, one)?;
            }
            Edit::SwapHarbours(a, b) => {
                let trade = |at| self.board.harbours.iter().find(|one| one.at == at).map(|one| one.trade);
                let (one, other) = (trade(a), trade(b));
                self.set_harbour(a, other)?;
                self.set_harbour(b, one)?;
            }
            Edit::Terrain(at, terrain) => self.paint(at, terrain),
            Edit::Number(at, number) => self.set_number(at, number)?,
            Edit::Harbour(at, trade) => self.set_harbour(at, trade)?,
            Edit::Remove(at) => self.remove(at),
            Edit::Outer(at, outer) => {
                let hex = self.hex_mut(at)?;
                if outer && hex.terrain == Terrain::Sea {
                    return Err(Refused::OuterSea);
                }
                (hex.number, hex.outer) = (hex.number.filter(|_| hex.outer || !outer), outer);
            }
            Edit::Piece { seat, settlement, road } => self.place(seat, settlement, road)?,
            Edit::RemovePiece(at) => self.board.pieces.retain(|piece| piece.settlement != at),
            Edit::ClearPieces => self.board.pieces.clear(),
            Edit::Lock(at, locked) => {
                self.hex_mut(at)?;
                self.locks.retain(|&other| other != at);
                if locked {
                    self.locks.insert(self.locks.partition_point(|&other| other < at), at);
                }
            }
            Edit::UnlockAll => self.locks.clear(),
            Edit::Chart(edit) => self.change_chart(edit)?,
            Edit::ClearChart => {
                let fog = self.chart().map(|chart| chart.fog.hexes.clone()).unwrap_or_default();
                fog.into_iter().try_for_each(|at| self.change_chart(ChartEdit::Fog(at, false)))?;
                self.chart = None;
            }
            // `apply` makes these itself.
            Edit::Generate(_)
            | Edit::GenerateMap(..)
            | Edit::Shuffle { .. }
            | Edit::Seats(_)
            | Edit::Preset(_)
            | Edit::Rules(_) => {}
        }
        Ok(())
    }

    pub(crate) fn hex_mut(&mut self, at: Hex) -> Result<&mut HexDraft, Refused> {
        self.board.hexes.iter_mut().find(|hex| hex.at == at).ok_or(Refused::NoHex)
    }

    fn swap_terrain(&mut self, a: Hex, b: Hex, with_numbers: bool) -> Result<(), Refused> {
        let (one, other) = (*self.hex_mut(a)?, *self.hex_mut(b)?);
        for (at, from) in [(a, other), (b, one)] {
            let hex = self.hex_mut(at)?;
            // Land that trades places with sea stays the kind of island that it was.
            if hex.terrain == Terrain::Sea || from.terrain == Terrain::Sea {
                hex.outer = from.outer;
            }
            hex.terrain = from.terrain;
            if with_numbers {
                hex.number = from.number;
            }
        }
        Ok(())
    }

    fn paint(&mut self, at: Hex, terrain: Terrain) {
        self.clear_fog(at);
        if let Ok(hex) = self.hex_mut(at) {
            hex.terrain = terrain;
            hex.number = hex.number.filter(|_| terrain.produces());
            hex.outer &= terrain != Terrain::Sea;
        } else {
            let place = self.board.hexes.partition_point(|hex| hex.at < at);
            self.board.hexes.insert(place, HexDraft { at, terrain, number: None, outer: false });
        }
    }

    fn set_number(&mut self, at: Hex, number: Option<u8>) -> Result<(), Refused> {
        let hex = self.hex_mut(at)?;
        hex.number = number;
        if number.is_some() && !hex.terrain.produces() { Err(Refused::Barren) } else { Ok(()) }
    }

    fn set_harbour(&mut self, at: Side, trade: Option<Harbour>) -> Result<(), Refused> {
        let on_coast = self.coast().contains(&at);
        let harbours = &mut self.board.harbours;
        match (trade, harbours.iter_mut().find(|harbour| harbour.at == at)) {
            (None, _) => harbours.retain(|harbour| harbour.at != at),
            (Some(trade), Some(harbour)) => harbour.trade = trade,
            (Some(trade), None) if on_coast => harbours.push(HarbourDraft { at, trade }),
            _ => return Err(Refused::NotCoast),
        }
        Ok(())
    }

    /// Harbours and pieces go with the last hex that they touch: nothing could be drawn to mend them on.
    fn remove(&mut self, at: Hex) {
        self.clear_fog(at);
        let board = &mut self.board;
        board.hexes.retain(|hex| hex.at != at);
        self.locks.retain(|&other| other != at);
        let touches = |places: &[Hex]| board.hexes.iter().any(|hex| places.contains(&hex.at));
        board.harbours.retain(|harbour| touches(&harbour.at.hexes()));
        board.pieces.retain(|piece| touches(&piece.settlement.hexes()));
    }

    fn place(&mut self, seat: Seat, settlement: Corner, road: Option<Side>) -> Result<(), Refused> {
        let fits = |side: &Side| {
            road.is_none_or(|road| road == *side) && side.hexes().into_iter().any(|at| self.is_land(at))
        };
        let road = sides_at(settlement).into_iter().find(fits).ok_or(Refused::BadPiece)?;
        let pieces = &mut self.board.pieces;
        if let Some(own) =
            pieces.iter_mut().find(|piece| piece.settlement == settlement && piece.seat == seat)
        {
            own.road = road;
            return Ok(());
        }
        pieces.retain(|piece| piece.settlement != settlement);
        let own: Vec<usize> = (0..pieces.len()).filter(|&index| pieces[index].seat == seat).collect();
        if own.len() >= 2 {
            pieces.remove(own[0]);
        }
        // The later settlement pays the first harvest, as in a set-up (B17).
        pieces.iter_mut().filter(|piece| piece.seat == seat).for_each(|piece| piece.starred = false);
        pieces.push(PrintedDraft { seat, settlement, road, starred: !own.is_empty() });
        Ok(())
    }
}
