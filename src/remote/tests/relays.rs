//! Pacing, and what is said when relays fail.

use serde_json::{Value, json};
use skerry_remote::{End, Order, RelayTrouble, Relays, Room, Time, limits};

use crate::party::{START, chance};

fn relays(end: End) -> Relays {
    let room = Room::new(vec!["a".into(), "b".into()], Vec::new(), &mut chance("room"));
    let mut relays = Relays::new(end, &room.invitation, chance(end), START);
    assert_eq!(relays.orders(START), [Order::Open(0), Order::Open(1)]);
    relays
}

fn sent(relays: &mut Relays, now: Time) -> Vec<(usize, String)> {
    relays
        .orders(now)
        .into_iter()
        .filter_map(|order| if let Order::Send(index, text) = order { Some((index, text)) } else { None })
        .collect()
}

fn refusal(reason: &str) -> String {
    json!(["OK", "id", false, reason]).to_string()
}

#[test]
fn packets_share_an_event_up_to_its_size_and_copies_from_other_relays_are_dropped() {
    let (mut host, mut guest) = (relays(End::Host), relays(End::Guest));
    host.opened(0);
    host.post((0..20).map(|byte| vec![byte; limits::PIECE_BYTES]));
    let (_, text) = sent(&mut host, START).remove(0);
    assert!(text.len() < 64_000 && sent(&mut host, START + 1).is_empty());
    let passed_on = json!(["EVENT", "skerry", serde_json::from_str::<Value>(&text).unwrap()[1]]).to_string();
    assert_eq!(guest.hear(0, &passed_on.replacen("AAAA", "AAAB", 1), START), None);
    assert_eq!(guest.hear(0, &passed_on, START).unwrap().len(), 15);
    assert_eq!(guest.hear(1, &passed_on, START), None);
    assert_eq!(sent(&mut host, START + 100).len(), 1);
}

#[test]
fn a_relay_that_limits_the_rate_is_sent_the_event_again_later_and_holds_no_other_up() {
    let mut guest = relays(End::Guest);
    guest.opened(0);
    guest.post([vec![1]]);
    let first = sent(&mut guest, START);
    guest.hear(0, &refusal("rate-limited: slow down"), START);
    assert_eq!((guest.trouble(START), sent(&mut guest, START + 900)), (Some(RelayTrouble::Slow), Vec::new()));
    assert_eq!(sent(&mut guest, START + 1_000), first);
    guest.opened(1);
    assert_eq!((guest.trouble(START + 1_000), guest.is_ready(START + 1_100)), (None, true));
}

#[test]
fn a_wrong_clock_and_silence_are_told_and_a_dead_socket_is_opened_again() {
    for reason in [
        "invalid: created_at too late",
        "invalid: ephemeral event expired",
        "invalid: event creation date is too far off",
    ] {
        let mut guest = relays(End::Guest);
        guest.opened(0);
        guest.hear(0, &refusal(reason), START);
        assert_eq!(guest.trouble(START), Some(RelayTrouble::Clock), "{reason}");
    }
    let mut host = relays(End::Host);
    host.opened(0);
    host.orders(START);
    assert_eq!(host.trouble(START + 5_000), None);
    assert_eq!(host.orders(START + 6_000), [Order::Close(0), Order::Close(1)]);
    assert_eq!(host.trouble(START + 6_000), Some(RelayTrouble::NoneAnswers));
    assert_eq!(host.orders(START + 6_250), [Order::Open(0), Order::Open(1)]);
}

#[test]
fn what_a_relay_refuses_as_a_large_event_is_sent_again_in_small_ones() {
    let mut guest = relays(End::Guest);
    guest.opened(0);
    guest.post((0..3).map(|byte| vec![byte; limits::PIECE_BYTES + 79]));
    assert_eq!(sent(&mut guest, START).len(), 1);
    guest.hear(0, &refusal("invalid: 280 characters should be enough for anybody"), START);
    assert_eq!(guest.orders(START + 300), [Order::Open(0)]);
    guest.opened(0);
    let events: Vec<_> = (4..9).flat_map(|step| sent(&mut guest, START + 100 * step)).collect();
    let fits = |(_, text): &(usize, String)| {
        serde_json::from_str::<Value>(text).unwrap()[1]["content"].as_str().unwrap().len() <= 4_096
    };
    assert!(events.len() == 3 && events.iter().all(fits) && guest.trouble(START + 900).is_none());
}
