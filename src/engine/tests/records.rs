//! Reading files: the stored sample, edits to it, encodings and limits.

use skerry_engine::board::{Board, BoardDraft, BoardFault, Hex, HexDraft, Terrain};
use skerry_engine::record::{MAX_FILE_BYTES, MAX_NAME_CHARS};
use skerry_engine::{Record, RecordError, Seat, Seed};

use crate::data::{self, each_case, load};

fn sample() -> String {
    data::read("format-1.json")
}

fn error(bytes: impl AsRef<[u8]>) -> RecordError {
    load(bytes).map(drop).unwrap_err()
}

fn edited(edit: impl FnOnce(&mut Record)) -> Result<(), RecordError> {
    let mut record = Record::read(sample().as_bytes()).unwrap();
    edit(&mut record);
    load(record.to_json()).map(drop)
}

#[test]
fn format_1_replays_to_its_position_and_is_written_back() {
    let game = load(sample()).unwrap();
    assert_eq!(serde_json::json!(game.position()), data::json(&data::read("format-1.position.json")));
    assert_eq!(data::json(&game.record().to_json()), data::json(&sample()));
}

#[test]
fn games_of_cities_and_knights_and_of_scenarios_replay_to_their_positions_and_are_written_back() {
    for name in ["knights-1", "scenario-1"] {
        let stored = data::read(&format!("{name}.json"));
        let game = load(&stored).unwrap();
        assert_eq!(
            serde_json::json!(game.position()),
            data::json(&data::read(&format!("{name}.position.json")))
        );
        assert_eq!(Record::read(game.record().to_json().as_bytes()), Record::read(stored.as_bytes()));
    }
}

#[test]
fn edits_are_harmless_or_name_their_fault() {
    let original = load(sample()).unwrap();
    each_case("records.txt", |case| {
        let mut text = sample();
        for (old, new) in case.all("change").map(|line| line.split_once(" =>").unwrap()) {
            assert!(text.contains(old), "the sample has no {old}");
            text = text.replacen(old, new.trim_start(), 1);
        }
        assert_ne!(text, sample());
        match case.last("fault") {
            None => assert_eq!(load(text).unwrap().record(), original.record()),
            Some(_) => {
                let message = error(text).to_string();
                case.all("fault").for_each(|cause| assert!(message.contains(cause), "{message}"));
            }
        }
    });
}

