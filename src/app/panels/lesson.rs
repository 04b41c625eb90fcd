//! The guided game's tip, above the board.

use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::IconButton;

#[component]
pub fn LessonStrip(game: GameHandle) -> Html {
    let (lesson, open) = (game.memo(Flow::lesson), open_entry());
    html! {
        <Show when=move || lesson.read().is_some()>
            <aside class="lesson" aria-label="Tip">
                <button type="button" title="Read more" aria-live="polite" on:click=move |_| lesson.get_untracked().into_iter().for_each(|(slug, ..)| open(Topic::Slug(slug)))>
                    {move || lesson.get().map(|(_, text, _)| text)}
                </button>
                <IconButton
                    class="next-tip"
                    icon="next"
                    label="Next tip"
                    is_off=Signal::derive(move || lesson.get().is_some_and(|(.., has_next)| !has_next))
                    on_press=move || game.run(Command::NextLesson)
                />
                <IconButton icon="close" label="No more tips" on_press=move || game.run(Command::EndLessons) />
            </aside>
        </Show>
    }
}
