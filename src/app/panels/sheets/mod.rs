//! What fills the sheets and the side panels.

mod cards;
mod counts;
mod facts;
mod forecast;
mod log;
mod menu;
mod realm;

use leptos::prelude::*;
use skerry_screen::show::keys;
use skerry_screen::show::sheets::board_in_words;
use skerry_screen::{Sheet, t};

use super::parts::each;
use crate::handle::GameHandle;
use crate::settings::use_settings;
use crate::ui::Switch;
use facts::SuppliesList;

/// `None` for the game so far, which the review fills.
pub fn body(game: GameHandle, sheet: Sheet, close: Callback<()>) -> Option<AnyView> {
    let section = |(title, lines): (String, Vec<String>)| view! { <h3>{title}</h3><ul class="board-words">{each(lines, |line| view! { <li>{line}</li> })}</ul> };
    Some(match sheet {
        Sheet::Menu => view! { <menu::GameMenu game close /> }.into_any(),
        Sheet::Log => view! { <log::LogList game close /> }.into_any(),
        Sheet::Scores => view! { <facts::StandingsTable game /><SuppliesList game /> }.into_any(),
        Sheet::Board => each(game.glance(board_in_words), section).into_any(),
        Sheet::Forecast => view! { <forecast::ForecastChart game /><forecast::SavedDots game /> }.into_any(),
        Sheet::Cards => view! { <cards::DevelopmentCards game close /> }.into_any(),
        Sheet::Progress => view! { <cards::ProgressCards game close /> }.into_any(),
        Sheet::Barbarians => view! { <realm::Barbarians game /> }.into_any(),
        Sheet::Tracks => view! { <realm::Tracks game close /> }.into_any(),
        Sheet::Counts => {
            view! { <counts::Tracker game /><counts::RollsChart game /><counts::PlayedCards game /> }
                .into_any()
        }
        Sheet::Keys => keyboard(),
        Sheet::Luck => return None,
    })
}

fn keyboard() -> AnyView {
    let settings = use_settings();
    view! {
        <dl class="keys">{each(keys::listed(), |(key, does)| view! { <dt><kbd>{key}</kbd></dt><dd>{does}</dd> })}</dl>
        <p class="quiet">{t!("keys-mouse")}</p>
        <Switch label=t!("keys-on") is_on=Signal::derive(move || !settings.read().mutes_keys) on_change=move |is_on: bool| settings.write().mutes_keys = !is_on />
    }.into_any()
}

/// What a desktop has room for beside the board.
pub fn side_panels(game: GameHandle, has_forecast: bool) -> impl IntoView {
    let close = Callback::new(|()| ());
    view! {
        <section class="side side-log" aria-label=Sheet::Log.title()>
            {has_forecast.then(|| view! { <div class="side-forecast"><forecast::ForecastChart game /></div> })}
            <div class="side-counts"><counts::Tracker game /></div>
            <h2>{Sheet::Log.title()}</h2>
            <log::LogList game close />
            <cards::Shelf game />
        </section>
        <section class="side side-facts" aria-label=t!("supplies") tabindex="0"><SuppliesList game /><counts::RollsChart game /></section>
    }
}
