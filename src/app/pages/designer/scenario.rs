//! Making a scenario: the gallery, and the brushes for regions, the start, fog and the figures.

use leptos::prelude::*;
use skerry_design::{ChartEdit, Edit};
use skerry_engine::board::Terrain;
use skerry_engine::{FogDraft, MOST_BONUS, Map, Region};
use skerry_screen::t;
use skerry_screen::words::named;

use super::handle::{BenchHandle, new_seed};
use super::tools::{Problems, brush_kinds, face};
use super::workbench::{Brush, Marker};
use crate::board::Sketch;
use crate::pages::new_game::sample;
use crate::ui::Stepper;

#[component]
pub fn Gallery(bench: BenchHandle) -> impl IntoView {
    let seats = Memo::new(move |_| bench.design.read().seats().len());
    let card = move |map: Map| {
        view! {
            <button
                type="button"
                aria-pressed=move || (bench.design.read().map() == Some(map)).to_string()
                on:click=move |_| bench.start_afresh(|bench| bench.open_map(map, new_seed()))
            >
                {move || sample(Some(map), seats.get()).map(|record| view! { <Sketch record /> })}{named("map", map)}
            </button>
        }
    };
    view! { <div class="gallery" role="group" aria-label=t!("chart-gallery")>{Map::ALL.map(card).collect_view()}</div> }
}

fn hint(marker: Marker) -> String {
    t!(match marker {
        Marker::Region(Some(_)) => "chart-brush-region",
        Marker::Region(None) => "chart-brush-no-region",
        Marker::Start => "chart-brush-start",
        Marker::Fog => "chart-brush-fog",
        Marker::Figures => "chart-brush-figures",
    })
}

fn edit(bench: BenchHandle, edit: ChartEdit) {
    bench.change(|bench| bench.edit(Edit::Chart(edit)));
}

#[component]
fn Letters(bench: BenchHandle) -> impl IntoView {
    let count = Memo::new(move |_| bench.design.read().chart().map_or(1, |chart| chart.regions.len()));
    let swatch = move |region: Option<Region>| {
        let brush = Some(Brush::Chart(Marker::Region(region)));
        let (label, face) = match region {
            Some(region) if region.index() == count.get() => (t!("chart-new-region"), "+".to_owned()),
            Some(region) => (t!("chart-region", letter = region.to_string()), region.to_string()),
            None => (t!("chart-no-region"), t!("ui-none")),
        };
        view! {
            <button type="button" class="swatch" aria-label=label aria-pressed=move || (bench.bench.read().brush() == brush).to_string() on:click=move |_| bench.change(|bench| bench.set_brush(brush))>{face}</button>
        }
    };
    view! {
        <div class="swatches">
            {move || Region::all().take(count.get() + 1).map(Some).chain([None]).map(swatch).collect_view()}
            <button type="button" class="swatch" on:click=move |_| edit(bench, ChartEdit::RegionsByIsland)>{t!("chart-by-island")}</button>
        </div>
    }
}

#[component]
fn Stacks(bench: BenchHandle) -> impl IntoView {
    let fog =
        Memo::new(move |_| bench.design.read().chart().map(|chart| chart.fog.clone()).unwrap_or_default());
    let restack = move |tile: Brush, is_added: bool| {
        let FogDraft { mut terrain, mut numbers, .. } = fog.get_untracked();
        match tile {
            Brush::Terrain(Some(kind)) => put_or_take(&mut terrain, kind, is_added),
            Brush::Number(Some(number)) => put_or_take(&mut numbers, number, is_added),
            _ => {}
        }
        edit(bench, ChartEdit::Stacks { terrain, numbers });
    };
    let swatches = move |terrain: Vec<Terrain>, numbers: Vec<u8>, is_added: bool| {
        let swatch = move |tile: Brush| {
            let (thing, face) = face(tile);
            let label = t!(if is_added { "chart-put-in" } else { "chart-take-out" }, thing);
            view! { <button type="button" class="swatch" aria-label=label on:click=move |_| restack(tile, is_added)>{face}</button> }
        };
        let tiles = terrain
            .into_iter()
            .map(Some)
            .map(Brush::Terrain)
            .chain(numbers.into_iter().map(Some).map(Brush::Number));
        let label = t!(if is_added { "chart-stack-add" } else { "chart-stack-has" });
        view! { <b>{label.clone()}</b><div class="swatches" role="group" aria-label=label>{tiles.map(swatch).collect_view()}</div> }
    };
    let tally = move || {
        let fog = fog.read();
        t!(
            "chart-stacks-note",
            tiles = fog.terrain.len(),
            hexes = fog.hexes.len(),
            numbers = fog.numbers.len(),
            wanted = fog.numbers_wanted()
        )
    };
    let by_cards = Memo::new(move |_| bench.design.read().has_crucible_tokens());
    let tokens =
        move || (2..=12).filter(|&number| if by_cards.get() { number <= 7 } else { number != 7 }).collect();
    view! {
        <Show when=move || !fog.read().is_empty()>
            <h2>{t!("chart-stacks")}</h2>
            <p class="quiet">{tally}</p>
            {move || swatches(Terrain::ALL.to_vec(), tokens(), true)}
            {move || swatches(fog.get().terrain, fog.get().numbers, false)}
        </Show>
    }
}

fn put_or_take<T: PartialEq>(stack: &mut Vec<T>, item: T, is_added: bool) {
    if is_added {
        stack.push(item);
    } else if let Some(place) = stack.iter().position(|other| *other == item) {
        stack.remove(place);
    }
}

#[component]
pub fn ScenarioPanel(bench: BenchHandle) -> impl IntoView {
    let marker = bench
        .memo(|bench| if let Some(Brush::Chart(marker)) = bench.brush() { marker } else { Marker::Start });
    let kinds = [
        (Marker::Start, "home", "chart-start"),
        (Marker::Region(Region::all().next()), "flag", "chart-regions"),
        (Marker::Fog, "fog", "chart-fog"),
        (Marker::Figures, "shield", "chart-figures"),
    ];
    let bonus = Memo::new(move |_| bench.design.read().chart().map(|chart| chart.bonus));
    let (is_lettering, is_fogging) = (
        Memo::new(move |_| matches!(marker.get(), Marker::Region(_))),
        Memo::new(move |_| marker.get() == Marker::Fog),
    );
    // On a plain board the gallery comes first. It stays where it is, so that nothing moves under a finger.
    let has_begun = bonus.get_untracked().is_some();
    let gallery = move || view! { <h2>{t!("chart-gallery")}</h2><Gallery bench /> };
    view! {
        {(!has_begun).then(gallery)}
        {brush_kinds(bench, kinds.map(|(marker, icon, id)| (Brush::Chart(marker), icon, t!(id))).to_vec())}
        <Show when=move || is_lettering.get()><Letters bench /></Show>
        <p class="quiet">{move || hint(marker.get())}</p>
        <Show when=move || is_fogging.get()><Stacks bench /></Show>
        <Stepper
            label=t!("island-bonus")
            note=t!("chart-bonus-note")
            least=0
            most=MOST_BONUS
            value=Signal::derive(move || bonus.get().unwrap_or(0))
            on_change=move |bonus| edit(bench, ChartEdit::Bonus(bonus))
        />
        <Problems bench />
        {has_begun.then(gallery)}
        <Show when=move || bonus.get().is_some()>
            <button type="button" class="button" on:click=move |_| bench.change(|bench| bench.edit(Edit::ClearChart))>{t!("chart-clear")}</button>
        </Show>
    }
}
