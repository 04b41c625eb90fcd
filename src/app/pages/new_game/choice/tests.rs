use skerry_design::Design;
use skerry_engine::{Game, Seed};

use skerry_engine::Record;

use super::*;

fn seated(seats: &[Seat]) -> Choice {
    let players = seats.iter().map(|&seat| Player { seat, name: String::new(), bot: None }).collect();
    Choice { players, island: Island::Beginner, ..Choice::default() }
}

fn settlements(record: &Record, seat: Seat) -> Vec<String> {
    let own = record.board.pieces.iter().filter(|piece| piece.seat == seat);
    own.map(|piece| piece.settlement.to_string()).collect()
}

#[test]
fn any_colours_can_play_the_beginner_board() {
    for colours in (0u8..64).filter(|colours| colours.count_ones() >= 2) {
        let seats: Vec<Seat> = Seat::ALL.into_iter().filter(|&seat| colours >> seat as u8 & 1 == 1).collect();
        let record = seated(&seats).record("", |_| 0).unwrap();
        assert_eq!(record.seats, seats);
        assert!(Game::new(record, Seed([0; 32])).is_ok(), "{seats:?}");
    }
}

#[test]
fn two_players_get_blue_s_and_orange_s_places_whatever_their_colours() {
    let record = seated(&[Seat::Orange, Seat::Red]).record("", |_| 0).unwrap();
    assert_eq!(settlements(&record, Seat::Orange), ["2,-2:S", "-1,2:N"]);
    assert_eq!(settlements(&record, Seat::Red), ["0,2:N", "-2,2:N"]);
}

#[test]
fn the_first_player_is_named_or_drawn_and_the_seating_is_kept() {
    let mut choice = Choice::default();
    assert_eq!(choice.record("", |_| 2).unwrap().seats, [Seat::White, Seat::Red, Seat::Blue]);
    choice.first = Some(Seat::Blue);
    choice.set_colour(1, Seat::Red);
    assert_eq!(choice.record("", |_| 2).unwrap().seats, [Seat::Red, Seat::White, Seat::Blue]);
}

#[test]
fn a_remembered_choice_opens_whole() {
    let sample = include_str!("../../../../../tests/data/new-game-1.json");
    let choice: Choice = serde_json::from_str(sample).unwrap();
    assert_eq!(
        serde_json::to_value(&choice).unwrap(),
        serde_json::from_str::<serde_json::Value>(sample).unwrap()
    );
    assert_eq!(choice.rules().unwrap().target, 12);
}

#[test]
fn a_person_keeps_their_name_at_a_table_without_their_colour() {
    let mut choice = Choice::default();
    for (player, name) in choice.players.iter_mut().zip(["Ada", "Robo", "Tin"]) {
        player.name = name.into();
    }
    let seated = choice.seated_at(&[Seat::Blue, Seat::Orange]);
    assert_eq!(seated.names().to_vec(), [(Seat::Blue, "Robo".into()), (Seat::Orange, "Ada".into())]);
    assert_eq!(seated.sitting().arrangements.bots, [(Seat::Blue, Level::Medium)]);
}

#[test]
fn a_saved_design_is_played_with_its_rules_and_the_table_s_colours() {
    let design = Design::from_link("seed=a&layout=beginner&seats=2&target=12").unwrap();
    let mut choice = Choice::default();
    choice.set_design("Friday".into(), design.clone());
    let record = choice.record("", |_| 0).unwrap();
    assert_eq!((&record.board.hexes, record.rules.target), (&design.board().hexes, Some(12)));
    assert_eq!([Seat::Red, Seat::Blue].map(|seat| settlements(&record, seat).len()), [2, 2]);
    assert!(Game::new(record, Seed([0; 32])).is_ok());
}

#[test]
fn the_bots_come_back_at_their_level_after_a_game_with_friends() {
    let mut choice = Choice::default();
    choice.set_rivals(Some(Level::Hard));
    let with_friends = choice.clone().with_friends(true);
    assert_eq!(with_friends.rivals(), Some(None));
    assert_eq!(with_friends.with_friends(false), choice);
}

#[test]
fn a_scenario_brings_its_target_and_leaves_with_a_game_that_cannot_take_it() {
    let mut choice =
        Choice { preset: Preset::Simple, target: Some(7), ..seated(&[Seat::Green, Seat::Brown]) };
    choice.set_map(Some(Map::Desert));
    let target = |choice: &Choice| choice.rules().unwrap().target;
    assert_eq!((choice.preset, target(&choice)), (Preset::Advanced, 14));
    choice.set_preset(Preset::Knights);
    choice.harbourmaster = true;
    assert_eq!(target(&choice), 17);
    assert!(Game::new(choice.record("tern", |_| 0).unwrap(), Seed([0; 32])).is_ok());
    choice.set_preset(Preset::Greater);
    assert_eq!(choice.rules().unwrap().map, None);
}

#[test]
fn the_usual_group_sits_down_in_a_tap_each_and_in_its_colours() {
    let mut choice = Choice::default().with_friends(true);
    for (name, colour) in
        [("Ada", Seat::Green), ("Ben", Seat::White), ("Chen", Seat::Green), ("Dara", Seat::Orange)]
    {
        choice.seat(&skerry_league::Person::new(name, colour, 0));
    }
    assert_eq!(choice.seats(), [Seat::Green, Seat::White, Seat::Blue, Seat::Orange]);
    choice.unseat("ben");
    assert_eq!(choice.seated_keys(), ["ada", "chen", "dara"]);
    assert_eq!(choice.record("", |_| 0).unwrap().seats.len(), 3);
}
