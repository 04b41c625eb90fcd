//! Each seat at a glance.

use leptos::prelude::*;
use skerry_screen::show::seats::{Chip, Extras, Income, Realm};
use skerry_screen::show::{Art, Stat};
use skerry_screen::{Command, Sheet, t};

use super::parts::{art, each, level_bars, name, stat};
use crate::forecast::ProgressBars;
use crate::handle::GameHandle;
use crate::ui::{Cards, Icon, Picture};

fn counter(class: &'static str, picture: &'static str, label: String, count: impl Into<u32>) -> AnyView {
    stat(class, Stat { art: Art::Picture(picture), label, count: count.into() })
}

fn realm(Realm { defence, progress_cards, levels }: Realm) -> impl IntoView {
    view! {
        <span class="stats realm">
            {counter("stat", "defence", t!("knights-strength"), defence)}
            {counter("stat development", "science-back", t!("sheet-progress"), progress_cards)}
            {level_bars(levels)}
        </span>
    }
}

fn income(income: Income) -> AnyView {
    match income {
        Income::Dice => ().into_any(),
        Income::Steady { progress, rates } => view! { <ProgressBars progress rates /> }.into_any(),
        Income::Played(cards) => view! { <span class="played" title=t!("numbers-played")>{each(cards, |card| view! { <b>{card}</b> })}</span> }.into_any(),
    }
}

/// The counts that most moves change have a signal each, and the rest is drawn again when any of it changes.
#[component]
fn SeatChip(game: GameHandle, chips: Memo<Vec<Chip>>, first: Chip, is_roomy: Memo<bool>) -> impl IntoView {
    let (seat, who) = (first.who.seat, first.who.clone());
    let chip =
        Memo::new(move |_| chips.read().iter().find(|chip| chip.who.seat == seat).unwrap_or(&first).clone());
    let extras = game.shown(move |now| is_roomy.get().then(|| Extras::of(now, seat)));
    let stats = move |of: fn(Extras) -> Vec<Stat>| {
        each(extras.get().map(of).unwrap_or_default(), |it| stat("stat", it))
    };
    let count = move |class: &'static str, picture: &'static str, label: String, of: fn(&Chip) -> u32| {
        view! {
            <span class=class class:at-risk=move || picture == "resource-back" && chip.read().is_at_risk title=label>
                <Picture name=picture />{move || of(&chip.read())}
            </span>
        }
    };
    let seldom = Memo::new(move |_| chip.with(|chip| (chip.realm, chip.awards.clone(), chip.is_bot)));
    let rest = move || {
        let (realm_shown, awards, is_bot) = seldom.get();
        view! {
            {realm_shown.map(realm)}
            {extras.read().is_some().then(|| view! { <span class="stats stock">{stats(|extras| extras.stock)}</span> })}
            <span class="awards">{each(awards, |award| art(Art::Picture(award)))}</span>
            {is_bot.then(|| view! { <span class="bot-badge"><Icon name="bot" /></span> })}
        }
    };
    let has_cards = chip.read_untracked().development.is_some();
    view! {
        <li class=format!("seat seat-{seat}") class:awaited=move || chip.read().is_awaited data-seat=seat.word()>
            <button type="button" aria-label=move || chip.read().label.clone() on:click=move |_| game.run(Command::open(Sheet::Scores))>
                {name(who)}
                <span class="stats">
                    {count("stat points", "point", t!("points"), |chip| chip.points.into())}
                    {count("stat", "resource-back", t!("resource-cards"), |chip| chip.hand_size)}
                    {has_cards.then(|| count("stat development", "development-back", t!("sheet-cards"), |chip| chip.development.unwrap_or(0).into()))}
                    {move || stats(|extras| extras.contests)}
                </span>
                {move || income(chip.read().income.clone())}
                {rest}
            </button>
            <For each=move || chip.read().gain key=|&gain| gain let:gain>
                <span class="gain" aria-hidden="true"><Cards cards=gain.1 /></span>
            </For>
            {move || chip.read().weighed.map(|cards| view! { <span class="gain weighed" aria-hidden="true"><Cards cards /></span> })}
        </li>
    }
}

#[component]
pub fn Seats(game: GameHandle, is_roomy: Memo<bool>) -> impl IntoView {
    let chips = game.part(|screen| &screen.seats);

    view! {
        <ul class="seats" aria-label=t!("players") data-count=chips.read_untracked().len()>
            <For each=move || chips.get() key=|chip| chip.who.seat let:first><SeatChip game chips first is_roomy /></For>
        </ul>
    }
}
