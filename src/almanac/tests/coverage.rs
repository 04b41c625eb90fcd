//! Every rule has its entry, and every link its target.

use skerry_almanac::{ENTRIES, OVERVIEW, SHORT_RULES, entry};

use crate::sources::source::rule_ids;
use crate::{CLAIMS, html};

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
    let mut covered: Vec<&str> = CLAIMS.iter().flat_map(|claims| claims.rules).copied().collect();
    played.sort();
    covered.sort();
    assert_eq!(covered, played);
}

#[test]
fn an_entry_marks_a_ruling_just_when_its_rules_hold_one() {
    let rulings = rule_ids(RULINGS).unwrap();
    for claims in CLAIMS {
        let has_ruling = rulings.iter().any(|id| claims.rules.contains(&id.as_str()));
        let is_marked = html(entry(claims.slug).unwrap()).contains(r#"<blockquote class="ruling">"#);
        assert_eq!(is_marked, has_ruling, "{}", claims.slug);
    }
}

#[test]
fn every_link_leads_to_another_entry() {
    let mut links = 0;
    for claims in CLAIMS {
        for link in html(entry(claims.slug).unwrap()).split("<a href=\"#").skip(1) {
            let (slug, _) = link.split_once('"').unwrap();
            assert!(entry(slug).is_some() && slug != claims.slug, "{} links to {slug}", claims.slug);
            links += 1;
        }
    }
    assert!(links > ENTRIES.len());
}

#[test]
fn players_see_no_rule_ids() {
    let ids = rule_ids(PLAYED).unwrap();
    for shown in ENTRIES.iter().chain([&OVERVIEW, &SHORT_RULES]) {
        let text = format!("{} {} {:?} {}", shown.title, shown.summary, shown.also, html(shown));
        for word in text.split(|letter: char| !letter.is_alphanumeric()) {
            assert!(ids.iter().all(|id| id != word), "{} shows {word}", shown.slug);
        }
    }
}

#[test]
fn entries_are_alphabetical_and_leave_out_the_introductions() {
    assert!(ENTRIES.is_sorted_by(|one, next| one.title.to_lowercase() < next.title.to_lowercase()));
    for introduction in [&OVERVIEW, &SHORT_RULES] {
        assert!(!ENTRIES.contains(introduction));
        assert_eq!(entry(introduction.slug), Some(introduction));
    }
    assert_eq!(entry("no-such-entry"), None);
}

#[test]
fn the_entries_that_the_printed_rulebook_points_to_exist() {
    for title in ["Advanced Game", "Setup, Variable", "Setup Phase", "Tactics"] {
        assert!(ENTRIES.iter().any(|entry| entry.title == title || entry.also.contains(&title)), "{title}");
    }
}

#[test]
fn the_short_rules_name_no_target_since_every_game_shows_them() {
    let text = html(&SHORT_RULES);
    let (_, to_win) = text.split_once("To win").unwrap();
    let mut numbers = to_win.split([' ', ',', '.']).filter_map(|word| word.parse::<u8>().ok());
    assert!(to_win.contains("target") && numbers.all(|points| points <= 2), "{to_win}");
}
