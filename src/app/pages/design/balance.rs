//! How even the board is, in plain words and bars.

use skerry_design::{Balance, Part, SeatStart, Yield};

use crate::html::*;
use crate::ui::{Mark, Picture};
use crate::words::{capitalised, counted};

fn bar(share: u32) -> Html {
    html! { <i class="gauge" style=format!("--full:{}%", share.min(100))></i> }
}

fn part(Part { measure, percentile, .. }: Part) -> Html {
    html! {
        <li>
            <span class="setting-text"><b>{measure.name()}</b><small>"Aim: "{measure.explanation().to_ascii_lowercase()}</small></span>
            {bar(percentile.into())}
            <b>{percentile}"%"</b>
        </li>
    }
}

fn report(balance: Balance) -> Html {
    let most = balance.yields.iter().map(|each| each.dots).max().unwrap_or(0).max(1);
    let of_resource = |Yield { terrain, hexes, dots, even_share }: Yield| {
        let name = terrain.resource().map_or("gold", |resource| resource.word());
        html! {
            <li class=format!("of-{name}")>
                <Picture name />
                <span class="setting-text"><b>{capitalised(name)}</b><small>{hexes}{if hexes == 1 { " hex" } else { " hexes" }}"; an even share is "{even_share.round() as u32}"."</small></span>
                {bar(dots * 100 / most)}
                <b>{dots}</b>
            </li>
        }
    };
    let best = balance.fairness.seats.iter().map(|start| start.dots).max().unwrap_or(0).max(1);
    let of_seat = |SeatStart { seat, dots, .. }: SeatStart| {
        html! { <li class=format!("seat-{seat}")><Mark seat /><span class="setting-text">{capitalised(seat.word())}</span>{bar(dots * 100 / best)}<b>{dots}</b></li> }
    };
    html! {
        <p class="quiet">"The board shows each corner's dots. Each percentage is the share of random boards that this one beats."</p>
        <ul class="gauges">{balance.parts.into_iter().map(part).collect_html()}</ul>
        <h2>"Dots per resource"</h2>
        <ul class="gauges">{balance.yields.into_iter().map(of_resource).collect_html()}</ul>
        <h2>"Fairness by seat"</h2>
        <p class="quiet">
            "Each seat's starting dots: from its pieces if the board has them, or else if everyone takes the best corner left, in this order. The best seat leads the worst by "
            {counted(balance.fairness.gap, "dot")}"."
        </p>
        <ul class="gauges">{balance.fairness.seats.into_iter().map(of_seat).collect_html()}</ul>
        <p class="quiet">"These are CIBI-style measures, after the Catan Island Balance Index of Board Game Analysis."</p>
    }
}

#[component]
pub fn BalancePanel(balance: Memo<Balance>) -> Html {
    Html::live(move || report(balance.get()))
}
