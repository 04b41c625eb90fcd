//! The choice as components hold it.

use leptos::prelude::*;

use super::choice::Choice;
use crate::league::people;
use crate::platform::{chance, now};
use crate::saves::Slot;

/// One field of the choice, as a signal.
pub fn field<T: PartialEq + Send + Sync + 'static>(
    choice: RwSignal<Choice>,
    read: impl Fn(&Choice) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| choice.with(&read))
}

/// The choice that was made last, remembered anew whenever it changes.
pub fn remembered_choice() -> RwSignal<Choice> {
    let choice = RwSignal::new(Choice::remembered());
    Effect::watch(move || choice.track(), move |_, _, _| choice.read_untracked().remember(), false);
    choice
}

/// Saves a new game, and gives `go` its route. Back from it should lead to the front page.
pub fn start_game(choice: &Choice, board_seed: &str, go: impl Fn(&str)) {
    let record = choice.record(board_seed, |seats| chance::seed().stream(0).below(seats));
    if let Ok(Ok(slot)) = record.map(|record| Slot::create(record, choice.sitting())) {
        let humans = choice.players.iter().filter(|player| player.bot.is_none());
        people::note_seated(&mut humans.map(|player| (&player.name[..], player.seat)), now() as u64);
        go(&slot.route());
    }
}
