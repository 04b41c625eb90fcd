//! What Cities & Knights changes in an estate.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::{Resource, Seat, View};

use crate::judge::estate::Estate;
use crate::judge::site::hex_dots;
use crate::judge::table::shares;

impl Estate {
    /// Turns each city's second card into its commodity.
    pub(in crate::judge) fn refine(&mut self, view: View<'_>, seat: Seat) {
        let board = view.board();
        // A Merchant Fleet's rate ends with the turn, so the view's rates will not do.
        self.rates = [4; 5];
        if let Some((_, hex)) = view.merchant().filter(|&(holder, _)| holder == seat) {
            self.lower_rate(view.terrain(hex).resource());
        }
        for corner in view.buildings(seat).iter() {
            for harbour in board[corner].harbours {
                self.lower_rate(harbour.resource());
                if harbour.resource().is_none() {
                    self.rates = self.rates.map(|rate| rate.min(3));
                }
            }
            for &hex in board[corner].hexes.iter().filter(|_| view.cities().contains(corner)) {
                let Some(kind) = view.terrain(hex).resource() else { continue };
                let Some(commodity) = kind.commodity() else { continue };
                self.income[kind as usize] -= hex_dots(view, hex);
                self.wares[commodity as usize - Resource::BASIC.len()] += hex_dots(view, hex);
            }
        }
        let mut seen = [false; HexId::LIMIT];
        for knight in view.army(seat) {
            for &hex in &board[knight.at].hexes {
                if !std::mem::replace(&mut seen[hex.index()], true) {
                    self.guarded += f32::from(shares(view, seat, hex)) * hex_dots(view, hex);
                }
            }
        }
    }

    fn lower_rate(&mut self, kind: Option<Resource>) {
        if let Some(kind) = kind {
            self.rates[kind as usize] = 2;
        }
    }
}

/// The dots of a seat from which a knight at `corner` could chase the robber. Those that it blocks count most.
pub(crate) fn guarded(view: View<'_>, seat: Seat, corner: CornerId) -> f32 {
    let mut dots = 0.0;
    for &hex in &view.board()[corner].hexes {
        let urgency = if view.robber() == Some(hex) { 3.0 } else { 1.0 };
        dots += urgency * f32::from(shares(view, seat, hex)) * hex_dots(view, hex);
    }
    dots
}
