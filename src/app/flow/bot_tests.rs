//! The monkey at a table with bots.

use skerry_engine::{Phase, Resource, Seed, Stream};
use skerry_worker::{Level, Matter, Reply, respond};

use super::tests::{controls, games};
use super::*;

fn seated(record: Record, people: usize) -> Flow {
    let bots = record.seats.iter().skip(people).map(|&seat| (seat, Level::Easy)).collect();
    Flow::new(Game::new(record, Seed::from_text("dice")).unwrap(), Aside { bots, ..Aside::default() })
}

fn worker(flow: &Flow) -> Option<Command> {
    let question = flow.question(true)?;
    let reply = Reply::read(&respond(&question.about(flow.record())));
    Some(Command::Heed(question, reply))
}

fn broken_worker(flow: &Flow) -> Option<Command> {
    Some(Command::Heed(flow.question(true)?, None))
}

/// Plays to the end, and checks after each command that no bot's cards show and no person moves for a bot.
fn play_out(flow: &mut Flow, bots: fn(&Flow) -> Option<Command>) {
    let mut stream: Stream = Seed::from_text("taps").stream(0);
    for _ in 0..40_000 {
        if flow.step() == Step::Over {
            return;
        }
        assert!(
            flow.step() != Step::Waiting || flow.question(true).is_some(),
            "nobody is asked for anything"
        );
        let (controls, viewer) = (controls(flow, &mut stream), flow.viewer());
        let press = controls[stream.below(controls.len())].clone();
        let command = (stream.below(4) > 0).then(|| bots(flow)).flatten().unwrap_or(press);
        let (was_waiting, count) = (flow.step() == Step::Waiting, flow.record().moves.len());
        flow.run(command.clone());
        assert!(!was_waiting || matches!(command, Command::Heed(..)) || flow.record().moves.len() <= count);
        let is_hidden = |&(bot, _): &(Seat, Level)| flow.hand_of(bot).is_none() || flow.step() == Step::Over;
        assert!(flow.aside.bots.iter().all(is_hidden), "{command:?} showed a bot's hand");
        if flow.lone_person().is_some() {
            assert!(!matches!(flow.step(), Step::Cover | Step::Builders));
        } else if flow.viewer().is_some() && flow.viewer() != viewer {
            assert!(
                matches!(command, Command::Reveal | Command::RevealAndRoll | Command::PassUntil(Some(_))),
                "{command:?} showed a hand"
            );
        }
    }
    panic!("{:?} is stuck at {:?}", flow.record().rules, flow.step());
}

#[test]
fn people_and_bots_finish_every_kind_of_game_and_no_offer_is_refused_twice() {
    let mut refusals = 0;
    for (index, record) in games().into_iter().enumerate() {
        let mut flow = seated(record, 1 + index % 2);
        play_out(&mut flow, worker);
        assert!(!flow.has_stand_in());
        let refused = &flow.aside.refused;
        assert!((0..refused.len()).all(|index| !refused[..index].contains(&refused[index])));
        refusals += refused.len();
    }
    assert!(refusals > 0);
}

#[test]
fn the_stand_in_finishes_every_kind_of_game() {
    for (index, record) in games().into_iter().enumerate() {
        let mut flow = seated(record, index % 3);
        play_out(&mut flow, broken_worker);
        assert!(flow.has_stand_in() || flow.aside.bots.is_empty());
    }
}

#[test]
fn undo_takes_back_a_person_s_placement_with_the_bots_after_it() {
    let mut flow = seated(games().swap_remove(1), 1);
    for _ in 0..2 {
        flow.run(Command::Play(flow.legal()[0]));
    }
    while let Some(reply) = worker(&flow) {
        flow.run(reply);
    }
    assert_eq!(flow.record().moves.len(), 14);
    flow.run(Command::Undo);
    assert_eq!((flow.record().moves.len(), flow.step()), (1, Step::Place));
}

/// A turn after its roll. Red holds 2 ore, Blue 3 wool, 2 wheat and 2 ore, and White a wood.
fn at_market(turn: Seat, people: usize) -> Flow {
    let mut record = games().swap_remove(1);
    let players = r#"{"red":{"settlements":["0,0:N"],"hand":{"ore":2}},"blue":{"settlements":["0,2:N"],"hand":{"wool":3,"wheat":2,"ore":2}},"white":{"hand":{"wood":1}}}"#;
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{turn}","rolled":true,"players":{players}}}"#)).unwrap();
    seated(record, people)
}

