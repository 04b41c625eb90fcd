//! The seed of a game's chance: its fingerprint from the first move, and the seed itself at the end.

use leptos::prelude::*;
use skerry_engine::Seed;
use skerry_screen::t;

#[component]
pub fn Fingerprint(code: String, seed: Option<Seed>) -> impl IntoView {
    view! {
        <p class="fingerprint"><b>{t!("fingerprint")}" "</b><code>{code}</code></p>
        {seed.map(|seed| view! { <p class="fingerprint"><b>{t!("seed")}" "</b><code>{seed.to_string()}</code></p> })}
    }
}
