//! The choice as components hold it.

use leptos::prelude::*;

use super::choice::Choice;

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
