//! Every move that can be put into words, and the words for it.

use skerry_engine::board::Board;
use skerry_engine::knights::{Deed, Face, Fate, Play, Progress, Strength, Track};
use skerry_engine::{Action, Hand, Layout, NumberCard, Outcome, Placed, Played, Resource, Scenario, Seat};

use crate::playout::{Playout, new_game};

/// Every heap of up to `most` cards of these kinds.
pub fn small_hands(kinds: &[Resource], most: usize) -> Vec<Hand> {
    let mut hands = vec![Hand::default()];
    for &resource in kinds {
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
    small_hands(&Resource::ALL, 3).into_iter().map(Plenty).for_each(&mut each);
    (0..=7).flat_map(|position| [Pick(position), Shift(position)]).for_each(&mut each);
    for give in Resource::ALL {
        (0..=7).map(|position| Bribe(position, give)).chain([Monopoly(give), Gold(give)]).for_each(&mut each);
        (0..=5).flat_map(|rate| Resource::ALL.map(|take| Bank { rate, give, take })).for_each(&mut each);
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
        each(Explore(hex));
        board.hexes().step_by(stride).map(Some).chain([None]).for_each(|from| each(Chit { hex, from }));
    }
    // Other games refuse every deed before they look at it, so a few will do.
    if scenario.rules.has_knights() {
        conceivable_deeds(&scenario.board, stride, &mut |deed| each(deed.into()));
    } else {
        [Deed::Event, Deed::Decline, Deed::Play(Play::Warlord)].map(Knights).into_iter().for_each(each);
    }
}

fn conceivable_deeds(board: &Board, stride: usize, mut each: &mut dyn FnMut(Deed)) {
    use Deed::*;
    [Event, Decline].into_iter().chain(Track::ALL.map(Draw)).for_each(&mut each);
    Progress::ALL.into_iter().flat_map(|card| [Scrap(card), Seize(card)]).for_each(&mut each);
    small_hands(&Resource::ALL, 3).into_iter().flat_map(|it| [Give(it), Take(it)]).for_each(&mut each);
    for card in Resource::ALL {
        Seat::ALL.map(|to| Offer { to, card }).into_iter().chain([Aqueduct(card)]).for_each(&mut each);
    }
    for at in board.corners() {
        let deeds = [Pillage, Wall, Recruit, Activate, Promote, Retreat, Chase, Desert].map(|deed| deed(at));
        deeds.into_iter().chain(Strength::ALL.map(|strength| Enlist { at, strength })).for_each(&mut each);
        board.corners().step_by(stride).for_each(|to| each(March { from: at, to }));
    }
    for city in board.corners().map(Some).chain([None]) {
        Track::ALL.into_iter().for_each(|track| each(Improve { track, city }));
    }
    conceivable_plays(board, stride, &mut |play| each(Play(play)));
}

fn conceivable_plays(board: &Board, stride: usize, mut each: &mut dyn FnMut(Play)) {
    use Play::*;
    [Irrigation, Mining, Roads, Harbour, Saboteur, Warlord, Wedding].into_iter().for_each(&mut each);
    (0..=8).flat_map(|red| (0..=8).map(move |other| Alchemist { red, other })).for_each(&mut each);
    Seat::ALL.into_iter().flat_map(|it| [MasterMerchant(it), Deserter(it), Spy(it)]).for_each(&mut each);
    for kind in Resource::ALL {
        [Fleet(kind), ResourceMonopoly(kind), TradeMonopoly(kind)].into_iter().for_each(&mut each);
    }
    board.corners().flat_map(|at| [Engineer(at), Medicine(at), Smith(at), Intrigue(at)]).for_each(&mut each);
    for city in board.corners().map(Some).chain([None]) {
        Track::ALL.into_iter().for_each(|track| each(Crane { track, city }));
    }
    board.sides().map(Diplomat).for_each(&mut each);
    for hex in board.hexes() {
        // The two hexes in the other order are the same move.
        let swaps = board.hexes().filter(|&other| other >= hex).step_by(stride).map(|it| Inventor(hex, it));
        swaps.chain([Merchant(hex), Bishop(hex)]).for_each(&mut each);
    }
}

#[test]
fn every_move_reads_back_from_its_words_in_any_case() {
    let record = new_game(Layout::Greater, 6, "preset=knights").record("words").unwrap();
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
    for give in small_hands(&Resource::ALL, 2) {
        check(Action::Discard(give));
        small_hands(&Resource::ALL, 2)
            .into_iter()
            .for_each(|take| check(Action::Trade { with: Seat::Red, give, take }));
    }
}

#[test]
fn every_fate_reads_back_from_its_words() {
    let board = Board::new(&new_game(Layout::Variable, 3, "").record("words").unwrap().board).unwrap();
    let reds = || (1..=6).map(Some).chain([None]);
    let events = Face::ALL
        .into_iter()
        .flat_map(|face| reds().map(move |red| (Deed::Event, Fate::Event { face, red })));
    for (deed, fate) in events.chain(Progress::ALL.map(|card| (Deed::Draw(card.track()), Fate::Card(card)))) {
        let played = Played { mv: Seat::Red.does(deed.into()), outcome: Some(Outcome::Knights(fate)) };
        assert_eq!(Played::read(&played.write(&board), &board), Ok(played));
    }
}
