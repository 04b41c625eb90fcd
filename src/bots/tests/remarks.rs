//! What a bot says of an offer is true, cannot be used to search its hand, and stops it from being milked.

use std::collections::HashSet;

use serde_json::json;
use skerry_bots::{Answer, Leaning, Level, Memory, Remark, Terms};
use skerry_engine::{Action, Event, Events, Hand, Resource, Seat};

use crate::table::{awaited, bot, decide, memory, posed, standard};

fn swap(give: Resource, take: Resource) -> Terms {
    Terms { give: Hand::of(1, give), take: Hand::of(1, take) }
}

#[test]
fn every_refusal_has_a_cause_and_none_shows_whether_the_card_is_held() {
    let (mut game, mut said) = (standard("remarks"), [HashSet::new(), HashSet::new()]);
    while let Some(seat) = awaited(&game) {
        let mv = decide(&game, Level::Medium, seat);
        let hand = game.view(Some(seat)).hand(seat).unwrap();
        if let Some((give, _)) = hand.kinds().next().filter(|_| mv.action == Action::End) {
            let rival = game.view(None).order().after(seat, 1);
            let (view, memory) = (game.view(Some(rival)), memory(&game, rival));
            for take in Resource::BASIC.into_iter().filter(|&take| take != give) {
                let (answer, remark) = bot(Level::Medium).respond(view, &memory, swap(give, take), 0);
                assert_eq!(remark.is_none(), answer == Answer::Accept);
                said[usize::from(view.hand(rival).unwrap()[take] > 0)]
                    .extend(remark.filter(|_| answer == Answer::Decline));
            }
        }
        game.play(mv).unwrap();
    }
    assert_eq!(said[0], said[1]);
    assert!(said[0].contains(&Remark::CannotSpare) && said[0].contains(&Remark::HelpsYouMore), "{said:?}");
}

#[test]
fn a_greedy_offer_is_called_so_whether_or_not_the_cards_are_held() {
    let greedy = Terms { give: Hand::of(1, Resource::Wood), take: Hand::of(3, Resource::Ore) };
    for hand in [json!({ "wheat": 2, "ore": 3 }), json!({ "wheat": 2, "wool": 3 })] {
        let game =
            posed(json!({ "players": { "red": { "hand": { "wood": 1 } }, "blue": { "hand": hand } } }));
        let remark = bot(Level::Medium).respond(game.view(Some(Seat::Blue)), &Memory::default(), greedy, 0).1;
        assert_eq!(remark, Some(Remark::AsksTooMuch), "{hand}");
    }
}

#[test]
fn favours_run_out_until_they_are_returned_and_so_does_patience() {
    let players =
        json!({ "red": { "hand": { "ore": 3 } }, "blue": { "hand": { "wool": 2, "wheat": 2, "ore": 2 } } });
    let (game, terms) = (posed(json!({ "players": players })), swap(Resource::Ore, Resource::Wool));
    // Each pair of trades leaves the hands as they were.
    let traded = |memory: &mut Memory, seat, rival| {
        for terms in [terms, terms.flipped()] {
            memory.emit(Event::Traded { seat, with: Some(rival), gave: terms.give, took: terms.take });
        }
    };
    for level in Level::ALL {
        let respond = |memory: &Memory, terms, earlier| {
            bot(level).respond(game.view(Some(Seat::Blue)), memory, terms, earlier)
        };
        let mut memory = Memory::default();
        assert_eq!(respond(&memory, terms, 4), (Answer::Accept, None));
        assert_eq!(respond(&memory, terms, 5), (Answer::Decline, Some(Remark::AskedEnough)));

        traded(&mut memory, Seat::Red, Seat::White);
        assert_eq!(respond(&memory, terms, 0).1, Some(Remark::OwesFavours));
        assert_eq!(
            respond(&memory, Terms { give: Hand::of(2, Resource::Ore), ..terms }, 0).0,
            Answer::Accept
        );
        let own_turn = posed(json!({ "turn": "blue", "players": players }));
        let countered = [(Seat::Red, Answer::Counter(terms.flipped()))];
        let excuses = bot(level).excuses(
            own_turn.view(Some(Seat::Blue)),
            &memory,
            swap(Resource::Wheat, Resource::Ore),
            &countered,
        );
        assert_eq!(excuses, [(Seat::Red, Remark::OwesFavours)], "a counter-offer is no way round");
        traded(&mut memory, Seat::Orange, Seat::Red);
        assert_eq!(respond(&memory, terms, 0), (Answer::Accept, None));
    }
}

#[test]
fn a_leaning_settles_some_choices_and_few() {
    let (mut game, mut changed, mut moves) = (standard("leaning"), 0, 0);
    while let Some(seat) = awaited(&game) {
        let (view, plain) = (game.view(Some(seat)), decide(&game, Level::Medium, seat));
        let leans =
            |leaning| bot(Level::Medium).leaning(leaning).decide(view, &memory(&game, seat)) != Some(plain);
        changed += usize::from([Leaning::Routes, Leaning::Knights, Leaning::Thrift].into_iter().any(leans));
        moves += 1;
        game.play(plain).unwrap();
    }
    assert!(changed > 0 && 10 * changed < moves, "{changed} of {moves}");
}