#[test]
fn a_bad_field_is_named_by_its_path() {
    let deep = "[".repeat(20) + &"]".repeat(20);
    let files = [
        (r#""seats": ["red", 7]"#.into(), r#"`seats[1]` should be text such as "red", not 7"#),
        (r#""seats": [["red"]]"#.into(), r#"`seats[0]` should be text such as "red", not a list"#),
        (r#""seats": ["pink"]"#.into(), r#"`seats[0]`: "pink" is not a seat"#),
        (r#""rules": {}"#.into(), "`rules.preset` is missing"),
        (r#""rules": {"preset": "pink"}"#.into(), "`rules.preset`: "),
        (r#""rules": {"bag": [2, 3], "targett": 1}"#.into(), "`rules.targett` is not a known key"),
        (
            r#""start": {"players": {"red": {"hand": {"ore": -1}}}}"#.into(),
            "`start.players.red.hand.ore` should be a whole number",
        ),
        (
            r#""title": "é\"{[,\\", "moves": ["a,b", "]", {}]"#.into(),
            "`moves[2]` should be text in quotation marks, not an object",
        ),
        (format!(r#""notes": {deep}, "seed": 1"#), "`seed` should be text"),
        (r#""title": null"#.into(), "`rules` is missing"),
        (r#""board": 7"#.into(), "`board` should be an object in { }, not 7"),
        (r#""board": [7]"#.into(), "`board` should be an object in { }, not a list"),
    ];
    for (fields, start) in files {
        for text in [fields.clone(), fields.replace(", ", " ,\r\n ").replace(": ", "\n:\t")] {
            let message = error(format!(r#"{{"format": 1, {text}}}"#)).to_string();
            assert!(message.starts_with(start), "{message}");
        }
    }
}

#[test]
fn any_unicode_encoding_and_line_ending_is_read() {
    let expected = Record::read(sample().as_bytes());
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", sample().replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Record::read(&bytes), expected);
        }
    }
    assert_eq!(expected.unwrap().names.get(&Seat::Blue).unwrap(), "Zoë");
}

#[test]
fn other_files_are_told_apart() {
    for empty in ["", " \r\n", "\u{feff}"] {
        assert_eq!(error(empty), RecordError::Empty);
    }
    for binary in [&b"\x89PNG\r\n"[..], b"{\"title\": \"Zo\xeb\"}", b"\xff\xfe{\0}"] {
        assert_eq!(error(binary), RecordError::NotText);
    }
    for other in ["{}", "[1]", "7", "null", r#"{"turn": "red", "players": {}}"#] {
        assert_eq!(error(other), RecordError::NotARecord, "{other}");
    }
    assert!(matches!(error("<html>"), RecordError::NotJson(_)));
    assert!(matches!(error(sample().repeat(2)), RecordError::NotJson(_)));
    assert_eq!(error(format!("{{\"format\": 1, \"notes\": {}", "[".repeat(100_000))), RecordError::CutOff);
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let text = sample();
    for (end, _) in text.trim_end().char_indices().skip(1) {
        assert_eq!(error(&text[..end]), RecordError::CutOff, "{}", &text[..end]);
    }
}

#[test]
fn a_damaged_file_is_refused_briefly_or_is_a_game() {
    let (mut stream, mut refused) = (Seed::from_text("damage").stream(0), 0);
    let originals = [sample(), data::read("knights-1.json"), data::read("scenario-1.json")];
    for original in originals.iter().flat_map(|original| std::iter::repeat_n(original, 2000)) {
        let mut bytes = original.clone().into_bytes();
        let at = stream.below(bytes.len());
        bytes[at] = stream.pick(b"0123456789-,: \"NESW\xff").unwrap();
        match load(bytes) {
            Ok(game) => assert_eq!(load(game.record().to_json()).unwrap().position(), game.position()),
            Err(error) => {
                assert!((10..600).contains(&error.to_string().len()), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 2000);
}

#[test]
fn limits_are_exact() {
    let padded = |size: usize| sample() + &" ".repeat(size - sample().len());
    assert!(load(padded(MAX_FILE_BYTES)).is_ok());
    assert_eq!(error(padded(MAX_FILE_BYTES + 1)), RecordError::TooLarge);

    let named = |length| edited(|record| record.names.insert(Seat::Red, "é".repeat(length)));
    assert_eq!((named(MAX_NAME_CHARS), named(MAX_NAME_CHARS + 1)), (Ok(()), Err(RecordError::NameTooLong)));
    assert_eq!(
        edited(|record| record.title = Some("x".repeat(MAX_NAME_CHARS + 1))),
        Err(RecordError::NameTooLong)
    );
}

#[test]
fn a_board_too_large_by_any_count_is_refused() {
    let sea = |(q, r)| HexDraft { at: Hex::new(q, r), terrain: Terrain::Sea, number: None, outer: false };
    let with =
        |places: Vec<(i16, i16)>| edited(|record| record.board.hexes.extend(places.into_iter().map(sea)));
    let too_large = |count, things| {
        Err(RecordError::Board(vec![BoardFault::TooLarge, BoardFault::Excess(count, things)]))
    };
    assert_eq!(with((0..110).map(|n| (10 + n % 10, n / 10)).collect()), too_large(129, "hexes"));
    // A hex on its own has six corners, and the sample has 54 of the 256.
    assert_eq!(with((0..33).map(|n| (10 + n % 6 * 2, n / 6 * 2)).collect()), Ok(()));
    assert_eq!(with((0..34).map(|n| (10 + n % 6 * 2, n / 6 * 2)).collect()), too_large(258, "corners"));
    // The places of a hex at the very edge are named from the hexes beyond it.
    assert_eq!(with(vec![(60, -60), (-60, 60)]), Ok(()));
}

#[test]
fn the_roundest_board_holds_as_many_hexes_as_the_refusal_says() {
    // A spiral has the fewest sides for its hexes.
    let mut spiral = vec![Hex::new(0, 0)];
    while spiral.len() < 96 {
        let ring = |at: &Hex| at.q.abs().max(at.r.abs()).max((at.q + at.r).abs());
        let touching = |at: &Hex| at.neighbours().iter().filter(|next| spiral.contains(next)).count();
        let free = spiral[spiral.len() - 1].neighbours().into_iter().filter(|at| !spiral.contains(at));
        spiral.push(free.max_by_key(|at| (touching(at), -ring(at))).unwrap());
    }
    let board = |count: usize| {
        let hexes = spiral[..count].iter().map(|&at| HexDraft {
            at,
            terrain: Terrain::Desert,
            number: None,
            outer: false,
        });
        Board::new(&BoardDraft { hexes: hexes.collect(), ..BoardDraft::default() })
    };
    assert_eq!(board(95).unwrap().sides().count(), 319);
    let message = RecordError::Board(board(96).unwrap_err()).to_string();
    assert!(
        message.contains("room for 95 hexes") && message.ends_with("this one has 322 sides"),
        "{message}"
    );
}

#[test]
fn a_message_never_repeats_a_whole_file() {
    let long = "x".repeat(100_000);
    for (old, new) in
        [("red end", long.clone()), ("forest", long.clone()), ("target", long.clone()), ("0,0", long)]
    {
        assert!(error(sample().replacen(old, &new, 1)).to_string().len() < 600);
    }
}
