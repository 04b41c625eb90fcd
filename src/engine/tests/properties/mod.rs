//! What holds after every move of any game: everything is conserved, offered moves are the accepted ones, someone
//! can always move, derived values equal brute force, and saving and undoing are exact.

mod conserved;
pub mod derived;
mod loops;
pub mod offered;
mod realm;
mod referee;
mod saved;
mod scenarios;
mod voyages;
mod ways;

use std::collections::BTreeSet;

use skerry_engine::knights::Progress;
use skerry_engine::{Development, Layout, NewGame, Production, Record, Turns};

use crate::playout::{Playout, gild, is_over, new_game};
use referee::{Referee, Sights};

/// Referees a game for up to `moves` moves, trying every conceivable move at one in `sweep` of them.
fn referee(record: Record, seed: &str, moves: usize, sweep: usize, sights: &mut Sights) -> Playout {
    let mut referee = Referee::new(Playout::new(record, seed), sweep, sights);
    (0..moves).take_while(|_| referee.step()).count();
    referee.finish()
}

/// Referees a game's opening, and then play from there with a nearly empty bank.
fn referee_rich(record: Record, seed: &str, moves: usize, sweep: usize, sights: &mut Sights) {
    let mut opening = Referee::new(Playout::new(record, seed), sweep, sights);
    while opening.playout.is_opening() && opening.step() {}
    let rich = opening.finish().enriched();
    referee(rich, seed, moves, sweep, sights);
}

/// A property proves little unless the games reach the corners where it could fail.
fn assert_seen(sights: &Sights, wanted: &str) {
    let wanted: BTreeSet<&str> = wanted.split(", ").collect();
    assert_eq!(wanted.difference(sights).collect::<Vec<_>>(), [] as [&&str; 0], "never seen");
}

fn whole_games(tables: &[(Layout, usize, &str)], games: usize, sweep: usize) -> Sights {
    let mut sights = Sights::new();
    for (index, &(layout, seats, rules)) in tables.iter().cycle().take(games * tables.len()).enumerate() {
        let seed = format!("{layout} {seats} {rules} {index}");
        let record = new_game(layout, seats, rules).record(&seed).unwrap();
        assert!(is_over(&referee(record, &seed, 50_000, sweep, &mut sights).game), "{seed} never ends");
    }
    sights
}

#[test]
fn whole_base_games() {
    let tables = [
        (Layout::Variable, 4, ""),
        (Layout::Variable, 2, "hand_limit=9"),
        (Layout::Beginner, 3, ""),
        (Layout::Variable, 3, "preset=simple"),
    ];
    assert_seen(&whole_games(&tables, 5, 5), "trade, discard, undo, road award taken, army taken");
}

#[test]
fn whole_games_of_each_variant() {
    let tables = [
        (Layout::Greater, 4, "preset=greater"),
        (Layout::Greater, 6, "preset=greater turns=special-build"),
        (Layout::Beginner, 5, "production=deck friendly_robber=true"),
        (Layout::Variable, 3, "preset=strategy development=open-row auction=true"),
        (Layout::Variable, 4, "preset=crucible tournament_start=true"),
    ];
    assert_seen(&whole_games(&tables, 2, 40), "sail, chit drawn, chit moved, bribe");
}

#[test]
fn games_that_use_up_the_bank_and_the_supplies() {
    let mut sights = Sights::new();
    for index in 0..12 {
        let (layout, seats) = [(Layout::Variable, 2), (Layout::Variable, 4), (Layout::Greater, 4)][index % 3];
        let seed = format!("scarce {index}");
        let mut record = new_game(layout, seats, "target=99 hand_limit=99").record(&seed).unwrap();
        if index % 2 == 0 {
            gild(&mut record);
        }
        referee_rich(record, &seed, 3000, 40, &mut sights);
    }
    assert_seen(
        &sights,
        "shortage, gold, empty deck, no road, no ship, no settlement, no city, route cut, road award taken",
    );
}

