//! What a guest, a stranger or a relay cannot do.

use serde_json::json;
use skerry_engine::{Seat, Seed};
use skerry_remote::{
    Invitation, InvitationFault, Knock, Route, Standing, Visit, VisitTrouble, Wish, limits, note_from_json,
};
use skerry_table::{Arrangements, Ask, Request};

use crate::party::{Party, Phone, chance};

fn settlement(party: &Party) -> Wish {
    Wish::Ask(Request {
        seat: Seat::Red,
        seen: party.table.latest(),
        ask: Ask::Play("red settle 0,0:N".into()),
    })
}

fn standing(party: &Party, index: usize) -> Standing {
    party.phones[index].visit.roster.as_ref().unwrap().standing
}

#[test]
fn only_a_seat_s_own_device_moves_for_it() {
    let mut party = Party::of_three();
    let stranger = party.arrive();
    for (index, moves) in [(1, 0), (2, 0), (stranger, 0), (0, 1)] {
        let wish = settlement(&party);
        party.phones[index].visit.wish(wish);
        party.talk();
        assert_eq!(party.table.record().moves.len(), moves, "phone {index}");
    }
}

#[test]
fn a_device_is_told_only_its_own_seats_and_a_stranger_nothing() {
    let mut party = Party::of_three();
    let stranger = party.arrive();
    party.hosting.room.say(None, "a secret plan");
    party.talk();
    assert!(party.phones[stranger].screen.is_none() && party.phones[stranger].visit.said.is_empty());
    for (phone, own) in party.phones.iter().zip([vec![Some(Seat::Red)], vec![Some(Seat::Blue)], vec![]]) {
        let device = &phone.screen.as_ref().unwrap().device;
        let told: Vec<_> =
            Seat::ALL.map(Some).into_iter().filter(|&seat| device.last_sight(seat).is_some()).collect();
        assert_eq!((told, phone.visit.said.len(), &phone.record), (own, 1, &None));
    }
}

#[test]
fn a_packet_that_is_altered_repeated_or_another_s_does_nothing() {
    let mut party = Party::of_three();
    let wish = settlement(&party);
    party.phones[0].visit.wish(wish);
    let packet = party.phones[0].visit.note(true, party.now).unwrap().1.remove(0);
    for place in 0..packet.len() {
        let mut altered = packet.clone();
        altered[place] ^= 1;
        assert_eq!(
            (
                party.host_receives(&altered, Route::Relayed),
                party.host_receives(&packet[..place], Route::Relayed)
            ),
            (None, None)
        );
    }
    assert!(party.host_receives(&packet, Route::Relayed).is_some());
    assert_eq!(party.host_receives(&packet, Route::Relayed), None);

    // Blue holds the link, and writes its own address on the packet for Red.
    let reports = party.hosting.reports(Route::Relayed, Some(&party.table), party.now);
    let [red, blue] = [0, 1].map(|index| {
        reports.iter().find(|(guest, _)| *guest == party.phones[index].key.public()).unwrap().1.clone()
    });
    assert_eq!(party.phones[1].visit.receive(&[&blue[..32], &red[32..]].concat(), party.now), []);
    assert_eq!(party.phones[1].visit.receive(&blue, party.now).len(), 1);
    assert_eq!(party.phones[1].visit.receive(&blue, party.now), []);
}

#[test]
fn knocks_and_messages_stop_at_their_limits_and_the_game_goes_on() {
    let mut party = Party::of_three();
    for _ in 0..=limits::KNOCKS {
        let index = party.arrive();
        party.phones[index]
            .visit
            .wish(Wish::Knock(Knock { name: format!("\u{202e}{}", "x\n".repeat(99)), seat: None }));
        party.talk();
    }
    assert_eq!(
        (party.hosting.room.knocks.len(), standing(&party, party.phones.len() - 1)),
        (limits::KNOCKS, Standing::Full)
    );
    assert_eq!(party.hosting.room.knocks[0].1.name, "x ".repeat(12));

    for _ in 0..8 {
        party.phones[1].visit.wish(Wish::Say("y".repeat(500)));
    }
    party.talk();
    party.talk();
    assert_eq!(
        party.hosting.room.said.iter().map(|said| said.text.len()).collect::<Vec<_>>(),
        [limits::MESSAGE_CHARS; 4]
    );

    let has = json!({ "epoch": 0, "game": 0, "viewers": [], "number": 0, "recorded": 0, "said": 0 });
    let long =
        json!({ "count": u64::MAX, "has": has, "wish": [99, { "Call": "z".repeat(limits::NOTE_BYTES) }] });
    for packet in party.phones[1].visit.forge(&note_from_json(&long.to_string()).unwrap()) {
        assert_eq!(party.host_receives(&packet, Route::Relayed), None);
    }
    let wish = settlement(&party);
    party.phones[0].visit.wish(wish);
    party.talk();
    assert_eq!(party.table.record().moves.len(), 1);
}

