//! Speaking to whoever has the device, in their language.

use leptos::prelude::*;

use crate::handle::GameHandle;
use crate::settings::Language;

/// The code of the language that the game's screen has been worked out in.
pub fn follow_the_reader(game: GameHandle) -> Signal<String> {
    let (language, reader) = (Language::get(), game.part(|screen| &screen.reader));
    // While others play, the last reader is still the one who is looking.
    Effect::new(move || reader.get().into_iter().for_each(|(_, own)| language.of_seat.set(own)));
    on_cleanup(move || language.of_seat.set(None));
    let worded_in = RwSignal::new(language.in_use.get_untracked());
    let reword = move |code: &String, _: Option<&String>, _| {
        game.reword();
        worded_in.set(code.clone());
    };
    Effect::watch(move || language.in_use.get(), reword, false);
    worded_in.into()
}
