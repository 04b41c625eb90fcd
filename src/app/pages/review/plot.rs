//! A line for each seat through the game, and the same as a table for screen readers.

use leptos::prelude::*;
use skerry_engine::{Arrange, BySeat, Seat};
use skerry_screen::t;

use super::past::Past;
use crate::ui::{SeatName, ticks};

const LEFT: f64 = 32.0;
const WIDTH: f64 = 286.0;
const TOP: f64 = 10.0;
const HEIGHT: f64 = 140.0;
/// The room that a seat's mark needs at the end of its line.
const MARK: f64 = 14.0;

pub struct Plot {
    pub title: String,
    /// Positions, each with every seat's value there.
    pub samples: Vec<(usize, BySeat<i32>)>,
    /// The values that get a grid line, the lowest first.
    pub ticks: Vec<i32>,
    pub write: fn(i32) -> String,
    /// Whether a value holds until the next one.
    pub is_stepped: bool,
    /// Moments to number on a seat's line.
    pub pins: Vec<(usize, Seat)>,
}

/// A chance in thousandths.
pub fn percent(chance: i32) -> String {
    t!("percent", number = (chance + 5) / 10)
}

/// A table with a column for each seat.
pub fn seat_table(
    past: &Past,
    title: String,
    corner: String,
    rows: Vec<(AnyView, BySeat<String>)>,
) -> impl IntoView + use<> {
    let head = |&seat: &Seat| view! { <th scope="col"><SeatName seat name=past.names.get(seat) /></th> };
    let row = |(name, cells): (AnyView, BySeat<String>)| {
        view! { <tr><th scope="row">{name}</th>{past.seats.iter().map(|&seat| view! { <td>{cells[seat].clone()}</td> }).collect_view()}</tr> }
    };
    view! {
        <table class="standings" aria-label=title>
            <thead><tr><th scope="col">{corner}</th>{past.seats.iter().map(head).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

impl Plot {
    fn y(&self, value: i32) -> f64 {
        let (low, high) = (self.ticks.first().copied().unwrap_or(0), self.ticks.last().copied().unwrap_or(1));
        TOP + HEIGHT * f64::from(high - value) / f64::from((high - low).max(1))
    }

    /// Where each seat's mark goes: at the end of its line, moved just clear of the others.
    fn ends(&self, seats: &[Seat]) -> Vec<(Seat, f64)> {
        let last = self.samples.last().map(|&(_, values)| values).unwrap_or_default();
        let mut ends: Vec<(Seat, f64)> = seats.iter().map(|&seat| (seat, self.y(last[seat]))).collect();
        ends.arrange_by(|(_, one), (_, other)| one.total_cmp(other));
        let (count, mut least) = (ends.len(), TOP);
        for (index, (_, y)) in ends.iter_mut().enumerate() {
            *y = y.max(least).min(TOP + HEIGHT - MARK * (count - 1 - index) as f64);
            least = *y + MARK;
        }
        ends
    }

    pub fn draw(self, past: &Past) -> impl IntoView + use<> {
        let (turns, last) = (past.timeline.turn_starts(), past.timeline.last());
        // Every turn gets the same width, however many moves it had. The set-up counts as one.
        let x = |position: usize| {
            let begun = turns.partition_point(|&start| start <= position);
            let start = begun.checked_sub(1).map_or(0, |turn| turns[turn]);
            let moves = turns.get(begun).unwrap_or(&last).saturating_sub(start).max(1);
            LEFT + WIDTH * (begun as f64 + (position - start) as f64 / moves as f64)
                / (turns.len() + 1) as f64
        };
        let grid = |&tick: &i32| {
            let y = self.y(tick);
            view! {
                <line class="grid" class:zero=tick == 0 x1=LEFT x2=LEFT + WIDTH y1=y y2=y />
                <text class="tick" x=LEFT - 4.0 y=y + 4.0>{(self.write)(tick)}</text>
            }
        };
        let turn = |turn: i32| {
            let start = turns.get(usize::try_from(turn - 1).ok()?)?;
            Some(view! { <text x=x(*start) y=TOP + HEIGHT + 18.0>{turn.to_string()}</text> })
        };
        let line = |&seat: &Seat| {
            let mut path = String::new();
            for &(position, values) in &self.samples {
                let (x, y) = (x(position), self.y(values[seat]));
                path += &match (path.is_empty(), self.is_stepped) {
                    (true, _) => format!("M{x:.1} {y:.1}"),
                    (_, true) => format!("H{x:.1}V{y:.1}"),
                    _ => format!("L{x:.1} {y:.1}"),
                };
            }
            view! { <g class=format!("seat-{seat}")><path class="trace edge" d=path.clone() /><path class="trace" d=path /></g> }
        };
        let pin = |(&(position, seat), number): (&(usize, Seat), usize)| {
            let (at, values) =
                self.samples.iter().rfind(|(at, _)| *at <= position).or(self.samples.first())?;
            Some(view! {
                <g class=format!("pin seat-{seat}") transform=format!("translate({:.1} {:.1})", x(*at), self.y(values[seat]))>
                    <circle r="8" /><text y="4">{number}</text>
                </g>
            })
        };
        let end = |(seat, y): (Seat, f64)| {
            view! {
                <g class=format!("seat-mark seat-{seat}") transform=format!("translate({:.1} {:.1}) scale(.8)", LEFT + WIDTH + 11.0, y)>
                    <circle r="8.3" /><use class="piece-mark" href=format!("#mark-{seat}") />
                </g>
            }
        };
        let row = |&(position, values): &(usize, BySeat<i32>)| {
            (past.moment(position).into_any(), BySeat::from_fn(|seat| (self.write)(values[seat])))
        };
        view! {
            <h2>{self.title.clone()}</h2>
            <svg class="plot" viewBox="0 0 340 170" aria-hidden="true">
                {self.ticks.iter().map(grid).collect_view()}
                <text class="tick" x=LEFT - 7.0 y=TOP + HEIGHT + 18.0>{t!("turn")}</text>
                {ticks(0, turns.len() as i32, 1).into_iter().map(turn).collect_view()}
                {past.seats.iter().map(line).collect_view()}
                {self.pins.iter().zip(1..).map(pin).collect_view()}
                {self.ends(&past.seats).into_iter().map(end).collect_view()}
            </svg>
            <div class="unseen">{seat_table(past, self.title.clone(), t!("review-when"), self.samples.iter().map(row).collect())}</div>
        }
    }
}

pub fn points(past: &Past) -> impl IntoView + use<> {
    let standings = skerry_review::points(&past.timeline).into_iter();
    let samples: Vec<_> =
        standings.map(|each| (each.position, BySeat::from_fn(|seat| i32::from(each.points[seat])))).collect();
    let most = samples.iter().flat_map(|(_, points)| points.values().copied()).max().unwrap_or(0);
    let ticks = ticks(0, most.max(past.timeline.scenario().rules.target.into()), 1);
    let title = if past.timeline.is_over() { t!("review-points") } else { t!("review-points-on-the-table") };
    Plot { title, samples, ticks, write: |points| points.to_string(), is_stepped: true, pins: Vec::new() }
        .draw(past)
}
