//! Who plays, in which colour, and who starts.

use leptos::prelude::*;
use skerry_engine::Seat;

use super::field;
use crate::new_game::Choice;
use crate::ui::{Dialog, Mark, Segments};
use crate::words::{LONGEST_NAME, capitalised, tidy_name};

fn player(choice: RwSignal<Choice>, index: usize, colouring: RwSignal<Option<usize>>) -> impl IntoView {
    let seat = field(choice, move |choice| choice.players.get(index).map_or(Seat::Red, |player| player.seat));
    let name = field(choice, move |choice| {
        choice.players.get(index).map(|player| player.name.clone()).unwrap_or_default()
    });
    let rename = move |event| {
        if let Some(player) = choice.write().players.get_mut(index) {
            player.name = event_target_value(&event);
        }
    };
    view! {
        <li>
            <button
                type="button"
                class="icon-button colour"
                aria-label=move || format!("Player {}'s colour: {}", index + 1, seat.get())
                on:click=move |_| colouring.set(Some(index))
            >
                {move || view! { <Mark seat=seat.get() /> }}
            </button>
            <input
                type="text"
                aria-label=format!("Player {}'s name", index + 1)
                placeholder=move || capitalised(seat.get().word())
                maxlength=LONGEST_NAME
                autocomplete="off"
                prop:value=name
                on:input=rename
            />
        </li>
    }
}

#[component]
pub fn Players(choice: RwSignal<Choice>) -> impl IntoView {
    let count = field(choice, |choice| choice.players.len());
    let colouring = RwSignal::new(None::<usize>);
    let palette = move |index: usize| {
        let colour = move |seat: Seat| {
            view! {
                <button
                    class="button"
                    aria-pressed=choice.read_untracked().players.get(index).is_some_and(|player| player.seat == seat).to_string()
                    on:click=move |_| choice.write().set_colour(index, seat)
                >
                    <Mark seat />{capitalised(seat.word())}
                </button>
            }
        };
        view! {
            <Dialog title=format!("Player {}'s colour", index + 1) on_close=move || colouring.set(None)>
                <form method="dialog" class="palette">{Seat::ALL.map(colour).collect_view()}</form>
            </Dialog>
        }
    };
    let starters = move || {
        let choice = choice.read();
        let option = |seat: Seat, name: &str| {
            let name = tidy_name(name).unwrap_or_else(|| capitalised(seat.word()));
            view! { <option value=seat.word() prop:selected=choice.first == Some(seat)>{name}</option> }
        };
        choice.players.iter().map(|player| option(player.seat, &player.name)).collect_view()
    };
    view! {
        <fieldset class="players">
            <legend>"Players"</legend>
            <Segments
                label="Number of players"
                options=(2..=6).map(|count: usize| (count, count.to_string())).collect()
                value=count
                on_change=move |count| choice.write().set_count(count)
            />
            <ol><For each=move || 0..count.get() key=|&index| index children=move |index| player(choice, index, colouring) /></ol>
            <label class="setting" hidden=move || choice.read().auction>
                <b>"Who starts"</b>
                <select on:change=move |event| choice.write().first = event_target_value(&event).parse().ok()>
                    <option value="" prop:selected=move || choice.read().first.is_none()>"By chance"</option>
                    {starters}
                </select>
            </label>
            {move || colouring.get().map(palette)}
        </fieldset>
    }
}
