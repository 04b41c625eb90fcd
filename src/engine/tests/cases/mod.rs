//! Plays the case files.

mod facts;
mod table;

use skerry_engine::record::MoveError;
use skerry_engine::{Game, Played, RecordError, Seat};

use crate::data::{self, Case, load, sorted, split};
use crate::properties::offered;

macro_rules! case_files {
    ($($name:ident)+) => {
        $(#[test]
        fn $name() {
            data::each_case(concat!("cases/", stringify!($name), ".txt"), run);
        })+

        #[test]
        fn every_file_is_played() {
            let files = std::fs::read_dir(format!("{}/cases", data::FOLDER)).unwrap();
            let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
            assert_eq!(sorted(names), [$(concat!(stringify!($name), ".txt")),+]);
        }
    };
}

case_files! {
    auction building chits crucible development duel five_six fog gold harbourmaster islands knights_army knights_barbarians knights_cities
    knights_decks knights_politics knights_science knights_sea knights_start knights_trade knights_turn
    knights_variants longest_road options production robber rulings set_up ships start steady trade undo winning
}

#[test]
fn every_rule_of_cities_and_knights_and_of_play_in_a_scenario_has_a_case() {
    let files = std::fs::read_dir(format!("{}/cases", data::FOLDER)).unwrap();
    let files = files.map(|file| format!("cases/{}", file.unwrap().file_name().display()));
    let cases: Vec<Case> =
        files.chain(["new-games.txt".into()]).flat_map(|file| data::cases(&file)).collect();
    let cards = [(44, 'j'), (45, 'f'), (46, 'i')]
        .into_iter()
        .flat_map(|(deck, last)| ('a'..=last).map(move |card| format!("CK{deck}{card}")));
    let others = ["G33", "G34", "CC15", "CC16", "B70", "B71"].map(String::from);
    let scenarios = (6..=11).chain(24..=42).map(|rule| format!("V{rule}"));
    let mut rules: Vec<String> =
        (1..=69).map(|rule| format!("CK{rule}")).chain(cards).chain(others).chain(scenarios).collect();
    rules.retain(|rule| !cases.iter().any(|case| case.title.split(' ').any(|word| word == rule)));
    assert_eq!(rules, [] as [String; 0], "no case's title names these");
}

fn run(case: &Case) {
    let loaded = load(table::record(case).to_json());
    if let Some(cause) = case.last("fault") {
        let message = loaded.map(drop).expect_err("the table should be refused").to_string();
        return assert!(message.contains(cause), "{message}");
    }
    let mut game = loaded.unwrap_or_else(|error| panic!("{error}"));
    let checks = ["expect", "refuse", "offers", "no-undo"];
    assert!(case.lines.iter().any(|(word, _)| checks.contains(&word.as_str())), "the case checks nothing");
    for (word, rest) in case.lines.iter().filter(|(word, _)| !table::WORDS.contains(&word.as_str())) {
        step(&mut game, word, rest);
        offered::check_offers(&game);
        game.view(None).waiting().iter().for_each(|seat| offered::check_buttons(&game, seat));
    }
}

fn step(game: &mut Game, word: &str, rest: &str) {
    let (first, others) = split(rest);
    match word {
        "expect" => facts::expect(game, first, others),
        "refuse" => refuse(game, first, others),
        "offers" => offers(game, rest),
        "undo" => assert!(game.undo(), "the move should be taken back"),
        "no-undo" => assert!(!game.can_undo() && !game.undo(), "the move should stand"),
        "reload" => {
            let loaded = load(game.record().to_json()).unwrap();
            assert_eq!(loaded.state(), game.state());
            *game = loaded;
        }
        "repeat" => {
            let moves = others.split(';').collect::<Vec<_>>().repeat(first.parse().unwrap());
            *game = replayed(game, &moves).unwrap_or_else(|error| panic!("{error}"));
        }
        _ => play(game, &format!("{} {rest}", word.parse::<Seat>().unwrap())),
    }
}

/// The game with more moves in its record, which is the only way to dictate chance.
fn replayed(game: &Game, moves: &[&str]) -> Result<Game, RecordError> {
    let mut record = game.record().clone();
    record.moves.extend(moves.iter().map(|&text| text.to_owned()));
    load(record.to_json())
}

fn play(game: &mut Game, text: &str) {
    let played = Played::read(text, &game.scenario().board).unwrap();
    if played.outcome.is_some() {
        *game = replayed(game, &[text]).unwrap_or_else(|error| panic!("{error}"));
    } else {
        assert_eq!(game.play(played.mv), Ok(played), "{text}");
    }
}

fn refuse(game: &mut Game, rule: &str, text: &str) {
    let Err(RecordError::Move { error: MoveError::Refused(refusal), .. }) = replayed(game, &[text]) else {
        panic!("{text} should be refused under {rule}");
    };
    assert_eq!(refusal.rule(), rule, "{text}: {refusal}");
    let board = &game.scenario().board;
    if let Ok(Played { mv, outcome: None }) = Played::read(text, board) {
        assert!(!game.position().legal.contains(&mv.write(board)), "{text} is offered");
        let before = game.clone();
        assert_eq!(game.play(mv), Err(refusal));
        assert_eq!((game.state(), game.record()), (before.state(), before.record()));
    }
}

fn offers(game: &Game, line: &str) {
    let (beginning, endings) = line.split_once(" = ").unwrap();
    let begins = |text: &String| format!("{text} ").starts_with(&format!("{beginning} "));
    let offered = sorted(game.position().legal.into_iter().filter(begins));
    if let Some(count) = endings.strip_suffix(" moves").or((endings == "none").then_some("0")) {
        return assert_eq!(offered.len().to_string(), count, "{line}: {offered:?}");
    }
    let board = &game.scenario().board;
    let written = |ending: &str| Played::read(&format!("{beginning} {ending}"), board).unwrap().write(board);
    assert_eq!(offered, sorted(endings.split('|').map(written)), "{line}");
}
