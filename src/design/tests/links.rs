use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use skerry_design::{Design, Edit, LinkError, MAX_LINK_BYTES, Recipe};
use skerry_engine::board::{Harbour, Hex, Terrain};
use skerry_engine::{Layout, RulesDraft, Seed};

use crate::support::{edited, hex, open, wild_designs, wild_scenarios};

const EVERY_RULE: &str = "preset=strategy&target=12&hand_limit=9&production=whole-deck&development=open-row\
    &turns=single&ships=true&cities=8&bag=2-3-4-5-9-10-11&friendly_robber=true&tournament_start=true&auction=true\
    &soldier_timing=false&harbourmaster=true&player_trades=false";

fn coded(link: &str) -> Design {
    edited(link, [Edit::SwapHexes(hex("1,0"), hex("0,1"))])
}

fn seeded(seed: &str) -> Design {
    Design::generate(Recipe::new(seed, Layout::Variable), RulesDraft::default(), 3).unwrap()
}

#[test]
fn any_design_comes_back_from_its_link_and_its_saved_form() {
    for mut design in wild_designs(400).chain(wild_scenarios(200)) {
        assert_eq!(open(&design.saved()), design);
        let link = design.link();
        design.apply(Edit::UnlockAll).unwrap();
        assert_eq!(open(&link), design);
    }
}

