//! How even the board is, in plain words and bars.

use leptos::prelude::*;
use skerry_design::{Balance, Part, SeatStart, Yield};
use skerry_screen::t;
use skerry_screen::words::{capitalised, colour_name, named};

use crate::ui::{Mark, Picture};

fn bar(share: u32) -> impl IntoView {
    view! { <i class="gauge" style=format!("--full:{}%", share.min(100))></i> }
}

fn part(Part { measure, percentile, .. }: Part) -> impl IntoView {
    view! {
        <li>
            <span class="setting-text"><b>{named("measure", format_args!("{measure:?}"))}</b><small>{named("aim", format_args!("{measure:?}"))}</small></span>
            {bar(percentile.into())}
            <b>{t!("percent", number = percentile)}</b>
        </li>
    }
}

fn report(balance: Balance) -> impl IntoView {
    let most = balance.yields.iter().map(|each| each.dots).max().unwrap_or(0).max(1);
    let of_resource = |Yield { terrain, hexes, dots, even_share }: Yield| {
        let name = terrain.resource().map_or("gold", |resource| resource.word());
        view! {
            <li class=format!("of-{name}")>
                <Picture name />
                <span class="setting-text"><b>{capitalised(&named("resource", name))}</b><small>{t!("designer-even-share", count = hexes, share = even_share.round() as u32)}</small></span>
                {bar(dots * 100 / most)}
                <b>{dots}</b>
            </li>
        }
    };
    let best = balance.fairness.seats.iter().map(|start| start.dots).max().unwrap_or(0).max(1);
    let of_seat = |SeatStart { seat, dots, .. }: SeatStart| {
        view! { <li class=format!("seat-{seat}")><Mark seat /><span class="setting-text">{colour_name(seat)}</span>{bar(dots * 100 / best)}<b>{dots}</b></li> }
    };
    view! {
        <p class="quiet">{t!("designer-balance-note")}</p>
        <ul class="gauges">{balance.parts.into_iter().map(part).collect_view()}</ul>
        <h2>{t!("designer-dots-per-resource")}</h2>
        <ul class="gauges">{balance.yields.into_iter().map(of_resource).collect_view()}</ul>
        <h2>{t!("designer-fairness-by-seat")}</h2>
        <p class="quiet">
            {t!("designer-fairness-note", count = balance.fairness.gap)}
        </p>
        <ul class="gauges">{balance.fairness.seats.into_iter().map(of_seat).collect_view()}</ul>
        <p class="quiet">{t!("designer-balance-credit")}</p>
    }
}

#[component]
pub fn BalancePanel(balance: Memo<Balance>) -> impl IntoView {
    move || report(balance.get())
}
