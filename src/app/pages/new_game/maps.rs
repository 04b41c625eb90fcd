//! The scenarios of Seafarers, by picture.

use leptos::prelude::*;
use skerry_engine::{Layout, Map, NewGame, Preset, Record};
use skerry_screen::t;
use skerry_screen::words::named;

use super::choice::Choice;
use super::signals::field;
use crate::board::Sketch;

/// The printed board, to stand for a map or for the classic island.
pub fn sample(map: Option<Map>, seats: usize) -> Option<Record> {
    let mut game = NewGame::new(Preset::Advanced, Layout::Beginner, seats);
    game.map = map;
    game.record("tern").ok()
}

fn remark(choice: &Choice) -> Option<String> {
    match choice.map()? {
        map if choice.has_knights() && !map.suits_knights() => Some(t!("maps-knights-warning")),
        Map::FourIslands if choice.is_large_table() => Some(t!("maps-six-islands")),
        _ => Some(t!("maps-games")),
    }
}

#[component]
pub fn Maps(choice: RwSignal<Choice>) -> impl IntoView {
    let (chosen, seats) = (field(choice, Choice::map), field(choice, |choice| choice.players.len()));
    let card = move |map: Option<Map>| {
        view! {
            <label class="preset">
                <input type="radio" class="unseen" name="map" prop:checked=move || chosen.get() == map on:change=move |_| choice.write().set_map(map) />
                {move || sample(map, seats.get()).map(|record| view! { <Sketch record /> })}
                <b>{map.map_or_else(|| t!("maps-none"), |map| named("map", map))}</b>
                <small>{named("maps-about", map.map_or("none", Map::word))}</small>
            </label>
        }
    };
    view! {
        <fieldset class="maps">
            <legend>{t!("maps-legend")}</legend>
            <div>{[None].into_iter().chain(Map::ALL.map(Some)).map(card).collect_view()}</div>
            <p class="quiet" aria-live="polite">{field(choice, remark)}</p>
        </fieldset>
    }
}
