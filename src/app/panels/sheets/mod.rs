//! What fills the sheets and the side panels.

mod cards;
mod facts;
mod forecast;
mod log;
mod menu;
mod realm;

use leptos::prelude::*;
use skerry_screen::Sheet;
use skerry_screen::show::sheets::board_in_words;

use super::parts::each;
use crate::handle::GameHandle;
pub use facts::SuppliesList;

/// `None` for the game so far, which the review fills.
pub fn body(game: GameHandle, sheet: Sheet, close: Callback<()>) -> Option<AnyView> {
    let section = |(title, lines): (String, Vec<String>)| view! { <h3>{title}</h3><ul class="board-words">{each(lines, |line| view! { <li>{line}</li> })}</ul> };
    Some(match sheet {
        Sheet::Menu => view! { <menu::GameMenu game /> }.into_any(),
        Sheet::Log => view! { <log::LogList game /> }.into_any(),
        Sheet::Scores => view! { <facts::StandingsTable game /><SuppliesList game /> }.into_any(),
        Sheet::Board => each(game.glance(board_in_words), section).into_any(),
        Sheet::Forecast => view! { <forecast::ForecastChart game /><forecast::SavedDots game /> }.into_any(),
        Sheet::Cards => view! { <cards::DevelopmentCards game close /> }.into_any(),
        Sheet::Progress => view! { <cards::ProgressCards game close /> }.into_any(),
        Sheet::Barbarians => view! { <realm::Barbarians game /> }.into_any(),
        Sheet::Tracks => view! { <realm::Tracks game close /> }.into_any(),
        Sheet::Luck => return None,
    })
}

#[component]
pub fn SideLog(game: GameHandle, has_forecast: bool) -> impl IntoView {
    view! {
        {has_forecast.then(|| view! { <div class="side-forecast"><forecast::ForecastChart game /></div> })}
        <h2>{Sheet::Log.title()}</h2>
        <log::LogList game />
    }
}
