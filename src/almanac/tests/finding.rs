//! From a name, a refusal or a card to its entry.

use skerry_almanac::Almanac;
use skerry_engine::knights::{Progress, Strength};
use skerry_engine::{DevCard, Hand, Piece, Refusal, Resource, Seat};

use crate::{ENGLISH, almanac, in_every_language};

fn first<'a>(almanac: &'a Almanac, query: &str) -> Option<&'a str> {
    almanac.search(query).first().map(|entry| &entry.slug[..])
}

fn slugs(query: &str) -> Vec<&'static str> {
    ENGLISH.search(query).iter().map(|entry| &entry.slug[..]).collect()
}

#[test]
fn every_name_finds_its_own_entry_first() {
    let mut misses = Vec::new();
    for (code, almanac) in in_every_language() {
        for entry in &almanac.entries {
            let names = entry.also.iter().chain([&entry.title]);
            let missed =
                names.map(|name| (name, first(&almanac, name))).filter(|(_, it)| *it != Some(&entry.slug));
            misses
                .extend(missed.map(|(name, found)| format!("{code}: {name}: {}, not {found:?}", entry.slug)));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn accents_and_capitals_may_be_left_out() {
    let german = almanac("de");
    for query in ["Räuber", "RÄUBER", "rauber", "Ra\u{308}uber", "raeuber"] {
        assert_eq!(first(&german, query), Some("robber"), "{query}");
    }
}

#[test]
fn known_names_find_the_right_entry_however_they_are_typed() {
    let cases: [(&str, &[&str]); 11] = [
        ("distance-rule", &["Offset Rule", "distance rule", "  OFFSET-rule! ", "offs"]),
        ("knight", &["soldier", "Soldiers", "knights", "knight's", "kni"]),
        ("resources", &["lumber", "sheep", "grain", "clay", "ores", "resource"]),
        ("harbour", &["port", "ports", "harbor", "Harbours", "2:1"]),
        ("city", &["cit", "citi", "citie", "cities"]),
        ("hexes", &["hex", "hexes", "intersections"]),
        ("setup-variable", &["setup variable", "Set-up, Variable", "variable"]),
        ("setup-phase", &["set up", "set-up phase"]),
        ("seven", &["7", "discards"]),
        ("road", &["roads"]),
        ("clay-crucible", &["Iachini"]),
    ];
    for (slug, queries) in cases {
        for query in queries {
            assert_eq!(slugs(query).first(), Some(&slug), "{query}");
        }
    }
}

#[test]
fn questions_find_their_entry_first() {
    let mut misses = Vec::new();
    for (code, almanac) in in_every_language() {
        let table = std::fs::read_to_string(format!("../../tests/data/almanac-queries/{code}.txt")).unwrap();
        let rows =
            table.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
        let cases: Vec<_> =
            rows.flat_map(|(slug, queries)| queries.split(" | ").map(move |query| (query, slug))).collect();
        assert!(cases.len() >= 60, "{code}");
        let missed = cases.iter().filter(|(query, slug)| first(&almanac, query) != Some(slug));
        misses.extend(
            missed.map(|(query, slug)| format!("{code}: {query}: {slug}, not {:?}", first(&almanac, query))),
        );
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn titles_come_before_other_names_and_those_before_the_text() {
    assert_eq!(slugs("sold")[..3], ["soldiers", "knight", "strategy-settlers"]);
}

#[test]
fn no_words_find_everything_and_strange_ones_nothing() {
    for query in ["", "  ", "?!"] {
        assert!(ENGLISH.search(query).into_iter().eq(&ENGLISH.entries), "{query}");
    }
    for query in ["blockquote", "href", "road zebra", "ééés", "漢字", &"x".repeat(10_000)] {
        assert!(ENGLISH.search(query).is_empty(), "{query}");
    }
}

#[test]
fn refusals_lead_to_the_entry_that_explains_them() {
    let wood = Hand::of(1, Resource::Wood);
    for (refusal, slug) in [
        (Refusal::TooClose, "distance-rule"),
        (Refusal::RollFirst, "turn"),
        (Refusal::DiscardSize(4), "seven"),
        (Refusal::RobberFirst, "robber"),
        (Refusal::RoadCost(wood), "road"),
        (Refusal::ShipCost(wood), "ship"),
        (Refusal::NoPlace(Piece::Road), "road"),
        (Refusal::NoPlace(Piece::Ship), "ship"),
        (Refusal::NoPlace(Piece::Settlement), "settlement"),
        (Refusal::NoPlace(Piece::City), "city"),
        (Refusal::SettlementOnWater, "settlement"),
        (Refusal::NoPieceLeft(Piece::City), "pieces"),
        (Refusal::NoSuchRate(2, Resource::Ore), "harbour"),
        (Refusal::CannotPay(Seat::Blue), "trade-with-players"),
        (Refusal::CardJustBought, "development-cards"),
        (Refusal::FreeRouteFirst, "road-building"),
        (Refusal::NoOpenEnd, "moving-ships"),
        (Refusal::DriesUp, "moving-chits"),
        (Refusal::ThreeAlike, "moving-chits"),
        (Refusal::PartnerTrade, "paired-players"),
        (Refusal::SoldierTooLate, "soldiers"),
        (Refusal::LonerBribes, "auction"),
        (Refusal::NumberCardSpent, "number-cards"),
    ] {
        assert_eq!(ENGLISH.for_refusal(refusal).slug, slug, "{refusal:?}");
    }
}

#[test]
fn each_card_has_its_own_entry() {
    let titles = DevCard::ALL.map(|card| &ENGLISH.for_card(card).title);
    assert_eq!(titles, ["Knight", "Road Building", "Year of Plenty", "Monopoly", "Victory Point Card"]);
}

#[test]
fn the_refusals_of_cities_and_knights_lead_to_the_entry_that_explains_them() {
    use Refusal::*;
    let cost = Hand::of(1, Resource::Ore);
    let cases: [(&str, &[Refusal]); 30] = [
        ("cities-and-knights", &[ProgressInstead]),
        ("commodities", &[NotAResource]),
        ("barbarians", &[NoRobberYet]),
        ("event-die", &[EventFirst, ProgressFirst, WrongDeck]),
        ("walls", &[WallCost(cost), NoWallLeft]),
        ("improvements", &[LevelCost(cost), ImproveNeedsCity]),
        ("aqueduct", &[AqueductFirst]),
        ("fortress", &[NoFortress]),
        ("metropolis", &[MetropolisCity, NoCityFree, LevelNeedsFreeCity]),
        ("recruit", &[NoKnightLeft(Strength::Basic), KnightOnWater]),
        ("activate", &[AlreadyActive]),
        ("promote", &[AlreadyPromoted]),
        ("knights", &[KnightBlocks, KnightJustActivated]),
        ("moving-knights", &[OutOfReach]),
        ("displace", &[NotWeaker, RetreatFirst]),
        ("chase", &[NothingToChase]),
        ("pillage", &[NotAPlainCity, RuinFirst]),
        ("progress-cards", &[ProgressNotHeld, AlchemistTooLate, TooManyProgress, PointLaidDown, NoUse]),
        ("alchemist", &[NoSuchRoll]),
        ("inventor", &[FixedToken]),
        ("medicine", &[MedicineCost(cost)]),
        ("commercial-harbour", &[NoOfferLeft]),
        ("master-merchant", &[NotRicher]),
        ("merchant", &[MerchantAway, MerchantOnGold]),
        ("deserter", &[NoRivalKnight, TooStrong]),
        ("diplomat", &[NotOpen, KnightNeedsRoad, AnotherSide, SamePiece]),
        ("spy", &[NothingToSpy]),
        ("knights-at-sea", &[KnightNeedsShip]),
        ("knights-with-five-or-six", &[OnlyMustering]),
        ("knights-without-dice", &[SwapThreeAlike]),
    ];
    for (slug, refusals) in cases {
        for &refusal in refusals {
            assert_eq!(ENGLISH.for_refusal(refusal).slug, slug, "{refusal:?}");
        }
    }
}

#[test]
fn each_progress_card_has_its_own_entry_under_both_its_names() {
    let names = "Alchemist/Alchemy, Crane, Engineer/Engineering, Inventor/Invention, Irrigation, Medicine, Mining, \
        Printer/Printing, Road Building, Smith/Smithing, Commercial Harbour/Commercial Harbor, \
        Master Merchant/Guild Dues, Merchant, Merchant Fleet, Resource Monopoly, Trade Monopoly, Bishop/Taxation, \
        Constitution, Deserter/Treason, Diplomat/Diplomacy, Intrigue, Saboteur/Sabotage, Spy/Espionage, \
        Warlord/Encouragement, Wedding";
    assert_eq!(names.split(", ").count(), Progress::ALL.len());
    let list = crate::html(ENGLISH.entry("progress-cards").unwrap());
    for (card, names) in Progress::ALL.into_iter().zip(names.split(", ")) {
        let (title, newer) = names.split_once('/').unwrap_or((names, names));
        let found = ENGLISH.for_progress(card);
        assert_eq!(found.title, title);
        // Invention is also a name of Year of Plenty.
        assert_eq!(slugs(newer)[usize::from(card == Progress::Inventor)], found.slug);
        assert!(list.contains(&format!("#{}\">{title}<", found.slug)), "{title}");
    }
}
