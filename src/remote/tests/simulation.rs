//! Whole games over a network that loses, delays, doubles and reorders, between devices that restart.
//!
//! `GAMES=1000 cargo test --release -p skerry-remote --test remote simulation -- --nocapture` is the long run.

use skerry_engine::{Action, Game, Hand, Layout, Map, NewGame, Placed, Preset, Resource, Seat, Seed, Stream};
use skerry_remote::{Holder, Hosting, Packet, Route, Time, Wish};
use skerry_screen::show::Screen;
use skerry_screen::show::company::Company;
use skerry_screen::show::log::Log;
use skerry_screen::{Command, Device, Kept, Moment, Step};
use skerry_table::{Answer, Level, Request, Table, Terms};

use crate::party::{Party, Phone, chance};

const TICK: Time = 200;

/// What someone in a hurry to win might tap, and now and then an offer or an undo.
fn commands(now: &Moment<'_>, stream: &mut Stream) -> Vec<Command> {
    let dock = || Screen::of(now).dock;
    if Company::of(now).poll.is_some_and(|(_, is_asked)| is_asked) {
        return vec![Command::AllowUndo(stream.below(4) > 0)];
    }
    match now.step {
        Step::Waiting | Step::Over => return Vec::new(),
        Step::Offer if now.viewer.is_some_and(|seat| seat != now.actor) && stream.below(2) == 0 => {
            return now.viewer.map(|seat| Command::Answer(seat, Some(Answer::Accept))).into_iter().collect();
        }
        Step::Offer if stream.below(3) > 0 => return Vec::new(),
        Step::Offer if stream.below(3) == 0 => return vec![Command::Cancel],
        Step::Cover | Step::Builders | Step::Offer => return vec![dock().bar.main.command],
        _ if stream.below(40) == 0 => return vec![Command::Undo],
        _ => {}
    }
    let own = now.own_view();
    let hand = own.hand(now.actor).unwrap();
    if let (Step::Act, Some(card), 0) = (now.step, hand.cards().next(), stream.below(8)) {
        let take = Hand::of(1, stream.pick(&Resource::BASIC).unwrap());
        return vec![Command::Draft(Terms { give: Hand::of(1, card), take }), Command::Propose];
    }
    let mut moves = Vec::new();
    own.legal(&mut moves);
    stream.shuffle(&mut moves);
    let appeal = |action: &Action| match action {
        Action::Build(Placed::Settlement(_) | Placed::City(_)) => 3,
        Action::Bank { take, .. } if hand[*take] == 0 => 2,
        Action::Build(_) | Action::Buy | Action::Roll => 2,
        Action::Bank { .. } | Action::Sail { .. } | Action::Shift(_) => 0,
        _ => 1,
    };
    let discard = Action::Discard(hand.cards().take(own.discard_owed(now.actor).into()).collect());
    vec![Command::Play(moves.into_iter().map(|mv| mv.action).max_by_key(appeal).unwrap_or(discard))]
}

struct Network {
    stream: Stream,
    /// When each packet arrives, and at which phone, or with `None` at the host.
    under_way: Vec<(Time, Option<usize>, Route, Packet)>,
}

impl Network {
    fn send(&mut self, to: Option<usize>, route: Route, packet: Packet, now: Time) {
        for _ in 0..[0, 1, 1, 1, 1, 1, 1, 1, 1, 2][self.stream.below(10)] {
            let longest = if self.stream.below(10) == 0 { 20_000 } else { 500 };
            self.under_way.push((now + self.stream.below(longest) as Time, to, route, packet.clone()));
        }
    }
}

fn restart_host(party: &mut Party) {
    let room = serde_json::from_str(&serde_json::to_string(&party.hosting.room).unwrap()).unwrap();
    party.hosting = Hosting::new(room, chance((party.now, party.hosting.room.invitation.name())), party.now);
    party.table = Table::new(
        Game::new(party.table.record().clone(), Seed([0; 32])).unwrap(),
        party.table.arrangements().clone(),
    );
    party.hosting.room.seat(&mut party.table);
}

fn party(number: usize) -> Party {
    let preset = Preset::ALL[number % Preset::ALL.len()];
    let seats = if preset == Preset::Greater { 4 } else { 3 } + number / Preset::ALL.len() % 3;
    let mut game = NewGame::new(
        preset,
        if preset == Preset::Greater { Layout::Greater } else { Layout::Variable },
        seats,
    );
    game.rules.target = Some(if preset == Preset::Knights { 5 } else { 4 });
    if matches!(preset, Preset::Advanced | Preset::Crucible) && number % 12 < 6 {
        game.map = Some([Map::FourIslands, Map::FogIslands][usize::from(preset == Preset::Advanced)]);
    }
    let record = game.record(&number.to_string()).unwrap();
    let all = record.seats.clone();
    // Of five seats two share a phone, and of four or more the last is a bot's.
    let (shared, alone) = all[..seats - usize::from(seats > 3)].split_at(if seats > 4 { 2 } else { 1 });
    let devices: Vec<&[Seat]> = [shared]
        .into_iter()
        .chain(alone.chunks(1))
        .chain(number.is_multiple_of(5).then_some(&[][..]))
        .collect();
    Party::new(record, &devices, &number.to_string())
}

