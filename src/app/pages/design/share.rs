//! Passing the design on.

use skerry_engine::Preset;

use super::BenchHandle;

use crate::html::*;
use crate::platform::site;

use crate::share::{ShareLink, address};
use crate::ui::Icon;

#[component]
pub fn SharePanel(bench: BenchHandle, shows_sheet: RwSignal<bool>) -> Html {
    let no_companion = bench.why_not(Preset::Strategy);
    html! {
        <ShareLink address=Signal::derive(move || address("/design/", &bench.design.read().link())) of="board" />
        <button type="button" class="button" on:click=move |_| shows_sheet.set(true)><Icon name="print" />"Lay-out sheet and pictures"</button>
        {move || match no_companion.get() {
            None => html! {
                <a class="button" href=site::href(&format!("/table/#{}", bench.design.read().link()))><Icon name="sound" />"Open in the table companion"</a>
            },
            Some(why) => html! { <p class="quiet">"The table companion cannot use this board. "{why}</p> },
        }}

    }
}
