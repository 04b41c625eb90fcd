//! The catalogue and the code that uses it.

use std::path::Path;

use skerry_engine::{Layout, Map, NewGame, Preset};
use skerry_screen::Command;
use skerry_screen::show::Part;
use skerry_screen::words::{Chapter, ids};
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
fn every_message_that_the_code_names_is_in_the_catalogue_once() {
    let (screen, mut known) = (Path::new(env!("CARGO_MANIFEST_DIR")), ids().collect::<Vec<_>>());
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
    known.sort_unstable();
    assert_eq!(known.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn a_chapter_s_messages_are_named_only_by_the_page_that_opens_it() {
    let screen = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = source(screen) + &source(&screen.join("../app"));
    for chapter in Chapter::ALL {
        let own = source(&screen.join("../app/pages").join(chapter.page));
        let strays = chapter
            .ids()
            .map(|id| format!("\"{id}\""))
            .filter(|id| code.matches(id).count() > own.matches(id).count());
        assert_eq!(strays.collect::<Vec<_>>(), [""; 0]);
    }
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