/// Gives the number of moves, and of restarts.
fn play(number: usize) -> (usize, usize) {
    let (mut party, seed) = (party(number), Seed::from_text(&format!("simulation {number}")));
    let (mut stream, mut network) =
        (seed.stream(0), Network { stream: seed.stream(1), under_way: Vec::new() });
    let (mut asked, mut restarts) = (Vec::<Request>::new(), 0);
    let deadline = party.now + 200_000 * TICK;
    while party.phones.iter().any(|phone| phone.record.is_none()) {
        party.now += TICK;
        let now = party.now;
        assert!(now < deadline, "game {number} is stuck after {} moves", party.table.record().moves.len());
        if stream.below(700) == 0 {
            restarts += 1;
            match stream.below(party.phones.len() + 1).checked_sub(1) {
                Some(index) => {
                    party.phones[index] =
                        Phone::new(&party.hosting.room, party.phones[index].key.clone(), now)
                }
                None => restart_host(&mut party),
            }
        }
        // Now and then a bot stands in for a while.
        let first = party.hosting.room.places[0].clone();
        if !party.table.is_over() && stream.below(if first.bot.is_some() { 20 } else { 500 }) == 0 {
            party.hosting.room.give(
                first.seat,
                first.bot.map_or(Holder::Bot(Level::Easy), |_| Holder::Device(first.device)),
            );
            party.hosting.room.seat(&mut party.table);
        }
        for (_, to, route, packet) in network.under_way.extract_if(.., |(due, ..)| *due <= now) {
            match to {
                Some(index) => party.phones[index].receive(&packet, now),
                None => {
                    if let Some(request) = party.host_receives(&packet, route) {
                        let place = asked.iter().position(|other| *other == request);
                        asked.swap_remove(
                            place.unwrap_or_else(|| {
                                panic!("game {number}: {request:?} was carried out twice")
                            }),
                        );
                    }
                }
            }
        }
        if let Some(question) = party.table.question(false) {
            party.table.take_reply(&question, None);
        }
        for phone in &mut party.phones {
            if let Some(screen) = &mut phone.screen {
                commands(&screen.device.moment(), &mut stream)
                    .into_iter()
                    .for_each(|command| screen.run(command));
                if let Some(request) = screen.take_request() {
                    asked.push(request.clone());
                    phone.visit.wish(Wish::Ask(request));
                }
            }
            phone.visit.is_direct |= stream.below(100) == 0;
            if let Some((route, packets)) = phone.visit.note(true, now) {
                packets.into_iter().for_each(|packet| network.send(None, route, packet, now));
            }
        }
        for route in [Route::Direct, Route::Relayed] {
            for (guest, packet) in party.hosting.reports(route, Some(&party.table), now) {
                network.send(
                    party.phones.iter().position(|phone| phone.key.public() == guest),
                    route,
                    packet,
                    now,
                );
            }
        }
    }
    for phone in &party.phones {
        assert_eq!(phone.record.as_ref(), Some(party.table.record()));
        let viewers =
            [None].into_iter().chain(party.hosting.room.seats_at(Some(phone.key.public())).iter().map(Some));
        let fresh =
            Device::new(viewers.map(|viewer| party.table.sight(viewer, None)).collect(), Kept::default())
                .unwrap();
        let shown = |now: Moment<'_>| {
            (
                now.view.knowledge(),
                Log::of(&now, usize::MAX)
                    .turns
                    .into_iter()
                    .flat_map(|turn| turn.lines)
                    .map(|line| line.text)
                    .collect::<Vec<_>>(),
            )
        };
        let device = &phone.screen.as_ref().unwrap().device;
        assert!(
            shown(device.moment()) == shown(fresh.moment())
                && device.moment().is_told_by(party.table.record()),
            "game {number}"
        );
    }
    (party.table.record().moves.len(), restarts)
}

#[test]
fn every_game_ends_with_no_move_made_twice_and_each_screen_at_the_table_s_sight() {
    let games = std::env::var("GAMES").map_or(6, |games| games.parse().unwrap());
    let (moves, restarts) = (0..games).map(play).fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
    println!("{games} games, {moves} moves, {restarts} restarts");
    assert!(restarts >= games / 2);
}

#[test]
fn a_record_that_comes_with_sights_that_do_not_fit_waits_for_the_end_to_be_shown() {
    let (moves, _) = play(923);
    assert!(moves > 0);
}
