//! Starting a game. It opens on the last choice, one tap from playing.

mod island;
mod options;
mod players;
mod presets;

use crate::html::*;
use crate::new_game::Choice;
use crate::platform::{chance, site};
use crate::saves::Slot;
use crate::ui::Icon;

pub use players::Rivals;

/// One field of the choice, as a signal.
fn field<T: Remembered>(
    choice: RwSignal<Choice>,
    read: impl Fn(&Choice) -> T + Send + Sync + 'static,
) -> Memo<T> {
    memo(move || choice.with(&read))
}

/// The choice that was made last, remembered anew whenever it changes.
pub fn remembered_choice() -> RwSignal<Choice> {
    let choice = RwSignal::new(Choice::remembered());
    watch(move || choice.read(), move || choice.read().remember());
    choice
}

#[component]
pub fn NewGamePage() -> Html {
    super::arrive("New game");
    let choice = remembered_choice();
    let board_seed = RwSignal::new(chance::name());
    let preview = memo(move || choice.read().record(&board_seed.read(), |_| 0));
    let replace = site::replacer();
    let start = move |_| {
        let choice = choice.get_untracked();
        let aside = choice.aside();
        let record =
            choice.record(&board_seed.get_untracked(), |seats| chance::seed().stream(0).below(seats));
        if let Ok(Ok(slot)) = record.map(|record| Slot::create(record, aside)) {
            // Back from the game leads to the front page, not to this one.
            replace(&slot.route());
        }
    };
    let fault = move || preview.with(|preview| preview.as_ref().err().cloned());
    html! {
        <main class="page new-game">
            <header class="page-bar">
                <a class="icon-button" href=site::href("/") aria-label="Back to the front page"><Icon name="back" /></a>
                <h1 tabindex="-1">"New game"</h1>
            </header>
            <div class="form">
                <presets::Presets choice />
                <players::Players choice />
                <island::IslandChoice choice board_seed preview />
                <options::Options choice />
            </div>
            <footer class="start">
                <p class="quiet company">{move || choice.read().company()}</p>
                <p class="problem" role="alert" hidden=move || fault().is_none()>{fault}</p>
                <button type="button" class="button primary large" disabled=move || fault().is_some() on:click=start>"Start game"</button>
            </footer>
        </main>
    }
}
