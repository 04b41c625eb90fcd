//! Every move that can be put into words, and the words for it.

use skerry_engine::{Action, Hand, Layout, NumberCard, Placed, Played, Resource, Scenario, Seat};

use crate::playout::{Playout, new_game};

/// Every heap of up to `most` cards.
pub fn small_hands(most: usize) -> Vec<Hand> {
    let mut hands = vec![Hand::default()];
    for resource in Resource::BASIC {
        let more = |hand: &Hand| {
            let (hand, room) = (*hand, most - hand.total() as usize);
            (0..=room).map(move |count| hand.cards().chain(std::iter::repeat_n(resource, count)).collect())
        };
        hands = hands.iter().flat_map(more).collect();
    }
    hands
}

/// Every action but discards and trades. Those that name two places are thinned out unless `every_pair`.
pub fn conceivable(scenario: &Scenario, every_pair: bool, mut each: impl FnMut(Action)) {
    use Action::*;
    let (board, stride) = (&scenario.board, if every_pair { 1 } else { 50 });
    [Roll, Buy, Knight, Roads, Reveal, Draw, Skip, End].into_iter().for_each(&mut each);
    NumberCard::ALL.into_iter().map(Card).chain(Seat::ALL.map(Steal)).for_each(&mut each);
    small_hands(3).into_iter().map(Plenty).for_each(&mut each);
    (0..=7).flat_map(|position| [Pick(position), Shift(position)]).for_each(&mut each);
    for give in Resource::BASIC {
        (0..=7).map(|position| Bribe(position, give)).chain([Monopoly(give), Gold(give)]).for_each(&mut each);
        (0..=5).flat_map(|rate| Resource::BASIC.map(|take| Bank { rate, give, take })).for_each(&mut each);
    }
    for at in board.corners() {
        [Build(Placed::Settlement(at)), Build(Placed::City(at)), Harvest(at)].into_iter().for_each(&mut each);
    }
    for from in board.sides() {
        [Build(Placed::Road(from)), Build(Placed::Ship(from))].into_iter().for_each(&mut each);
        let stride = if scenario.rules.ships { stride } else { 50 };
        board.sides().step_by(stride).for_each(|to| each(Sail { from, to }));
    }
    for victim in Seat::ALL.into_iter().map(Some).chain([None]) {
        each(Pirate { hex: None, victim });
        board
            .hexes()
            .flat_map(|hex| [Robber { hex, victim }, Pirate { hex: Some(hex), victim }])
            .for_each(&mut each);
    }
    for hex in board.hexes() {
        board.hexes().step_by(stride).map(Some).chain([None]).for_each(|from| each(Chit { hex, from }));
    }
}

#[test]
fn every_move_reads_back_from_its_words_in_any_case() {
    let record = new_game(Layout::Greater, 6, "preset=greater").record("words").unwrap();
    let scenario = Playout::new(record, "words").game.scenario().clone();
    let check = |action: Action| {
        let played = Played { mv: Seat::Brown.does(action), outcome: None };
        let text = played.write(&scenario.board);
        let loud = format!(" {}\t", text.to_uppercase().replace(' ', "  ").replace(',', ", "));
        for text in [text, loud] {
            assert_eq!(Played::read(&text, &scenario.board), Ok(played), "{text}");
        }
    };
    conceivable(&scenario, false, check);
    for give in small_hands(2) {
        check(Action::Discard(give));
        small_hands(2).into_iter().for_each(|take| check(Action::Trade { with: Seat::Red, give, take }));
    }
}
