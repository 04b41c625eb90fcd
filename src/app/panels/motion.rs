//! Cards and awards in flight, banners and confetti. They lie over the screen and never take a tap.

use skerry_engine::knights::News;
use skerry_engine::{Event, Hand, Resource, Seat, Source};

use super::seats::award_picture;
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::{find, prefers_reduced_motion};
use crate::ui::Picture;
use crate::words::knights::back_of;
use crate::words::{Teller, card_name};

/// More cards than this in the air are only a blur.
const MOST_FLIGHTS: usize = 18;
const BANK: &str = ".stage";

/// A picture, and the selectors of the elements that it flies from and to.
type Trip = (&'static str, String, String);

fn chip(seat: Seat) -> String {
    format!("[data-seat={seat}]")
}

/// The viewer's cards go to its hand, and everyone else's to their seat.
fn hand(flow: &Flow, seat: Seat, card: Resource) -> String {
    if flow.viewer() == Some(seat) { format!("[data-hand] [data-resource={card}]") } else { chip(seat) }
}

fn trips(flow: &Flow) -> Vec<Trip> {
    let (table, events) = (flow.table(), flow.fresh_events().collect::<Vec<_>>());
    let between = |from: Option<Seat>, to: Option<Seat>, cards: Hand| -> Vec<Trip> {
        let end = |seat: Option<Seat>, card| seat.map_or(BANK.to_owned(), |seat| hand(flow, seat, card));
        cards.cards().map(|card| (card.word(), end(from, card), end(to, card))).collect()
    };
    let source = |seat: Seat, card: Resource| {
        let hexes = || {
            table.board().hexes().filter(|&hex| {
                table.board()[hex]
                    .terrain
                    .resource()
                    .is_some_and(|it| it == card || it.commodity() == Some(card))
                    && table.shares(hex)[seat] > 0
            })
        };
        let hex = hexes().find(|&hex| events.contains(&Event::Produced(hex))).or_else(|| hexes().next());
        hex.map_or(BANK.to_owned(), |hex| format!("[data-hex='{}']", table.board()[hex].at))
    };
    let trips_of = |&event: &Event| match event {
        Event::Received { seat, cards, source: Source::Production | Source::Start } => {
            cards.cards().map(|card| (card.word(), source(seat, card), hand(flow, seat, card))).collect()
        }
        Event::Received { seat, cards, .. } => between(None, Some(seat), cards),
        Event::Discarded { seat, cards } => between(Some(seat), None, cards),
        Event::Traded { seat, with, gave, took } => {
            [between(Some(seat), with, gave), between(with, Some(seat), took)].concat()
        }
        Event::Monopolised { seat, resource, taken } => taken
            .into_iter()
            .flat_map(|(rival, count)| between(Some(rival), Some(seat), Hand::of(count, resource)))
            .collect(),
        Event::Stole { thief, victim, .. } => vec![("resource-back", chip(victim), chip(thief))],
        Event::Knights(News::Passed { from, to, count, .. }) => {
            vec![("resource-back", chip(from), chip(to)); count.into()]
        }
        Event::Knights(News::Drew { seat, track, .. }) => vec![(back_of(track), BANK.to_owned(), chip(seat))],
        Event::Knights(News::Seized { thief, victim, track, .. }) => {
            vec![(back_of(track), chip(victim), chip(thief))]
        }
        Event::Bought { seat, .. } => vec![("development-back", BANK.to_owned(), chip(seat))],
        Event::AwardMoved { award, from, to } => {
            vec![(award_picture(award), from.map_or(BANK.to_owned(), chip), to.map_or(BANK.to_owned(), chip))]
        }
        _ => Vec::new(),
    };
    events.iter().flat_map(trips_of).take(MOST_FLIGHTS).collect()
}

fn flight(index: usize, (picture, from, to): Trip, head_start: usize) -> Option<Html> {
    let centre = |selector: &str| {
        let area = find(selector)?.get_bounding_client_rect();
        Some(((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32))
    };
    let ((x0, y0), (x1, y1)) = centre(&from).zip(centre(&to))?;
    let style = format!(
        "--x0:{x0}px;--y0:{y0}px;--x1:{x1}px;--y1:{y1}px;animation-delay:{}ms",
        head_start + 70 * index
    );
    Some(html! { <span class=format!("flight of-{picture}") style=style><Picture name=picture /></span> })
}

/// The one event of the last move that deserves a banner: its picture and its words.
fn banner(flow: &Flow) -> Option<(u32, &'static str, String)> {
    let teller = Teller::new(flow.names(), flow.view());
    let of = |event: Event| match event {
        Event::Knights(news) => (flow.expansion()?.banner)(flow, news),
        Event::AwardMoved { award, .. } => Some((award_picture(award), teller.tell(event)?)),
        Event::Won { deadlock: false, .. } => Some(("point", teller.tell(event)?)),
        Event::Bought { card: Some(card), .. } | Event::CardPlayed { card, .. } => {
            Some((card.word(), card_name(card, flow.table().rules()).to_owned()))
        }
        _ => None,
    };
    flow.fresh_events().filter_map(of).last().map(|(picture, words)| (flow.beat(), picture, words))
}

fn confetti() -> Html {
    let scrap = |index: usize| {
        let seat = Seat::ALL[index % 5];
        let style = format!(
            "left:{}%;--drift:{}px;animation-delay:{}ms",
            index * 37 % 100,
            (index * 53 % 160) as i32 - 80,
            index * 97 % 900
        );
        html! { <i class=format!("confetti seat-{seat}") style=style></i> }
    };
    (0..60).map(scrap).collect_html()
}

#[component]
pub fn Motion(game: GameHandle) -> Html {
    let beat = game.memo(Flow::beat);
    let in_flight = RwSignal::new((0, Vec::<Trip>::new()));
    // Trips are measured once the screen shows the move.
    let launch = move || {
        if !in_flight.is_disposed() && !prefers_reduced_motion() {
            let has_rolled =
                game.glance(|flow| flow.fresh_events().any(|event| matches!(event, Event::Rolled { .. })));
            in_flight.set((if has_rolled { 480 } else { 0 }, game.glance(trips)));
        }
    };
    watch(move || beat.read(), move || after_frame(launch));
    let flights = move || {
        let (head_start, trips) = in_flight.get();
        trips.into_iter().enumerate().map(|(index, trip)| flight(index, trip, head_start)).collect_html()
    };
    let banner = game.memo(banner);
    let has_just_won = game.memo(|flow| flow.fresh_events().any(|event| matches!(event, Event::Won { .. })));
    html! {
        <div class="motion" aria-hidden="true">
            <For each=move || [(in_flight.read().1.len(), beat.get_untracked())] key=|&launch| launch children=move |_| untrack(flights) />
            {move || has_just_won.get().then(confetti)}
        </div>
        <div class="banners" aria-hidden="true">
            <For each=move || banner.get() key=Clone::clone let:banner>
                <p class="banner"><Picture name=banner.1 /><span>{banner.2}</span></p>
            </For>
        </div>
    }
}
