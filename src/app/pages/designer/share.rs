//! Passing the design on.

use leptos::prelude::*;
use skerry_engine::Preset;
use skerry_screen::t;

use super::handle::BenchHandle;
use crate::platform::site;
use crate::share::{ShareLink, address};
use crate::ui::Icon;

#[component]
pub fn SharePanel(bench: BenchHandle, shows_sheet: RwSignal<bool>) -> impl IntoView {
    let no_game = bench.why_not(Preset::Strategy);
    let has_fog = move || bench.design.read().chart().is_some_and(|chart| !chart.fog.is_empty());
    let no_companion =
        Memo::new(move |_| no_game.get().or_else(|| has_fog().then(|| t!("chart-companion-no-fog"))));
    view! {
        <ShareLink address=Signal::derive(move || address("/design/", &bench.design.read().link())) of="board" />
        <button type="button" class="button" on:click=move |_| shows_sheet.set(true)><Icon name="print" />{t!("designer-lay-out-sheet-and-pictures")}</button>
        {move || match no_companion.get() {
            None => view! {
                <a class="button" href=site::href(&format!("/table/#{}", bench.design.read().link()))><Icon name="sound" />{t!("designer-open-in-the-table")}</a>
            }.into_any(),
            Some(why) => view! { <p class="quiet">{t!("designer-no-companion", why)}</p> }.into_any(),
        }}

    }
}
