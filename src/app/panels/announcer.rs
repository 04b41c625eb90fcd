//! Events for the ear: a live region, sounds and speech.

use leptos::prelude::*;

use crate::handle::GameHandle;
use crate::platform::{after_frame, listen, sound, speech};
use crate::settings::use_settings;

#[component]
pub fn Announcer(game: GameHandle) -> impl IntoView {
    let (settings, revision, effects) =
        (use_settings(), game.part(|screen| &screen.revision), game.part(|screen| &screen.effects));
    let announce = move || {
        let (settings, effects) = (settings.read_untracked(), effects.read_untracked());
        if let Some(words) = effects.announcement.as_ref().filter(|_| settings.speaks_turns) {
            settings.voice.say(words);
        }
        // Waking the audio is slow, so the move is shown first.
        if let Some(heard) = effects.sound.filter(|_| !settings.muted) {
            after_frame(move || sound::play(heard));
        }
    };
    Effect::watch(move || revision.get(), move |_, _, _| announce(), false);
    listen(leptos::ev::click, |_| sound::wake());
    on_cleanup(speech::stop);
    // The main button counts the cards that are still to be picked, far from the one that has the focus.
    let (wanted, main) =
        (game.part(|screen| &screen.wanted), game.part(|screen| &screen.dock.bar.main.label));
    view! {
        <p class="unseen" role="log" aria-live="polite">{game.part(|screen| &screen.effects.news)}</p>
        <p class="unseen" aria-live="polite">{move || wanted.read().is_cards.then(|| main.get())}</p>
    }
}
