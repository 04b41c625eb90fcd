//! The short scene of a weighty event. It takes no tap, and a screen reader has the same from the log.

use leptos::prelude::*;
use skerry_screen::show::spectacle::{Fate, Spectacle};

use super::parts::{art, each, name};
use crate::handle::GameHandle;
use crate::ui::Keyed;

fn fate(Fate { who, what, is_a_loss }: Fate) -> impl IntoView {
    view! { <span class="fate" class:loss=is_a_loss>{name(who)}{what}</span> }
}

#[component]
pub fn Scenes(game: GameHandle) -> impl IntoView {
    let (revision, fresh) =
        (game.part(|screen| &screen.revision), game.part(|screen| &screen.effects.spectacle));
    // A scene plays to its end while quick moves follow.
    let playing = Memo::new(move |before: Option<&Option<(u32, Spectacle)>>| match fresh.get() {
        Some(scene) => Some((revision.get(), scene)),
        None => before.cloned().flatten().filter(|(_, scene)| !scene.is_secret),
    });
    view! {
        <Keyed each=move || playing.get() key=|&(revision, _)| revision let:((_, scene))>
            <p class=format!("scene scene-{}", scene.kind) aria-hidden="true">
                {art(scene.art)}<span><b>{scene.title}</b>{each(scene.fates, fate)}</span>
            </p>
        </Keyed>
    }
}
