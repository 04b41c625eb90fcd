//! What fills the sheets and the side panels. A game can start without them, so they are a part of their own.

use super::{OpenSheet, Sheet, development, facts, foresight, log, menu};
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;

pub fn body((game, sheet, open): (GameHandle, OpenSheet, Sheet)) -> Html {
    match open {
        Sheet::Log => html! { <log::Log game /> },
        Sheet::Scores => {
            html! { <facts::Standings game /><facts::Supplies game /> }
        }
        Sheet::Board => game.glance(super::board_words::board_in_words),
        Sheet::Forecast => html! { <foresight::ForecastChart game /><foresight::Progress game /> },
        Sheet::Cards => {
            html! { <development::HeldCards game on_play=move || sheet.set(None) /><development::OpenRow game /> }
        }
        _ => html! { <menu::Menu game sheet /> },
    }
}

pub fn side((game, of): (GameHandle, Sheet)) -> Html {
    if of != Sheet::Log {
        return html! { <facts::Supplies game /> };
    }
    html! {
        {game.glance(Flow::is_steady).then(|| html! { <div class="side-forecast"><foresight::ForecastChart game /></div> })}
        <h2>"Log"</h2>
        <log::Log game />
    }
}
