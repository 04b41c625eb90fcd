//! Each seat at a glance.

use leptos::prelude::*;
use skerry_screen::show::seats::{Chip, Income, Race, Realm, stock};
use skerry_screen::show::{Art, Stat};
use skerry_screen::words::hand_words;
use skerry_screen::{Command, Sheet, t};

use super::parts::{each, level_bars, name, small_cards, stat};
use crate::forecast::ProgressBars;
use crate::handle::GameHandle;
use crate::ui::{Face, Keyed, Mark, Picture};

fn realm(Realm { defence, levels, .. }: Realm) -> impl IntoView {
    (
        stat(
            "stat",
            Stat { art: Art::Picture("defence"), label: t!("knights-strength"), count: defence.into() },
        ),
        level_bars(levels),
    )
}

fn held_cards(back: &'static str, label: String, count: u8) -> AnyView {
    stat("stat development", Stat { art: Art::Picture(back), label, count: count.into() })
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
    let stock = game.shown(move |now| if is_roomy.get() { stock(now, seat) } else { Vec::new() });
    let race = |Race { stat: it, is_held }: Race| stat(if is_held { "stat held" } else { "stat" }, it);
    let seldom =
        Memo::new(move |_| chip.with(|chip| (chip.races.clone(), chip.development, chip.realm, chip.is_bot)));
    let rest = move || {
        let (races, development, realm_shown, is_bot) = seldom.get();
        view! {
            <span class="stats races">{development.map(|count| held_cards("development-back", t!("sheet-cards"), count))}{each(races, race)}{realm_shown.map(realm)}</span>
            {(!stock.read().is_empty()).then(|| view! { <span class="stats stock">{each(stock.get(), |it| stat("stat", it))}</span> })}
            {is_bot.then(|| view! { <span class="bot-badge"><Face seat /></span> })}
        }
    };
    let hidden = Memo::new(move |_| Some(chip.read().hidden_points).filter(|&count| count > 0));
    let progress = Memo::new(move |_| chip.read().realm.map(|realm| realm.progress_cards));
    view! {
        <li class=format!("seat seat-{seat}") class:awaited=move || chip.read().is_awaited data-seat=seat.word()>
            <div class="plate" aria-hidden="true">
                {name(who)}
                <span class="stats">
                    <span class="stat points" class:near=move || chip.read().is_near_the_win title=t!("points")>
                        <Picture name="point" />{move || chip.read().points}{move || hidden.get().map(|count| view! { <sup>"+"{count}</sup> })}
                    </span>
                    <span class="stat" class:at-risk=move || chip.read().is_at_risk title=t!("resource-cards")>
                        <Picture name="resource-back" />{move || chip.read().hand_size}
                    </span>
                    {move || progress.get().map(|count| held_cards("science-back", t!("sheet-progress"), count))}
                </span>
                {rest}
                {move || income(chip.read().income.clone())}
                <Keyed each=move || chip.read().gain key=|&gain| gain let:gain><span class="gain"><Mark seat />"+"{small_cards(gain.1)}</span></Keyed>
                {move || chip.read().weighed.filter(|cards| !cards.is_empty()).map(|cards| view! { <span class="gain weighed" title=hand_words(cards)><Mark seat />"+"{small_cards(cards)}</span> })}
            </div>
            <button type="button" aria-label=move || chip.read().label.clone() on:click=move |_| game.run(Command::open(Sheet::Scores))></button>
        </li>
    }
}

#[component]
pub fn Seats(game: GameHandle, is_roomy: Memo<bool>) -> impl IntoView {
    let chips = game.part(|screen| &screen.seats);

    view! {
        <ul class="seats" aria-label=t!("players") data-count=chips.read_untracked().len()>
            <Keyed each=move || chips.get() key=|chip| chip.who.seat let:first><SeatChip game chips first is_roomy /></Keyed>
        </ul>
    }
}
