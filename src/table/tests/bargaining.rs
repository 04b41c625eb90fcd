//! Offers, by people and by bots.

use skerry_engine::Seat::{Blue, Orange, Red, White};
use skerry_engine::{Game, Hand, Layout, NewGame, Preset, Resource, Seat, Seats, Seed};
use skerry_table::{
    Answer, Arrangements, Ask, Denial, Level, Matter, Notice, Reply, Request, Table, Terms, Verdict,
};

/// A turn after its roll. Red holds 2 ore, Blue 3 wool, 2 wheat and 2 ore, and White a wood.
fn at_market(turn: Seat, people: usize) -> Table {
    let mut record = NewGame::new(Preset::Advanced, Layout::Variable, 4).record("market").unwrap();
    let players = r#"{"red":{"hand":{"ore":2}},"blue":{"hand":{"wool":3,"wheat":2,"ore":2}},"white":{"hand":{"wood":1}}}"#;
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{turn}","rolled":true,"players":{players}}}"#)).unwrap();
    let bots = record.seats.iter().skip(people).map(|&seat| (seat, Level::Easy)).collect();
    Table::new(Game::new(record, Seed([0; 32])).unwrap(), Arrangements::with_bots(bots))
}

pub fn terms(give: Resource, take: Resource) -> Terms {
    Terms { give: Hand::of(1, give), take: Hand::of(1, take) }
}

pub fn ask(table: &mut Table, seat: Seat, ask: Ask) -> Verdict {
    table.handle(Request { seat, seen: table.sight(None, None).number, ask })
}

fn reply(table: &mut Table, ask: Ask) {
    table.take_reply(&table.question(true).unwrap(), Some(Reply::Ask(ask)));
    assert!(!table.sight(None, None).common.has_stand_in);
}

pub fn notice(table: &Table) -> Option<Notice> {
    table.sight(None, None).common.notice
}

#[test]
fn nobody_trades_or_moves_without_the_word_of_the_seat() {
    let mut table = at_market(Red, 4);
    assert_eq!(ask(&mut table, Red, Ask::Play("red trade blue ore for wool".into())), Err(Denial::NotAMove));
    assert_eq!(ask(&mut table, Blue, Ask::Play("red end".into())), Err(Denial::NotAMove));
    assert_eq!(ask(&mut table, Red, Ask::Play("red settle 99,99:N".into())), Err(Denial::NotAMove));
    assert!(ask(&mut table, Blue, Ask::Offer(terms(Resource::Wool, Resource::Ore))).is_err());
    ask(&mut table, Red, Ask::Offer(terms(Resource::Ore, Resource::Wool))).unwrap();
    assert_eq!(ask(&mut table, Red, Ask::Deal(Blue)), Err(Denial::NoSuchOffer));
    assert_eq!(ask(&mut table, Red, Ask::Answer(Some(Answer::Accept))), Err(Denial::NoSuchOffer));
    ask(&mut table, Blue, Ask::Answer(Some(Answer::Accept))).unwrap();
    assert!(ask(&mut table, Blue, Ask::Deal(Blue)).is_err());
    assert_eq!(table.record().moves, [] as [&str; 0]);
    ask(&mut table, Red, Ask::Deal(Blue)).unwrap();
    assert_eq!(table.record().moves, ["red trade blue ore for wool"]);
}

#[test]
fn a_counter_offer_that_cannot_be_paid_is_not_made_again() {
    let mut table = at_market(Red, 1);
    ask(&mut table, Red, Ask::Offer(terms(Resource::Ore, Resource::Wool))).unwrap();
    for answer in [Answer::Counter(terms(Resource::Brick, Resource::Wool)), Answer::Decline, Answer::Decline]
    {
        reply(&mut table, Ask::Answer(Some(answer)));
    }
    ask(&mut table, Red, Ask::Deal(Blue)).unwrap();
    assert_eq!((notice(&table), table.question(true)), (Some(Notice::FellThrough), None));
    assert_eq!(table.arrangements().offer.as_ref().unwrap().agreed_by(Blue), None);
}

#[test]
fn a_bot_turns_to_the_next_taker_when_one_cannot_pay_and_notes_terms_that_nobody_met() {
    let mut table = at_market(White, 2);
    let (offered, countered) =
        (terms(Resource::Wood, Resource::Wheat), terms(Resource::Wood, Resource::Wool));
    reply(&mut table, Ask::Offer(offered));
    assert_eq!(table.question(true).unwrap().seat, Orange);
    reply(&mut table, Ask::Answer(Some(Answer::Decline)));
    ask(&mut table, Blue, Ask::Answer(Some(Answer::Counter(countered)))).unwrap();
    ask(&mut table, Red, Ask::Answer(Some(Answer::Accept))).unwrap();
    reply(&mut table, Ask::Deal(Red));
    assert_eq!(notice(&table), Some(Notice::FellThrough));
    reply(&mut table, Ask::Deal(Blue));
    assert_eq!(table.record().moves, ["white trade blue wood for wool"]);
    assert_eq!(table.arrangements().refused, [(White, offered)]);
}

