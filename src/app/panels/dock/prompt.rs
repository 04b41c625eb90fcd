//! Whose move it is, and what is wanted.

use leptos::prelude::*;
use skerry_screen::{Command, Sheet, Topic, t};

use crate::handle::GameHandle;
use crate::panels::parts::line;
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
    let more = move || {
        let (label, command) = match prompt.read().refusal {
            Some(refusal) => (t!("why"), Command::read(Topic::Refusal(refusal))),
            None => prompt.read().is_cut_short.then(|| (t!("more"), Command::open(Sheet::Log)))?,
        };
        Some(
            view! { <button type="button" class="why" on:click=move |_| game.run(command.clone())>{label}</button> },
        )
    };
    view! {
        <div class="prompt">
            <p class="ask" role="status">{headline()}</p>
            <p class="detail" class:warning=move || prompt.read().is_warning class:clamped=move || prompt.read().is_clamped role="status">
                {move || line(detail.get())}
            </p>
            {more}
        </div>
    }
}
