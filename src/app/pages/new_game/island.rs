//! The choice of board, and a look at it.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::Board;
use skerry_engine::{Game, Map, Preset, Production, Record, Seed};
use skerry_screen::t;

use super::choice::{Choice, Island};
use super::options::switch;
use super::signals::field;
use crate::board::{Scene, StillBoard};
use crate::platform::chance;
use crate::saves::designs::Shelved;
use crate::ui::{Afresh, IconButton, Segments, Switch, fetched, not_fetched_note, on_arrival};

fn about(choice: &Choice) -> String {
    match choice.island {
        _ if choice.map() == Some(Map::NewWorld) => t!("maps-new-world-note"),
        _ if choice.map().is_some() => {
            t!(if choice.has_printed_board() { "maps-printed-note" } else { "maps-shuffled-note" })
        }
        _ if choice.rules().is_some_and(|rules| rules.production == Production::Cards)
            && !choice.has_printed_board() =>
        {
            t!("new-crucible-board-note")
        }
        Island::Beginner if choice.has_printed_board() => {
            t!("new-beginner-note")
        }
        Island::Random => t!("new-random-note"),
        _ => t!("new-spiral-note"),
    }
}

fetched!(pages, fn fetch_designs(choice: RwSignal<Choice>, all: Vec<Shelved>) => design_list(choice, &all));

/// The saved designs, if there are any.
fn designs(choice: RwSignal<Choice>) -> Option<impl IntoView> {
    let all = Some(Shelved::all()).filter(|all| !all.is_empty())?;
    Some(on_arrival(Box::pin(fetch_designs(choice, all)), not_fetched_note))
}

fn design_list(choice: RwSignal<Choice>, all: &[Shelved]) -> impl IntoView + use<> {
    let option = |Shelved(name): &Shelved| view! { <option value=name.clone()>{name.clone()}</option> };
    let choose = move |event| {
        let place = Shelved(event_target_value(&event));
        match place.load() {
            Some(design) => choice.write().set_design(place.0, design),
            None => choice.write().design = None,
        }
    };
    view! {
        <label class="setting">
            <b>{t!("new-your-designs")}</b>
            <select on:change=choose prop:value=move || choice.read().design.as_ref().map(|design| design.name.clone()).unwrap_or_default()>
                <option value="">{t!("ui-none")}</option>
                {all.iter().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn IslandChoice(choice: RwSignal<Choice>) -> impl IntoView {
    let is_greater = field(choice, Choice::is_on_greater_map);
    let has_own_map = field(choice, |choice| choice.preset == Preset::Greater);
    let is_designed = field(choice, |choice| choice.design.is_some());
    let map = field(choice, Choice::map);
    let island = field(choice, |choice| match choice.island {
        Island::Beginner if choice.has_printed_board() => Island::Beginner,
        Island::Random if choice.map().is_none() => Island::Random,
        _ => Island::Spiral,
    });
    let kinds = move || {
        let mut options = vec![
            (Island::Beginner, t!("ui-beginner")),
            (Island::Spiral, t!("new-spiral")),
            (Island::Random, t!("new-random")),
        ];
        options.retain(|&(kind, _)| kind != Island::Beginner || !is_greater.get());
        if map.get().is_some() {
            options = vec![(Island::Beginner, t!("maps-printed")), (Island::Spiral, t!("designer-shuffled"))];
        }
        view! { <Segments label=t!("new-kind-of-board") options value=move || island.get() on_change=move |kind| choice.write().island = kind /> }
    };
    view! {
        <fieldset class="island">
            <legend>{t!("ui-board")}</legend>
            {designs(choice)}
            <Show when=move || !is_designed.get()>
                {move || map.get().is_none_or(Map::is_printed).then(kinds)}
                <p class="quiet">{move || about(&choice.read())}</p>
                {move || match has_own_map.get() {
                    _ if map.get().is_some() => ().into_any(),
                    true => view! { <Switch label=t!("preset-knights") note=t!("new-knights-note") is_on=false on_change=move |_| choice.write().add_knights() /> }.into_any(),
                    false => switch(choice, t!("new-greater-catan-map"), t!("new-greater-map-note"), |choice| &mut choice.greater_map, Choice::why_no_greater_map).into_any(),
                }}
            </Show>
        </fieldset>
    }
}

#[component]
pub fn Preview(
    choice: RwSignal<Choice>,
    board_seed: RwSignal<String>,
    preview: Memo<Result<Record, String>>,
) -> impl IntoView {
    let can_shuffle = field(choice, |choice| !choice.has_printed_board() && choice.design.is_none());
    let picture = Memo::new(move |_| {
        // Nothing is dealt in a preview, so any seed will do.
        let game = Game::new(preview.get().ok()?, Seed([0; 32])).ok()?;
        Some((Arc::new(game.scenario().board.clone()), Scene::of(game.view(None))))
    });
    let looks = |(board, scene): (Arc<Board>, Scene)| {
        (board.harbours().to_vec(), board.hexes().map(|hex| board[hex].terrain).collect::<Vec<_>>(), scene)
    };
    view! {
        <div class="preview sea" hidden=move || picture.read().is_none()>
            <Afresh key=move || picture.get().map(looks)>
                {picture.get().map(|(board, scene)| view! { <StillBoard board scene label=t!("new-preview") /> })}
            </Afresh>
            <Show when=move || can_shuffle.get()>
                <IconButton class="float zoom" icon="shuffle" label=t!("new-shuffle-the-board") on_press=move || board_seed.set(chance::name()) />
            </Show>
        </div>
    }
}
