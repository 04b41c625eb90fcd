//! The rules' small tables, which need no game.

use skerry_engine::board::{Corner, Hex, Side, dots, is_red};
use skerry_engine::knights::{Face, Progress, Track};
use skerry_engine::{Hand, Layout, Map, NewGame, Piece, Refusal, Resource, RulesFault, Seat};

use crate::data::{self, each_case, list, split};

#[test]
fn places_have_one_written_name() {
    let corners = ["N 3,-1:N", "NE 4,-2:S", "SE 3,0:N", "S 3,-1:S", "SW 2,0:N", "NW 3,-2:S"];
    for (direction, written) in corners.map(split) {
        assert_eq!(format!("3,-1:{direction}").parse::<Corner>().unwrap().to_string(), written);
    }
    // Each side: its written name, the hex across it and its two corners.
    let sides = [
        ("NE", "3,-1:NE", "4,-2", ["N", "NE"]),
        ("E", "3,-1:E", "4,-1", ["NE", "SE"]),
        ("SE", "3,-1:SE", "3,0", ["SE", "S"]),
        ("SW", "2,0:NE", "2,0", ["S", "SW"]),
        ("W", "2,-1:E", "2,-1", ["SW", "NW"]),
        ("NW", "3,-2:SE", "3,-2", ["NW", "N"]),
    ];
    for (direction, written, across, ends) in sides {
        let side: Side = format!("3,-1:{direction}").parse().unwrap();
        assert_eq!(side.to_string(), written);
        assert_eq!(data::sorted(side.hexes()), data::sorted([Hex::new(3, -1), across.parse().unwrap()]));
        let ends = ends.map(|end| format!("3,-1:{end}").parse::<Corner>().unwrap());
        assert_eq!(data::sorted(side.corners()), data::sorted(ends));
    }
}

#[test]
fn b4_dots_and_red_numbers() {
    assert_eq!([2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map(dots), [1, 2, 3, 4, 5, 5, 4, 3, 2, 1]);
    assert_eq!((2..=12).filter(|&number| is_red(number)).collect::<Vec<_>>(), [6, 8]);
}

#[test]
fn ck8_ck44_ck45_ck46_the_event_die_and_the_decks() {
    assert_eq!(Face::SIDES.map(Face::word).join(" "), "science trade politics ship ship ship");
    let decks = [
        "2 alchemist 2 crane 1 engineer 2 inventor 2 irrigation 2 medicine 2 mining 1 printer 2 roads 2 smith",
        "2 harbour 2 master-merchant 6 merchant 2 fleet 4 resource-monopoly 2 trade-monopoly",
        "2 bishop 1 constitution 2 deserter 2 diplomat 2 intrigue 2 saboteur 3 spy 2 warlord 2 wedding",
    ];
    for (track, deck) in Track::ALL.into_iter().zip(decks) {
        let cards: Vec<Progress> = track.cards().flat_map(|card| vec![card; card.copies().into()]).collect();
        assert_eq!(cards, data::heap(deck));
    }
}

#[test]
fn a_refusal_fills_in_its_particulars() {
    let phrases = [
        (Refusal::GameOver, "the game is over"),
        (Refusal::NotYourTurn(Seat::Blue), "it is blue's move"),
        (Refusal::NotInHand(Hand::new([2, 0, 0, 0, 1])), "the hand is short of 2 wood and 1 ore"),
        (Refusal::LevelCost(Hand::of(2, Resource::Coin)), "needs 2 more coin"),
        (Refusal::NoSuchRate(2, Resource::Wool), "no harbour of yours takes wool at 2:1"),
    ];
    phrases.into_iter().for_each(|(refusal, phrase)| assert_eq!(refusal.to_string(), phrase));
}

#[test]
fn new_games_get_their_rules_or_are_refused() {
    each_case("new-games.txt", |case| {
        let mut new_game = NewGame::new(Default::default(), case.list::<Layout>("layout")[0], 0);
        new_game.rules = data::rules(case.last("rules").unwrap_or(""));
        assert!(case.last("seats").is_some() && case.last("fault").or(case.last("target")).is_some());
        let maps: Vec<Option<Map>> =
            case.last("map").map_or(vec![None], |maps| list(maps).into_iter().map(Some).collect());
        for (map, seats) in
            maps.into_iter().flat_map(|map| case.list("seats").into_iter().map(move |it| (map, it)))
        {
            (new_game.map, new_game.seats) = (map, seats);
            if let Some(cause) = case.last("fault") {
                let fault: RulesFault = new_game.record("any").map(drop).unwrap_err();
                assert!(fault.to_string().contains(cause), "{fault}");
                assert_eq!(new_game.check(), Err(fault));
                continue;
            }
            let rules = data::load(new_game.record("any").unwrap().to_json()).unwrap().scenario().rules;
            assert_eq!([rules.target][..], case.list::<u8>("target"));
            assert_eq!(rules.hand_limit, 7);
            case.all("bank").for_each(|each| assert_eq!(rules.full_bank(), Hand::new([list(each)[0]; 5])));
            case.all("deck").for_each(|deck| assert_eq!(rules.full_deck().as_slice(), list::<u8>(deck)));
            case.all("turns").for_each(|turns| assert_eq!(rules.turns.word(), turns));
            for pieces in case.all("pieces") {
                assert_eq!(Piece::ALL.map(|piece| rules.supply(piece))[..], list::<u8>(pieces));
            }
        }
    });
}
