//! Starting a game. It opens on the last choice, one tap from playing.

mod choice;
mod conduct;
mod duel;
mod island;
mod maps;
mod options;
mod players;
mod presets;
mod signals;

use leptos::prelude::*;
use skerry_screen::t;
use skerry_screen::words::game_name;

use crate::platform::{chance, site};

use crate::ui::{Icon, PageBar, arrive};
pub use choice::{Choice, Designed, Player};
pub use duel::DuelPage;
pub use maps::sample;
pub use players::Rivals;
pub use signals::remembered_choice;

#[component]
pub fn NewGamePage() -> impl IntoView {
    arrive(t!("new-game"));
    let choice = remembered_choice();
    let board_seed = RwSignal::new(chance::name());
    let preview = Memo::new(move |_| choice.read().record(&board_seed.read(), |_| 0));
    let replace = site::replacer();
    let start = move |_| signals::start_game(&choice.get_untracked(), &board_seed.get_untracked(), replace);
    let invitation = move || {
        let design =
            choice.read().design.as_ref().map(|design| format!("&{}", design.link)).unwrap_or_default();
        site::href(&format!("/room/#host={}{design}", board_seed.read()))
    };
    let fault = move || preview.with(|preview| preview.as_ref().err().cloned());
    view! {
        <main class="page new-game">
            <PageBar title=t!("new-game") />
            <div class="form">
                <island::Preview choice board_seed preview />
                <players::Players choice />
                <presets::Presets choice />
                <maps::Maps choice />
                <island::IslandChoice choice />
                <div class="folded"><options::Options choice /><conduct::SeriousPlay choice /></div>
            </div>
            <footer class="start">
                <p class="quiet company">{move || choice.with(|choice| t!("saves-status", game = game_name(choice.preset, choice.map()), state = choice.company()))}</p>
                <p class="problem" role="alert" hidden=move || fault().is_none()>{fault}</p>
                <div class="button-row">
                    <a class="button large invite" href=invitation><Icon name="people" />{t!("room-invite")}</a>
                    <button type="button" class="button primary large" disabled=move || fault().is_some() on:click=start>{t!("ui-start-game")}</button>
                </div>
            </footer>
        </main>
    }
}
