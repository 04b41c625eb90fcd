//! Property 4 in a scenario: homes, island points, Harbourmaster and the fog, from the record and the pieces alone.

use std::collections::BTreeSet;

use skerry_engine::board::{Corner, Hex, Terrain};
use skerry_engine::{BySeat, ChartDraft, Game, Phase, Placed, Role, Seat};

use super::derived::{holder, pieces_of};
use crate::data::sorted;

/// What a scribe at the table would have written down.
pub struct Logbook {
    chart: ChartDraft,
    /// Each seat's buildings when the set-up ended.
    starts: BySeat<Vec<Corner>>,
    harbourmaster: Option<Seat>,
    /// What each seat has from regions and from Harbourmaster.
    pub points: BySeat<u8>,
}

/// A seat's buildings, each with its size.
fn buildings(game: &Game, seat: Seat) -> Vec<(Corner, u8)> {
    let (view, board) = (game.view(None), &game.scenario().board);
    let building = |placed| match placed {
        Placed::Settlement(at) => Some((board[at].at, 1)),
        Placed::City(at) => Some((board[at].at, 2)),
        _ => None,
    };
    view.pieces(seat).filter_map(building).collect()
}

impl Logbook {
    /// For a game that has at most just finished its set-up.
    pub fn new(game: &Game) -> Self {
        Self {
            chart: game.record().rules.chart.clone().unwrap_or_default(),
            starts: BySeat::from_fn(|seat| buildings(game, seat).into_iter().map(|it| it.0).collect()),
            harbourmaster: game.view(None).harbourmaster(),
            points: BySeat::default(),
        }
    }

    fn regions(&self, corners: impl Iterator<Item = Corner>) -> BTreeSet<usize> {
        let regions = &self.chart.regions;
        let touched = |at: Corner| {
            (0..regions.len())
                .filter(move |&nth| at.hexes().iter().any(|hex| regions[nth].hexes.contains(hex)))
        };
        corners.flat_map(touched).collect()
    }

    /// For whenever a piece has changed.
    pub fn check(&mut self, game: &Game) {
        let view = game.view(None);
        let owned = BySeat::from_fn(|seat| buildings(game, seat));
        if view.role() == Role::Opening {
            self.starts = BySeat::from_fn(|seat| owned[seat].iter().map(|it| it.0).collect());
            let may_start = |nth: &usize| self.chart.regions[*nth].start;
            let is_right = |&at: &Corner| self.regions([at].into_iter()).iter().any(may_start);
            assert!(self.chart.regions.is_empty() || self.starts.values().flatten().all(is_right));
        }
        let ports: Vec<Corner> = game.record().board.harbours.iter().flat_map(|it| it.at.corners()).collect();
        let harbour_points = BySeat::from_fn(|seat| {
            owned[seat].iter().filter(|it| ports.contains(&it.0)).map(|it| it.1).sum()
        });
        self.harbourmaster =
            holder(&harbour_points, 3, self.harbourmaster).filter(|_| view.rules().harbourmaster);
        assert_eq!(view.harbourmaster(), self.harbourmaster);
        for &seat in view.order().iter() {
            let home = self.regions(self.starts[seat].iter().copied());
            let abroad = self.regions(owned[seat].iter().map(|it| it.0)).difference(&home).count() as u8;
            assert_eq!(
                (view.score(seat).islands, view.harbour_points(seat)),
                (abroad * self.chart.bonus, harbour_points[seat])
            );
            self.points[seat] = abroad * self.chart.bonus + 2 * u8::from(self.harbourmaster == Some(seat));
        }
        check_pieces(game);
    }

    /// V24: every tile is in the stack or on the board, and no figure is in the fog.
    pub fn check_fog(&self, game: &Game) {
        let view = game.view(None);
        let found = view.chart().fog - view.fog();
        let tiles = found.iter().map(|hex| view.terrain(hex)).chain(view.fog_terrain());
        assert_eq!(sorted(tiles), sorted(self.chart.fog.terrain.clone()));
        assert!(found.iter().all(|hex| view.number(hex).is_some() == view.terrain(hex).produces()));
        assert!(view.robber().is_none_or(|hex| view.terrain(hex) != Terrain::Sea));
        assert!(
            view.pirate().is_none_or(|hex| view.terrain(hex) == Terrain::Sea && !view.fog().contains(hex))
        );
    }
}

/// S3, V25, V30: every piece has the ground that it needs, and touches no fog but what it is about to lift.
fn check_pieces(game: &Game) {
    let (view, board) = (game.view(None), &game.scenario().board);
    let is_land = |at: &Hex| board.hex(*at).is_some_and(|hex| view.terrain(hex) != Terrain::Sea);
    let is_fog = |at: &Hex| board.hex(*at).is_some_and(|hex| view.fog().contains(hex));
    let mut touched = BTreeSet::new();
    for (_, placed) in pieces_of(view) {
        match placed {
            Placed::Settlement(at) | Placed::City(at) => {
                assert!(board[at].at.hexes().iter().any(is_land) && !board[at].at.hexes().iter().any(is_fog));
            }
            Placed::Road(at) | Placed::Ship(at) => {
                let (flanks, is_road) = (board[at].at.hexes(), matches!(placed, Placed::Road(_)));
                assert!(flanks.iter().any(|hex| is_land(hex) == is_road) && !flanks.iter().any(is_fog));
                touched.extend(board[at].at.corners().iter().flat_map(|end| end.hexes()).filter(is_fog));
            }
        }
    }
    match view.phase() {
        Phase::Fog { hex, .. } => assert_eq!(touched, BTreeSet::from([board[hex].at])),
        phase => assert!(touched.len() <= usize::from(matches!(phase, Phase::Over { .. }))),
    }
}
