//! A table and several devices that share nothing but text.

use serde::Serialize;
use serde::de::DeserializeOwned;
use skerry_engine::{Seat, Seed};
use skerry_screen::{Device, Kept, Step};
use skerry_table::{Ask, Request, Sight, Table, Verdict};

use crate::monkey::{games, press, shown, table, worker};

fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

fn sights(table: &Table, seats: &[Seat], device: Option<&Device>) -> Vec<Sight> {
    let viewers = [None].into_iter().chain(seats.iter().copied().map(Some));
    viewers
        .map(|viewer| sent(&table.sight(viewer, device.and_then(|device| device.last_sight(viewer)))))
        .collect()
}

/// Tells every device, and gives the asker's next request.
fn tell(
    table: &Table,
    devices: &mut [(Vec<Seat>, Device)],
    asker: Option<(usize, Verdict)>,
) -> Option<Request> {
    let mut next = None;
    for (index, (seats, device)) in devices.iter_mut().enumerate() {
        let verdict = asker.filter(|&(asker, _)| asker == index).map(|(_, verdict)| sent(&verdict));
        next = device.receive(sights(table, seats, Some(device)), verdict).or(next);
    }
    next
}

#[test]
fn whole_games_are_played_with_trades_and_undo_and_no_device_shows_another_s_hand() {
    let (mut undone, mut trades) = (0, 0);
    for record in games() {
        // The last of more than three seats is a bot's, and of more than four, two share a device.
        let people = record.seats.len() - usize::from(record.seats.len() > 3);
        let (sharing, alone) = record.seats[..people].split_at(if people > 3 { 2 } else { 1 });
        let groups: Vec<Vec<Seat>> =
            [sharing].into_iter().chain(alone.chunks(1)).map(<[Seat]>::to_vec).collect();
        let mut table = table(record, people);
        let join = |seats: Vec<Seat>| {
            (seats.clone(), Device::new(sights(&table, &seats, None), Kept::default()).unwrap())
        };
        let mut devices: Vec<_> = groups.into_iter().map(join).collect();
        let mut stream = Seed::from_text("apart").stream(0);
        for _ in 0..80_000 {
            if let Some(question) = table.question(true).filter(|_| stream.below(2) == 0) {
                table.take_reply(&question, worker(&question, table.record()));
                tell(&table, &mut devices, None);
            }
            // Mostly those who are asked for something, but anyone may press at any time.
            let asked = (0..devices.len())
                .filter(|&index| devices[index].1.moment().step != Step::Waiting)
                .collect::<Vec<_>>();
            let index = stream
                .pick(&asked)
                .filter(|_| stream.below(20) > 0)
                .unwrap_or_else(|| stream.below(devices.len()));
            let (seats, device) = &mut devices[index];
            let now = device.moment();
            if now.step == Step::Over {
                break;
            }
            assert!(now.step == Step::Gift || shown(&now).iter().all(|seat| seats.contains(seat)));
            let mut next = device.run(press(&now, &mut stream));
            while let Some(request) = next {
                assert!(devices[index].0.contains(&request.seat));
                let verdict = table.handle(sent(&request));
                undone += usize::from(request.ask == Ask::Undo && verdict.is_ok());
                next = tell(&table, &mut devices, Some((index, verdict)));
            }
        }
        assert!(table.is_over(), "{:?} is stuck", table.record().rules);
        trades += table.record().moves.iter().filter(|written| written.contains(" trade ")).count();
        // What each has pieced together is what a newcomer is told at once.
        for (seats, device) in &devices {
            let newcomer = Device::new(sights(&table, seats, None), Kept::default()).unwrap();
            let log = |device: &Device| {
                skerry_screen::show::log::Log::of(&device.moment(), usize::MAX)
                    .turns
                    .into_iter()
                    .flat_map(|turn| turn.lines)
                    .map(|line| line.text)
                    .collect::<Vec<_>>()
            };
            assert_eq!(log(device).len(), log(&newcomer).len());
        }
    }
    assert!(undone > 50 && trades > 20, "{undone} undone, {trades} trades");
}
