//! The chart, under its three large tap zones (A7 to A11).

use skerry_engine::Seat;

use super::TableHandle;
use crate::almanac::{Topic, open_entry};
use crate::companion::{CALLED_BEFORE, Companion, Screen};
use crate::forecast::{Chart, income_pictures};
use crate::html::*;
use crate::platform::wake_lock::keep_awake;
use crate::platform::{browser, site};
use crate::settings::VoicePicker;
use crate::ui::{Dialog, Icon, IconButton, Mark};

/// The rules that the table runs by itself.
#[component]
pub fn TableRules() -> Html {
    let open = open_entry();
    html! {
        <div class="button-row table-rules">
            {[("strategy-settlers", "How to play"), ("auction", "The auction"), ("soldiers", "Soldiers")]
                .map(|(slug, name)| html! { <button type="button" class="button" on:click=move |_| open(Topic::Slug(slug))>{name}</button> })
                .collect_html()}
        </div>
    }
}

#[component]
fn Menu(table: TableHandle, is_awake: Signal<bool>) -> Html {
    let is_sure = RwSignal::new(false);
    let start_over = move |_| {
        if is_sure.get_untracked() { table.replace(Companion::default()) } else { is_sure.set(true) }
    };
    html! {
        <TableRules />
        <VoicePicker />
        <button type="button" class="button" on:click=move |_| table.turn(Companion::reopen_rates)><Icon name="rename" />"Players and starting rates"</button>
        <p class="quiet">{move || if is_awake.get() { "The screen is being kept awake." } else { "This browser is not keeping the screen awake." }}</p>
        {browser::ignores_the_wake_lock().then(|| html! {
            <p class="quiet">"Before iOS 18.4, an installed app cannot. Set Auto-Lock to Never while you play."</p>
        })}
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />"Front page"</a>
            <button type="button" class="button danger" on:click=start_over>{move || if is_sure.get() { "Erase this game?" } else { "New game" }}</button>
        </div>
    }
}

#[component]
pub fn ChartScreen(table: TableHandle) -> Html {
    let is_awake = keep_awake();
    let shows_menu = RwSignal::new(false);
    let (turn, announcement, forecast) =
        (table.memo(|game| game.turn), table.memo(Companion::announcement), table.memo(Companion::forecast));
    let (amends, is_repeat) = (table.memo(Companion::amends), table.memo(Companion::is_repeat));
    let sentence = move |(place, (seat, words)): (usize, (Option<Seat>, String))| {
        // The first sentence only says whose turn it is.
        let income =
            seat.filter(|_| place > 0).and_then(|seat| Some(forecast.read().rows.first()?.incomes[seat]));
        html! { <span>{seat.map(|seat| html! { <Mark seat /> })}<b>{words}</b>{income.map(income_pictures)}</span>" " }
    };
    html! {
        <div class="chart-screen">
            <h1 class="unseen" tabindex="-1">"Turn "{turn}</h1>
            <div class="call">
                <p class="called-before" role="status" hidden=move || !is_repeat.get()>{CALLED_BEFORE}</p>
                <p class="announcement" class:repeated=is_repeat role="status" data-lines=move || announcement.read().len()>
                    {move || announcement.get().into_iter().enumerate().map(sentence).collect_html()}
                </p>
                <p class="amends" role="status" hidden=move || amends.read().is_none()>{amends}</p>
            </div>
            {move || html! { <Chart forecast=forecast.get() /> }}
            <button type="button" class="zone build" on:click=move |_| table.show(Screen::Construction)><span><Icon name="plus" />"Build"<small aria-hidden="true">"or mend"</small></span></button>
            <button type="button" class="zone back" on:click=move |_| table.turn(Companion::go_back)>
                <span><Icon name="up" />{move || if turn.get() > 1 { "Back a turn" } else { "Starting rates" }}</span>
            </button>
            <button type="button" class="zone next" on:click=move |_| table.turn(Companion::next_turn)><span><Icon name="down" />"Next turn"<small aria-hidden="true" hidden={move || turn.get() > 1}>"or tap the lower half"</small></span></button>
            <IconButton class="zone-menu" icon="menu" label="Rules, voice and new game" on_press=move || shows_menu.set(true) />
        </div>
        <Show when=move || shows_menu.get()>
            <Dialog title="Table companion" on_close=move || _ = shows_menu.try_set(false)><Menu table is_awake /></Dialog>
        </Show>
    }
}
