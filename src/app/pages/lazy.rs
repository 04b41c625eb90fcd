//! The pages that a first game does not need. In a release each is a file of its own, fetched when it is first opened.

use leptos::prelude::*;
use leptos_router::LazyRoute;
use skerry_screen::t;
use skerry_screen::words::Chapter;

use super::{almanac, companion, designer, new_game, puzzle, review, room};
use crate::handle::GameHandle;
use crate::ui::{Dialog, Lookup, Notice, Topic, fetched, not_fetched_note, on_arrival};

macro_rules! lazy_route {
    ($route:ident, $file:ident, $fetch:ident, $page:expr $(, $chapter:ident)?) => {
        pub struct $route;
        fetched!($file, fn $fetch() => {
            $(Chapter::$chapter.open();)?
            $page
        });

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

lazy_route!(Almanac, almanac, almanac_page, almanac::AlmanacPage());
lazy_route!(Companion, companion, companion_page, companion::CompanionPage(), COMPANION);
lazy_route!(Designer, designer, designer_page, designer::DesignerPage(), DESIGNER);
lazy_route!(League, league, league_page, super::league::LeaguePage(), LEAGUE);
lazy_route!(Puzzle, league, puzzle_page, puzzle::PuzzlePage(), PUZZLE);
lazy_route!(Review, review, review_page, review::ReviewPage(), REVIEW);
lazy_route!(Room, room, room_page, room::RoomPage(), ROOM);
fetched!(almanac, fn almanac_sheet(topic: Topic, close: Callback<()>) => almanac::sheet(topic, close));

fetched!(review, fn review_so_far(game: GameHandle) => {
    Chapter::REVIEW.open();
    review::so_far(game)
});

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
            almanac_sheet(topic, close).await.unwrap_or_else(|_| {
                view! { <Dialog title=t!("front-not-fetched") on_close=close>{not_fetched_note()}</Dialog> }.into_any()
            })
        })
    };
    move || asked.get().map(sheet)
}
