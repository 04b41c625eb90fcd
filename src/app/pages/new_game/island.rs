//! The choice of board, and a look at it.

use std::sync::Arc;

use skerry_engine::{Game, Preset, Production, Record, Seed};

use super::field;
use super::options::switch;
use crate::board::{Scene, StillBoard};
use crate::designer::Shelved;
use crate::html::*;
use crate::new_game::{Choice, Island};
use crate::platform::chance;
use crate::ui::{IconButton, Segments, Switch};

fn about(choice: &Choice) -> &'static str {
    match choice.island {
        _ if choice.rules().is_some_and(|rules| rules.production == Production::Cards)
            && !choice.has_printed_board() =>
        {
            "Shuffled land, with the numbers 2 to 7 dealt at random."
        }
        Island::Beginner if choice.has_printed_board() => {
            "A fixed board with the first pieces in place, so play starts at once."
        }
        Island::Random => "Shuffled land and shuffled numbers, with no 6 or 8 beside another.",
        _ => "Shuffled land, with the numbers laid along a spiral.",
    }
}

/// The saved designs, if there are any.
fn designs(choice: RwSignal<Choice>) -> Option<Html> {
    let all = Shelved::all();
    let option = |Shelved(name): &Shelved| html! { <option value=name.clone()>{name.clone()}</option> };
    let choose = move |event| {
        let place = Shelved(event_target_value(&event));
        match place.load() {
            Some(design) => choice.write().set_design(place.0, design),
            None => choice.write().design = None,
        }
    };
    (!all.is_empty()).then(|| html! {
        <label class="setting">
            <b>"Your designs"</b>
            <select on:change=choose prop:value=move || choice.read().design.as_ref().map(|(name, _)| name.clone())>
                <option value="">"None"</option>
                {all.iter().map(option).collect_html()}
            </select>
        </label>
    })
}

#[component]
pub fn IslandChoice(
    choice: RwSignal<Choice>,
    board_seed: RwSignal<String>,
    preview: Memo<Result<Record, String>>,
) -> Html {
    let is_greater = field(choice, Choice::is_on_greater_map);
    let has_own_map = field(choice, |choice| choice.preset == Preset::Greater);
    let is_printed = field(choice, Choice::has_printed_board);
    let is_designed = field(choice, |choice| choice.design.is_some());
    let island = field(choice, |choice| {
        if choice.island == Island::Beginner && !choice.has_printed_board() {
            Island::Spiral
        } else {
            choice.island
        }
    });
    let picture = memo(move || {
        // Nothing is dealt in a preview, so any seed will do.
        let game = Game::new(preview.get().ok()?, Seed([0; 32])).ok()?;
        Some((Arc::new(game.scenario().board.clone()), Scene::of(game.view(None))))
    });
    let kinds = move || {
        let kinds = &[(Island::Beginner, "Beginner"), (Island::Spiral, "Spiral"), (Island::Random, "Random")];
        let options = &kinds[is_greater.get().into()..];
        html! { <Segments label="Kind of board" options value=move || island.get() on_change=move |kind| choice.write().island = kind /> }
    };
    html! {
        <fieldset class="island">
            <legend>"Board"</legend>
            {designs(choice)}
            <Show when=move || !is_designed.get()>
            {kinds}
            <p class="quiet">{move || about(&choice.read())}</p>
            {move || match has_own_map.get() {
                true => html! { <Switch label="Cities & Knights" note="Play it on this map, to 20 points.".to_owned() is_on=false on_change=move |_| choice.write().add_knights() /> },
                false => switch(choice, "Greater Catan map", "Ships and outer islands: a long game, to 18 points, or 20 with Cities & Knights.", |choice| &mut choice.greater_map, Choice::why_no_greater_map),
            }}
            </Show>
            <div class="preview sea" hidden=move || picture.read().is_none()>
                <For
                    each=move || picture.get()
                    key=|(board, scene)| (board.harbours().to_vec(), board.hexes().map(|hex| board[hex].terrain).collect::<Vec<_>>(), scene.clone())
                    children=|(board, scene)| html! { <StillBoard board scene label="The board that you will play on" /> }
                />
                <Show when=move || !is_printed.get() && !is_designed.get()>
                    <IconButton class="float zoom" icon="shuffle" label="Shuffle the board" on_press=move || board_seed.set(chance::name()) />
                </Show>
            </div>
        </fieldset>
    }
}
