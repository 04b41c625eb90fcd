use skerry_engine::{Hand, Seat};
use skerry_screen::Step;
use skerry_screen::words::Names;
use skerry_table::{Answer, Level};

use super::*;
use crate::handle::host;

const SAMPLE: &str = include_str!("../../../tests/data/save-1.json");
const WITH_BOTS: &str = include_str!("../../../tests/data/save-1-bots.json");
const HALF_DONE: &str = include_str!("../../../tests/data/save-1-half-done.json");
const RATED: &str = include_str!("../../../tests/data/save-1-rated.json");

#[test]
fn a_save_of_format_1_opens_whole() {
    let save = Save::parse(SAMPLE).unwrap();
    assert_eq!(save.played, 1_798_000_000_000.0);
    assert!(save.sitting.arrangements.open_hands);
    assert_eq!(save.sitting.arrangements.auto_pass, [Seat::White]);
    let host = host(save.game, save.sitting).unwrap();
    assert_eq!(host.device.moment().step, Step::Offer);
    let offer = host.table().arrangements().offer.clone().unwrap();
    assert_eq!(offer.terms.give, Hand::new([1, 0, 0, 0, 0]));
    assert_eq!(offer.answers.get(&Seat::Orange), Some(&Answer::Decline));
    assert_eq!(offer.agreed_by(Seat::White).unwrap().take, Hand::new([0, 0, 0, 1, 0]));
    assert_eq!(Names::of(host.table().record()).get(Seat::Blue), "Åsa");
    assert_eq!(host.table().record().moves.len(), 4);
}

#[test]
fn a_save_with_bots_opens_whole() {
    let save = Save::parse(WITH_BOTS).unwrap();
    assert_eq!(save.sitting.arrangements.bots, [(Seat::White, Level::Easy), (Seat::Orange, Level::Hard)]);
    assert_eq!(host(save.game, save.sitting).unwrap().device.moment().viewer, Some(Seat::Blue));
}

#[test]
fn what_is_written_is_the_sample() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for sample in [SAMPLE, WITH_BOTS, RATED, HALF_DONE] {
        let save = Save::parse(sample).unwrap();
        assert_eq!(
            json(&to_text(save.game.record(), save.is_over(), save.sitting, save.played)),
            json(sample)
        );
    }
}

#[test]
fn a_choice_that_cannot_be_read_costs_no_game() {
    let save = Save::parse(&HALF_DONE.replace(r#""hides_tips":true"#, r#""hides_tips":7"#)).unwrap();
    assert!(save.sitting.arrangements.is_practice);
    assert_eq!(save.game.record().moves.len(), 4);
}

#[test]
fn an_exported_game_of_format_1_opens_whole() {
    let sample = include_str!("../../../tests/data/export-1.json");
    let Ok(import::Content::Game(record, sitting)) = import::read(sample.as_bytes()) else {
        panic!("not a game")
    };
    assert!(sitting.arrangements.is_practice && sitting.arrangements.conduct.is_rated);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&export::to_text(&record, &sitting)), json(sample));
}

#[test]
fn only_a_finished_game_says_that_it_is_over() {
    let save = Save::parse(SAMPLE).unwrap();
    let text = |is_over| to_text(save.game.record(), is_over, save.sitting.clone(), save.played);
    assert!(!text(false).contains("\"over\""));
    assert!(text(true).contains("\"over\":true"));
    // The record has the last word.
    assert!(!Save::parse(&text(true)).unwrap().is_over());
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let why = |text: &str| Save::parse(text).err().unwrap();
    assert!(why(&SAMPLE[..100]).contains("damaged"));
    assert!(why(r#"{"format": 2, "anything": []}"#).contains("newer version"));
    assert!(why(&SAMPLE.replace("blue roll", "white roll")).contains("move 4"));
}

fn refusal(text: &str) -> String {
    import::read(text.as_bytes()).err().unwrap()
}

#[test]
fn an_exported_game_is_a_record_and_keeps_its_bots_in_either_encoding() {
    let save = Save::parse(WITH_BOTS).unwrap();
    let text = export::to_text(save.game.record(), &save.sitting);
    assert_eq!(&Record::read(text.as_bytes()).unwrap(), save.game.record());
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, WITH_BOTS.as_bytes()] {
        let Ok(import::Content::Game(record, sitting)) = import::read(bytes) else { panic!("not a game") };
        assert_eq!(
            (&*record, &sitting.arrangements.bots),
            (save.game.record(), &save.sitting.arrangements.bots)
        );
    }
}

#[test]
fn a_pasted_link_leads_to_its_board_or_review() {
    for (text, route) in [
        ("https://a.example/x/design/#seed=kelp&seats=3", "/design/#seed=kelp&seats=3"),
        ("Try this: https://a.example/design/#board=AbC\n", "/design/#board=AbC"),
        ("https://a.example/review/%23r%3D1abc", "/review/#r%3D1abc"),
    ] {
        assert!(
            matches!(import::read(text.as_bytes()), Ok(import::Content::Link(it)) if it == route),
            "{text}"
        );
    }
    assert!(refusal("https://a.example/").contains("holds no board"));
    assert!(refusal("https://a.example/play/#game=12").contains("Export the game there"));
}

#[test]
fn a_backup_that_cannot_be_restored_says_why() {
    assert!(refusal(r#"{"skerry_backup":2,"games":[]}"#).contains("newer version"));
    assert!(refusal(r#"{"skerry_backup":1,"stored":{"a":"#).contains("cut off"));
    assert!(refusal(r#"{"skerry_backup":1,"stored":[]}"#).contains("damaged"));
}
