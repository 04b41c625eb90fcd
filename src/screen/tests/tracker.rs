//! The card tracker, against the true hands and against a watcher who keeps every deal that is possible.

use std::collections::HashSet;

use serde_json::json;
use skerry_engine::knights::{News, Play};
use skerry_engine::{
    Action, BySeat, Event, Game, Hand, Layout, NewGame, Placed, Preset, Record, Resource, Seat, Seed,
};
use skerry_screen::tracker::{Flow, Tracker, flows};

use crate::monkey::games;
use crate::positions::{cards, position};

type Deal = [Hand; Seat::ALL.len()];

/// Past this many deals the watcher gives up, and only the true hands judge.
const MOST_DEALS: usize = 5_000;

fn after(deal: Deal, flow: Flow) -> Vec<Deal> {
    let moved = |from: Option<Seat>, to: Option<Seat>, cards: Hand| {
        let mut deal = deal;
        if let Some(from) = from {
            deal[from as usize] = Some(deal[from as usize]).filter(|hand| hand.covers(cards))?.without(cards);
        }
        to.into_iter().for_each(|to| deal[to as usize] += cards);
        Some(deal)
    };
    match flow {
        Flow::Gained(seat, cards) => Vec::from_iter(moved(None, Some(seat), cards)),
        Flow::Spent(seat, cards) => Vec::from_iter(moved(Some(seat), None, cards)),
        Flow::Lacks(seat, kind) => Vec::from_iter((deal[seat as usize][kind] == 0).then_some(deal)),
        Flow::Slipped { from, to, kinds } => {
            kinds.iter().filter_map(|&kind| moved(Some(from), Some(to), Hand::of(1, kind))).collect()
        }
    }
}

#[derive(Default)]
struct Tally {
    compared: usize,
    in_doubt: usize,
    as_sharp: usize,
}

fn watch_a_game(record: Record, seed: &str, tally: &mut Tally) {
    let (mut game, mut stream) =
        (Game::new(record, Seed::from_text(seed)).unwrap(), Seed::from_text(seed).stream(9));
    let (mut deals, mut followed, mut legal) = (HashSet::from([Deal::default()]), 0, Vec::new());
    for count in 0..1500 {
        let Some(seat) = game.view(None).waiting().iter().next().filter(|_| !game.view(None).is_over())
        else {
            return;
        };
        legal.clear();
        game.view(Some(seat)).legal(&mut legal);
        let view = game.view(Some(seat));
        // Discards are too many to be listed.
        let discard = || {
            seat.does(Action::Discard(
                view.hand(seat).unwrap().cards().take(view.discard_owed(seat).into()).collect(),
            ))
        };
        game.play(stream.pick(&legal).unwrap_or_else(discard)).unwrap();
        if count % 7 > 0 {
            continue;
        }
        let events: Vec<Event> = game.events(None).collect();
        let (tracker, flows) = (Tracker::of(game.view(None), &events, false), flows(&events, false));
        for &flow in &flows[followed..] {
            deals = deals
                .iter()
                .filter(|_| deals.len() <= MOST_DEALS)
                .flat_map(|&deal| after(deal, flow))
                .collect();
        }
        followed = flows.len();
        // As for a game that began from a position.
        let start =
            (events.len() / 2..events.len()).find(|&index| matches!(events[index], Event::TurnBegan { .. }));
        let latecomer = Tracker::of(game.view(None), &events[start.unwrap_or(events.len())..], true);
        let truth = BySeat::from_fn(|seat| game.view(Some(seat)).hand(seat).unwrap_or_default());
        assert!(
            deals.is_empty() || deals.contains(&Seat::ALL.map(|seat| truth[seat])),
            "{seed}, move {count}"
        );
        for &seat in game.view(None).order().iter() {
            let (least, most) = (tracker.least(seat), tracker.most(seat));
            let allows = |hand: Hand| hand.covers(least) && most.covers(hand);
            assert!(
                allows(truth[seat]),
                "{seed}, move {count}: {seat} holds {:?}, not {least:?} to {most:?}",
                truth[seat]
            );
            let (late_least, late_most) = (latecomer.least(seat), latecomer.most(seat));
            assert!(
                truth[seat].covers(late_least) && late_most.covers(truth[seat]),
                "{seed}, move {count}: the latecomer"
            );
            let hands = || deals.iter().map(|deal| deal[seat as usize]);
            assert!(hands().all(allows), "{seed}, move {count}: it knows too much of {seat}");
            if !deals.is_empty() {
                let is_sharp =
                    Resource::ALL.into_iter().all(|kind| hands().any(|hand| hand[kind] == least[kind]));
                tally.compared += 1;
                tally.in_doubt += usize::from(least != most);
                tally.as_sharp += usize::from(is_sharp);
            }
        }
    }
}

#[test]
fn it_is_never_wrong_and_never_knows_more_than_a_careful_watcher() {
    let rounds = std::env::var("GAMES").map_or(2, |count| count.parse().unwrap());
    let mut tally = Tally::default();
    for round in 0..rounds {
        let long = NewGame::new(Preset::Knights, Layout::Variable, 4).record("long").unwrap();
        for (index, record) in games().into_iter().chain([long]).enumerate() {
            watch_a_game(record, &format!("tracker {round} {index}"), &mut tally);
        }
    }
    let Tally { compared, in_doubt, as_sharp } = tally;
    println!(
        "{compared} hands, {in_doubt} of them in doubt, and in {as_sharp} it is sure of all that the watcher is"
    );
    assert!(in_doubt * 20 > compared && as_sharp * 10 > compared * 8);
}

#[test]
fn a_theft_is_in_doubt_until_the_thief_spends_the_card() {
    let theft = ["red end", "blue roll 3 4", "blue robber 0,-1 red wood"];
    let sure = |moves: &[&str]| {
        let hands = json!({"red": {"hand": {"wood": 1, "ore": 1}}, "blue": {"hand": {"brick": 1}}});
        let game = Game::new(position(hands, moves), Seed([0; 32])).unwrap();
        let tracker = Tracker::of(game.view(None), &game.events(None).collect::<Vec<_>>(), true);
        [Seat::Red, Seat::Blue].map(|seat| tracker.least(seat))
    };
    assert_eq!(sure(&theft), [cards(""), cards("")]);
    assert_eq!(sure(&[&theft[..], &["blue road 0,1:SE"]].concat()), [cards("ore"), cards("")]);
}

#[test]
fn a_diplomat_s_piece_is_free_only_where_it_is_placed_anew() {
    let game = Game::new(position(json!({}), &[]), Seed([0; 32])).unwrap();
    let (seat, sides) = (Seat::Red, game.view(None).board().sides().collect::<Vec<_>>());
    let lifted = [
        News::Played { seat, play: Play::Diplomat(sides[0]) },
        News::Removed { seat, placed: Placed::Road(sides[0]) },
    ];
    for (placed, is_paid) in
        [(Placed::Road(sides[1]), false), (Placed::Road(sides[0]), true), (Placed::Ship(sides[1]), true)]
    {
        let events: Vec<Event> =
            lifted.map(Event::Knights).into_iter().chain([Event::Built { seat, placed }]).collect();
        assert_eq!(
            flows(&events, true),
            Vec::from_iter(is_paid.then(|| Flow::Spent(seat, placed.piece().cost())))
        );
    }
}
