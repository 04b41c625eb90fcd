//! One composer for the bank and the players.

use serde_json::json;
use skerry_engine::{Game, Hand, Refusal, Resource, Seat, Seed};
use skerry_screen::show::dock::{Body, Middle, Tray};
use skerry_screen::show::{Button, Part};
use skerry_screen::{Command, Host, Intent};
use skerry_table::{Answer, Table, Terms};

use crate::monkey::screen;
use crate::positions::{cards, moves, uncovered};

fn terms(give: &str, take: &str) -> Terms {
    Terms { give: cards(give), take: cards(take) }
}

fn bank(host: &Host) -> (Button, Hand) {
    let Some(Middle::Bank(button, price)) = screen(host).dock.bar.middle else { panic!("no bank") };
    (button, price)
}

#[test]
fn the_bank_takes_its_rate_of_each_kind_that_is_named() {
    for (give, take, trades) in [
        ("ore", "wheat", &["red bank 4 ore wheat"][..]),
        ("ore ore ore ore", "wheat", &["red bank 4 ore wheat"]),
        ("ore", "wheat wheat", &["red bank 4 ore wheat", "red bank 4 ore wheat"]),
        ("wood ore", "brick wheat", &["red bank 4 wood brick", "red bank 4 ore wheat"]),
    ] {
        let mut host = uncovered(json!({"red": {"hand": {"ore": 8, "wood": 4}}}), &[]);
        host.run(Command::Compose(terms(give, take)));
        let (button, price) = bank(&host);
        assert_eq!(price.total() as usize, 4 * trades.len());
        host.run(button.command);
        assert_eq!(moves(&host), trades);
    }
}

#[test]
fn a_refusal_calls_a_player_by_name() {
    let mut record = uncovered(json!({}), &[]).table().record().clone();
    record.names.insert(Seat::Blue, "Benedict".into());
    let mut host = Host::new(
        Table::new(Game::new(record, Seed::from_text("")).unwrap(), Default::default()),
        Default::default(),
    )
    .unwrap();
    host.run(Command::Refuse(Refusal::CannotPay(Seat::Blue)));
    assert_eq!(screen(&host).dock.prompt.detail, [Part::Text("Benedict does not hold those cards.".into())]);
}

#[test]
fn a_bank_trade_that_cannot_be_made_whole_is_not_begun() {
    for (give, take) in
        [("ore", "wheat wheat"), ("wood", "wheat"), ("ore wood", "wheat"), ("ore", ""), ("", "wool")]
    {
        let mut host = uncovered(json!({"red": {"hand": {"ore": 7, "wood": 3}}}), &[]);
        host.run(Command::Compose(terms(give, take)));
        assert!(bank(&host).0.why_not.is_some(), "{give} for {take}");
        host.run(Command::Bank);
        assert!(moves(&host).is_empty() && screen(&host).dock.prompt.is_warning, "{give} for {take}");
    }
}

fn tap_the_city(host: &mut Host) {
    let Body::Hand(_, Tray::Tools(tools)) = screen(host).dock.body else { panic!("no tools") };
    host.run(tools.into_iter().find(|tool| tool.name == "City").unwrap().button.command);
}

#[test]
fn what_cannot_be_afforded_offers_a_trade_that_spares_its_own_cost() {
    let mut host = uncovered(json!({"red": {"hand": {"ore": 6, "wheat": 1, "wool": 4}}}), &[]);
    tap_the_city(&mut host);
    let Some(Middle::Remedy(remedy)) = screen(&host).dock.bar.middle else { panic!("no remedy") };
    assert_eq!(remedy.command, Command::Compose(terms("wool wool wool wool", "wheat")));
    host.run(remedy.command);
    host.run(bank(&host).0.command);
    assert_eq!(moves(&host), ["red bank 4 wool wheat"]);
}

#[test]
fn the_bank_is_not_named_where_it_would_take_cards_of_the_cost() {
    for (ore, price) in [(6, None), (7, Some("The bank would take 4 ore."))] {
        let mut host = uncovered(json!({"red": {"hand": {"ore": ore, "wheat": 1}}}), &[]);
        tap_the_city(&mut host);
        let said = ["Needs 1 more wheat."].into_iter().chain(price).collect::<Vec<_>>().join(" ");
        assert_eq!(screen(&host).dock.prompt.detail, [Part::Text(said)]);
    }
}

#[test]
fn with_nothing_to_spare_no_trade_is_offered() {
    let mut host = uncovered(json!({"red": {"hand": {"ore": 3, "wheat": 1}}}), &[]);
    tap_the_city(&mut host);
    let dock = screen(&host).dock;
    assert!(dock.prompt.is_warning && !matches!(dock.bar.middle, Some(Middle::Remedy(_))));
}

#[test]
fn an_offer_is_read_from_the_rival_s_side_and_a_counter_from_the_proposer_s() {
    let mut host = uncovered(json!({"red": {"hand": {"ore": 2}}, "blue": {"hand": {"wool": 1}}}), &[]);
    host.run(Command::Compose(terms("ore", "wool")));
    host.run(Command::Propose);
    host.run(Command::Answer(Seat::Blue, Some(Answer::Counter(terms("ore ore", "wool")))));
    let Body::Offer(offer) = screen(&host).dock.body else { panic!("no offer") };
    let read = |get: &str, give: &str| {
        [("You get".to_owned(), true, cards(get)), ("You give".to_owned(), false, cards(give))]
    };
    assert_eq!(offer.terms.named(), read("ore", "wool"));
    let [Part::Sides(counter)] = &offer.rivals[0].said[..] else { panic!("no counter") };
    assert_eq!(
        (counter.named(), counter.reader.as_ref().map(|who| who.seat)),
        (read("wool", "ore ore"), Some(Seat::Red))
    );
}

#[test]
fn terms_are_cleared_and_the_last_offer_is_had_again() {
    let mut host = uncovered(json!({"red": {"hand": {"ore": 2}}}), &[]);
    let giving = |host: &Host| {
        let Body::Market(market) = screen(host).dock.body else { panic!("no composer") };
        market.columns[Resource::Ore as usize].give.count
    };
    for command in [
        Command::Compose(terms("ore ore", "wool")),
        Command::Propose,
        Command::Cancel,
        Command::Reveal,
        Command::Intend(Intent::Trade),
    ] {
        host.run(command);
    }
    for (label, count) in [("Clear", None), ("Last offer", Some(2))] {
        let aside = screen(&host).dock.prompt.aside.unwrap();
        host.run(aside.command);
        assert_eq!((aside.label.as_str(), giving(&host)), (label, count));
    }
}
