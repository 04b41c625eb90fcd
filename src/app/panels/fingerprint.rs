//! The seed of a game's chance: its fingerprint from the first move, and the seed itself at the end.

use skerry_engine::Seed;

use crate::html::*;

#[component]
pub fn Fingerprint(seed: Seed, is_over: bool) -> Html {
    html! {
        <p class="fingerprint"><b>"The dice's fingerprint "</b><code>{seed.fingerprint()}</code></p>
        {is_over.then(|| html! { <p class="fingerprint"><b>"Their seed "</b><code>{seed.to_string()}</code></p> })}
    }
}