#[test]
fn someone_whose_acceptance_is_passed_over_is_told_and_not_asked_again_that_turn() {
    let mut table = at_market(White, 1);
    reply(&mut table, Ask::Offer(terms(Resource::Wood, Resource::Ore)));
    for answer in [Answer::Decline, Answer::Accept] {
        reply(&mut table, Ask::Answer(Some(answer)));
    }
    ask(&mut table, Red, Ask::Answer(Some(Answer::Accept))).unwrap();
    reply(&mut table, Ask::Deal(Blue));
    assert_eq!(notice(&table), Some(Notice::PassedOver { chosen: Some(Blue) }));
    assert_eq!(table.question(true).unwrap().matter, Matter::Move);
}

#[test]
fn a_word_binds_only_to_the_terms_that_it_was_given_for() {
    let mut table = at_market(Red, 4);
    let late = |table: &Table, seat, ask| Request { seat, seen: table.sight(None, None).number, ask };
    let (fair, greedy) = (terms(Resource::Ore, Resource::Wool), terms(Resource::Ore, Resource::Wheat));

    ask(&mut table, Red, Ask::Offer(fair)).unwrap();
    let acceptance = late(&table, Blue, Ask::Answer(Some(Answer::Accept)));
    assert_eq!(ask(&mut table, Red, Ask::Offer(greedy)), Err(Denial::Outdated));
    ask(&mut table, Red, Ask::Withdraw).unwrap();
    ask(&mut table, Red, Ask::Offer(greedy)).unwrap();
    assert_eq!(table.handle(acceptance), Err(Denial::Outdated));

    ask(&mut table, Blue, Ask::Answer(Some(Answer::Accept))).unwrap();
    let deal = late(&table, Red, Ask::Deal(Blue));
    ask(&mut table, Blue, Ask::Answer(Some(Answer::Counter(fair)))).unwrap();
    assert_eq!(table.handle(deal), Err(Denial::Outdated));

    // Another's first answer takes nothing from a deal, and the deal is made once.
    let deal = late(&table, Red, Ask::Deal(Blue));
    ask(&mut table, White, Ask::Answer(Some(Answer::Decline))).unwrap();
    assert_eq!((table.handle(deal.clone()), table.handle(deal)), (Ok(()), Err(Denial::Outdated)));
    assert_eq!(table.record().moves, ["red trade blue ore for wool"]);
}

#[test]
fn terms_are_of_cards_that_the_game_has() {
    let mut table = at_market(Red, 4);
    for give in [Hand::of(20, Resource::Ore), Hand::of(1, Resource::Coin)] {
        assert_eq!(
            ask(&mut table, Red, Ask::Offer(Terms { give, take: Hand::default() })),
            Err(Denial::NotAMove)
        );
    }
}

#[test]
fn a_move_is_undone_only_by_its_seat() {
    let mut table = at_market(Red, 4);
    ask(&mut table, Red, Ask::Play("red end".into())).unwrap();
    assert_eq!(ask(&mut table, Blue, Ask::Undo), Err(Denial::NotYourMove(Red)));
    assert_eq!((ask(&mut table, Red, Ask::Undo), table.record().moves.len()), (Ok(()), 0));
}

#[test]
fn an_undo_waits_for_every_other_device_and_one_refusal_or_move_ends_it() {
    let mut table = at_market(Red, 4);
    table.spread_over(vec![Red.into(), Seats::only(Blue) | White, Orange.into()]);
    let awaited = |table: &Table| table.sight(None, None).common.poll.map(|poll| poll.awaited);
    ask(&mut table, Red, Ask::Play("red end".into())).unwrap();

    ask(&mut table, Red, Ask::Undo).unwrap();
    assert_eq!(ask(&mut table, Red, Ask::AllowUndo(true)), Err(Denial::Outdated));
    ask(&mut table, Orange, Ask::AllowUndo(false)).unwrap();
    assert_eq!((awaited(&table), notice(&table)), (None, Some(Notice::UndoRefused(Orange))));
    assert_eq!(ask(&mut table, Red, Ask::Undo), Err(Denial::UndoAsked));

    let mut table = at_market(Red, 4);
    table.spread_over(vec![Red.into(), Seats::only(Blue) | White, Orange.into()]);
    ask(&mut table, Red, Ask::Play("red end".into())).unwrap();

    ask(&mut table, Red, Ask::Undo).unwrap();
    ask(&mut table, White, Ask::AllowUndo(true)).unwrap();
    assert_eq!((awaited(&table), table.record().moves.len()), (Some(Orange.into()), 1));
    ask(&mut table, Orange, Ask::AllowUndo(true)).unwrap();
    assert_eq!((awaited(&table), table.record().moves.len()), (None, 0));

    ask(&mut table, Red, Ask::Play("red end".into())).unwrap();
    let roll = Request { seat: Blue, seen: table.latest(), ask: Ask::Play("blue roll".into()) };
    ask(&mut table, Red, Ask::Undo).unwrap();
    table.handle(roll).unwrap();
    assert_eq!(awaited(&table), None);
}

#[test]
fn a_rival_who_keeps_changing_its_answer_holds_nobody_up() {
    let mut table = at_market(Red, 4);
    ask(&mut table, Red, Ask::Offer(terms(Resource::Ore, Resource::Wool))).unwrap();
    let withdrawal = Request { seat: Red, seen: table.latest(), ask: Ask::Withdraw };
    for answer in [Answer::Accept, Answer::Decline] {
        ask(&mut table, Blue, Ask::Answer(Some(answer))).unwrap();
    }
    assert_eq!(table.handle(withdrawal), Ok(()));
}
