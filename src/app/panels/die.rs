//! One die.

use leptos::prelude::*;

pub fn pips(face: u8) -> AnyView {
    let pairs = [(8, 8), (-8, 8), (8, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    view! {
        <svg class="die" viewBox="-18 -18 36 38" aria-hidden="true">
            <rect class="die-side" x="-17" y="-14" width="34" height="33" rx="8" />
            <rect class="die-face" x="-17" y="-17" width="34" height="33" rx="8" />
            {pips.map(|(x, y): (i32, i32)| view! { <circle cx=x cy=y r="3.3" /> }).collect_view()}
        </svg>
    }
    .into_any()
}
