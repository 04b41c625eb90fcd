//! The choice of the board that lies on the table.

use leptos::prelude::*;
use skerry_screen::t;

use super::game::{TableBoard, printed_board, printed_maps};
use crate::platform::focus;
use crate::saves::designs::Shelved;

#[component]
pub fn BoardChoice(
    seats: usize,
    chosen: Option<TableBoard>,
    note: String,
    #[prop(into)] on_choose: Callback<Option<TableBoard>>,
) -> impl IntoView {
    let saved =
        Shelved::all().into_iter().filter_map(|place| TableBoard::of(place.0.clone(), &place.load()?));
    let printed = printed_board(seats).into_iter().chain(printed_maps(seats.max(3)));
    // The chosen one may have been named in another language.
    let printed = printed.filter(|board| chosen.as_ref().is_none_or(|chosen| chosen.layout != board.layout));
    let mut boards: Vec<TableBoard> =
        printed.chain(saved.filter(|board| Some(board) != chosen.as_ref())).collect();
    boards.splice(..0, chosen.clone());
    let draft =
        Shelved::load_draft().and_then(|draft| TableBoard::of(t!("companion-the-designers-board"), &draft));
    boards.extend(draft.filter(|draft| boards.iter().all(|board| board.layout != draft.layout)));
    let option = |(index, board): (usize, &TableBoard)| view! { <option value=index selected=index == 0 && chosen.is_some()>{board.name.clone()}</option> };
    let options = boards.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        on_choose
            .run(event_target_value(&event).parse().ok().and_then(|index: usize| boards.get(index)).cloned());
        request_animation_frame(|| _ = focus("select"));
    };
    view! {
        <label class="setting">
            <span class="setting-text"><b>{t!("ui-board")}</b><small>{note}</small></span>
            <select on:change=choose><option value="">{t!("ui-none")}</option>{options}</select>
        </label>
    }
}
