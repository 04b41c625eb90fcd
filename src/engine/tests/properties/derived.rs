//! Property 4: lengths, awards, points and the winner, worked out again in the plainest way.

use std::collections::BTreeMap;

use skerry_engine::board::{Corner, CornerSet};
use skerry_engine::knights::{Step, Track};
use skerry_engine::{Award, BySeat, DevCard, Game, Phase, Piece, Placed, Role, Seat, View};

use super::voyages::Logbook;

/// A road or a ship, by the names of its ends, so that none of the board's adjacency is relied on.
pub type Link = (Piece, [Corner; 2]);

/// The longest way on from `at`, having come there by `last`.
fn onward(links: &[Link], owners: &BTreeMap<Corner, bool>, at: Corner, last: Option<Piece>) -> u8 {
    let mut best = 0;
    for (index, &(piece, [one, other])) in links.iter().enumerate().filter(|(_, link)| link.1.contains(&at)) {
        if last.is_none_or(|last| owners.get(&at).copied().unwrap_or(last == piece)) {
            let mut rest = links.to_vec();
            rest.swap_remove(index);
            best = best.max(1 + onward(&rest, owners, if at == one { other } else { one }, Some(piece)));
        }
    }
    best
}

/// A seat's links, and the corners that join any two of them (`true`) or none (`false`).
pub fn network(view: View<'_>, pieces: &[(Seat, Placed)], seat: Seat) -> (Vec<Link>, BTreeMap<Corner, bool>) {
    let board = view.board();
    let mut owners: BTreeMap<_, _> =
        view.neutral_settlements().iter().map(|at| (board[at].at, false)).collect();
    let mut links = Vec::new();
    for &(owner, placed) in pieces {
        match placed {
            Placed::Settlement(at) | Placed::City(at) => {
                assert!(owners.insert(board[at].at, owner == seat).is_none())
            }
            Placed::Road(at) | Placed::Ship(at) if owner == seat => {
                links.push((placed.piece(), board[at].at.corners()))
            }
            _ => {}
        }
    }
    for knight in view.order().iter().filter(|&&rival| rival != seat).flat_map(|&rival| view.army(rival)) {
        assert!(owners.insert(board[knight.at].at, false).is_none());
    }
    (links, owners)
}

fn longest_trail(view: View<'_>, pieces: &[(Seat, Placed)], seat: Seat) -> u8 {
    let (links, owners) = network(view, pieces, seat);
    links.iter().flat_map(|link| link.1).map(|start| onward(&links, &owners, start, None)).max().unwrap_or(0)
}

pub fn pieces_of(view: View<'_>) -> Vec<(Seat, Placed)> {
    view.order().iter().flat_map(|&seat| view.pieces(seat).map(move |it| (seat, it))).collect()
}

pub fn assert_route_lengths(game: &Game) {
    let view = game.view(None);
    for &seat in view.order().iter() {
        assert_eq!(view.route_length(seat), longest_trail(view, &pieces_of(view), seat));
    }
}

fn assert_shares(view: View<'_>, pieces: &[(Seat, Placed)]) {
    for hex in view.board().hexes() {
        let mut shares = BySeat::default();
        let touches = |at| view.board()[hex].corners.contains(at);
        for &(seat, placed) in pieces {
            match placed {
                Placed::Settlement(at) if touches(at) => shares[seat] += 1,
                Placed::City(at) if touches(at) => shares[seat] += 2,
                _ => {}
            }
        }
        assert_eq!(view.shares(hex), shares);
    }
}

/// B49 to B53: the holder keeps a tie, and otherwise only a lone leader has the award.
pub fn holder(figures: &BySeat<u8>, least: u8, before: Option<Seat>) -> Option<Seat> {
    let most = figures.values().copied().max().unwrap();
    let leaders: Vec<Seat> =
        Seat::ALL.into_iter().filter(|&seat| figures[seat] == most && most >= least).collect();
    before
        .filter(|holder| leaders.contains(holder))
        .or(leaders.first().copied().filter(|_| leaders.len() == 1))
}

