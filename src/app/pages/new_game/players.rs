//! Who plays, in which colour, and who starts.

use skerry_engine::Seat;
use skerry_worker::Level;

use super::field;
use crate::html::*;
use crate::new_game::Choice;
use crate::ui::{Dialog, Mark, SEAT_COUNTS, Segments, WhoPlays};
use crate::words::{LONGEST_NAME, capitalised, tidy_name};

const RIVALS: &[(Option<Option<Level>>, &str)] = &[
    (Some(None), "Friends"),
    (Some(Some(Level::Easy)), "Easy"),
    (Some(Some(Level::Medium)), "Medium"),
    (Some(Some(Level::Hard)), "Hard"),
];

/// Who plays every seat but the first.
#[component]
pub fn Rivals(choice: RwSignal<Choice>) -> Html {
    let set_rivals = move |rivals: Option<Option<Level>>| choice.write().set_rivals(rivals.flatten());
    html! {
        <p class="quiet">"Against friends, or bots of one level:"</p>
        <Segments label="Play against" options=RIVALS value=move || choice.read().rivals() on_change=set_rivals />
    }
}

fn player(choice: RwSignal<Choice>, index: usize, colouring: RwSignal<Option<usize>>) -> Html {
    let seat = field(choice, move |choice| choice.players.get(index).map_or(Seat::Red, |player| player.seat));
    let name = field(choice, move |choice| {
        choice.players.get(index).map(|player| player.name.clone()).unwrap_or_default()
    });
    let level = field(choice, move |choice| choice.players.get(index)?.bot);
    let seat_bot =
        move |level| choice.write().players.get_mut(index).into_iter().for_each(|player| player.bot = level);
    let rename = move |event| {
        if let Some(player) = choice.write().players.get_mut(index) {
            player.name = event_target_value(&event);
        }
    };
    html! {
        <li>
            <button
                type="button"
                class="icon-button colour"
                aria-label=move || format!("Player {}'s colour: {}", index + 1, seat.get())
                on:click=move |_| colouring.set(Some(index))
            >
                {move || html! { <Mark seat=seat.get() /> }}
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
            <WhoPlays label=format!("Who is player {}", index + 1) level on_change=seat_bot />
        </li>
    }
}

#[component]
pub fn Players(choice: RwSignal<Choice>) -> Html {
    let count = field(choice, |choice| choice.players.len());
    let colouring = RwSignal::new(None::<usize>);
    let palette = move |index: usize| {
        let colour = move |seat: Seat| {
            html! {
                <button
                    class="button"
                    aria-pressed=choice.read_untracked().players.get(index).is_some_and(|player| player.seat == seat).to_string()
                    on:click=move |_| choice.write().set_colour(index, seat)
                >
                    <Mark seat />{capitalised(seat.word())}
                </button>
            }
        };
        html! {
            <Dialog title=format!("Player {}'s colour", index + 1) on_close=move || colouring.set(None)>
                <form method="dialog" class="palette">{Seat::ALL.map(colour).collect_html()}</form>
            </Dialog>
        }
    };
    let starters = move || {
        let choice = choice.read();
        let option = |seat: Seat, name: &str| {
            let name = tidy_name(name).unwrap_or_else(|| capitalised(seat.word()));
            html! { <option value=seat.word() prop:selected=choice.first == Some(seat)>{name}</option> }
        };
        choice.players.iter().map(|player| option(player.seat, &player.name)).collect_html()
    };
    html! {
        <fieldset class="players">
            <legend>"Players"</legend>
            <Segments
                label="Number of players"
                options=SEAT_COUNTS
                value=move || count.get()
                on_change=move |count| choice.write().set_count(count)
            />
            <Rivals choice />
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
