//! Where each seat's cards came from, and where they went.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::{BySeat, Resource, Seat};
use skerry_review::Account;
use skerry_review::Channel::{self, *};
use skerry_screen::t;
use skerry_screen::words::resource_name;

use super::past::Past;
use super::plot::seat_table;
use crate::ui::Picture;

/// A line of the ledger: its name, the tint of its bars, and what it adds up.
type Line = (String, &'static str, &'static [Channel]);

fn lines(has_fog: bool) -> [Line; 11] {
    [
        (
            t!(if has_fog { "review-start-and-finds" } else { "review-start" }),
            "any",
            &[Start, Bribes, Harvest],
        ),
        (t!("review-production"), "wood", &[Production, Gold]),
        (t!("review-the-aqueduct"), "paper", &[Aqueduct]),
        (t!("review-trades"), "wool", &[Trades]),
        (t!("review-the-bank"), "wheat", &[Bank]),
        (t!("review-cards-played"), "development", &[Development]),
        (t!("review-theft"), "brick", &[Theft]),
        (t!("review-discards"), "theft", &[Discards]),
        (t!("review-spent"), "ore", &[Building, Buying]),
        (t!("review-knights"), "politics", &[Knights]),
        (t!("review-improvements"), "cloth", &[Improvements]),
    ]
}

type Side = fn(&Account, Channel) -> u32;

fn sum(account: &Account, side: Side, channels: &[Channel]) -> u32 {
    channels.iter().map(|&channel| side(account, channel)).sum()
}

fn in_and_out([gained, lost]: [u32; 2]) -> String {
    match (gained, lost) {
        (0, 0) => "0".into(),
        (gained, 0) => format!("+{gained}"),
        (0, lost) => format!("−{lost}"),
        (gained, lost) => format!("+{gained} −{lost}"),
    }
}

/// A row for each kind of card, in all or in one line of the ledger.
fn kinds(past: Arc<Past>, accounts: BySeat<Account>, has_fog: bool) -> AnyView {
    let is_used = |channels: &[Channel]| {
        accounts.values().any(|it| sum(it, Account::gained, channels) + sum(it, Account::lost, channels) > 0)
    };
    let all: Line = (t!("review-every-way"), "any", &Channel::ALL);
    let ways: Vec<Line> =
        [all].into_iter().chain(lines(has_fog).into_iter().filter(|line| is_used(line.2))).collect();
    let options = ways
        .iter()
        .enumerate()
        .map(|(index, (name, ..))| view! { <option value=index>{name.clone()}</option> })
        .collect_view();
    let chosen = RwSignal::new(0usize);
    let table = move || {
        let channels = ways.get(chosen.get()).map_or(&[][..], |line| line.2);
        let row = |kind: Option<Resource>| {
            let count = |seat: Seat| {
                [Account::gained_of, Account::lost_of]
                    .map(|side| channels.iter().map(|&it| side(&accounts[seat], it, kind)).sum())
            };
            let name = match kind {
                Some(kind) => view! { <Picture name=kind.word() />{resource_name(kind)} }.into_any(),
                None => t!("review-unseen-kind").into_any(),
            };
            (kind.is_some() || past.seats.iter().any(|&seat| count(seat) != [0, 0]))
                .then(|| (name, BySeat::from_fn(|seat| in_and_out(count(seat)))))
        };
        let kinds = past.timeline.scenario().rules.kinds().iter().copied().map(Some).chain([None]);
        seat_table(&past, t!("review-kinds-of-card"), t!("ui-cards"), kinds.filter_map(row).collect())
    };
    view! {
        <h2>{t!("review-kinds-of-card")}</h2>
        <select aria-label=t!("review-which-way") on:change=move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
        <div class="ledger kinds">{table}</div>
    }
    .into_any()
}

pub fn ledger(past: &Arc<Past>) -> impl IntoView + use<> {
    let accounts = skerry_review::ledger(&past.timeline);
    let has_fog = past.timeline.scenario().rules.has_fog();
    let most =
        accounts.values().map(|account| sum(account, Account::gained, &Channel::ALL)).max().unwrap_or(0);
    let bar = |account: &Account, side: Side, name: String, y: f64| {
        let mut x = 50.0;
        let part = |(_, tint, channels): Line| {
            let width = 288.0 * f64::from(sum(account, side, channels)) / f64::from(most.max(1));
            x += width;
            (width > 0.0).then(|| view! { <rect class=format!("share of-{tint}") x=x - width y=y width=width height="13" /> })
        };
        view! { <text class="tick" x="46" y=y + 10.0>{name}</text>{lines(has_fog).map(part).collect_view()} }
    };
    let bars = |(index, &seat): (usize, &Seat)| {
        let y = 36.0 * index as f64;
        view! {
            <g class=format!("seat-mark seat-{seat}") transform=format!("translate(10 {:.1})", y + 14.0)>
                <circle r="8.3" /><use class="piece-mark" href=format!("#mark-{seat}") />
            </g>
            {bar(&accounts[seat], Account::gained, t!("review-in"), y)}
            {bar(&accounts[seat], Account::lost, t!("review-out"), y + 14.0)}
        }
    };
    let row = |(name, tint, channels): Line| {
        let cells = BySeat::from_fn(|seat| {
            in_and_out([Account::gained, Account::lost].map(|side| sum(&accounts[seat], side, channels)))
        });
        let is_used = cells.values().any(|cell| cell != "0");
        is_used.then(|| (view! { <i class=format!("key of-{tint}")></i>{name} }.into_any(), cells))
    };
    let plain = |name: String, count: fn(&Account) -> u32| {
        (name.into_any(), BySeat::from_fn(|seat| count(&accounts[seat]).to_string()))
    };
    let mut rows: Vec<_> = lines(has_fog).into_iter().filter_map(row).collect();
    rows.push(plain(t!("review-in-hand"), Account::balance));
    rows.extend(
        past.timeline
            .scenario()
            .rules
            .has_robber()
            .then(|| plain(t!("review-blocked-by-the-robber"), Account::blocked)),
    );
    view! {
        <h2>{t!("review-where-the-cards-went")}</h2>
        <svg class="plot" viewBox=format!("0 0 340 {}", 36 * past.seats.len() - 6) aria-hidden="true">
            {past.seats.iter().enumerate().map(bars).collect_view()}
        </svg>
        <div class="ledger">{seat_table(past, t!("review-where-the-cards-went"), t!("ui-cards"), rows)}</div>
        {kinds(past.clone(), accounts, has_fog)}
    }
}
