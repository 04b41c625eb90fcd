//! People and bots at one device.

use skerry_engine::{Action, Hand, Phase, Record, Resource, Seat, Seed};
use skerry_screen::show::Part;
use skerry_screen::{Command, Host, Step};
use skerry_table::{Answer, Ask, Level, Matter, Question, Remark, Reply, Terms};

use crate::monkey::{games, lifts_the_cover, press, screen, seated, shown, worker};

type Bots = fn(&Question, &Record) -> Option<Reply>;

/// Whether a bot had anything to say.
fn ask(host: &mut Host, bots: Bots) -> bool {
    let Some(question) = host.table().question(true) else { return false };
    host.take_reply(&question, bots(&question, host.table().record()));
    true
}

/// Plays to the end, and checks after each command that no bot's cards show and no person moves for a bot.
fn play_out(host: &mut Host, bots: Bots) {
    let (mut stream, people) = (Seed::from_text("taps").stream(0), host.table().people());
    for _ in 0..40_000 {
        let (now, count) = (host.device.moment(), host.table().record().moves.len());
        let (step, viewer, command) = (now.step, now.viewer, press(&now, &mut stream));
        if step == Step::Over {
            return;
        }
        assert!(
            step != Step::Waiting || host.table().question(true).is_some(),
            "nobody is asked for anything"
        );
        let is_a_bots = stream.below(4) > 0 && ask(host, bots);
        if !is_a_bots {
            host.run(command.clone());
            assert!(step != Step::Waiting || host.table().record().moves.len() <= count);
        }
        let now = host.device.moment();
        assert!(
            matches!(now.step, Step::Over | Step::Gift)
                || shown(&now).iter().all(|&seat| people.contains(seat)),
            "{command:?} showed a bot's hand"
        );
        match people.len() {
            1 => assert!(!matches!(now.step, Step::Cover | Step::Builders)),
            _ => assert!(
                now.viewer.is_none() || now.viewer == viewer || (!is_a_bots && lifts_the_cover(&command)),
                "{command:?} showed a hand"
            ),
        }
    }
    panic!("{:?} is stuck at {:?}", host.table().record().rules, host.device.moment().step);
}

#[test]
fn people_and_bots_finish_every_kind_of_game_and_no_offer_is_refused_twice() {
    let mut refusals = 0;
    for (index, record) in games().into_iter().enumerate() {
        let mut host = seated(record, 1 + index % 2);
        play_out(&mut host, worker);
        assert!(!screen(&host).has_stand_in);
        let refused = &host.table().arrangements().refused;
        assert!((0..refused.len()).all(|index| !refused[..index].contains(&refused[index])));
        refusals += refused.len();
    }
    assert!(refusals > 0);
}

#[test]
fn the_stand_in_finishes_every_kind_of_game() {
    for (index, record) in games().into_iter().enumerate() {
        let mut host = seated(record, index % 3);
        play_out(&mut host, |_, _| None);
        assert!(screen(&host).has_stand_in || host.table().arrangements().bots.is_empty());
    }
}

#[test]
fn undo_takes_back_a_person_s_placement_with_the_bots_after_it() {
    let mut host = seated(games().swap_remove(1), 1);
    for _ in 0..4 {
        host.run(Command::Tap(screen(&host).board.guide.targets[0].spot));
    }
    while ask(&mut host, worker) {}
    assert_eq!(host.table().record().moves.len(), 14);
    host.run(Command::Undo);
    assert_eq!((host.table().record().moves.len(), host.device.moment().step), (1, Step::Place));
}

/// A turn after its roll. Red holds 2 ore, Blue 3 wool, 2 wheat and 2 ore, and White a wood.
fn at_market(turn: Seat, people: usize) -> Host {
    let mut record = games().swap_remove(1);
    let players = r#"{"red":{"settlements":["0,0:N"],"hand":{"ore":2}},"blue":{"settlements":["0,2:N"],"hand":{"wool":3,"wheat":2,"ore":2}},"white":{"hand":{"wood":1}}}"#;
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{turn}","rolled":true,"players":{players}}}"#)).unwrap();
    seated(record, people)
}

fn terms(give: Resource, take: Resource) -> Terms {
    Terms { give: Hand::of(1, give), take: Hand::of(1, take) }
}

fn reply(host: &mut Host, ask: Ask) {
    host.take_reply(&host.table().question(true).unwrap(), Some(Reply::Ask(ask)));
}

fn offer(host: &mut Host, terms: Terms, answers: [Answer; 3]) {
    host.run(Command::Draft(terms));
    host.run(Command::Propose);
    answers.into_iter().for_each(|answer| reply(host, Ask::Answer(Some(answer))));
}

fn takers(host: &Host) -> Vec<Seat> {
    host.table().arrangements().offer.as_ref().unwrap().takers(host.device.moment().public)
}

#[test]
fn a_counter_offer_that_cannot_be_paid_is_not_made_again() {
    let mut host = at_market(Seat::Red, 1);
    offer(
        &mut host,
        terms(Resource::Ore, Resource::Wool),
        [Answer::Counter(terms(Resource::Brick, Resource::Wool)), Answer::Decline, Answer::Decline],
    );
    host.run(Command::Deal(Seat::Blue));
    assert!(
        screen(&host).dock.prompt.is_warning
            && takers(&host).is_empty()
            && host.table().question(true).is_none()
    );
}

