//! What a game that has just ended did to the ratings.

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_league::rating::Rating;
use skerry_league::{Member, game_id};
use skerry_screen::t;
use skerry_screen::words::in_a_row;

use super::people::name_of;
use super::{enter_results, results};
use crate::platform::site;
use crate::saves::{Save, Slot};

fn news(slot: &Slot) -> Option<String> {
    let save = Save::parse(&slot.text()?).ok().filter(|save| save.sitting.arrangements.conduct.is_rated)?;
    let (id, (league, _)) = (game_id(save.game.record()), results::league());
    let line = |member: &Member| {
        let [before, after] = member
            .games
            .iter()
            .rfind(|game| league.results[game.result].id == id)?
            .rating?
            .map(Rating::whole_points);
        Some(t!("league-rating-moved", name = name_of(&member.person), before, after))
    };
    Some(in_a_row(league.shown().filter_map(line))).filter(|news| !news.is_empty())
}

/// Enters the game's result, and if it was rated says what came of that.
pub fn rating_news(slot: Slot) -> impl IntoView {
    let told = RwSignal::new(None);
    spawn_local(async move {
        enter_results().await;
        told.try_set(news(&slot));
    });
    move || {
        told.get().map(|news| view! {
        <p class="room-strip rating-news" role="status"><span>{news}</span><a class="button" href=site::href("/league/")>{t!("league")}</a></p>
    })
    }
}
