//! The pages that a first game does not need. In a release they are in files of their own, fetched when first opened.

use leptos::prelude::*;
use leptos_router::LazyRoute;
use skerry_almanac::Almanac;
use skerry_screen::t;

use super::{almanac, companion, designer, new_game, puzzle, review, room};
use crate::settings::reworded;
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

lazy_route!(Companion, pages, companion_page, reworded(|| companion::CompanionPage().into_any()));
lazy_route!(Designer, pages, designer_page, reworded(|| designer::DesignerPage().into_any()));
lazy_route!(League, pages, league_page, reworded(|| super::league::LeaguePage().into_any()));
lazy_route!(Puzzle, pages, puzzle_page, reworded(|| puzzle::PuzzlePage().into_any()));
lazy_route!(Review, pages, review_page, reworded(|| review::ReviewPage().into_any()));
lazy_route!(Room, room, room_page, room::RoomPage());

fetched!(sheets, fn almanac_page(book: &'static Almanac) => almanac::page(book));
fetched!(sheets, fn almanac_sheet(book: &'static Almanac, topic: Topic, close: Callback<()>) => almanac::sheet(book, topic, close));

pub fn almanac() -> AnyView {
    let page = || async { almanac_page(almanac::book().await?).await.ok() };
    reworded(move || Suspend::new(async move { page().await.unwrap_or_else(not_fetched) }).into_any())
}

fetched!(sheets, fn duel_page() => new_game::DuelPage());

fn not_fetched() -> AnyView {
    view! { <Notice title=t!("front-not-fetched")>{t!("front-not-fetched-note")}</Notice> }.into_any()
}

pub fn duel() -> impl IntoView {
    on_arrival(Box::pin(duel_page()), not_fetched)
}

/// Shows whatever topic of the almanac has been asked for, over any page.
#[component]
pub fn AlmanacSheet() -> impl IntoView {
    let Lookup(asked) = use_context().unwrap_or_default();
    let close = Callback::new(move |()| asked.set(None));
    let sheet = move |topic: Topic| {
        Suspend::new(async move {
            let sheet = async { almanac_sheet(almanac::book().await?, topic, close).await.ok() };
            sheet.await.unwrap_or_else(|| {
                view! { <Dialog title=t!("front-not-fetched") on_close=close>{not_fetched_note()}</Dialog> }.into_any()
            })
        })
    };
    reworded(move || (move || asked.get().map(sheet)).into_any())
}
