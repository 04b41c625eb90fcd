//! A finished game's review, shown in the room so that the room stays open.

use leptos::prelude::*;
use skerry_screen::t;

use super::chat::newest_message;
use super::presence::Presence;
use crate::pages::review::{self, Origin};
use crate::platform::back::on_back;
use crate::saves::Slot;
use crate::settings::reworded;
use crate::ui::{Afresh, IconButton, fetched};

fetched!(pages, fn review_of(slot: Slot, origin: Origin) => review::of_save(&slot, origin));

fn origin(presence: Presence, news: ViewFn, on_rematch: Callback<()>) -> Origin {
    let (close, message) = (move || presence.reviewed.set(None), newest_message(presence));
    on_back(close);
    Origin {
        way_back: (move || view! { <IconButton icon="back" label=t!("ui-back") on_press=close /> }).into(),
        news: (move || (news.run(), message.run())).into(),
        on_rematch: Some(Callback::new(move |()| {
            close();
            on_rematch.run(());
        })),
        seats_in_a_room: Some(presence.own_seats()),
    }
}

/// Shows `page`, unless a review has been asked for. `news` is what its reader must not miss meanwhile.
pub fn or_the_review(
    presence: Presence,
    news: ViewFn,
    on_rematch: Callback<()>,
    page: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let review = move |slot: Slot| {
        let news = news.clone();
        reworded(move || {
            let arrival = review_of(slot.clone(), origin(presence, news.clone(), on_rematch));
            Suspend::new(async move { arrival.await.inspect_err(|_| presence.reviewed.set(None)).ok() })
                .into_any()
        })
    };
    view! { <Afresh key=move || presence.reviewed.get()>{presence.reviewed.get().map_or_else(&page, &review)}</Afresh> }.into_any()
}
