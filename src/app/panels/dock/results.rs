//! Each seat's points at the end, by where they came from.

use leptos::prelude::*;
use skerry_screen::show::Stat;
use skerry_screen::show::dock::Standing;
use skerry_screen::t;

use crate::panels::parts::{art, classes, each, name};

pub fn results(results: Vec<Standing>) -> AnyView {
    let source = |Stat { art: picture, label, count }: Stat| {
        view! {
            <span class="stat" role="img" aria-label=label.clone() title=label>{art(picture)}{(count > 1).then(|| format!("×{count}"))}</span>
        }
    };
    let result = |Standing { who, has_won, sources, total }: Standing| {
        let seat = who.seat;
        view! {
            <li class=classes(&format!("seat-{seat}"), &[("winner", has_won)]) data-result=seat.word()>
                {name(who)}
                <span class="stats">{each(sources, source)}</span>
                <b class="total">{total}<span class="unseen">" "{t!("unit-points", count = total)}</span></b>
            </li>
        }
    };
    view! { <ol class="results">{each(results, result)}</ol> }.into_any()
}