#[test]
fn whole_games_of_cities_and_knights() {
    let tables = [
        (Layout::Variable, 4, "preset=knights"),
        (Layout::Beginner, 5, "preset=knights production=deck friendly_robber=true"),
        (Layout::Variable, 3, "preset=knights production=cards"),
        (Layout::Greater, 4, "preset=knights"),
    ];
    assert_seen(&whole_games(&tables, 1, 60), "pillaged, defended, tied defence, chase, aqueduct");
}

#[test]
fn rich_games_of_cities_and_knights() {
    let tables =
        [(Layout::Variable, 4, ""), (Layout::Greater, 4, ""), (Layout::Variable, 6, "turns=special-build")];
    let mut sights = Sights::new();
    for (index, (layout, seats, rules)) in tables.into_iter().cycle().take(12).enumerate() {
        let rulings = 1 + index / 6;
        let (seed, rules) = (
            format!("realm {index}"),
            format!("preset=knights target=99 hand_limit=99 rulings={rulings} {rules}"),
        );
        let mut record = new_game(layout, seats, &rules).record(&seed).unwrap();
        if index % 2 == 0 {
            gild(&mut record);
        }
        referee_rich(record, &seed, 3000, 60, &mut sights);
    }
    let cards: Vec<_> =
        Progress::ALL.into_iter().filter(|card| !card.is_point()).map(Progress::word).collect();
    assert_seen(&sights, &cards.join(", "));
    assert_seen(
        &sights,
        "shortage, gold, route cut, ruin, metropolis taken, displaced, retreat, knight at sea",
    );
    assert_seen(&sights, "surplus, relay, enlist, offer");
}

#[test]
fn a_game_at_sea_under_the_first_rulings() {
    let tables = [(Layout::Greater, 4, "preset=greater rulings=1")];
    assert_seen(&whole_games(&tables, 1, 40), "sail");
}

/// Every combination of a layout's seats and options that B70 allows.
fn combinations(layout: Layout, seats: usize) -> Vec<NewGame> {
    let turns = if seats < 5 { &Turns::ALL[..1] } else { &Turns::ALL[1..] };
    let mut all = Vec::new();
    for (&turns, production) in turns.iter().flat_map(|turns| Production::ALL.map(|it| (turns, it))) {
        let switches = if production == Production::Steady { 0..16 } else { 0..8 };
        for (switches, development) in switches.flat_map(|switches| Development::ALL.map(|it| (switches, it)))
        {
            let mut game = NewGame::new(Default::default(), layout, seats);
            let (rules, is_on) = (&mut game.rules, |bit: u8| switches >> bit & 1 == 1);
            (rules.turns, rules.production, rules.development) =
                (Some(turns), Some(production), Some(development));
            (rules.friendly_robber, rules.tournament_start) = (Some(is_on(0)), Some(is_on(1)));
            (rules.auction, rules.soldier_timing) = (Some(is_on(2)), Some(!is_on(3)));
            let has_knights = development == Development::Progress;
            let is_barred = match layout {
                _ if has_knights && production == Production::Steady => true,
                Layout::Beginner => production == Production::Cards,
                Layout::Variable => false,
                Layout::Greater => development == Development::None,
            };
            assert_eq!(game.check().is_err(), is_barred, "{game:?}");
            // Cities & Knights starts with a city either way (CK4).
            all.extend((!is_barred && (is_on(1) || !has_knights)).then_some(game));
        }
    }
    all
}

fn every_combination(layout: Layout, fewest_seats: usize, sweep: usize) {
    let mut sights = Sights::new();
    for (index, game) in (fewest_seats..=6).flat_map(|seats| combinations(layout, seats)).enumerate() {
        let seed = format!("{layout} {index}");
        referee_rich(game.record(&seed).unwrap(), &seed, 150, sweep, &mut sights);
    }
    assert_seen(&sights, "trade, discard, shortage, bribe, undo");
}

#[test]
fn every_combination_on_the_printed_boards() {
    every_combination(Layout::Beginner, 2, 100);
}

#[test]
fn every_combination_on_the_shuffled_islands() {
    every_combination(Layout::Variable, 2, 100);
}

#[test]
fn every_combination_on_the_greater_maps() {
    every_combination(Layout::Greater, 4, 200);
}
