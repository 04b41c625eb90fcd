//! People round one device.

use skerry_engine::{Action, Game, Seat, Seed};
use skerry_screen::show::Part;
use skerry_screen::show::dock::Body;
use skerry_screen::{Command, Host, Kept, Moment, Step};
use skerry_table::{Arrangements, Level, Table};

use crate::monkey::{games, lifts_the_cover, press, screen, seated, shown};

fn assert_keeps_secrets(now: &Moment<'_>, last_command: &Command) {
    let shown = shown(now);
    match (now.step, last_command) {
        (Step::Over, _) => {}
        (_, Command::Peek(seat)) => assert_eq!(shown, Vec::from_iter(*seat)),
        (Step::Cover | Step::Builders | Step::Offer | Step::Counter(_), _) => assert_eq!(shown, []),
        // A Master Merchant sees its victim's hand too.
        (Step::Gift, _) => assert!(shown.len() <= 2 && shown.contains(&now.actor)),
        _ => assert!(shown.iter().all(|&seat| now.public.waiting().contains(seat)) && shown.len() <= 1),
    }
}

/// A message that lacks a value, or names another that is missing, fails an assertion as it is filled in.
#[test]
fn every_language_has_words_for_whatever_is_pressed() {
    let codes = skerry_languages::codes().unwrap();
    for (record, code) in games().into_iter().zip(codes.iter().filter(|code| *code != "en").cycle()) {
        crate::words::speak(code);
        let (mut host, mut stream) = (seated(record, 6), Seed::from_text(code).stream(0));
        for _ in 0..3_000 {
            if host.device.moment().step != Step::Over {
                host.run(press(&host.device.moment(), &mut stream));
            }
        }
        assert!(host.table().record().moves.len() > 50, "{code}");
    }
}

#[test]
fn no_tap_leaks_a_hand_or_leads_to_a_dead_end() {
    for record in games() {
        let (mut host, mut stream) = (seated(record, 6), Seed::from_text("taps").stream(0));
        for _ in 0..60_000 {
            let now = host.device.moment();
            let (command, viewer) = (press(&now, &mut stream), now.viewer);
            host.run(command.clone());
            let now = host.device.moment();
            assert_keeps_secrets(&now, &command);
            assert!(
                now.viewer.is_none() || now.viewer == viewer || lifts_the_cover(&command),
                "{command:?} showed a new hand"
            );
            if now.step == Step::Over {
                break;
            }
        }
        assert!(
            matches!(screen(&host).dock.body, Body::Results(_)),
            "{:?} is stuck",
            host.table().record().rules
        );
    }
}

fn builders(host: &Host) -> Vec<Seat> {
    let Body::Builders(builders) = screen(host).dock.body else { return Vec::new() };
    builders.into_iter().map(|builder| builder.who.seat).collect()
}

fn press_main(host: &mut Host) {
    host.run(screen(host).dock.bar.main.command);
}

#[test]
fn a_seat_that_asks_for_it_is_passed_and_undo_stops_there() {
    let mut record = games().swap_remove(2);
    let (lead, poor, rich) = (record.seats[0], record.seats[1], record.seats[2]);
    let hands =
        format!(r#""{poor}":{{"hand":{{"ore":1}}}},"{rich}":{{"hand":{{"ore":1,"wool":1,"wheat":1}}}}"#);
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{lead}","rolled":true,"players":{{{hands}}}}}"#)).unwrap();
    let mut host = seated(record, 6);
    for command in
        [Command::PassWhenPoor(poor, true), Command::PassWhenPoor(rich, true), Command::Play(Action::End)]
    {
        host.run(command);
    }
    assert_eq!(builders(&host), [rich]);
    host.run(Command::Undo);
    assert_eq!((host.table().record().moves.len(), host.device.moment().actor), (2, rich));
    assert!(screen(&host).dock.prompt.is_warning);
}

#[test]
fn a_seven_from_under_the_cover_keeps_the_recap_until_the_robber_has_moved() {
    let mut record = games().swap_remove(1);
    record.start = serde_json::from_str(r#"{"turn":"orange","rolled":true,"players":{"red":{"hand":{"ore":1}},"orange":{"cards":["monopoly"]}}}"#).unwrap();
    record.moves = ["orange monopoly ore", "orange end"].map(String::from).to_vec();
    let rolled = |seed: u8| {
        let table = Table::new(
            Game::new(record.clone(), Seed([seed; 32])).unwrap(),
            Arrangements::with_bots(vec![(Seat::Orange, Level::Easy)]),
        );
        let mut host = Host::new(table, Kept::default()).unwrap();
        press_main(&mut host);
        host
    };
    let mut host = (0..=u8::MAX).map(rolled).find(|host| host.device.moment().step == Step::Place).unwrap();
    host.run(Command::Tap(screen(&host).board.guide.targets[0].spot));
    press_main(&mut host);
    assert_eq!(screen(&host).dock.prompt.detail, [Part::Text("Orange took 1 ore from you.".into())]);
}

#[test]
fn a_bidder_who_has_looked_at_another_position_can_still_stay() {
    let mut record = games().swap_remove(4);
    record.rules.development = None;
    record.moves =
        ["red pick 1", "blue pick 2", "white pick 3", "red draw red blue white"].map(String::from).to_vec();
    let mut host = seated(record, 6);
    host.run(Command::Choose(Action::Shift(2)));
    assert_eq!(screen(&host).dock.bar.back.1.command, Command::Cancel);
    host.run(Command::Cancel);
    assert_eq!(screen(&host).dock.bar.main.command, Command::Play(Action::Skip));
}

#[test]
fn a_builder_who_has_spent_every_card_can_still_pass_after_a_reload() {
    let mut record = games().swap_remove(2);
    let (lead, builder) = (record.seats[0], record.seats[1]);
    let hand = format!(r#""{builder}":{{"hand":{{"ore":1,"wool":1,"wheat":1}}}}"#);
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{lead}","rolled":true,"players":{{{hand}}}}}"#)).unwrap();
    record.moves = vec![format!("{lead} end"), format!("{builder} buy knight")];
    let mut host = seated(record, 6);
    assert_eq!(builders(&host), [builder]);
    press_main(&mut host);
    assert_eq!(host.device.moment().step, Step::Cover);
}
