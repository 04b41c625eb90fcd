//! The pages that a first game does not need. In a release each is a file of its own, fetched when it is first opened.

use leptos::prelude::*;
use leptos_router::LazyRoute;
use skerry_screen::t;

use super::{almanac, companion, designer, review, room};
use crate::handle::GameHandle;
use crate::ui::{Dialog, Lookup, Notice, Topic, fetched, not_fetched_note};

macro_rules! lazy_route {
    ($route:ident, $file:ident, $page:expr) => {
        pub struct $route;
        fetched!($file, fn $file() => $page);

        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            async fn view(_: Self) -> AnyView {
                $file().await.unwrap_or_else(|_| not_fetched())
            }
        }
    };
}

lazy_route!(Almanac, almanac, almanac::AlmanacPage());
lazy_route!(Companion, companion, companion::CompanionPage());
lazy_route!(Designer, designer, designer::DesignerPage());
lazy_route!(Review, review, review::ReviewPage());
lazy_route!(Room, room, room::RoomPage());
fetched!(almanac, fn almanac_sheet(topic: Topic, close: Callback<()>) => almanac::sheet(topic, close));

fetched!(review, fn review_so_far(game: GameHandle) => review::so_far(game));

fn not_fetched() -> AnyView {
    view! { <Notice title=t!("front-not-fetched")>{t!("front-not-fetched-note")}</Notice> }.into_any()
}

/// The part of the review that a game shows in a sheet.
pub fn so_far(game: GameHandle) -> impl IntoView {
    Suspend::new(async move { review_so_far(game).await.unwrap_or_else(|_| not_fetched_note()) })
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
