use skerry_engine::{DevCard, Game, Outcome, Played, Record, RecordError, Resource, Seed};
use skerry_review::{Timeline, Verdict, verify};

use crate::games::fresh;
use crate::support::{TYPICAL, load, play_on, restarted, variants};

#[test]
fn every_outcome_of_a_game_played_here_is_the_seeds() {
    for variant in variants() {
        let mut game = fresh(&variant, "verify");
        play_on(&mut game, 400, "verify");
        let mut from_start = restarted(&game);
        play_on(&mut from_start, 100, "verify");
        for game in [game, from_start] {
            let outcomes = Timeline::new(&game).moves().iter().filter(|it| it.outcome.is_some()).count();
            assert_eq!(verify(game.record()), Ok(Verdict::Matches { outcomes, unchecked: 0 }));
        }
    }
}

#[test]
fn any_altered_outcome_is_named_even_if_the_game_then_breaks() {
    let (timeline, mut broken) = (Timeline::new(&TYPICAL), 0);
    for (index, &played) in timeline.moves().iter().enumerate() {
        let other = match played.outcome {
            Some(Outcome::Dice([first, second])) => Outcome::Dice([first % 6 + 1, second]),
            Some(Outcome::Stolen(card)) => Outcome::Stolen(Resource::BASIC[(card as usize + 1) % 5]),
            Some(Outcome::Card(card)) => Outcome::Card(DevCard::ALL[(card as usize + 1) % 5]),
            _ => continue,
        };
        let mut record = timeline.record().clone();
        let written = Played { outcome: Some(other), ..played }.write(&timeline.scenario().board);
        let dealt = std::mem::replace(&mut record.moves[index], written.clone());
        assert_eq!(verify(&record), Ok(Verdict::Differs { number: index + 1, written, dealt }));
        broken += usize::from(Game::new(record, Seed([0; 32])).is_err());
    }
    assert!(broken > 10);
}

#[test]
fn an_altered_find_is_named() {
    let mut record = Record::read(include_bytes!("../../../tests/data/scenario-1.json")).unwrap();
    assert!(matches!(verify(&record), Ok(Verdict::Matches { unchecked: 0, .. })));
    let index =
        record.moves.iter().position(|text| text.contains("explore") && !text.ends_with("sea")).unwrap();
    let written = format!("{} sea", record.moves[index].rsplitn(3, ' ').last().unwrap());
    let dealt = std::mem::replace(&mut record.moves[index], written.clone());
    assert_eq!(verify(&record), Ok(Verdict::Differs { number: index + 1, written, dealt }));
}

#[test]
fn moves_before_the_seed_are_not_vouched_for() {
    let record = Timeline::new(&TYPICAL).cut(100);
    assert_eq!(verify(&record), Ok(Verdict::NoSeed));
    let mut game = load(record);
    assert_eq!(verify(game.record()), Ok(Verdict::NoSeed));
    play_on(&mut game, 50, "later");
    assert!(matches!(verify(game.record()), Ok(Verdict::Matches { outcomes: 1.., unchecked: 100 })));
}

#[test]
fn a_record_that_cannot_be_played_is_an_error() {
    let mut record = TYPICAL.record().clone();
    record.moves[16] = "red roll".into();
    assert!(matches!(verify(&record), Err(RecordError::Move { number: 17, .. })));
}
