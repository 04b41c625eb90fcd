//! The chart, under its three large tap zones (A7 to A11).

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_screen::t;

use super::game::{Companion, Screen};
use super::handle::TableHandle;
use crate::forecast::{Chart, income_pictures};
use crate::platform::wake_lock::keep_awake;
use crate::platform::{browser, site};
use crate::settings::VoicePicker;
use crate::ui::{Dialog, Icon, IconButton, Mark, SureButton, Topic, open_entry};

/// The rules that the table runs by itself.
#[component]
pub fn TableRules() -> impl IntoView {
    let open = open_entry();
    view! {
        <div class="button-row table-rules">
            {[("strategy-settlers", t!("how-to-play")), ("auction", t!("companion-the-auction")), ("soldiers", t!("companion-soldiers"))]
                .map(|(slug, name)| view! { <button type="button" class="button" on:click=move |_| open(Topic::Slug(slug))>{name}</button> })
                .collect_view()}
        </div>
    }
}

#[component]
fn Menu(table: TableHandle, is_awake: Signal<bool>) -> impl IntoView {
    view! {
        <TableRules />
        <VoicePicker />
        <button type="button" class="button" on:click=move |_| table.turn(Companion::reopen_rates)><Icon name="rename" />{t!("companion-players-and-starting-rates")}</button>
        <p class="quiet">{move || if is_awake.get() { t!("companion-awake") } else { t!("companion-not-awake") }}</p>
        {browser::ignores_the_wake_lock().then(|| view! {
            <p class="quiet">{t!("companion-older-ios")}</p>
        })}
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />{t!("front-page")}</a>
            <SureButton label=t!("new-game") question=t!("companion-erase-this-game") on_sure=move || table.replace(Companion::default()) />
        </div>
    }
}

#[component]
pub fn ChartScreen(table: TableHandle) -> impl IntoView {
    let is_awake = keep_awake();
    let shows_menu = RwSignal::new(false);
    let (turn, announcement, forecast) =
        (table.memo(|game| game.turn), table.memo(Companion::announcement), table.memo(Companion::forecast));
    let (amends, is_repeat) = (table.memo(Companion::amends), table.memo(Companion::is_repeat));
    let sentence = move |(place, (seat, words)): (usize, (Option<Seat>, String))| {
        // The first sentence only says whose turn it is.
        let income =
            seat.filter(|_| place > 0).and_then(|seat| Some(forecast.read().rows.first()?.incomes[seat]));
        view! { <span>{seat.map(|seat| view! { <Mark seat /> })}<b>{words}</b>{income.map(income_pictures)}</span>" " }
    };
    view! {
        <div class="chart-screen">
            <h1 class="unseen" tabindex="-1">{move || t!("ui-turn-number", turn = turn.get())}</h1>
            <div class="call">
                <p class="called-before" role="status" hidden=move || !is_repeat.get()>{t!("companion-called-before")}</p>
                <p class="announcement" class:repeated=is_repeat role="status" data-lines=move || announcement.read().len()>
                    {move || announcement.get().into_iter().enumerate().map(sentence).collect_view()}
                </p>
                <p class="amends" role="status" hidden=move || amends.read().is_none()>{amends}</p>
            </div>
            {move || view! { <Chart forecast=forecast.get() /> }}
            <button type="button" class="zone build" on:click=move |_| table.show(Screen::Construction)><span><Icon name="plus" />{t!("companion-build")}<small aria-hidden="true">{t!("companion-or-mend")}</small></span></button>
            <button type="button" class="zone back" on:click=move |_| table.turn(Companion::go_back)>
                <span><Icon name="up" />{move || if turn.get() > 1 { t!("companion-back-a-turn") } else { t!("companion-starting-rates") }}</span>
            </button>
            <button type="button" class="zone next" on:click=move |_| table.turn(Companion::next_turn)><span><Icon name="down" />{t!("companion-next-turn")}<small aria-hidden="true" hidden={move || turn.get() > 1}>{t!("companion-next-turn-note")}</small></span></button>
            <IconButton class="zone-menu" icon="menu" label=t!("companion-menu") on_press=move || shows_menu.set(true) />
        </div>
        <Show when=move || shows_menu.get()>
            <Dialog title=t!("ui-table-companion") on_close=move || _ = shows_menu.try_set(false)><Menu table is_awake /></Dialog>
        </Show>
    }
}
