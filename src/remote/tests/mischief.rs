//! Any bytes, as something that a device could be sent. `fuzz/targets/protocol.rs` runs this too.
//!
//! A fuzzer would never guess a cipher's tag or a sight's shape, so most inputs are read as edits to a true message.

use std::sync::LazyLock;

use serde_json::{Value, json};
use skerry_engine::{Game, Layout, NewGame, Preset, Seat, Seed};
use skerry_remote::note_from_json;
use skerry_remote::{End, Invitation, Relays, Route};
use skerry_screen::show::{Screen, barbarians, company, seats, sheets};
use skerry_screen::{Command, Guest, Kept};
use skerry_table::{Arrangements, Level, Table};

use crate::party::{Party, START, chance};

/// A seat's first sights at moments of several games, with only their last events.
static SIGHTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let moments = |preset: Preset| {
        let mut game = NewGame::new(
            preset,
            if preset == Preset::Greater { Layout::Greater } else { Layout::Variable },
            5,
        );
        game.rules.auction = Some(true);
        let record = game.record("mischief").unwrap();
        let bots = Arrangements::with_bots(record.seats.iter().map(|&seat| (seat, Level::Easy)).collect());
        let (mut table, mut moments) =
            (Table::new(Game::new(record, Seed([7; 32])).unwrap(), bots), Vec::new());
        for count in 0..900 {
            let Some(question) = table.question(false) else { break };
            if count % 23 == 2 {
                let mut sights = [None, Some(question.seat)].map(|viewer| table.sight(viewer, None));
                for sight in &mut sights {
                    sight.events.drain(..sight.events.len().saturating_sub(12));
                    sight.common.bots.retain(|&(seat, _)| seat != question.seat);
                }
                moments.push(json!(sights));
            }
            table.take_reply(&question, None);
        }
        moments
    };
    Preset::ALL.into_iter().flat_map(moments).collect()
});

/// Each byte picks a part of the part before, until one is met that has no parts.
fn part<'a>(value: &'a mut Value, bytes: &mut impl Iterator<Item = u8>) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|keys| keys.len())).unwrap_or(0);
    let Some(byte) = (count > 0).then(|| bytes.next()).flatten().filter(|&byte| byte < 250) else {
        return value;
    };
    let key = value.as_object().and_then(|keys| keys.keys().nth(usize::from(byte) % count).cloned());
    part(
        match key {
            Some(key) => &mut value[key],
            None => &mut value[usize::from(byte) % count],
        },
        bytes,
    )
}

fn edited(mut value: Value, mut donor: Value, bytes: &[u8]) -> Value {
    let mut bytes = bytes.iter().copied().take(200);
    while let Some(kind) = bytes.next() {
        let new = match (kind % 5, bytes.next().unwrap_or(0)) {
            (0, number) => json!(number),
            (1, shift) => json!(u64::MAX >> (shift % 64)),
            (2, seat) => json!(Seat::ALL[usize::from(seat) % 6]),
            (3, letter) => json!(char::from(letter).to_string().repeat(letter.into())),
            _ => part(&mut donor, &mut bytes).clone(),
        };
        *part(&mut value, &mut bytes) = new;
    }
    value
}

fn draw(guest: &Guest) -> Screen {
    let now = guest.device.moment();
    _ = (
        sheets::Standings::of(&now),
        sheets::Supplies::of(&now),
        skerry_screen::show::log::Log::of(&now, 50),
        sheets::Menu::of(&now),
    );
    _ = (
        sheets::development_cards(&now),
        sheets::progress_cards(&now),
        sheets::board_in_words(&now),
        sheets::saved_dots(&now),
    );
    _ = (barbarians::Outlook::of(&now), company::Company::of(&now), seats::stock(&now, now.actor));
    _ = (sheets::tracked(&now), sheets::Rolls::of(&now), sheets::played_cards(&now));
    _ = (
        skerry_screen::forecast::Forecast::of(&now),
        now.public.rules().has_knights().then(|| sheets::tracks(&now)),
    );
    Screen::of(&now)
}

