//! What Cities & Knights adds to a review.

use skerry_bots::{Level, Player};
use skerry_engine::knights::{Face, Fate, News};
use skerry_engine::{Development, Event, Game, Outcome, Played, Preset, Seat, Seed};
use skerry_review::link::{decode, encode};
use skerry_review::{
    CERTAIN, Channel, Timeline, Verdict, assess, ledger, luck, mistakes, points, rolls, verify,
};

use crate::games::{awaited, fresh, of_preset};
use crate::support::{KNIGHTLY, small_table};

const KNIGHTS: &str = r#", "development": "progress""#;

#[test]
fn the_ledger_adds_up_when_cards_are_played_with_purpose() {
    let (bot, mut played) = (Player::new(Level::Easy, Seed([0; 32])), Vec::new());
    for (preset, seats) in [(Preset::Knights, 6), (Preset::Crucible, 3), (Preset::Greater, 4)] {
        let mut new_game = of_preset(preset, seats);
        new_game.rules.development = Some(Development::Progress);
        let mut game = fresh(&new_game, "purpose");
        while let Some(seat) = awaited(&game) {
            game.play(bot.decide(game.view(Some(seat)), &Default::default()).unwrap()).unwrap();
        }
        played.push(game);
    }
    for game in played.iter().chain([&*KNIGHTLY]) {
        let accounts = ledger(&Timeline::new(game));
        Seat::ALL
            .into_iter()
            .for_each(|seat| assert_eq!(accounts[seat].balance(), game.view(None).hand_size(seat)));
    }
}

#[test]
fn each_card_is_entered_under_its_own_channel() {
    let red = r#", "settlements": ["0,0:SW"], "roads": ["0,0:NE"],
        "hand": {"brick": 2, "wool": 1, "wheat": 2, "ore": 3, "coin": 1},
        "house": {"levels": {"science": 3}, "cards": ["medicine", "roads", "wedding", "diplomat"]}"#;
    let moves = [
        "red roll 1 1",
        "red event ship",
        "red aqueduct wood",
        "red play wedding",
        "blue give paper paper",
        "red recruit 0,0:N",
        "red activate 0,0:N",
        "red wall 0,0:NE",
        "red improve politics",
        "red play medicine 0,0:SW",
        "red play roads",
        "red road 0,0:E",
        "red road 0,0:W",
        "red play diplomat 0,0:W",
        "red road 0,0:SW",
    ];
    let game = small_table(KNIGHTS, red, r#", "hand": {"paper": 2}, "house": {"defender": 3}"#, &moves);
    let account = ledger(&Timeline::new(&game))[Seat::Red];
    let mut lines = Channel::ALL.map(|it| (it, account.gained(it), account.lost(it))).to_vec();
    lines.retain(|(_, gained, lost)| gained + lost > 0);
    let expected = [
        (Channel::Start, 9, 0),
        (Channel::Development, 2, 0),
        (Channel::Building, 0, 5),
        (Channel::Aqueduct, 1, 0),
        (Channel::Knights, 0, 3),
        (Channel::Improvements, 0, 1),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn commodities_are_luck_but_the_alchemist_and_the_aqueduct_are_not() {
    let reds = |moves: &[&str]| {
        let red = r#", "house": {"levels": {"science": 3}, "cards": ["alchemist"]}"#;
        let timeline = Timeline::new(&small_table(KNIGHTS, red, "", moves));
        let fortune = luck(&timeline).unwrap().seats[Seat::Red];
        (
            fortune.received,
            fortune.expected_tenths,
            rolls(&timeline).unwrap().iter().map(|it| it.count).sum::<u32>(),
        )
    };
    assert_eq!(reds(&["red roll 3 3", "red event ship"]), (2, 6, 1));
    assert_eq!(reds(&["red roll 3 3"]), (0, 0, 1));
    assert_eq!(reds(&["red play alchemist 3 3", "red event ship"]), (0, 0, 0));
    assert_eq!(reds(&["red roll 1 1", "red event ship", "red aqueduct ore"]), (0, 6, 1));
}

#[test]
fn a_city_that_falls_before_the_roll_pays_is_staked_as_a_settlement() {
    let moves = ["red roll 3 3", "red event ship", "red pillage 0,0:NE"];
    let mut record = small_table(KNIGHTS, "", "", &[]).record().clone();
    let start = record.start.as_mut().unwrap();
    start.realm.insert(Default::default()).ship = 6;
    record.moves = moves.map(String::from).to_vec();
    let timeline = Timeline::new(&Game::new(record, Seed([0; 32])).unwrap());
    let fortune = luck(&timeline).unwrap().seats[Seat::Red];
    assert_eq!((fortune.received, fortune.expected_tenths), (1, 3));
    assert_eq!(ledger(&timeline)[Seat::Red].gained(Channel::Production), 1);
}

#[test]
fn an_altered_event_or_progress_card_is_named() {
    let (timeline, mut altered) = (Timeline::new(&KNIGHTLY), [0, 0]);
    for (index, &played) in timeline.moves().iter().enumerate() {
        let (kind, fate) = match played.outcome {
            Some(Outcome::Knights(Fate::Event { face, red })) => {
                (0, Fate::Event { face: Face::ALL[(face as usize + 1) % 4], red })
            }
            Some(Outcome::Knights(Fate::Card(card))) => {
                (1, Fate::Card(card.track().cards().find(|&other| other != card).unwrap()))
            }
            _ => continue,
        };
        altered[kind] += 1;
        let mut record = timeline.record().clone();
        let written =
            Played { outcome: Some(Outcome::Knights(fate)), ..played }.write(&timeline.scenario().board);
        let dealt = std::mem::replace(&mut record.moves[index], written.clone());
        assert_eq!(verify(&record), Ok(Verdict::Differs { number: index + 1, written, dealt }));
    }
    assert!(altered[0] > 40 && altered[1] > 10, "{altered:?}");
}

#[test]
fn a_finished_game_has_its_points_its_link_and_its_verdicts() {
    let (timeline, winner) = (Timeline::new(&KNIGHTLY), KNIGHTLY.position().winner.unwrap());
    assert!(timeline.events().iter().any(|event| matches!(event, Event::Knights(News::Metropolis { .. }))));
    assert!(points(&timeline).last().unwrap().points[winner] >= 13);
    let code = encode(timeline.record()).unwrap();
    assert_eq!(decode(&code).as_ref(), Ok(timeline.record()));
    assert!(code.len() < 2_000, "{}", code.len());
    let assessments = assess(&timeline, timeline.last() - 60..timeline.last());
    assert_eq!(assessments.last().unwrap().chances.unwrap()[winner as usize], CERTAIN);
    assert!(assessments.iter().filter(|it| it.decision.is_some()).count() > 10);
}

#[test]
fn passing_up_a_winning_metropolis_is_a_mistake() {
    let red = r#", "hand": {"paper": 4}, "house": {"levels": {"science": 3}, "defender": 9}"#;
    let blue = r#", "hand": {"wheat": 2, "ore": 3}, "house": {"defender": 11}"#;
    let moves =
        ["red roll 4 4", "red event ship", "red end", "blue roll 4 4", "blue event ship", "blue city 1,0:SE"];
    let timeline = Timeline::new(&small_table(KNIGHTS, red, blue, &moves));
    let found = mistakes(&timeline, &assess(&timeline, 0..timeline.last()));
    let best = timeline.read_move("red improve science 0,0:NE").unwrap();
    assert_eq!(found[Seat::Red].iter().map(|it| (it.position, it.best)).collect::<Vec<_>>(), [(2, best)]);
}