/// CK6
fn bonus(view: View<'_>, seat: Seat) -> u8 {
    let is_own = |track| view.metropolis(track).is_some_and(|(_, at)| view.buildings(seat).contains(at));
    let metropolises = Track::ALL.into_iter().filter(|&track| is_own(track)).count();
    let merchant = view.merchant().is_some_and(|(holder, _)| holder == seat);
    (2 * metropolises + view.point_cards(seat).count()) as u8
        + u8::from(merchant)
        + view.defender_points(seat)
}

pub struct Recount {
    logbook: Logbook,
    pieces: Vec<(Seat, Placed)>,
    posts: BySeat<CornerSet>,
    lengths: BySeat<u8>,
    longest_road: Option<Seat>,
    largest_army: Option<Seat>,
}

impl Recount {
    /// For a game in which nobody holds an award.
    pub fn new(game: &Game) -> Self {
        let mut recount = Self {
            logbook: Logbook::new(game),
            pieces: Vec::new(),
            posts: BySeat::default(),
            lengths: BySeat::default(),
            longest_road: None,
            largest_army: None,
        };
        recount.check(game);
        recount
    }

    /// Says whether a rival's route has just been shortened.
    pub fn check(&mut self, game: &Game) -> bool {
        let (view, before) = (game.view(None), self.lengths);
        let seats = view.order();
        let pieces = pieces_of(view);
        let posts = BySeat::from_fn(|seat| view.army(seat).map(|knight| knight.at).collect());
        if pieces != self.pieces || posts != self.posts {
            for &seat in seats.iter() {
                // The search is slow, and a rival's road or ship cannot change its result.
                if posts != self.posts || network(view, &pieces, seat) != network(view, &self.pieces, seat) {
                    self.lengths[seat] = longest_trail(view, &pieces, seat);
                }
            }
            assert_shares(view, &pieces);
            self.logbook.check(game);
            (self.pieces, self.posts) = (pieces, posts);
        }
        self.logbook.check_fog(game);
        // CK29, CK55
        if !matches!(view.phase(), Phase::Knights(Step::Retreat { .. } | Step::Relay { .. })) {
            self.longest_road = holder(&self.lengths, 5, self.longest_road);
        }
        self.largest_army = holder(&BySeat::from_fn(|seat| view.knights_played(seat)), 3, self.largest_army);
        assert_eq!(BySeat::from_fn(|seat| view.route_length(seat)), self.lengths);
        assert_eq!(view.holder(Award::LongestRoad), self.longest_road);
        assert_eq!(view.holder(Award::LargestArmy), self.largest_army);
        for &seat in seats.iter() {
            assert_eq!(game.view(Some(seat)).score(seat).total, self.points(game, seat));
        }

        let may_win = matches!(view.role(), Role::Lead | Role::Partner);
        let has_won = may_win && self.points(game, view.active()) >= view.rules().target;
        let is_winner =
            matches!(view.phase(), Phase::Over { winners, deadlock: false } if winners == view.active());
        assert_eq!(is_winner, has_won);
        seats.iter().any(|&seat| seat != view.active() && self.lengths[seat] < before[seat])
    }

    fn points(&self, game: &Game, seat: Seat) -> u8 {
        let count = |piece| self.pieces.iter().filter(|it| it.0 == seat && it.1.piece() == piece).count();
        let awards = [self.longest_road, self.largest_army].iter().filter(|&&it| it == Some(seat)).count();
        let cards = game.view(Some(seat)).cards(seat).unwrap()[DevCard::Point];
        (count(Piece::Settlement) + 2 * count(Piece::City) + 2 * awards) as u8
            + cards
            + bonus(game.view(None), seat)
            + self.logbook.points[seat]
    }
}
