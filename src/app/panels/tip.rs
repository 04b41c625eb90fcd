//! The guided game's tip, above the board.

use leptos::prelude::*;
use skerry_screen::show::Tip;
use skerry_screen::{Command, Topic, t};

use crate::handle::GameHandle;
use crate::platform::focus;
use crate::ui::{Icon, IconButton};

#[component]
pub fn TipStrip(game: GameHandle) -> impl IntoView {
    let tip = game.part(|screen| &screen.tip);
    let end = move || {
        game.run(Command::ShowTips(false));
        focus(".main-action");
    };
    move || {
        tip.get().map(|Tip { slug, text, has_next }| view! {
        <aside class="lesson" aria-label=t!("tip")>
            <button type="button" title=t!("tip-more") aria-live="polite" on:click=move |_| game.run(Command::read(Topic::Slug(slug)))>
                {text}<Icon name="book" />
            </button>
            <button type="button" class="next-tip" aria-label=t!("tip-next") aria-disabled=(!has_next).then_some("true") on:click=move |_| game.run(Command::NextLesson)>
                {t!("next")}
            </button>
            <IconButton icon="close" label=t!("tips-end") on_press=end />
        </aside>
    })
    }
}
