//! The colours in turn order, the voice and the board (A1 to A3).

use skerry_engine::{Preset, Seat};

use super::TableHandle;
use crate::bin::RecentlyDeleted;
use crate::companion::{Companion, TableBoard, colour_name, printed_board};
use crate::designer::Shelved;
use crate::html::*;
use crate::platform::{focus, site};
use crate::settings::VoicePicker;
use crate::ui::{Icon, Mark};
use crate::words::preset_credit;

fn colour(table: TableHandle, seat: Seat) -> Html {
    let place =
        table.memo(move |game| game.seats.iter().position(|&other| other == seat).map(|place| place + 1));
    html! {
        <button
            type="button"
            class=format!("button colour-choice seat-{seat}")
            aria-pressed=move || place.get().is_some().to_string()
            on:click=move |_| table.change(|game| game.toggle(seat))
        >
            <Mark seat />
            <span>{colour_name(seat)}</span>
            {move || place.get().map(|place| html! { <b class="count">{place}</b> })}
        </button>
    }
}

#[component]
fn BoardChoice(table: TableHandle, chosen: Option<TableBoard>) -> Html {
    let saved =
        Shelved::all().into_iter().filter_map(|place| TableBoard::of(place.0.clone(), &place.load()?));
    let printed = printed_board(table.game.read_untracked().seats.len());
    let mut boards: Vec<TableBoard> = printed.into_iter().chain(saved).collect();
    boards.retain(|board| chosen.as_ref().is_none_or(|chosen| chosen != board));
    boards.splice(..0, chosen.clone());
    let draft = Shelved::load_draft().and_then(|draft| TableBoard::of("The designer's board".into(), &draft));
    boards.extend(draft.filter(|draft| boards.iter().all(|board| board.layout != draft.layout)));
    let option = |(index, board): (usize, &TableBoard)| html! { <option value=index selected=index == 0 && chosen.is_some()>{board.name.clone()}</option> };
    let options = boards.iter().enumerate().map(option).collect_html();
    let choose = move |event| {
        let board =
            event_target_value(&event).parse().ok().and_then(|index: usize| boards.get(index)).cloned();
        table.change(|game| game.set_board(board));
        on_next_frame(|| _ = focus("select"));
    };
    html! {
        <label class="setting">
            <span class="setting-text"><b>"Board"</b><small>"If yours is listed, you can tap its corners instead of counting dots."</small></span>
            <select on:change=choose><option value="">"None"</option>{options}</select>
        </label>
    }
}

#[component]
pub fn Players(table: TableHandle) -> Html {
    let board = table.memo(|game| game.board.clone());
    let can_start = table.memo(Companion::can_start);
    html! {
        <header class="page-bar">
            <a class="icon-button" href=site::href("/") aria-label="Back to the front page"><Icon name="back" /></a>
            <h1 tabindex="-1">"Table companion"</h1>
        </header>
        <div class="companion-body">
            <VoicePicker />
            <p>"Play Strategy Settlers on a real board: no dice, and this phone calls out who gets which cards. Tap the colours in their order of play."</p>
            <div class="colours">{Seat::ALL.map(|seat| colour(table, seat)).collect_html()}</div>
            {move || html! { <BoardChoice table chosen=board.get() /> }}
            <super::chart::TableRules />
            <RecentlyDeleted prefix=super::KEY name=|_| "An earlier game".into() />
            <p class="quiet">{preset_credit(Preset::Strategy)}</p>
        </div>
        <footer class="start">
            <button type="button" class="button primary large" disabled=move || !can_start.get() on:click=move |_| table.change(Companion::begin)>
                {move || if can_start.get() { "Start game" } else { "Tap at least two colours" }}
            </button>
        </footer>
    }
}