fn from_a_host(which: usize, donor: usize, edits: &[u8]) {
    let [sights, donor] = [which, donor].map(|index| SIGHTS[index % SIGHTS.len()].clone());
    let first = serde_json::from_value(sights.clone()).unwrap();
    let Ok(sights) = serde_json::from_value::<Vec<_>>(edited(sights, donor, edits)) else { return };
    let mut later = Guest::new(first, Kept::default()).unwrap();
    let mut further: Vec<skerry_table::Sight> = sights.clone();
    further.iter_mut().for_each(|sight| sight.common.moves = sight.common.moves.wrapping_add(1));
    later.receive(further, Some(Ok(())));
    for mut guest in Guest::new(sights, Kept::default()).into_iter().chain([later]) {
        let screen = draw(&guest);
        let taps = screen.board.guide.targets.first().map(|target| Command::Tap(target.spot));
        taps.into_iter().chain([screen.dock.bar.main.command]).for_each(|command| guest.run(command));
        draw(&guest);
    }
}

fn from_a_guest(which: usize, edits: &[u8]) {
    let mut party = Party::of_three();
    let ask = |ask: Value| json!({ "Ask": { "seat": "red", "seen": party.table.latest(), "ask": ask } });
    let terms = json!({ "give": ["ore"], "take": ["wool"] });
    let wishes = json!([
        ask(json!({ "Play": "red settle 0,0:N" })), ask(json!({ "Offer": terms })), ask(json!({ "Deal": "blue" })),
        ask(json!("Undo")), ask(json!({ "AllowUndo": true })), ask(json!({ "Answer": null })),
        { "Knock": { "name": "Ada", "seat": "red" } }, { "Say": "hello" }, { "Call": "v=0" }, "Leave",
    ]);
    let has =
        json!({ "epoch": START, "game": 1, "viewers": [null, "red"], "number": 0, "recorded": 0, "said": 0 });
    let note = json!({ "count": 2 * START, "has": has, "wish": [9, wishes[which % 10]] });
    // What is no longer a note is tried as a sound one with the edits' bytes in it.
    let bytes = note_from_json(&edited(note.clone(), wishes, edits).to_string()).unwrap_or_else(|| {
        let mut bytes = note_from_json(&note.to_string()).unwrap();
        let length = bytes.len();
        edits.as_chunks().0.iter().for_each(|&[place, byte]| bytes[usize::from(place) % length] = byte);
        bytes
    });
    for packet in party.phones[0].visit.forge(&bytes) {
        party.host_receives(&packet, Route::Direct);
    }
    party.hosting.room.seat(&mut party.table);
    party.hosting.reports(Route::Direct, Some(&party.table), party.now);
}

fn from_a_relay(text: &str) {
    let room = skerry_remote::Room::new(vec!["relay".into()], Vec::new(), &mut chance("room"));
    let mut relays = Relays::new(End::Host, &room.invitation, chance("relays"), START);
    let mut hosting = skerry_remote::Hosting::new(room, chance("host"), START);
    // Whoever holds the link can stamp an event, so the text is tried as a packet too.
    hosting.receive(text.as_bytes(), Route::Relayed, START);
    relays
        .hear(0, text, START)
        .into_iter()
        .flatten()
        .for_each(|packet| _ = hosting.receive(&packet, Route::Relayed, START));
    relays.orders(START);
}

pub fn survive(bytes: &[u8]) {
    let [kind, which, donor, rest @ ..] = bytes else { return };
    match kind % 8 {
        0 => _ = Invitation::read(&String::from_utf8_lossy(rest)),
        1 => from_a_relay(&String::from_utf8_lossy(rest)),
        2 => from_a_guest((*which).into(), rest),
        _ => from_a_host((*which).into(), (*donor).into(), rest),
    }
}
