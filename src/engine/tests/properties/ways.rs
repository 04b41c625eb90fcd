//! Property 4 for knights and the Diplomat: where a knight can go and which pieces are open, found by trying every way.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use skerry_engine::board::{Corner, CornerId};
use skerry_engine::knights::{Deed, Play, Progress, Step};
use skerry_engine::{Action, Game, Phase, Piece, Placed, Role, Seat, View};

use super::derived::{Link, network, pieces_of};
use crate::playout::legal;

fn walk(
    links: &[Link],
    owners: &BTreeMap<Corner, bool>,
    at: Corner,
    last: Option<Piece>,
    seen: &mut BTreeSet<(Corner, Piece)>,
) {
    for &(piece, [one, other]) in links.iter().filter(|link| link.1.contains(&at)) {
        let next = if at == one { other } else { one };
        if last.is_none_or(|last| owners.get(&at).copied().unwrap_or(last == piece))
            && seen.insert((next, piece))
        {
            walk(links, owners, next, Some(piece), seen);
        }
    }
}

/// CK27, CK61: the other corners without a building that a seat's knight at `from` can get to.
fn reach(view: View<'_>, seat: Seat, from: CornerId) -> Vec<CornerId> {
    let (board, (links, owners), mut seen) =
        (view.board(), network(view, &pieces_of(view), seat), BTreeSet::new());
    walk(&links, &owners, board[from].at, None, &mut seen);
    let corners = seen.into_iter().map(|(at, _)| board.corner(at).unwrap());
    corners.filter(|&to| to != from && !view.occupied().contains(to)).collect()
}

/// CK53, CK54, CK65
fn open_pieces(view: View<'_>) -> Vec<Deed> {
    let (board, pieces) = (view.board(), pieces_of(view));
    let mut open = Vec::new();
    for &(seat, placed) in &pieces {
        let (Placed::Road(side) | Placed::Ship(side)) = placed else { continue };
        let (links, owners) = network(view, &pieces, seat);
        let at_end = |end: Corner| links.iter().filter(move |link| link.1.contains(&end));
        let has_knight = |end: Corner| view.army(seat).any(|knight| board[knight.at].at == end);
        let is_loose = |end: Corner| {
            at_end(end).filter(|link| link.0 == placed.piece()).count() == 1
                && owners.get(&end) != Some(&true)
                && !has_knight(end)
        };
        let ends = board[side].at.corners();
        if ends.into_iter().any(is_loose)
            && !ends.into_iter().any(|end| has_knight(end) && at_end(end).count() == 1)
        {
            open.push(Deed::Play(Play::Diplomat(side)));
        }
    }
    open
}

pub fn check(game: &Game) {
    let view = game.view(Some(game.view(None).active()));
    let (seat, mut wanted) = (view.active(), Vec::new());
    if let Phase::Knights(Step::Retreat { seat, knight }) = view.phase() {
        let empty = reach(view, seat, knight.at).into_iter().filter(|&to| view.knight_at(to).is_none());
        wanted.extend(empty.map(Deed::Retreat));
    } else if view.phase() == Phase::Turn && view.produced() && view.role() != Role::Builder {
        for knight in view.army(seat).filter(|knight| knight.active && !knight.roused) {
            let gives_way = |&to: &CornerId| {
                view.knight_at(to)
                    .is_none_or(|(owner, it)| owner != seat && it.strength.value() < knight.strength.value())
            };
            let ends = reach(view, seat, knight.at).into_iter().filter(gives_way);
            wanted.extend(ends.map(|to| Deed::March { from: knight.at, to }));
        }
        if view.progress_cards(seat).unwrap()[Progress::Diplomat] > 0 {
            wanted.extend(open_pieces(view));
        }
    }
    let is_a_way = |action| match action {
        Action::Knights(deed @ (Deed::March { .. } | Deed::Retreat(_) | Deed::Play(Play::Diplomat(_)))) => {
            Some(deed)
        }
        _ => None,
    };
    let offered: HashSet<Deed> = legal(game).into_iter().filter_map(|mv| is_a_way(mv.action)).collect();
    assert_eq!(offered, wanted.into_iter().collect());
}
