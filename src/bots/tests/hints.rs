//! A hint is the hard bot's move, and its reason is true.

use std::collections::HashSet;

use serde_json::json;
use skerry_bots::{Hint, Level, Purchase, Reason, hint};
use skerry_engine::board::dots;
use skerry_engine::{Action, Award, Game, Hand, Map, Phase, Piece, Placed, Seat};

use crate::table::{awaited, decide, memory, on_map, posed, standard};

fn hint_for(game: &Game, seat: Seat) -> Hint {
    hint(game.view(Some(seat)), &memory(game, seat)).unwrap()
}

#[test]
fn plain_positions_get_plain_reasons() {
    let reason = |red| hint_for(&posed(json!({ "players": { "red": red } })), Seat::Red).reason;
    assert_eq!(reason(json!({})), Reason::OnlyMove);
    assert_eq!(
        reason(json!({ "hand": { "wool": 4, "wheat": 1, "ore": 3 } })),
        Reason::PaysFor(Purchase::Piece(Piece::City))
    );
    let red = json!({ "cards": ["knight"], "knights": 2 });
    let blocked =
        posed(json!({ "robber": "-2,1", "players": { "red": red, "blue": { "hand": { "ore": 2 } } } }));
    assert_eq!(hint_for(&blocked, Seat::Red).reason, Reason::TakesAward(Award::LargestArmy));
    let cards = ["knight", "point", "point", "point", "point", "point"];
    assert_eq!(
        reason(json!({ "cards": cards, "knights": 2, "hand": { "wheat": 2, "ore": 3 } })),
        Reason::Wins
    );
    assert_eq!(hint(posed(json!({})).view(Some(Seat::Blue)), &Default::default()), None);
}

#[test]
fn a_win_is_promised_only_if_it_does_not_turn_on_who_holds_a_card() {
    let reason = |whites_card: &str| {
        let red = json!({ "cards": ["knight", "point", "point", "point", "point", "point"], "knights": 3, "hand": { "wheat": 2, "ore": 2 } });
        let players =
            json!({ "red": red, "blue": { "hand": { "ore": 1 } }, "white": { "hand": { whites_card: 1 } } });
        hint_for(&posed(json!({ "largest_army": "red", "players": players })), Seat::Red).reason
    };
    assert_eq!(reason("ore"), Reason::Wins);
    assert_ne!(reason("wool"), Reason::Wins);
}

fn check_reason(before: &Game, after: &Game, Hint { mv, reason }: Hint) {
    let (seat, view) = (mv.seat, before.view(Some(mv.seat)));
    let mut legal = Vec::new();
    view.legal(&mut legal);
    let dots_of = |action| match action {
        Action::Build(placed @ (Placed::Settlement(corner) | Placed::City(corner))) => {
            let numbers = view.board()[corner].hexes.iter().filter_map(|&hex| view.number(hex));
            Some((placed.piece(), numbers.map(dots).sum::<u8>()))
        }
        _ => None,
    };
    let is_richest = dots_of(mv.action).is_some_and(|(piece, most)| {
        legal
            .iter()
            .filter_map(|other| dots_of(other.action))
            .all(|(kind, dots)| kind != piece || dots <= most)
    });
    let is_true = match (reason, mv.action) {
        (Reason::OnlyMove, _) => legal.len() == 1,
        (Reason::BestYield, _) => is_richest,
        (Reason::BringsMore(kind), Action::Build(Placed::Settlement(corner) | Placed::City(corner))) => {
            view.rates_at(corner).0[kind as usize] + view.rates_at(corner).0[5] > 0
        }
        (Reason::LeavesRoom | Reason::Denies(_), Action::Build(Placed::Settlement(_))) => true,
        (Reason::CutsOff(rival), Action::Build(Placed::Road(_) | Placed::Ship(_))) => rival != seat,
        (Reason::BringsMore(_) | Reason::LeavesRoom | Reason::Denies(_) | Reason::CutsOff(_), _) => false,
        (Reason::BlocksDarkHorse(rival), Action::Robber { hex, .. }) => {
            view.card_count(rival) > 0 && view.shares(hex)[rival] > 0
        }
        (Reason::NewResource(kind), _) => {
            view.rates(seat).0[kind as usize] == 0 && after.view(None).rates(seat).0[kind as usize] > 0
        }
        (Reason::HeadsFor(corner), _) => view.sites().contains(corner),
        (Reason::LengthensRoute(length), _) => {
            after.view(None).route_length(seat) == length && view.route_length(seat) < length
        }
        (Reason::TakesAward(award), _) => view.holder(award) != Some(seat),
        (Reason::Blocks { seat: rival, .. }, Action::Robber { hex, .. }) => {
            rival != seat && view.shares(hex)[rival] > 0
        }
        (Reason::FreesHex(hex), Action::Knight) => view.robber() == Some(hex) && view.shares(hex)[seat] > 0,
        (Reason::Blocks { .. } | Reason::FreesHex(_), _) => false,
        (Reason::EarnsBonus(bonus), Action::Build(Placed::Settlement(corner))) => {
            view.bonus_at(seat, corner) == bonus
        }
        (Reason::LiftsFog, _) => matches!(after.view(None).phase(), Phase::Fog { .. }),
        (Reason::TakesHarbourmaster, _) => {
            [view, after.view(None)].map(|it| it.harbourmaster() == Some(seat)) == [false, true]
        }
        (Reason::EarnsBonus(_), _) => false,
        (Reason::AvoidsDiscard, _) => view.hand_size(seat) > 7,
        (
            Reason::SavesFor(Purchase::Piece(piece)) | Reason::PaysFor(Purchase::Piece(piece)),
            Action::Bank { take, .. },
        ) => view.hand(seat).unwrap()[take] < piece.cost()[take],
        (Reason::SavesFor(_), _) => after.view(Some(seat)).hand(seat) != Some(Hand::default()),
        _ => true,
    };
    assert!(is_true, "{mv:?} {reason:?}\n{}", before.record().to_json());
}

/// Plays a game by hints, each of which must be the hard bot's move with a true reason.
fn reasons_of(mut game: Game) -> Vec<Reason> {
    let (mut reasons, mut promised) = (Vec::new(), None);
    while let Some(seat) = awaited(&game) {
        let (before, hint) = (game.clone(), hint_for(&game, seat));
        assert_eq!(hint.mv, decide(&game, Level::Hard, seat));
        assert!(promised.is_none() || hint.mv.action != Action::End, "a win was promised");
        promised = promised.or((hint.reason == Reason::Wins).then_some(seat));
        game.play(hint.mv).unwrap();
        check_reason(&before, &game, hint);
        reasons.push(hint.reason);
    }
    reasons
}

#[test]
fn the_hints_of_a_game_give_many_kinds_of_reason() {
    let kinds: HashSet<_> = reasons_of(standard("hints")).iter().map(std::mem::discriminant).collect();
    assert!(kinds.len() >= 10, "{}", kinds.len());
}

#[test]
fn the_hints_of_a_scenario_speak_of_its_bonus_its_fog_and_the_harbours() {
    let rules = json!({ "preset": "advanced", "harbourmaster": true });
    let reasons = [Map::FourIslands, Map::FogIslands]
        .map(|map| reasons_of(on_map(map, 3, rules.clone(), "hints")))
        .concat();
    for reason in
        [Reason::EarnsBonus(2), Reason::SailsFor { bonus: 2 }, Reason::LiftsFog, Reason::TakesHarbourmaster]
    {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}
