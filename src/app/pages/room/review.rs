//! A finished game's review, shown in the room so that the room stays open.

use leptos::prelude::*;
use skerry_screen::t;

use super::presence::Presence;
use crate::pages::review::{self, Origin};
use crate::platform::back::on_back;
use crate::saves::Slot;
use crate::settings::reworded;
use crate::ui::{Afresh, IconButton, fetched};

fetched!(pages, fn review_of(slot: Slot, origin: Origin) => review::of_save(&slot, origin));

fn origin(presence: Presence, has_next_game: Signal<bool>, on_rematch: Callback<()>) -> Origin {
    let close = move || presence.reviewed.set(None);
    on_back(close);
    let news = move || {
        view! {
            <span>{t!("room-next-game")}</span>
            <button type="button" class="button primary" on:click=move |_| close()>{t!("room-go-to-it")}</button>
        }
    };
    Origin {
        way_back: (move || view! { <IconButton icon="back" label=t!("ui-back") on_press=close /> }).into(),
        news: (move || view! { <p class="room-strip news" role="status">{move || has_next_game.get().then(news)}</p> }).into(),
        on_rematch: Some(Callback::new(move |()| {
            close();
            if !has_next_game.get_untracked() {
                on_rematch.run(());
            }
        })),
        own: presence.own_seats(),
    }
}

/// Shows `page`, unless a review has been asked for.
pub fn or_the_review(
    presence: Presence,
    has_next_game: Signal<bool>,
    on_rematch: Callback<()>,
    page: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let review = move |slot: Slot| {
        reworded(move || {
            let arrival = review_of(slot.clone(), origin(presence, has_next_game, on_rematch));
            Suspend::new(async move { arrival.await.inspect_err(|_| presence.reviewed.set(None)).ok() })
                .into_any()
        })
    };
    view! { <Afresh key=move || presence.reviewed.get()>{presence.reviewed.get().map_or_else(&page, review)}</Afresh> }.into_any()
}
