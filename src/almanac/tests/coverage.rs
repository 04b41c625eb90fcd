//! Every rule has its entry, and every link its target.

use skerry_engine::Refusal;
use skerry_languages::almanac::rule_ids;

use crate::{ENGLISH, SOURCES, html, in_every_language};

/// Every rule that the app plays.
const PLAYED: &str = "B1-72 S1-27 G1-35 F1-22 N1-35 A1-16 CC1-18 CK1-69 CK44a-j CK45a-f CK46a-i V1-44";

/// The rules that hold a decision of ours.
const RULINGS: &str = "B8 B11-12 B25 B28 B31 B40-41 B55 B57-58 B60-61 B65-72 S12 S18 S22 S24-25 \
    G4 G6 G15 G17 G23 G25-26 G34 F4 F9 F14 F20 N3 N5 N7 N9-12 N14-16 N19 N25 N27-28 A3-4 A7 A11 A13-15 \
    CC2 CC6 CC9-16 CK13 CK17 CK21 CK33 CK36 CK43 CK50 CK52 CK54-57 CK61 CK65 CK68-69 \
    V3 V6 V10 V15-17 V28-30 V32-38 V41 V43";

#[test]
fn each_rule_is_covered_by_exactly_one_entry() {
    let mut played = rule_ids(PLAYED).unwrap();
    let mut covered: Vec<String> = SOURCES.iter().flat_map(|source| source.rules.clone()).collect();
    played.sort();
    covered.sort();
    assert_eq!(covered, played);
    assert!(Refusal::RULES.iter().all(|rule| covered.iter().any(|id| id == rule)));
}

#[test]
fn an_entry_marks_a_ruling_just_when_its_rules_hold_one() {
    let rulings = rule_ids(RULINGS).unwrap();
    for (code, almanac) in in_every_language() {
        for source in &*SOURCES {
            let has_ruling = rulings.iter().any(|id| source.rules.contains(id));
            let is_marked =
                html(almanac.entry(&source.slug).unwrap()).contains(r#"<blockquote class="ruling">"#);
            assert_eq!(is_marked, has_ruling, "{code}: {}", source.slug);
        }
    }
}

fn links(entry: &skerry_almanac::Entry) -> Vec<String> {
    let mut slugs: Vec<String> =
        html(entry).split("<a href=\"#").skip(1).map(|link| link.split_once('"').unwrap().0.into()).collect();
    slugs.sort();
    slugs
}

#[test]
fn every_link_leads_to_another_entry() {
    for entry in ENGLISH.all() {
        for slug in links(entry) {
            assert!(ENGLISH.entry(&slug).is_some() && slug != entry.slug, "{} links to {slug}", entry.slug);
        }
    }
    assert!(ENGLISH.all().flat_map(links).count() > ENGLISH.entries.len());
}

#[test]
fn a_translation_has_the_original_s_links() {
    for (code, almanac) in in_every_language() {
        for entry in ENGLISH.all() {
            assert_eq!(links(almanac.entry(&entry.slug).unwrap()), links(entry), "{code}: {}", entry.slug);
        }
    }
}

#[test]
fn players_see_no_rule_ids() {
    let ids = rule_ids(PLAYED).unwrap();
    for (code, almanac) in in_every_language() {
        for shown in almanac.all() {
            let text = format!("{} {} {:?} {}", shown.title, shown.summary, shown.also, html(shown));
            for word in text.split(|letter: char| !letter.is_alphanumeric()) {
                assert!(ids.iter().all(|id| id != word), "{code}: {} shows {word}", shown.slug);
            }
        }
    }
}

#[test]
fn entries_are_alphabetical_and_leave_out_the_introductions() {
    let key = |entry: &skerry_almanac::Entry| entry.title.to_lowercase().replace('\'', "");
    assert!(ENGLISH.entries.is_sorted_by(|one, next| key(one) < key(next)));
    for introduction in [&ENGLISH.overview, &ENGLISH.short_rules] {
        assert!(!ENGLISH.entries.contains(introduction));
        assert_eq!(ENGLISH.entry(&introduction.slug), Some(introduction));
    }
    assert_eq!(ENGLISH.entry("no-such-entry"), None);
}

#[test]
fn the_entries_that_the_printed_rulebook_points_to_exist() {
    for title in ["Advanced Game", "Setup, Variable", "Setup Phase", "Tactics"] {
        assert!(
            ENGLISH.entries.iter().any(|entry| entry.title == title || entry.also.contains(&title.into())),
            "{title}"
        );
    }
}

#[test]
fn the_short_rules_name_no_target_since_every_game_shows_them() {
    let text = html(&ENGLISH.short_rules);
    let (_, to_win) = text.split_once("To win").unwrap();
    let mut numbers = to_win.split([' ', ',', '.']).filter_map(|word| word.parse::<u8>().ok());
    assert!(to_win.contains("target") && numbers.all(|points| points <= 2), "{to_win}");
}
