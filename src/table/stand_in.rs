//! A plain player that keeps a game going when the bots' worker cannot be reached.

use skerry_engine::board::{CornerId, dots};
use skerry_engine::{Action, Hand, Placed, Resource, View};

use crate::{Answer, Ask, Matter};

pub(crate) fn richness(view: View<'_>, corner: CornerId) -> usize {
    view.board()[corner]
        .hexes
        .iter()
        .filter_map(|&hex| view.number(hex))
        .map(|number| usize::from(dots(number)))
        .sum()
}

fn appeal(view: View<'_>, hand: Hand, action: Action) -> usize {
    match action {
        Action::Build(Placed::Settlement(corner) | Placed::City(corner)) => 10 + richness(view, corner),
        Action::Build(_) | Action::Buy | Action::Knight | Action::Roads | Action::Plenty(_) => 5,
        Action::Bank { take, .. } if hand[take] == 0 => 4,
        Action::Robber { hex, .. } if view.viewer().is_some_and(|seat| view.shares(hex)[seat] > 0) => 1,
        _ if action.victim().is_some() => 3,
        Action::Bank { .. } | Action::Sail { .. } | Action::Shift(_) => 0,
        _ => 2,
    }
}

pub(crate) fn choose(view: View<'_>, whim: usize, worth: &dyn Fn(Hand, Action) -> usize) -> Option<Action> {
    let seat = view.viewer()?;
    let (hand, owed) = (view.hand(seat)?, view.discard_owed(seat));
    if owed > 0 {
        let mut kept = hand;
        for _ in 0..owed {
            kept = kept.without(Hand::of(1, Resource::ALL.into_iter().max_by_key(|&kind| kept[kind])?));
        }
        return Some(Action::Discard(hand.without(kept)));
    }
    let mut moves = Vec::new();
    view.legal(&mut moves);
    let count = moves.len();
    let best = (0..count).map(|index| moves[(index + whim) % count].action);
    best.max_by_key(|&action| worth(hand, action))
}

/// `whim` breaks ties.
pub(crate) fn stand_in(view: View<'_>, matter: &Matter, whim: usize) -> Option<Ask> {
    Some(match matter {
        Matter::Answer(..) => Ask::Answer(Some(Answer::Decline)),
        Matter::Deal(..) => Ask::Withdraw,
        _ => Ask::Play(
            view.viewer()?
                .does(choose(view, whim, &|hand, action| appeal(view, hand, action))?)
                .write(view.board()),
        ),
    })
}