#[test]
fn asking_for_offers_brings_terms_that_the_bot_can_pay() {
    let mut host = at_market(Seat::Red, 1);
    host.seat_bot(Seat::Blue, Some(Level::Medium));
    host.run(Command::Propose);
    ask(&mut host, worker);
    let named = host.table().arrangements().offer.as_ref().unwrap().agreed_by(Seat::Blue).unwrap();
    assert!(named.check().is_ok() && Hand::new([0, 0, 3, 2, 2]).covers(named.take));
}

#[test]
fn a_bot_s_remark_is_shown_with_its_answer_and_with_turning_down_a_person_s() {
    let mut host = at_market(Seat::Red, 1);
    host.run(Command::Draft(terms(Resource::Ore, Resource::Brick)));
    host.run(Command::Propose);
    while ask(&mut host, worker) {}
    let skerry_screen::show::dock::Body::Offer(offer) = screen(&host).dock.body else {
        panic!("no offer is shown")
    };
    assert!(
        offer.rivals.iter().all(|rival| rival.remark.as_ref().is_some_and(|remark| remark.starts_with('“')))
    );

    let mut host = at_market(Seat::White, 1);
    reply(&mut host, Ask::Offer(terms(Resource::Wood, Resource::Ore)));
    (0..2).for_each(|_| reply(&mut host, Ask::Answer(Some(Answer::Decline))));
    host.run(Command::Answer(Seat::Red, Some(Answer::Accept)));
    let refusal = Reply::Refusal(Ask::Withdraw, vec![(Seat::Red, Remark::CloseToWinning)]);
    host.take_reply(&host.table().question(true).unwrap(), Some(refusal));
    assert_eq!(
        screen(&host).dock.prompt.detail,
        [Part::Text("White to Red: “You're too close to winning.”".into())]
    );
}

#[test]
fn people_are_not_stopped_for_an_offer_that_is_meant_for_none_of_them() {
    let asked = |people, shunned: &[Seat]| {
        let mut host = at_market(Seat::White, people);
        let offer = Reply::Offer(terms(Resource::Wood, Resource::Ore), shunned.to_vec());
        host.take_reply(&host.table().question(true).unwrap(), Some(offer));
        host.table().arrangements().offer.as_ref().unwrap().answers.get(&Seat::Red).is_none()
    };
    assert!(asked(1, &[Seat::Blue]) && !asked(1, &[Seat::Red]));
    assert!(asked(2, &[Seat::Red]) && !asked(2, &[Seat::Red, Seat::Blue]));
}

#[test]
fn a_feint_counts_as_three_offers_and_undoing_the_end_of_the_turn_does_not_forget_them() {
    let (mut host, swap) = (at_market(Seat::Red, 1), terms(Resource::Ore, Resource::Wool));
    offer(&mut host, swap, [Answer::Accept, Answer::Decline, Answer::Decline]);
    host.run(Command::Cancel);
    assert!(host.table().arrangements().offer.is_none());
    assert_eq!(host.table().arrangements().offers_made, 3);
    host.run(Command::Cancel);
    host.run(Command::Play(Action::End));
    assert_eq!(host.table().arrangements().offers_made, 0);
    host.run(Command::Undo);
    assert_eq!(host.table().arrangements().offers_made, 3);
}

#[test]
fn one_tap_declines_a_bot_s_offer_for_everyone_here() {
    let mut host = at_market(Seat::White, 2);
    reply(&mut host, Ask::Offer(terms(Resource::Wood, Resource::Ore)));
    reply(&mut host, Ask::Answer(Some(Answer::Decline)));
    host.run(screen(&host).dock.bar.main.command);
    assert!(
        matches!(host.table().question(true).unwrap().matter, Matter::Deal(_, answers) if answers.len() == 3)
    );
}

#[test]
fn someone_whose_acceptance_is_passed_over_is_told_and_not_asked_again_that_turn() {
    let mut host = at_market(Seat::White, 1);
    reply(&mut host, Ask::Offer(terms(Resource::Wood, Resource::Ore)));
    for answer in [Answer::Decline, Answer::Accept] {
        reply(&mut host, Ask::Answer(Some(answer)));
    }
    host.run(Command::Answer(Seat::Red, Some(Answer::Accept)));
    reply(&mut host, Ask::Deal(Seat::Blue));
    assert_eq!(screen(&host).dock.prompt.detail, [Part::Text("White chose to trade with Blue.".into())]);
    assert_eq!(host.table().question(true).unwrap().matter, Matter::Move);
}

#[test]
fn a_turn_opens_with_what_the_bots_built_since_the_last() {
    let mut host = at_market(Seat::Red, 1);
    offer(
        &mut host,
        terms(Resource::Ore, Resource::Wool),
        [Answer::Accept, Answer::Decline, Answer::Decline],
    );
    host.run(Command::Deal(Seat::Blue));
    host.run(Command::Play(Action::End));
    let mut city = Some(Reply::Ask(Ask::Play("blue city 0,2:N".into())));
    while let Some(question) = host.table().question(false) {
        let public = host.device.moment().public;
        let reply = city.take_if(|_| public.produced() && public.phase() == Phase::Turn);
        host.take_reply(&question, reply);
    }
    let detail = screen(&host).dock.prompt.detail;
    assert!(matches!(&detail[..], [Part::Text(recap)] if recap.contains("Blue built a city.")), "{detail:?}");
}
