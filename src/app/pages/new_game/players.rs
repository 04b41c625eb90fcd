//! Who plays, in which colour, and who starts.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_league::Person;
use skerry_screen::t;
use skerry_screen::words::{LONGEST_NAME, character_name, colour_name, leaning_words};
use skerry_table::Level;

use super::choice::{Choice, Player};
use super::signals::field;
use crate::league::{Regulars, people};
use crate::ui::{Dialog, Face, Keyed, Mark, Segments, WhoPlays, fetched, on_arrival, seat_counts};

/// Who plays every seat but the first.
#[component]
pub fn Rivals(choice: RwSignal<Choice>) -> impl IntoView {
    let kinds = vec![
        (Some(None), t!("new-friends")),
        (Some(Some(Level::Easy)), t!("new-easy")),
        (Some(Some(Level::Medium)), t!("new-medium")),
        (Some(Some(Level::Hard)), t!("new-hard")),
    ];
    let set_rivals = move |rivals: Option<Option<Level>>| choice.write().set_rivals(rivals.flatten());
    view! {
        <p class="quiet">{t!("new-rivals-note")}</p>
        <Segments label=t!("new-play-against") options=kinds value=move || choice.read().rivals() on_change=set_rivals />
    }
}

#[component]
pub fn UsualPlayers(choice: RwSignal<Choice>) -> impl IntoView {
    let toggle = move |(person, sits): (Person, bool)| {
        if sits { choice.write().seat(&person) } else { choice.write().unseat(&person.key()) }
    };
    view! { <Regulars seated=field(choice, Choice::seated_keys) on_toggle=Callback::new(toggle) /> }
}

fetched!(sheets, fn usual_players(choice: RwSignal<Choice>) => view! { <UsualPlayers choice /> });

fn player(choice: RwSignal<Choice>, index: usize, colouring: RwSignal<Option<usize>>) -> impl IntoView {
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
    view! {
        <li>
            <button
                type="button"
                class="icon-button colour"
                aria-label=move || t!("new-colour-is", number = index + 1, colour = seat.get())
                on:click=move |_| colouring.set(Some(index))
            >
                {move || view! { <Mark seat=seat.get() /> }}
            </button>
            <input
                type="text"
                aria-label=t!("new-name-of", number = index + 1)
                placeholder=move || if level.get().is_some() { character_name(seat.get()) } else { colour_name(seat.get()) }
                maxlength=LONGEST_NAME
                autocomplete="off"
                prop:value=name
                on:input=rename
            />
            <WhoPlays label=t!("new-who-is-player", number = index + 1) level on_change=seat_bot />
            {move || level.get().map(|_| view! { <small class="character"><Face seat=seat.get() />{leaning_words(seat.get())}</small> })}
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
                    <Mark seat />{colour_name(seat)}
                </button>
            }
        };
        view! {
            <Dialog title=t!("new-colour-of", number = index + 1) on_close=move || colouring.set(None)>
                <form method="dialog" class="palette">{Seat::ALL.map(colour).collect_view()}</form>
            </Dialog>
        }
    };
    let starters = move || {
        let choice = choice.read();
        let option = |player: &Player| {
            let seat = player.seat;
            let name = player.called().unwrap_or_else(|| colour_name(seat));
            view! { <option value=seat.word() prop:selected=choice.first == Some(seat)>{name}</option> }
        };
        choice.players.iter().map(option).collect_view()
    };
    view! {
        <fieldset class="players">
            <legend>{t!("players")}</legend>
            <Segments
                label=t!("ui-number-of-players")
                options=seat_counts()
                value=move || count.get()
                on_change=move |count| choice.write().set_count(count)
            />
            <Rivals choice />
            {people::are_known().then(|| on_arrival(Box::pin(usual_players(choice)), || ().into_any()))}
            <ol><Keyed each=move || 0..count.get() key=|&index| index children=move |index| player(choice, index, colouring) /></ol>
            <label class="setting" hidden=move || choice.read().auction>
                <b>{t!("new-who-starts")}</b>
                <select on:change=move |event| choice.write().first = event_target_value(&event).parse().ok()>
                    <option value="" prop:selected=move || choice.read().first.is_none()>{t!("new-by-chance")}</option>
                    {starters}
                </select>
            </label>
            {move || colouring.get().map(palette)}
        </fieldset>
    }
}
