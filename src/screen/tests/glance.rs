//! What is read at a glance: the seats, rivals' last moves, the scenes and the log.

use serde_json::json;
use skerry_engine::{Action, Seat};
use skerry_screen::board::Spot;
use skerry_screen::show::log::Log;
use skerry_screen::show::{keys, sheets};
use skerry_screen::{Command, Host};

use crate::monkey::{screen, seated};
use crate::positions::{moves, position, uncovered};

fn written(host: &Host, spots: impl IntoIterator<Item = Spot>) -> Vec<String> {
    spots.into_iter().map(|spot| spot.written(host.device.moment().public.board())).collect()
}

fn tap_twice(host: &mut Host, name: &str) {
    let board = host.device.moment().public.board().clone();
    let spot = Spot::all(&board).find(|spot| spot.written(&board) == name).unwrap();
    host.run(Command::Tap(spot));
    host.run(Command::Tap(spot));
}

const ROUND: [&str; 9] = [
    "red road 0,-1:E",
    "red end",
    "blue roll 1 1",
    "blue city 0,2:N",
    "blue end",
    "white roll 1 1",
    "white end",
    "orange roll 1 1",
    "orange end",
];

fn after_a_round() -> Host {
    let hands = json!({"red": {"hand": {"wood": 2, "brick": 2}}, "blue": {"hand": {"wheat": 2, "ore": 3}}});
    uncovered(hands, &[&ROUND[..], &["red roll 6 6"]].concat())
}

#[test]
fn a_rival_s_move_stays_marked_past_the_roll_and_until_one_s_own_move() {
    let mut host = after_a_round();
    assert_eq!(written(&host, screen(&host).board.guide.recent), ["0,2:N"]);
    tap_twice(&mut host, "0,-1:SE");
    assert_eq!((moves(&host).len(), screen(&host).board.guide.recent), (11, Vec::new()));
}

#[test]
fn the_log_is_grouped_by_turn_and_points_at_places() {
    let host = after_a_round();
    let log = Log::of(&host.device.moment(), 100);
    let blue = log
        .turns
        .iter()
        .find(|turn| turn.heading.as_ref().is_some_and(|(who, _)| who.seat == Seat::Blue))
        .unwrap();
    assert_eq!(blue.lines[0].text, "Blue rolled 2.");
    assert_eq!(written(&host, blue.lines.iter().filter_map(|line| line.place)), ["0,2:N"]);
    let rolls = sheets::Rolls::of(&host.device.moment()).unwrap().bars;
    assert_eq!([rolls[0].1, rolls[5].1, rolls[10].1], [3, 0, 1]);
}

#[test]
fn hidden_points_are_shown_to_their_owner_alone() {
    let players =
        json!({"red": {"cards": ["point", "point"], "hand": {"ore": 8}}, "blue": {"cards": ["point"]}});
    let mut record = position(players, &[]);
    record.rules.target = Some(6);
    let mut host = seated(record, 4);
    let scores = |host: &Host| {
        let seats = screen(host).seats;
        [0, 1].map(|index| {
            (
                seats[index].points,
                seats[index].hidden_points,
                seats[index].is_near_the_win,
                seats[index].is_at_risk,
            )
        })
    };
    assert_eq!(scores(&host), [(2, 0, false, true), (3, 0, false, false)]);
    host.run(Command::Reveal);
    assert_eq!(scores(&host), [(2, 2, true, true), (3, 0, false, false)]);
}

#[test]
fn an_award_s_scene_says_who_won_it_and_who_lost_it() {
    let players = json!({"red": {"cards": ["knight"], "knights": 3}, "blue": {"knights": 3}});
    let mut record = position(players, &[]);
    record.start.as_mut().unwrap().largest_army = Some(Seat::Blue);
    let mut host = seated(record, 4);
    host.run(Command::Reveal);
    host.run(Command::Play(Action::Knight));
    let scene = screen(&host).effects.spectacle.unwrap();
    let fates: Vec<_> = scene.fates.iter().map(|fate| (fate.who.seat, fate.is_a_loss)).collect();
    assert_eq!((scene.title.as_str(), fates), ("Largest Army", vec![(Seat::Red, false), (Seat::Blue, true)]));
}

#[test]
fn a_key_does_only_what_the_screen_offers() {
    let mut host = seated(position(json!({"red": {"hand": {"wood": 1, "brick": 1}}}), &[]), 4);
    let press = |host: &Host, key| keys::command(&host.device.moment(), key);
    assert_eq!(['r', 'e', 't', 'c', '1'].map(|key| press(&host, key)), [const { None }; 5]);
    host.run(Command::Reveal);
    assert_eq!([press(&host, 'r'), press(&host, 'E')], [None, Some(Command::Play(Action::End))]);
    host.run(press(&host, '1').unwrap());
    assert_eq!(press(&host, 'e'), None, "a road is being placed");
}

#[test]
fn a_device_that_has_slept_through_a_seven_makes_no_scene_of_it() {
    let sights = |moves: &[&str]| {
        let table = crate::monkey::table(position(json!({}), moves), 4);
        vec![table.sight(None, None), table.sight(Some(Seat::White), None)]
    };
    let moves = ["red end", "blue roll 3 4", "blue robber 0,-2", "blue end"];
    let has_scene = |heard: usize| {
        let mut device = skerry_screen::Device::new(sights(&moves[..1]), Default::default()).unwrap();
        device.receive(sights(&moves[..heard]), None);
        skerry_screen::show::Screen::of(&device.moment()).effects.spectacle.is_some()
    };
    assert_eq!([2, 4].map(has_scene), [true, false]);
}
