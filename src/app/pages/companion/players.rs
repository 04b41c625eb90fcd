//! The colours in turn order, the voice and the board (A1 to A3).

use leptos::prelude::*;
use skerry_engine::Preset;
use skerry_screen::t;
use skerry_screen::words::preset_credit;

use super::boards::BoardChoice;
use super::game::Companion;
use super::handle::{KEY, TableHandle};
use super::seating::{Colours, KindChoice};
use crate::bin::RecentlyDeleted;
use crate::settings::VoicePicker;
use crate::ui::PageBar;

#[component]
pub fn Players(table: TableHandle) -> impl IntoView {
    let board = table.memo(|game| game.board.clone());
    let can_start = table.memo(Companion::can_start);
    view! {
        <PageBar title=t!("ui-table-companion") />
        <div class="companion-body">
            <KindChoice has_dice=false />
            <VoicePicker />
            <p>{t!("companion-introduction")}</p>
            <Colours seats=table.memo(|game| game.seats.clone()) on_toggle=move |seat| table.change(|game| game.toggle(seat)) />
            {move || view! { <BoardChoice seats=table.game.read_untracked().seats.len() chosen=board.get() note=t!("companion-board-note") on_choose=move |board| table.change(|game| game.set_board(board)) /> }}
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
