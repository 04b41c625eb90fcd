//! The pages that a first game does not need. In a release each is a file of its own, fetched when it is first opened.

use leptos::prelude::*;
use leptos_router::LazyRoute;
use skerry_screen::t;

use super::{almanac, companion, designer, new_game, puzzle, review, room};
use crate::handle::GameHandle;
use crate::ui::{Dialog, Lookup, Notice, Topic, fetched, not_fetched_note, on_arrival};

macro_rules! lazy_route {
    ($route:ident, $file:ident, $fetch:ident, $page:expr) => {
        pub struct $route;
        fetched!($file, fn $fetch() => $page);

        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            async fn view(_: Self) -> AnyView {
                $fetch().await.unwrap_or_else(|_| not_fetched())
            }
        }
    };
}

lazy_route!(Companion, companion, companion_page, companion::CompanionPage());
lazy_route!(Designer, designer, designer_page, designer::DesignerPage());
lazy_route!(League, league, league_page, super::league::LeaguePage());
lazy_route!(Puzzle, league, puzzle_page, puzzle::PuzzlePage());
lazy_route!(Review, review, review_page, review::ReviewPage());
lazy_route!(Room, room, room_page, room::RoomPage());

fetched!(almanac, fn almanac_page(text: &'static str) -> Option<AnyView> => almanac::page(text));
fetched!(almanac, fn almanac_sheet(text: &'static str, topic: Topic, close: Callback<()>) -> Option<AnyView> => almanac::sheet(text, topic, close));

pub struct Almanac;

impl LazyRoute for Almanac {
    fn data() -> Self {
        Self
    }

    async fn view(_: Self) -> AnyView {
        async { almanac_page(almanac::text().await?).await.ok()? }.await.unwrap_or_else(not_fetched)
    }
}

fetched!(review, fn review_so_far(game: GameHandle) => review::so_far(game));

fetched!(sheets, fn duel_page() => new_game::DuelPage());

fn not_fetched() -> AnyView {
    view! { <Notice title=t!("front-not-fetched")>{t!("front-not-fetched-note")}</Notice> }.into_any()
}

pub fn duel() -> impl IntoView {
    on_arrival(Box::pin(duel_page()), not_fetched)
}

/// The part of the review that a game shows in a sheet.
pub fn so_far(game: GameHandle) -> impl IntoView {
    on_arrival(Box::pin(review_so_far(game)), not_fetched_note)
}

/// Shows whatever topic of the almanac has been asked for, over any page.
#[component]
pub fn AlmanacSheet() -> impl IntoView {
    let Lookup(asked) = use_context().unwrap_or_default();
    let close = Callback::new(move |()| asked.set(None));
    let sheet = move |topic: Topic| {
        Suspend::new(async move {
            let sheet = async { almanac_sheet(almanac::text().await?, topic, close).await.ok()? };
            sheet.await.unwrap_or_else(|| {
                view! { <Dialog title=t!("front-not-fetched") on_close=close>{not_fetched_note()}</Dialog> }.into_any()
            })
        })
    };
    move || asked.get().map(sheet)
}
