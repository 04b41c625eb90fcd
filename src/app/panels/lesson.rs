//! The guided game's tip, above the board.

use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::focus;
use crate::ui::{Icon, IconButton};

#[component]
pub fn LessonStrip(game: GameHandle) -> Html {
    let (lesson, open) = (game.memo(Flow::lesson), open_entry());
    let end = move || {
        game.run(Command::ShowTips(false));
        focus(".main-action");
    };
    html! {
        <Show when=move || lesson.read().is_some()>
            <aside class="lesson" aria-label="Tip">
                <button type="button" title="Read more" aria-live="polite" on:click=move |_| lesson.get_untracked().into_iter().for_each(|(slug, ..)| open(Topic::Slug(slug)))>
                    {move || lesson.get().map(|(_, text, _)| text)}<Icon name="book" />
                </button>
                <button
                    type="button"
                    class="next-tip"
                    aria-label="Next tip"
                    aria-disabled=move || lesson.get().is_some_and(|(.., has_next)| !has_next).then_some("true")
                    on:click=move |_| game.run(Command::NextLesson)
                >
                    "Next"
                </button>
                <IconButton icon="close" label="No more tips" on_press=end />
            </aside>
        </Show>
    }
}
