//! Where each seat's cards came from, and where they went.

use skerry_engine::{BySeat, Seat};
use skerry_review::Account;
use skerry_review::Channel::{self, *};

use super::Past;
use super::plot::seat_table;
use crate::html::*;
use crate::words::Tenths;

/// Each line of the ledger: its name, the tint of its bars, and what it adds up.
const LINES: [(&str, &str, &[Channel]); 11] = [
    ("Start", "any", &[Start, Bribes, Harvest]),
    ("Production", "wood", &[Production, Gold]),
    ("The Aqueduct", "paper", &[Aqueduct]),
    ("Trades", "wool", &[Trades]),
    ("The bank", "wheat", &[Bank]),
    ("Cards played", "development", &[Development]),
    ("Theft", "brick", &[Theft]),
    ("Discards", "theft", &[Discards]),
    ("Spent", "ore", &[Building, Buying]),
    ("Knights", "politics", &[Knights]),
    ("Improvements", "cloth", &[Improvements]),
];

type Side = fn(&Account, Channel) -> u32;

fn sum(account: &Account, side: Side, channels: &[Channel]) -> u32 {
    channels.iter().map(|&channel| side(account, channel)).sum()
}

pub fn ledger(past: &Past) -> Html {
    let accounts = skerry_review::ledger(&past.timeline);
    let most =
        accounts.values().map(|account| sum(account, Account::gained, &Channel::ALL)).max().unwrap_or(0);
    let bar = |account: &Account, side: Side, name: &str, y: f64| {
        let mut x = 50.0;
        let part = |(_, tint, channels): (&str, &str, &[Channel])| {
            let width = 288.0 * f64::from(sum(account, side, channels)) / f64::from(most.max(1));
            x += width;
            (width > 0.0).then(|| html! { <rect class=format!("share of-{tint}") x=x - width y=y width=width height="13" /> })
        };
        html! { <text class="tick" x="46" y=y + 10.0>{name}</text>{LINES.map(part).collect_html()} }
    };
    let bars = |(index, &seat): (usize, &Seat)| {
        let y = 36.0 * index as f64;
        html! {
            <g class=format!("seat-mark seat-{seat}") transform=format!("translate(10 {})", Tenths(y + 14.0))>
                <circle r="8.3" /><use class="piece-mark" href=format!("#mark-{seat}") />
            </g>
            {bar(&accounts[seat], Account::gained, "in", y)}
            {bar(&accounts[seat], Account::lost, "out", y + 14.0)}
        }
    };
    let row = |(name, tint, channels): (&str, &str, &[Channel])| {
        let cells = BySeat::from_fn(|seat| {
            match [Account::gained, Account::lost].map(|side| sum(&accounts[seat], side, channels)) {
                [0, 0] => "0".into(),
                [gained, 0] => format!("+{gained}"),
                [0, lost] => format!("−{lost}"),
                [gained, lost] => format!("+{gained} −{lost}"),
            }
        });
        let is_used = cells.values().any(|cell| cell != "0");
        is_used.then(|| (html! { <i class=format!("key of-{tint}")></i>{name} }, cells))
    };
    let plain = |name: &str, count: fn(&Account) -> u32| {
        (name.into_html(), BySeat::from_fn(|seat| count(&accounts[seat]).to_string()))
    };
    let mut rows: Vec<_> = LINES.into_iter().filter_map(row).collect();
    rows.push(plain("In hand", Account::balance));
    rows.extend(
        past.timeline.scenario().rules.has_robber().then(|| plain("Blocked by the robber", Account::blocked)),
    );
    html! {
        <h2>"Where the cards went"</h2>
        <svg class="plot" viewBox=format!("0 0 340 {}", 36 * past.seats.len() - 6) aria-hidden="true">
            {past.seats.iter().enumerate().map(bars).collect_html()}
        </svg>
        <div class="ledger">{seat_table(past, "Where the cards went", "Cards", rows)}</div>
    }
}