fn terms(give: Resource, take: Resource) -> Terms {
    Terms { give: Hand::of(1, give), take: Hand::of(1, take) }
}

fn reply(flow: &mut Flow, reply: Reply) {
    flow.run(Command::Heed(flow.question(true).unwrap(), Some(reply)));
}

#[test]
fn a_counter_offer_that_cannot_be_paid_is_not_made_again() {
    let mut flow = at_market(Seat::Red, 1);
    flow.run(Command::Draft(terms(Resource::Ore, Resource::Wool)));
    flow.run(Command::Propose);
    for answer in [Answer::Counter(terms(Resource::Brick, Resource::Wool)), Answer::Decline, Answer::Decline]
    {
        reply(&mut flow, Reply::Answer(answer));
    }
    flow.run(Command::Deal(Seat::Blue));
    assert!(flow.prompt().is_warning && flow.takers().is_empty() && flow.question(true).is_none());
}

#[test]
fn asking_for_offers_brings_terms_that_the_bot_can_pay() {
    let mut flow = at_market(Seat::Red, 1);
    flow.run(Command::SeatBot(Seat::Blue, Some(Level::Medium)));
    flow.run(Command::Propose);
    flow.run(worker(&flow).unwrap());
    let named = flow.offer().unwrap().agreed_by(Seat::Blue).unwrap();
    assert!(named.check().is_ok() && Hand::new([0, 0, 3, 2, 2]).covers(named.take));
}

#[test]
fn a_bot_turns_to_the_next_taker_when_one_cannot_pay_and_notes_terms_that_nobody_met() {
    let mut flow = at_market(Seat::White, 2);
    let (offered, countered) =
        (terms(Resource::Wood, Resource::Wheat), terms(Resource::Wood, Resource::Wool));
    reply(&mut flow, Reply::Offer(offered));
    reply(&mut flow, Reply::Answer(Answer::Decline));
    flow.run(Command::Answer(Seat::Red, Some(Answer::Accept)));
    flow.run(Command::Answer(Seat::Blue, Some(Answer::Counter(countered))));
    reply(&mut flow, Reply::Move("white trade red wood for wheat".into()));
    assert_eq!(flow.takers(), [Seat::Blue]);
    reply(&mut flow, Reply::Move("white trade blue wood for wool".into()));
    assert_eq!(flow.record().moves, ["white trade blue wood for wool"]);
    assert_eq!(flow.aside.refused, [(Seat::White, offered)]);
}

#[test]
fn someone_whose_acceptance_is_passed_over_is_told_and_not_asked_again_that_turn() {
    let mut flow = at_market(Seat::White, 1);
    reply(&mut flow, Reply::Offer(terms(Resource::Wood, Resource::Ore)));
    for answer in [Answer::Decline, Answer::Accept] {
        reply(&mut flow, Reply::Answer(answer));
    }
    flow.run(Command::Answer(Seat::Red, Some(Answer::Accept)));
    reply(&mut flow, Reply::Move("white trade blue wood for ore".into()));
    assert_eq!(flow.prompt().detail, [Bit::Text("White chose to trade with Blue.".into())]);
    assert_eq!(flow.question(true).unwrap().matter, Matter::Move);
}

#[test]
fn a_turn_opens_with_what_the_bots_built_since_the_last() {
    let mut flow = at_market(Seat::Red, 1);
    flow.game.play(Seat::Red.does(terms(Resource::Ore, Resource::Wool).with(Seat::Blue))).unwrap();
    flow.run(Command::Play(Action::End));
    let mut city = Some("blue city 0,2:N".to_owned());
    while let Some(question) = flow.question(false) {
        let written = city.take_if(|_| flow.table().produced() && flow.table().phase() == Phase::Turn);
        let command = written.map(|written| Command::Heed(question, Some(Reply::Move(written))));
        flow.run(command.or_else(|| broken_worker(&flow)).unwrap());
    }
    assert!(flow.recap().contains("Blue built a city."), "{}", flow.recap());
}