#[test]
fn a_guest_learns_that_it_is_removed_or_that_the_room_is_closed_and_a_bot_takes_its_seat() {
    let mut party = Party::of_three();
    party.hosting.room.remove(party.phones[0].key.public());
    party.talk();
    assert_eq!((standing(&party, 0), standing(&party, 1)), (Standing::TurnedAway, Standing::Admitted));
    assert!(party.hosting.room.places[0].bot.is_some() && party.hosting.room.seats_at(None).is_empty());
    party.hosting.room.close();
    party.talk();
    assert_eq!(standing(&party, 1), Standing::Closed);
}

#[test]
fn a_silent_host_is_missed_within_15_seconds_and_a_clock_that_is_put_back_does_no_harm() {
    let mut party = Party::of_three();
    let is_missed = |visit: &mut Visit, now| {
        visit.note(true, now);
        visit.trouble(now) == Some(VisitTrouble::HostAway)
    };
    let missed = (0..300)
        .map(|tick| 100 * tick)
        .find(|after| is_missed(&mut party.phones[0].visit, party.now + after));
    assert!(missed.is_some_and(|after| (7_000..15_000).contains(&after)), "{missed:?}");

    party.phones[0] = Phone::new(&party.hosting.room, party.phones[0].key.clone(), 5);
    party.talk();
    assert!(party.phones[0].screen.is_some());
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_one_in_a_sentence_is_not() {
    let invitation = Party::of_three().hosting.room.invitation;
    let code = invitation.code();
    assert!((0..code.len()).all(|length| Invitation::read(&code[..length]) == Err(InvitationFault::Damaged)));
    assert_eq!(Invitation::read(&format!("{code}. See you!")), Ok(invitation));
}

#[test]
fn a_stranger_with_another_secret_is_not_even_answered() {
    let (mut party, other) =
        (Party::of_three(), skerry_remote::Room::new(Vec::new(), Vec::new(), &mut chance("other")));
    party.phones.push(Phone::new(&other, skerry_remote::SecretKey::new(&mut chance("key")), party.now));
    party.talk();
    assert_eq!(party.phones[3].visit.roster, None);
}

#[test]
fn a_guest_who_slept_through_the_end_and_the_rematch_still_gets_the_record() {
    let mut party = Party::of_three();
    let earlier = party.table.record().clone();
    party.hosting.room.begin_game(Some((earlier.clone(), Arrangements::default())));
    party.talk();
    assert_eq!(party.phones[1].record, Some(earlier));
}

#[test]
fn the_host_admits_only_the_knock_that_it_was_shown_and_knocks_of_the_absent_give_way() {
    let mut party = Party::of_three();
    let (index, knock) = (party.arrive(), |seat| Knock { name: "Eve".into(), seat });
    party.phones[index].visit.wish(Wish::Knock(knock(Some(Seat::Red))));
    party.talk();
    party.hosting.room.admit(party.phones[index].key.public(), &knock(None));
    assert!(!party.hosting.room.is_admitted(party.phones[index].key.public()));

    party.hosting.room.knocks = vec![party.hosting.room.knocks[0].clone(); limits::KNOCKS];
    assert_eq!([0, 20_000].map(|later| party.hosting.forget_stale_knocks(party.now + later)), [false, true]);
}

#[test]
fn floods_of_strangers_and_of_packets_are_cut_to_their_rates() {
    let mut party = Party::of_three();
    party.now += 5_000;
    for number in 0..40 {
        let mut stranger =
            Phone::new(&party.hosting.room, skerry_remote::SecretKey::new(&mut chance(number)), party.now);
        party.host_receives(&stranger.visit.note(true, party.now).unwrap().1[0], Route::Relayed);
    }
    let reports = party.hosting.reports(Route::Relayed, None, party.now);
    let answered = reports.iter().filter(|(guest, _)| !party.hosting.room.is_admitted(*guest)).count();
    assert_eq!(answered, limits::STRANGERS_A_SECOND as usize);

    let is_answered = |_: &u32| {
        party.phones[0].visit.hurry();
        let packet = party.phones[0].visit.note(true, party.now).unwrap().1.remove(0);
        party.host_receives(&packet, Route::Direct);
        !party.hosting.reports(Route::Direct, None, party.now).is_empty()
    };
    assert_eq!((0..100).filter(is_answered).count(), limits::PACKETS_A_SECOND as usize);
}

#[test]
fn a_sight_that_names_a_place_off_the_board_is_refused() {
    let party = Party::of_three();
    for (part, value) in [("/knowledge/state/robber", json!(99)), ("/knowledge/state/occupied/3", json!(1))] {
        let mut sight = json!(party.table.sight(None, None));
        let seats = |sight: &serde_json::Value| {
            skerry_screen::Guest::new(
                vec![serde_json::from_value(sight.clone()).unwrap()],
                Default::default(),
            )
            .is_some()
        };
        assert!(seats(&sight));
        *sight.pointer_mut(part).unwrap() = value;
        assert!(!seats(&sight), "{part}");
    }
}

/// The lines are inputs that fuzzing has found, in hexadecimal, and the rest are random.
#[test]
fn no_mischief_brings_a_device_down() {
    let found =
        include_str!("../../../tests/data/mischief.txt").lines().filter(|line| !line.starts_with('#'));
    found.for_each(|line| crate::mischief::survive(&hex::decode(line.split(' ').next().unwrap()).unwrap()));
    (0..200).for_each(|number| crate::mischief::survive(&Seed::from_text(&number.to_string()).0));
}
