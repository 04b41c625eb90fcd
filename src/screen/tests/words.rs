//! The catalogue and the code that uses it.

use std::path::Path;

use skerry_engine::{Hand, Layout, Map, NewGame, Preset, Refusal, Resource};
use skerry_screen::Command;
use skerry_screen::show::Part;
use skerry_screen::words::{Catalogue, refusal_words};
use skerry_table::{Level, Matter, Question, Reply};

use crate::monkey::{screen, seated, worker};

fn source(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.extension().is_some_and(|it| it == "rs") {
        _ if path.is_dir() => source(&path),
        true => std::fs::read_to_string(path).unwrap(),
        false => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_message_that_the_code_names_is_in_the_catalogue() {
    let (screen, messages) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), skerry_languages::messages("en").unwrap());
    let known: Vec<&str> = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let code = source(screen) + &source(&screen.join("../app"));
    let calls = code.split("t!(").collect::<Vec<_>>();
    let is_a_call = |before: &str| !before.ends_with(char::is_alphabetic);
    let named = calls
        .windows(2)
        .filter(|pair| is_a_call(pair[0]))
        .filter_map(|pair| pair[1].trim_start().strip_prefix('"')?.split('"').next());
    let named: Vec<&str> = named.filter(|id| id.starts_with(char::is_alphabetic)).collect();
    assert!(named.len() > 300);
    assert_eq!(named.into_iter().filter(|id| !known.contains(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_messages_that_come_later_are_named_only_by_code_that_comes_with_them() {
    let screen = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = source(screen) + &source(&screen.join("../app"));
    let pages = ["companion", "designer", "league", "puzzle", "review", "room"];
    let later = pages.map(|page| source(&screen.join("../app/pages").join(page))).concat()
        + &std::fs::read_to_string(screen.join("../app/faults.rs")).unwrap();
    let messages = skerry_languages::part_of_messages("en", true).unwrap();
    let ids = messages.lines().filter_map(|line| Some(format!("\"{}\"", line.split_once(" =")?.0)));
    // A catalogue looks for the room's title, to know that they have come.
    let strays =
        ids.filter(|id| !id.contains("room-title") && code.matches(id).count() > later.matches(id).count());
    assert_eq!(strays.collect::<Vec<_>>(), [""; 0]);
}

/// One refusal of each kind.
fn refusals() -> Vec<Refusal> {
    let cards =
        serde_json::to_string(&Hand::from_iter([Resource::Wood, Resource::Ore, Resource::Ore])).unwrap();
    let fields = [r#""blue""#, "2", r#""ore""#, r#""city""#, r#""strong""#, r#"[2,"ore"]"#, &cards];
    let read = |name: &&str| {
        let mut written =
            fields.iter().map(|field| format!(r#"{{"{name}":{field}}}"#)).chain([format!(r#""{name}""#)]);
        written.find_map(|json| serde_json::from_str(&json).ok()).unwrap()
    };
    Refusal::NAMES.iter().map(read).collect()
}

#[test]
fn every_refusal_has_words_in_every_language_and_in_english_they_are_the_engine_s() {
    for refusal in refusals() {
        assert_eq!(refusal_words(refusal), refusal.to_string().replace("blue", "Blue"));
    }
    for code in skerry_languages::codes().unwrap().iter().filter(|code| *code != "en") {
        speak(code);
        for refusal in refusals() {
            assert_ne!(refusal_words(refusal), refusal.to_string(), "{code}");
        }
    }
}

pub fn speak(code: &str) {
    Catalogue::read(code, skerry_languages::messages(code).unwrap()).unwrap().speak();
}

#[test]
fn a_game_can_be_played_by_hints_and_each_has_a_sentence() {
    let mut sentences = Vec::new();
    let scenarios = [Map::FogIslands, Map::NewWorld].map(|map| (Preset::Advanced, Some(map)));
    for (preset, map) in [(Preset::Advanced, None), (Preset::Knights, None)].into_iter().chain(scenarios) {
        let mut game = NewGame::new(preset, Layout::Variable, 3);
        game.map = map;
        let mut host = seated(game.record("puffin").unwrap(), 3);
        host.open_hands(true);
        while let Ok(seat) = screen(&host).hint {
            let question = Question { seat, level: Level::Hard, matter: Matter::Hint };
            let Some(Reply::Hint(written, reason)) = worker(&question, host.table().record()) else {
                panic!("no hint")
            };
            let count = host.table().record().moves.len();
            host.run(Command::Hint(Some((written.clone(), reason))));
            let dock = screen(&host).dock;
            let Some(Part::Text(sentence)) = dock.prompt.detail.first() else {
                panic!("{written} has no words")
            };
            assert!(sentence.ends_with('.') && !dock.prompt.is_warning, "{sentence}");
            sentences.push(sentence.clone());
            host.run(dock.bar.main.command);
            assert!(host.table().record().moves[count].starts_with(&written), "{written}");
        }
        assert!(host.table().is_over());
    }
    for word in ["barbarians", "Defender", "metropolis", "fog", "bonus"] {
        assert!(sentences.iter().any(|sentence| sentence.contains(word)), "{word}");
    }
}
