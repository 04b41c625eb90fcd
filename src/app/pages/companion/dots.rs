//! A column of numbers for each resource (A4).

use leptos::prelude::*;
use skerry_engine::steady::Counters;
use skerry_screen::forecast::KINDS;
use skerry_screen::words::{capitalised, named};

use crate::ui::{Picture, fitted};

/// More than two settlements can reach.
const MOST_DOTS: u16 = 30;

#[component]
pub fn DotColumns(
    #[prop(into)] value: Signal<Counters>,
    has_gold: bool,
    on_change: Callback<Counters>,
) -> impl IntoView {
    let column = move |counter: usize| {
        let kind = KINDS[counter];
        let chosen = Memo::new(move |_| value.get().0[counter]);
        let number = move |dots: u16| {
            let choose = move |_| {
                let mut counters = value.get_untracked();
                counters.0[counter] = dots;
                on_change.run(counters);
            };
            view! { <label><input type="radio" name=kind prop:checked=move || chosen.get() == dots on:change=choose /><span>{dots}</span></label> }
        };
        view! {
            <div class=format!("dot-column of-{kind}") role="radiogroup" aria-label=capitalised(&named("resource", kind))>
                <div class="dot-head"><span class="card"><Picture name=kind />{fitted("card-name", named("resource", kind))}<b class="count">{chosen}</b></span></div>
                {(0..=MOST_DOTS).map(number).collect_view()}
            </div>
        }
    };
    view! { <div class="dot-columns">{(0..if has_gold { 6 } else { 5 }).map(column).collect_view()}</div> }
}