#[test]
fn both_forms_carry_every_key_of_the_rules() {
    let design = open(&format!("layout=beginner&{EVERY_RULE}"));
    // Serde's complaint lists the keys that the engine has, so a new one cannot be forgotten here.
    let complaint = serde_json::from_str::<RulesDraft>(r#"{"?":0}"#).unwrap_err().to_string();
    let written = serde_json::to_value(design.rules()).unwrap();
    let keys = complaint.split('`').skip(3).step_by(2);
    // The edition of the rulings belongs to a game, not to its board. A chart travels beside the rules.
    assert_eq!(keys.filter(|&key| written.get(key).is_none()).collect::<Vec<_>>(), ["rulings", "chart"]);
    assert!(design.link().ends_with(EVERY_RULE));

    let code = coded(&design.link());
    assert_eq!(open(&code.link()).rules(), design.rules());
    assert!(code.link().len() < 120, "{}", code.link().len());
}

#[test]
fn the_longest_links_are_within_the_limit() {
    let mut design = open("seats=4");
    for (q, r) in (0..12).flat_map(|r| (0..12).map(move |q| (q - 4, r - 4))) {
        design.apply(Edit::Terrain(Hex::new(q, r), Terrain::Gold)).ok();
    }
    design
        .coast()
        .into_iter()
        .for_each(|side| design.apply(Edit::Harbour(side, Some(Harbour::Ore))).unwrap());
    let mut rules = design.rules().clone();
    rules.bag = Some(vec![255; 200]);
    design.apply(Edit::Rules(rules)).unwrap();
    assert!(design.board().hexes.len() > 90 && design.link().len() < MAX_LINK_BYTES / 3);
    assert_eq!(open(&design.link()), design);

    let wordy = seeded(&"é".repeat(5000));
    assert_eq!(open(&wordy.link()).board(), wordy.board());
    assert_eq!(Design::from_link(&format!("seed={}", "a".repeat(MAX_LINK_BYTES))), Err(LinkError::TooLong));
}

#[test]
fn what_chat_apps_do_is_harmless() {
    let seeds =
        ["puffin", "", "end.", "(so)", "a, b & c=d #e,", "100%", "%20", "a+b", " x ", "島 🐑", "dash-"];
    let encode = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let others = [coded("layout=beginner"), open(EVERY_RULE), open("bag=none&max_dots=12")];
    for design in seeds.map(seeded).into_iter().chain(others) {
        let link = design.link();
        let forms = [
            link.clone(),
            encode(&link),
            encode(&encode(&link)),
            link.replace('%', "%25"),
            link.replace('&', "&amp;"),
        ];
        for form in forms {
            for end in ["", ".", ",", ")", ").", "]", ">", "!?", "…", "%29", "%2E", " \n", "\"", "_"] {
                for start in ["", "#", "https://example.org/design/?a=b#"] {
                    assert_eq!(open(&format!("{start}{form}{end}")), design, "{start}{form}{end}");
                }
            }
        }
    }
    assert_eq!(open("seats=3&seed=puffin)."), seeded("puffin"));
    assert_eq!(open("seed=end.&seats=3"), seeded("end."));
    assert_eq!(open("seed=a%20b%2520&seats=3"), seeded("a b%20"));
}

#[test]
fn a_cut_or_altered_code_is_never_another_board() {
    let mut luck = Seed::from_text("mutations").stream(0);
    let letters: Vec<char> = ('!'..='~').chain(['é', '🐑', ' ']).collect();
    for design in wild_designs(60).chain(wild_scenarios(12)).filter(|design| design.recipe().is_none()) {
        let link = design.link();
        let whole = open(&link);
        for end in 1..link.len() {
            assert_eq!(Design::from_link(&link[..end]), Err(LinkError::CutOff), "{}", &link[..end]);
        }
        for _ in 0..500 {
            let mut text: Vec<char> = link.chars().collect();
            let (place, letter) = (luck.below(text.len() - 1), luck.pick(&letters).unwrap());
            match luck.below(4) {
                0 => text[place] = letter,
                1 => text.insert(place, letter),
                2 => drop(text.remove(place)),
                _ => text.swap(place, place + 1),
            }
            Design::from_link(&String::from_iter(text)).into_iter().for_each(|read| assert_eq!(read, whole));
        }
        let altered =
            format!("{}{}{}", &link[..20], if &link[20..21] == "A" { "B" } else { "A" }, &link[21..]);
        assert_eq!(Design::from_link(&altered), Err(LinkError::Altered));
    }
}

#[test]
fn any_bits_under_a_true_checksum_are_refused_or_sound() {
    let sealed = |code: &str| format!("board={code}{}", &Seed::from_text(code).to_string()[..8]);
    let link = coded("layout=beginner").link();
    let code = &link[6..link.len() - 8];
    assert_eq!(Design::from_link(&sealed(&format!("2{}", &code[1..]))), Err(LinkError::Newer));

    let (mut luck, mut sound) = (Seed::from_text("bits").stream(0), 0);
    for _ in 0..3000 {
        let mut text = code.as_bytes().to_vec();
        for _ in 0..=luck.below(3) {
            text[3 + luck.below(code.len() - 3)] = luck.pick(b"ABQgw_-9fHk3").unwrap();
        }
        if let Ok(design) = Design::from_link(&sealed(str::from_utf8(&text).unwrap())) {
            assert!(design.drawing().is_some());
            assert_eq!(design.check().errors.is_empty(), design.record(design.rules().preset).is_ok());
            assert_eq!(open(&design.link()), design);
            sound += 1;
        }
    }
    assert!((100..2900).contains(&sound), "{sound}");
}

#[test]
fn bad_text_is_named() {
    let bad = |key: &str| LinkError::BadKey(key.to_owned());
    for (link, error) in [
        ("#", LinkError::Empty),
        ("seed=a&layo", LinkError::CutOff),
        ("seed=a&layout=vari", bad("layout")),
        ("seats=-1", bad("seats")),
        ("seed=a&seed=b", bad("seed")),
        ("colour=red", bad("colour")),
        ("seed=a&locks=19", bad("locks")),
        (&format!("{}&seats=3", coded("seats=4").link()), bad("seats")),
    ] {
        assert_eq!(Design::from_link(link), Err(error));
    }
    let refusal = Design::from_link("layout=greater&seats=3").unwrap_err();
    assert_eq!(refusal.to_string(), "The Greater Catan maps are for 4 to 6 players.");

    let scraps = [
        "seed", "board", "esc", "locks", "bag", "=", "=", "&", "#", "%", "%25", "%3D", "%ff", "1", "AA", "é",
        "-", ".",
    ];
    let mut luck = Seed::from_text("scraps").stream(0);
    for _ in 0..20_000 {
        let text: String = (0..luck.below(10)).map(|_| luck.pick(&scraps).unwrap()).collect();
        match Design::from_link(&text) {
            Ok(design) => assert_eq!(open(&design.saved()), design),
            Err(error) => assert!(error.to_string().ends_with('.')),
        }
    }
}

#[test]
fn a_bad_value_of_any_key_is_told_what_it_should_be() {
    let told = |link: &str| Design::from_link(link).unwrap_err().to_string();
    let others =
        "layout seats numbers reds_apart equals_apart terrain_apart desert_middle max_dots balanced locks";
    let rules = EVERY_RULE.split('&').map(|pair| pair.split_once('=').unwrap().0);
    for key in rules.chain(others.split(' ')) {
        for value in ["", "x", "-1", "256", "1.5"] {
            let message = told(&format!("seed=a&{key}={value}"));
            assert!(message.contains(&format!("\"{key}\"")) && message.contains(" once, as "), "{message}");
        }
    }
    for (link, ending) in [
        ("target=300", "as a whole number from 1 to 255."),
        ("seats=x", "as a whole number from 2 to 6."),
        ("auction=yes", "as one of true, false."),
        ("layout=round", "as one of beginner, variable, greater."),
        ("bag=x", "as numbers such as 2-3-4, or none."),
        ("colour=red", "knows no such key."),
    ] {
        assert!(told(link).ends_with(ending), "{}", told(link));
    }
}
