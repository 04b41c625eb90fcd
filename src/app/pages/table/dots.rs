//! A column of numbers for each resource (A4).

use skerry_engine::steady::Counters;

use crate::forecast::KINDS;
use crate::html::*;
use crate::ui::Picture;
use crate::words::capitalised;

/// More than two settlements can reach.
const MOST_DOTS: u16 = 30;

#[component]
pub fn DotColumns(
    #[prop(into)] value: Signal<Counters>,
    has_gold: bool,
    on_change: Callback<Counters>,
) -> Html {
    let column = move |counter: usize| {
        let kind = KINDS[counter];
        let chosen = memo(move || value.get().0[counter]);
        let number = move |dots: u16| {
            let choose = move |_| {
                let mut counters = value.get_untracked();
                counters.0[counter] = dots;
                on_change.run(counters);
            };
            html! { <label><input type="radio" name=kind prop:checked=move || chosen.get() == dots on:change=choose /><span>{dots}</span></label> }
        };
        html! {
            <div class=format!("dot-column of-{kind}") role="radiogroup" aria-label=capitalised(kind)>
                <div class="dot-head"><span class="card"><Picture name=kind /><span class="card-name">{kind}</span><b class="count">{chosen}</b></span></div>
                {(0..=MOST_DOTS).map(number).collect_html()}
            </div>
        }
    };
    html! { <div class="dot-columns">{(0..if has_gold { 6 } else { 5 }).map(column).collect_html()}</div> }
}
