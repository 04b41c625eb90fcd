//! Whose move it is, and what is wanted.

use leptos::prelude::*;

use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, line};
use crate::ui::Mark;

#[component]
pub fn PromptLine(game: GameHandle) -> impl IntoView {
    let (prompt, detail) =
        (game.part(|screen| &screen.dock.prompt), game.part(|screen| &screen.dock.prompt.detail));
    let headline = move || {
        let to = game.part(|screen| &screen.dock.prompt.to);
        view! {
            {move || view! { <Mark seat=to.read().seat /> }}
            <span>{move || prompt.read().before.clone()}</span><bdi>{move || to.get().name}</bdi><span>{move || prompt.read().after.clone()}</span>
        }
    };
    // A name gives way beyond this many letters.
    const NAME_LETTERS: usize = 8;
    let letters = move || {
        let prompt = prompt.read();
        let [before, name, after] =
            [&prompt.before, &prompt.to.name, &prompt.after].map(|text| text.chars().count());
        format!("--letters:{}", before + name.min(NAME_LETTERS) + after)
    };
    let aside = game.part(|screen| &screen.dock.prompt.aside);
    let more = move || {
        let button = aside.get()?;
        let label = button.label.clone();
        Some(view! { <CommandButton game class="why" button is_plain=true>{label}</CommandButton> })
    };
    let hovered = Memo::new(move |_| game.hover.get()?.detail);
    view! {
        <div class="prompt">
            <p class="ask" role="status" style=letters>{headline()}</p>
            <p class="detail" class:warning=move || prompt.read().is_warning && hovered.read().is_none() class:clamped=move || prompt.read().is_clamped role="status">
                {move || line(hovered.get().unwrap_or_else(|| detail.get()))}
            </p>
            {more}
        </div>
    }
}
