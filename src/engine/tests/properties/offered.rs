//! Properties 2 and 3: the moves offered are the moves accepted, and whoever is awaited has one.

use std::collections::HashSet;

use skerry_engine::knights::{Deed, Progress, Step, Track};
use skerry_engine::{Action, BySeat, Dealer, DevCard, Game, Hand, Move, Phase, Piece, Role, Seat, Seed};

use crate::moves::{conceivable, small_hands};
use crate::playout::{Playout, is_over, legal};

/// The quick half, for every move of a game.
pub fn check_offers(game: &Game) {
    let (view, offered) = (game.view(None), legal(game));
    for &mv in &offered {
        assert_eq!(game.state().check(game.scenario(), mv), Ok(()), "{mv:?}");
    }
    assert_eq!(view.waiting().is_empty(), is_over(game));
    for seat in Seat::ALL {
        let can_act = view.discard_owed(seat) > 0 || offered.iter().any(|mv| mv.seat == seat);
        assert_eq!(can_act, view.waiting().contains(seat), "{seat}");
    }
}

/// Tries everything. Refused moves go to the game itself, so that any trace they leave shows.
pub fn sweep(playout: &mut Playout) {
    let marks = |game: &Game| (*game.state(), game.record().moves.len(), game.events(None).len());
    let (before, scenario) = (marks(&playout.game), playout.game.scenario().clone());
    let dealer = Dealer::new(Seed([1; 32]));
    let is_accepted = |game: &mut Game, mv: Move| match game.state().check(&scenario, mv) {
        Ok(()) => { *game.state() }.play(&scenario, mv, &mut dealer.clone(), &mut ()).is_ok(),
        Err(_) => game.play(mv).is_ok(),
    };
    let mut accepted = HashSet::new();
    for seat in Seat::ALL {
        conceivable(&scenario, playout.game.view(None).waiting().contains(seat), |action| {
            if is_accepted(&mut playout.game, seat.does(action)) {
                accepted.insert(seat.does(action));
            }
        });
        for (action, is_allowed) in unlisted(playout, seat) {
            assert_eq!(is_accepted(&mut playout.game, seat.does(action)), is_allowed, "{seat} {action:?}");
        }
        check_buttons(&playout.game, seat);
    }
    let offered = legal(&playout.game);
    assert_eq!(offered.len(), accepted.len(), "{offered:?} against {accepted:?}");
    assert_eq!(offered.into_iter().collect::<HashSet<_>>(), accepted);
    assert_eq!(marks(&playout.game), before);
}

/// Discards and trades are never listed, so each comes with what the rules say of it (B23 to B25, B29).
fn unlisted(playout: &mut Playout, seat: Seat) -> Vec<(Action, bool)> {
    let hands = BySeat::from_fn(|seat| playout.game.view(Some(seat)).hand(seat).unwrap());
    let half = hands[seat].total() as usize / 2;
    let kinds = playout.game.scenario().rules.kinds();
    let pools = [hands[seat], kinds.repeat(9).into_iter().collect()];
    let sizes = [0, half.saturating_sub(1), half, half + 1];
    let discards = sizes.map(|size| pools.map(|pool| playout.some_cards(pool, size)));

    let view = playout.game.view(None);
    let owes = matches!(view.phase(), Phase::Discard { owing } | Phase::Knights(Step::Sabotage { owing }) if owing.contains(seat));
    let may_discard = |cards: Hand| owes && cards.total() as usize == half && hands[seat].covers(cards);
    let mut moves: Vec<_> =
        discards.concat().into_iter().map(|it| (Action::Discard(it), may_discard(it))).collect();
    let is_time =
        view.phase() == Phase::Turn && view.produced() && view.role() == Role::Lead && view.active() == seat;
    let heaps = small_hands(kinds, if view.active() == seat { 2 } else { 1 });
    for (with, &give) in Seat::ALL.into_iter().flat_map(|with| heaps.iter().map(move |give| (with, give))) {
        for &take in &heaps {
            let is_fair =
                give.total().min(take.total()) > 0 && kinds.iter().all(|&it| give[it] * take[it] == 0);
            let can_pay = with != seat && hands[seat].covers(give) && hands[with].covers(take);
            moves.push((Action::Trade { with, give, take }, is_time && is_fair && can_pay));
        }
    }
    moves
}

/// A view's answers to "can I?" agree with its list.
pub fn check_buttons(game: &Game, seat: Seat) {
    let (view, mut moves) = (game.view(Some(seat)), Vec::new());
    view.legal(&mut moves);
    assert_eq!(moves, legal(game).into_iter().filter(|mv| mv.seat == seat).collect::<Vec<_>>());
    let offers = |wanted: &dyn Fn(Action) -> bool| moves.iter().any(|mv| wanted(mv.action));
    for card in DevCard::ALL {
        assert_eq!(
            view.can_play(card).is_ok(),
            offers(&|action| action.card_played() == Some(card)),
            "{card}"
        );
    }
    assert_eq!(view.can_sail().is_ok(), offers(&|action| matches!(action, Action::Sail { .. })));
    for piece in Piece::ALL {
        let is_offered = offers(&|action| matches!(action, Action::Build(placed) if placed.piece() == piece));
        assert_eq!(view.can_build(piece).is_ok(), is_offered, "{piece} in {:?}", view.phase());
    }
    let does =
        |wanted: &dyn Fn(Deed) -> bool| offers(&|it| matches!(it, Action::Knights(deed) if wanted(deed)));
    assert_eq!(view.can_recruit().is_ok(), does(&|deed| matches!(deed, Deed::Recruit(_))));
    assert_eq!(view.can_wall().is_ok(), does(&|deed| matches!(deed, Deed::Wall(_))));
    for wanted in Track::ALL {
        let is_offered = does(&|deed| matches!(deed, Deed::Improve { track, .. } if track == wanted));
        assert_eq!(view.can_improve(wanted).is_ok(), is_offered, "{wanted}");
    }
    for at in view.posts().iter() {
        assert_eq!(
            view.can_march(at).is_ok(),
            does(&|deed| matches!(deed, Deed::March { from, .. } if from == at))
        );
    }
    for card in Progress::ALL {
        let is_offered = does(&|deed| matches!(deed, Deed::Play(play) if play.card() == card));
        assert_eq!(view.can_play_progress(card).is_ok(), is_offered, "{card}");
    }
}
