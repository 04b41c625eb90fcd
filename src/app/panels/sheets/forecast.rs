//! What stands in for the dice under steady production.

use leptos::prelude::*;
use skerry_engine::steady::DOTS_PER_CARD;
use skerry_screen::forecast::Forecast;
use skerry_screen::show::sheets::saved_dots;
use skerry_screen::t;
use skerry_screen::words::named;

use crate::forecast::Chart;
use crate::handle::GameHandle;
use crate::panels::parts::{each, name};
use crate::ui::Picture;

#[component]
pub fn ForecastChart(game: GameHandle) -> impl IntoView {
    let forecast = game.shown(Forecast::of);
    move || view! { <Chart forecast=forecast.get() /> }
}

#[component]
pub fn SavedDots(game: GameHandle) -> impl IntoView {
    let saved = game.shown(saved_dots);
    let meter = |(kind, dots): (&'static str, u32)| {
        view! {
            <span class=format!("meter of-{kind}") role="img" aria-label=t!("meter", resource = named("resource", kind), dots) style=format!("--full:{}%", dots * 100 / u32::from(DOTS_PER_CARD))>
                <Picture name=kind />{dots}
            </span>
        }
    };
    view! {
        <h3>{t!("dots-saved", count = DOTS_PER_CARD)}</h3>
        <ul class="meters">{move || each(saved.get(), |(who, dots)| view! { <li>{name(who)}{each(dots, meter)}</li> })}</ul>
    }
}
