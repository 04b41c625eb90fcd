//! The colours in turn order, the voice and the board (A1 to A3).

use leptos::prelude::*;
use skerry_engine::{Preset, Seat};
use skerry_screen::t;
use skerry_screen::words::{colour_name, preset_credit};

use super::game::{Companion, TableBoard, printed_board, printed_maps};
use super::handle::{KEY, TableHandle};
use crate::bin::RecentlyDeleted;
use crate::platform::{focus, site};
use crate::saves::designs::Shelved;
use crate::settings::VoicePicker;
use crate::ui::{Icon, Mark};

fn colour(table: TableHandle, seat: Seat) -> impl IntoView {
    let place =
        table.memo(move |game| game.seats.iter().position(|&other| other == seat).map(|place| place + 1));
    view! {
        <button
            type="button"
            class=format!("button colour-choice seat-{seat}")
            aria-pressed=move || place.get().is_some().to_string()
            on:click=move |_| table.change(|game| game.toggle(seat))
        >
            <Mark seat />
            <span>{colour_name(seat)}</span>
            {move || place.get().map(|place| view! { <b class="count">{place}</b> })}
        </button>
    }
}

#[component]
fn BoardChoice(table: TableHandle, chosen: Option<TableBoard>) -> impl IntoView {
    let saved =
        Shelved::all().into_iter().filter_map(|place| TableBoard::of(place.0.clone(), &place.load()?));
    let seats = table.game.read_untracked().seats.len();
    let printed = printed_board(seats).into_iter().chain(printed_maps(seats.max(3)));
    let mut boards: Vec<TableBoard> = printed.chain(saved).collect();
    boards.retain(|board| chosen.as_ref().is_none_or(|chosen| chosen != board));
    boards.splice(..0, chosen.clone());
    let draft =
        Shelved::load_draft().and_then(|draft| TableBoard::of(t!("companion-the-designers-board"), &draft));
    boards.extend(draft.filter(|draft| boards.iter().all(|board| board.layout != draft.layout)));
    let option = |(index, board): (usize, &TableBoard)| view! { <option value=index selected=index == 0 && chosen.is_some()>{board.name.clone()}</option> };
    let options = boards.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        let board =
            event_target_value(&event).parse().ok().and_then(|index: usize| boards.get(index)).cloned();
        table.change(|game| game.set_board(board));
        request_animation_frame(|| _ = focus("select"));
    };
    view! {
        <label class="setting">
            <span class="setting-text"><b>{t!("ui-board")}</b><small>{t!("companion-board-note")}</small></span>
            <select on:change=choose><option value="">{t!("ui-none")}</option>{options}</select>
        </label>
    }
}

#[component]
pub fn Players(table: TableHandle) -> impl IntoView {
    let board = table.memo(|game| game.board.clone());
    let can_start = table.memo(Companion::can_start);
    view! {
        <header class="page-bar">
            <a class="icon-button" href=site::href("/") aria-label=t!("ui-to-front-page")><Icon name="back" /></a>
            <h1 tabindex="-1">{t!("ui-table-companion")}</h1>
        </header>
        <div class="companion-body">
            <VoicePicker />
            <p>{t!("companion-introduction")}</p>
            <div class="colours">{Seat::ALL.map(|seat| colour(table, seat)).collect_view()}</div>
            {move || view! { <BoardChoice table chosen=board.get() /> }}
            <super::chart::TableRules />
            <RecentlyDeleted prefix=KEY name=|_| t!("companion-an-earlier-game") />
            <p class="quiet">{preset_credit(Preset::Strategy)}</p>
        </div>
        <footer class="start">
            <button type="button" class="button primary large" disabled=move || !can_start.get() on:click=move |_| table.change(Companion::begin)>
                {move || if can_start.get() { t!("ui-start-game") } else { t!("companion-too-few-colours") }}
            </button>
        </footer>
    }
}
