//! One figure over a person's games.

use leptos::prelude::*;
use skerry_screen::t;

use crate::ui::ticks;

const LEFT: f64 = 38.0;
const WIDTH: f64 = 294.0;
const TOP: f64 = 8.0;
const HEIGHT: f64 = 110.0;
/// The line through scattered figures is the mean of this many.
const SMOOTHED: usize = 10;
/// No more can be told apart, so only the latest are drawn.
const MOST_GAMES: usize = 200;

pub struct Trend {
    title: String,
    note: String,
    line: Vec<f64>,
    /// How far a band reaches on each side of the line.
    margins: Vec<f64>,
    dots: Vec<f64>,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

fn latest<T>(mut values: Vec<T>) -> Vec<T> {
    values.split_off(values.len().saturating_sub(MOST_GAMES))
}

impl Trend {
    pub fn with_margins(title: String, note: String, values: Vec<(f64, f64)>) -> Self {
        let (line, margins) = latest(values).into_iter().unzip();
        Self { title, note, line, margins, dots: Vec::new() }
    }

    /// `note` is a message that is given the mean of them all.
    pub fn with_mean(title: String, note: &str, values: Vec<f64>) -> Self {
        let (note, dots) = (
            t!(
                note,
                mean = skerry_screen::words::tenths((10.0 * mean(&values)).round() as i32),
                count = values.len(),
                smoothed = SMOOTHED
            ),
            latest(values),
        );
        let line = (1..=dots.len()).map(|end| mean(&dots[end.saturating_sub(SMOOTHED)..end])).collect();
        Self { title, note, line, margins: Vec::new(), dots }
    }

    pub fn draw(self) -> AnyView {
        let Self { title, note, line, margins, dots } = self;
        let Some(last) = line.len().checked_sub(1) else { return ().into_any() };
        let edge = |side: f64| {
            line.iter().zip(&margins).map(|(value, margin)| value + side * margin).collect::<Vec<f64>>()
        };
        let (upper, lower) = (edge(1.0), edge(-1.0));
        let all = || upper.iter().chain(&lower).chain(&dots).map(|&value| value.clamp(-9_999.0, 9_999.0));
        let ticks = ticks(
            all().fold(f64::MAX, f64::min).floor() as i32,
            all().fold(f64::MIN, f64::max).ceil() as i32,
            5,
        );
        let (low, high) = (f64::from(ticks[0]), f64::from(ticks[ticks.len() - 1]));
        let y = |value: f64| TOP + HEIGHT * (high - value) / (high - low).max(1.0);
        let points = |values: &[f64]| -> Vec<String> {
            let x = |index: usize| LEFT + WIDTH * if last == 0 { 0.5 } else { index as f64 / last as f64 };
            values
                .iter()
                .enumerate()
                .map(|(index, &value)| format!("{:.1} {:.1}", x(index), y(value)))
                .collect()
        };
        let through = |points: Vec<String>| (!points.is_empty()).then(|| format!("M{}", points.join("L")));
        let grid = |&tick: &i32| {
            view! {
                <line class="grid" class:zero=tick == 0 x1=LEFT x2=LEFT + WIDTH y1=y(tick.into()) y2=y(tick.into()) />
                <text class="tick" x=LEFT - 6.0 y=y(tick.into()) + 4.0>{tick}</text>
            }
        };
        view! {
            <h2>{title}</h2>
            <svg class="plot trend" viewBox="0 0 340 126" aria-hidden="true">
                <path class="band" d=through(points(&upper).into_iter().chain(points(&lower).into_iter().rev()).collect()) />
                {ticks.iter().map(grid).collect_view()}
                <path class="dots" d={points(&dots).iter().map(|point| format!("M{point}h0")).collect::<String>()} />
                <path class="trace" d=through(points(&line)) />
            </svg>
            <p class="quiet">{note}</p>
        }.into_any()
    }
}
